-- sower convert FILE --out DIR
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local flags = require "sower.faces.flags"
local out = require "sower.faces.out"
local system = require "sower.system"
local text = require "sower.base.text"

local command = { about = "Write each game of another program's file as a record." }

---@param parser table
function command.declare(parser)
  parser:argument("file", "Any number of games, in any notation that Sower reads.")
  parser:option("--game", "The game, where the file does not say."):argname "GAME"
  parser:option("--notation", "The notation, where the moves fit two."):argname "NAME"
  parser:option("--out", "The folder for 000001.sower and so on."):argname("DIR"):count(1)
  flags.json(parser)
end

local KEPT_GAMES = 8

-- Loading a rule file takes longer than replaying a game.
local function remembering_load()
  local loaded, count = {}, 0
  return function(line)
    if loaded[line] then return loaded[line] end
    if count == KEPT_GAMES then
      loaded, count = {}, 0
    end
    loaded[line], count = Game.load(line), count + 1
    return loaded[line]
  end
end

---@param options table
---@return boolean
function command.run(options)
  local record, progress = require "sower.records.record", out.progress()
  local wanted = { game = options.game and Game.load(options.game), is_named = options.game ~= nil }
  wanted.notation = options.notation and require("sower.records.notations").named(options.notation).name
  wanted.load = remembering_load()
  local counts, source = { games = 0, failed = 0, warned = 0 }, system.realpath(options.file)
  for entry in require("sower.records.collection").of_file(options.file) do
    local number = counts.games + counts.failed + 1
    local ok, saved = errors.try(record.replay, entry, wanted)
    if not ok and saved.kind == "interrupted" then errors.throw(saved) end
    local notice = not ok and tostring(saved) or saved.notice
    if notice then
      progress()
      out.warn(("game %d%s: %s"):format(number, ok and "" or " failed", notice))
    end
    if ok then
      local path = ("%s/%06d.sower"):format(options.out, number)
      if source and system.realpath(path) == source then
        errors.fail("%s would be replaced; choose another --out", path)
      end
      errors.check(files.make_folder(options.out))
      errors.check(files.write(path, record.write(saved), true))
      counts.games, counts.warned = counts.games + 1, counts.warned + (notice and 1 or 0)
    else
      counts.failed = counts.failed + 1
    end
    progress(false, text.count(number, "game"))
  end
  progress()
  if options.json then
    out.say(require("sower.base.json").encode(counts))
  else
    local failures = counts.failed > 0 and ("; %d failed"):format(counts.failed) or ""
    out.say("Wrote %s to %s%s.", text.count(counts.games, "game"), text.line(options.out), failures)
  end
  return counts.failed == 0
end

return command
