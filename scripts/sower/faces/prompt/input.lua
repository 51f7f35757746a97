-- Lines from the keyboard or from a pipe, and the history of what was typed.
local files = require "sower.os.files"
local notices = require "sower.base.notices"
local out = require "sower.faces.out"
local system = require "sower.system"
local terminal = require "sower.terminal"

local input = {}

local HISTORY_SIZE = 1000

input.interactive = system.isatty(0) and system.isatty(1)

local pending, history_path, latest, opened = {}, nil, nil, false

local function open_history()
  opened = true
  local home = files.home "state"
  history_path = home and files.private_folder(home) and home .. "/history"
  if history_path and not system.stat(history_path) then files.write(history_path, "", true, true) end
  local entries = {}
  for entry in (history_path and files.read_bytes(history_path, 8) or ""):gmatch "[^\n]+" do
    entries[#entries + 1] = entry
  end
  for i = math.max(1, #entries - HISTORY_SIZE + 1), #entries do
    terminal.remember((entries[i]:gsub("\\(.)", { n = "\n", ["\\"] = "\\" })))
  end
  if history_path and #entries > 2 * HISTORY_SIZE then
    files.write(history_path, table.concat(entries, "\n", #entries - HISTORY_SIZE) .. "\n", true)
  end
end

---Adds a whole entry, however many lines it has, to the history.
---@param entry string
function input.remember(entry)
  if not input.interactive or entry == latest or not entry:find "%S" then return end
  latest = entry
  terminal.remember(entry)
  local file <close> = history_path and io.open(history_path, "a")
  local escaped = entry:gsub("[\\\n]", { ["\n"] = "\\n", ["\\"] = "\\\\" })
  if not (file and file:write(escaped, "\n") and file:flush()) then
    notices.once(
      ("What you type is not being kept: %s cannot be written."):format(history_path or "Sower's state folder")
    )
  end
end

---Takes a half-typed line off the screen, so that something can be printed. The next prompt brings it back.
input.set_aside = terminal.set_aside

-- Returns as terminal.read does, for a pipe too.
local function read(prompt, complete, web)
  if input.interactive then return terminal.read(prompt, complete, web and web.input, web and web:patience()) end
  if not web or terminal.has_input() then return io.stdin:read "l" end
  system.poll({ 0, web.input }, web:patience())
  return true
end

---@param prompt string
---@param candidates? fun(before: string, word: string): string[] for Tab, which takes those that fit
---@param web? sower.Web is served meanwhile
---@return string|false|nil line false after Ctrl-C or when a page has moved the game on, nil at the end of input
function input.line(prompt, candidates, web)
  local function complete(before, word)
    local matches = {}
    for _, candidate in ipairs(candidates and candidates(before, word) or {}) do
      if candidate ~= "" and candidate:sub(1, #word) == word then matches[#matches + 1] = candidate end
    end
    return matches
  end
  io.stdout:flush()
  if pending[1] then return table.remove(pending, 1) end
  if input.interactive and not opened then open_history() end
  local typed = read(prompt, complete, web)
  while web and typed == true do
    if web:serve() then return false end
    typed = read(prompt, complete, web)
  end
  if input.interactive then out.lines = out.lines + 1 end
  if type(typed) ~= "string" then return typed and nil end
  -- A paste, an entry from the history, or a file whose lines end in CR alone, arrives whole.
  for line in (typed:gsub("^\xef\xbb\xbf", ""):gsub("\r\n?", "\n"):gsub("\n$", "") .. "\n"):gmatch "(.-)\n" do
    pending[#pending + 1] = line
  end
  return table.remove(pending, 1)
end

---Returns a line that was not an answer, to be read again as a command.
---@param line string
function input.push_back(line) table.insert(pending, 1, line) end

---Forgets the rest of a paste.
function input.discard() pending = {} end

return input
