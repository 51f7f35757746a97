-- The match file: a line of JSON that describes the match, then one for each finished game.
-- Lines are only ever added, so a kill or a full disk can spoil the last one at most.
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local system = require "sower.system"

local journal = {}

journal.VERSION = 1
local MAX_SIZE = 1024 -- MiB
local EDITED =
  { rules = "the rule file has been edited in between", scripts = "a bot's file has been edited in between" }
local WINNERS = { south = true, north = true, draw = true }

---@class sower.Result
---@field game integer its number, from 1
---@field south integer which bot
---@field north integer
---@field winner string
---@field moves integer
---@field forfeit? string
---@field time? table<string, number> by side: mean milliseconds for a move

---@param folder string
---@return string
function journal.path(folder) return folder:find "%.jsonl$" and folder or folder .. "/match.jsonl" end

local function is_header(value)
  return value
    and value.sower_match
    and type(value.bots) == "table"
    and value.bots[2]
    and math.type(value.games) == "integer"
end

local function is_result(result, header)
  return result
    and math.type(result.game) == "integer"
    and header.bots[result.south]
    and header.bots[result.north]
    and result.south ~= result.north
    and WINNERS[result.winner]
end

---@param folder string
---@return table header
---@return sower.Result[]
---@return string? mended the text without its last line, if that was cut short
function journal.read(folder)
  local path = journal.path(folder)
  local source = errors.check(files.read(path, MAX_SIZE))
  local results, seen, number = {}, {}, 0
  local header
  for at, line, ending in source:gmatch "()([^\n]*)(\n?)" do
    local value = json.decode(line)
    number = number + 1
    if not header and line:find "%S" then
      if not is_header(value) then errors.fail("%s:%d: this is not a match file", path, number) end
      if value.sower_match ~= journal.VERSION then
        errors.fail("%s:%d: its format is newer than this Sower", path, number)
      end
      header = value
    elseif line:find "%S" and not is_result(value, header) then
      if ending == "" then return header, results, source:sub(1, at - 1) end
      errors.fail("%s:%d: this line is not a game's result", path, number)
    elseif value and not seen[value.game] then
      results[#results + 1], seen[value.game] = value, true
    end
  end
  if not header then errors.fail("%s: this is not a match file", path) end
  return header, results, not source:find "\n$" and source .. "\n" or nil
end

---@param header table
---@param results sower.Result[]
---@return string
function journal.text(header, results)
  local lines = { json.encode(header) }
  for i, result in ipairs(results) do
    lines[i + 1] = json.encode(result)
  end
  return table.concat(lines, "\n") .. "\n"
end

---The first setting in which two headers differ, in words.
---@param one table
---@param other table
---@return string?
function journal.difference(one, other)
  for _, header in ipairs { one, other } do
    for _, key in ipairs(lists.sorted_keys(header)) do
      local a, b = json.encode { one[key] or "unset" }, json.encode { other[key] or "unset" }
      if a ~= b then
        return EDITED[key] or ("`%s` is %s in one and %s in the other"):format(key, a:sub(2, -2), b:sub(2, -2))
      end
    end
  end
end

---@param folder string
---@param value table
function journal.append(folder, value)
  local file <close>, problem = io.open(journal.path(folder), "a")
  if file then problem = select(2, file:write(json.encode(value), "\n")) or select(2, system.sync(file)) end
  if problem then errors.fail("%s: %s", journal.path(folder), problem) end
end

return journal
