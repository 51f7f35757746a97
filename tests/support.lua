-- Running the real binary, through pipes and through a real terminal (tmux).
local assert = require "luassert"
local files = require "sower.os.files"
local system = require "sower.system"

local support = {}

support.sower = system.realpath(arg[-2])
support.root = system.realpath "."

local scratch = assert(os.getenv "SOWER_TEST_FOLDER", "run the tests with `make test`")
local made = 0

function support.quote(word)
  return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

function support.folder()
  made = made + 1
  local path = ("%s/%d-%d"):format(scratch, system.pid(), made)
  assert(files.make_folder(path))
  return path
end

function support.write(name, contents, folder)
  local path = (folder or support.folder()) .. "/" .. name
  assert(files.write(path, contents, true))
  return path
end

function support.read(path)
  return assert(files.read_bytes(path, 64))
end

-- In the command, `sower` is the binary under test. Returns its output, its errors and its status.
function support.shell(command, input, folder)
  local work = support.folder()
  local pipe = assert(
    io.popen(
      ("cd %s && PATH=%s:$PATH && export LANG=C.UTF-8 LC_ALL= && (%s\n) <%s 2>%s"):format(
        support.quote(folder or work),
        support.quote(files.folder_of(support.sower)),
        command,
        support.quote(support.write("in", input or "", work)),
        support.quote(work .. "/err")
      )
    )
  )
  local output = pipe:read "a"
  local _, _, status = pipe:close()
  local errors = support.read(work .. "/err")
  assert.is_nil(errors:find "Sanitizer" or errors:find "runtime error:", errors)
  return output, errors, status
end

function support.json(command, folder)
  local output, errors = support.shell(command .. " --json", nil, folder)
  return assert(require "dkjson".decode(output), errors)
end

-- Two people at the prompt; output and errors come interleaved. It must exit with `status`, or 0.
function support.prompt(game, lines, folder, status)
  local output, _, actual = support.shell(("sower %s --south human --north human 2>&1"):format(game), lines, folder)
  assert.equal(status or 0, actual, output)
  return output
end

-- Pipes the lines that start with "> " into the command. The others are all that it must print,
-- with [board] for a board and ... for the rest of a line. The transcript's indent is ignored.
function support.dialogue(command, transcript, folder)
  local typed, expected, said = {}, {}, {}
  for line in transcript:gsub("%s+$", ""):gmatch "[^\n]+" do
    line = line:sub(#transcript:match "^ *" + 1)
    table.insert(line:find "^>" and typed or expected, (line:gsub("^> ?", "")))
  end
  local output, _, status = support.shell(command .. " 2>&1", table.concat(typed, "\n") .. "\n", folder)
  for line in output:gsub("\n  [NS]%l+ %(.-\n\n", "[board]\n"):gmatch "[^\n]+" do
    local start = (expected[#said + 1] or ""):match "^(.*)%.%.%.$"
    said[#said + 1] = start and line:sub(1, #start) == start and start .. "..." or line
  end
  assert.equal(table.concat(expected, "\n"), table.concat(said, "\n"))
  assert.equal(0, status)
end

-- Goes before a command that must be bound by files' permissions, even if root runs the tests.
support.UNPRIVILEGED = '$([ "$(id -u)" -ne 0 ] || echo setpriv --bounding-set=-dac_override --inh-caps=-dac_override) '

function support.has(text, ...)
  for _, words in ipairs { ... } do
    assert.matches(words, text, 1, true)
  end
end

function support.raises(words, f, ...)
  local ok, message = pcall(f, ...)
  assert.is_false(ok, "no error; expected " .. words)
  support.has(message, words)
  return message
end

local SMALL_RANGES = "{ holes = { default = 6, min = 1, max = 7 }, seeds = { default = 4, min = 1, max = 5 } }"

-- A rule file derived from Kalah, with `body` starting on line 2.
function support.variant(body, fields)
  return support.write(
    "variant.lua",
    ('local game = sower.rules { from = "kalah", name = "Variant", facts = {}, options = %s, %s }\n%s\nreturn game\n'):format(
      SMALL_RANGES,
      fields or "",
      body
    )
  )
end

local Terminal = {}
Terminal.__index = Terminal

function Terminal:tmux(words)
  return (support.shell(("tmux -u -f /dev/null -S %s %s"):format(self.socket, words), nil, self.folder))
end
function Terminal:keys(keys)
  self:tmux("send-keys " .. keys)
end
function Terminal:type(text)
  self:tmux("send-keys -l -- " .. support.quote(text))
end
function Terminal:close()
  self:tmux "kill-server"
end
Terminal.__close = Terminal.close

-- Waits for the words to appear after whatever was last waited for.
function Terminal:expect(words)
  local screen
  for _ = 1, 1200 do
    screen = self:tmux "capture-pane -p -J -S -"
    local _, last = screen:find(words, self.seen + 1, true)
    if last then
      self.seen = last
      return screen
    end
    system.sleep(25)
  end
  error(("never saw `%s` in:\n%s"):format(words, screen), 2)
end

function Terminal:enter(line, reply)
  self:type(line)
  self:keys "Enter"
  return reply and self:expect(reply)
end

function support.terminal(command, folder, rows)
  local self = setmetatable({ folder = folder or support.folder(), seen = 0 }, Terminal)
  self.socket = "socket" .. made -- a server that has been killed may still hold the last one
  self:tmux(
    ("new-session -d -x 80 -y %d "):format(rows or 200)
      .. support.quote(
        ('export XDG_STATE_HOME="$PWD/state"; unset NO_COLOR; %s; echo "status $?"; sleep 60'):format(command)
      )
  )
  return self
end

return support
