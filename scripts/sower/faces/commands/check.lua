-- sower check GAME [BOT]
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local catalogue = require "sower.game.catalogue"
local check = require "sower.analysis.check.check"
local check_bot = require "sower.analysis.check.bot"
local core = require "sower.core"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local record = require "sower.records.record"
local spec = require "sower.game.spec"
local text = require "sower.base.text"
local view = require "sower.view.check"

local command = { about = "Look for faults in a ruleset, or in a bot." }

---@param parser table
function command.declare(parser)
  flags.game(parser)
  parser:argument("bot", "Try this bot in the game, as a tournament would."):args "?"
  parser
    :option("--games", "Random games for each setting of the options (1000), or a bot's games (10).")
    :argname "N"
    :convert(flags.whole(1, 100000000))
  parser:option("--time", "Milliseconds a move for a bot (20)."):argname "MS":convert(flags.whole(1, 3600000))
  flags.seed(parser)
  flags.json(parser)
end

local MOVES_SHOWN = 40
local USUAL_GAME = "uthi"

-- Returns the path, unless the game could not be saved. The move in which a script fails is left out.
local function save(fault)
  local game, moves = Game.load(fault.game), text.words(fault.moves)
  if not errors.try(game.after, game, moves) then table.remove(moves) end
  local bytes = record.write { game = game, start = game:start(), moves = moves, tags = {}, comments = {} }
  local path = files.state_path("checks", ("%08x.sower"):format(core.hash(bytes) >> 32))
  return path and files.write(path, bytes) and path
end

-- Whether what was given alone is a bot. A file that loads as neither is reported as a ruleset.
local function is_bot(line)
  if Bot.is_program(line) then return true end
  local source = catalogue.locate("bots", (spec.parse(line)))
  if not source or errors.try(Game.load, line) then return false end
  local loads = errors.try(function() Bot.load(line, Game.load(USUAL_GAME), 0):close() end)
  if not (loads or source.text:find "sower%.rules") then
    out.warn(("If this is a bot, name a game too: sower check %s %s"):format(USUAL_GAME, text.shell_word(line)))
  end
  return loads
end

---@param options table
---@return boolean
function command.run(options)
  local progress = out.progress()
  local function show_progress(share, line) progress(share, text.line(line)) end
  local game, bot = options.game, options.bot
  if not bot and is_bot(game) then
    game, bot = USUAL_GAME, game
  end
  local report = bot and check_bot(game, bot, options, show_progress)
    or check.run(game, options.games or 1000, options.seed or 1, show_progress)
  progress()
  for _, fault in ipairs(report.faults) do
    fault.record = not bot and (fault.position or fault.length > MOVES_SHOWN) and save(fault) or nil
    if options.json then fault.detail = tostring(fault.detail) end
  end
  if options.json then
    print(json.encode(report))
  else
    out.say((bot and require "sower.view.bot_check" or view)(report, out.style()))
  end
  return #report.faults == 0
end

return command
