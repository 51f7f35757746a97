-- Commands for positions and saved games.
local Group = require "sower.faces.prompt.group"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local input = require "sower.faces.prompt.input"
local out = require "sower.faces.out"
local system = require "sower.system"
local text = require "sower.base.text"

local group = Group.new "Saving and loading"

group:add("position [TEXT]", "print the position line, or start from one", function(screen, rest)
  if rest == "" then return out.say(screen.now.board.line) end
  screen:run { kind = "position", line = files.typed_path(rest) }
end)

-- A script that pipes in `save` means it; a person may have mistyped.
local function may_replace(path)
  local info = input.interactive and system.stat(path)
  local old = info and info.kind == "file" and info.size > 0 and (files.read(path, 16) or "")
  if not old or old:find "^%s*%[%a+ " or files.is_script(path) then return true end
  local answer = input.line(("%s is not a saved game. Replace it (y/n)? "):format(text.line(path)))
  return answer and answer:find "^%s*[yY]"
end

group:add("save FILE", "save the game; a name that ends in .ogn writes OGN", function(screen, rest)
  local path = files.typed_path(rest)
  if not may_replace(path) then errors.fail("not saved: %s was left alone", path) end
  screen:run { kind = "save", path = path }
  out.say("Saved %s.", text.line(path))
end)

group:add("load FILE", "open a saved game", function(screen, rest)
  screen:run { kind = "load", path = files.typed_path(rest) }
  if screen.now.paused then out.say "It is a bot's turn: `go` lets it play." end
end)

group:add("resume", "go back to the last game that you left", Group.plain "resume")

return group
