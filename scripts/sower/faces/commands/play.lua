-- sower [GAME]
local Game = require "sower.game.game"
local Screen = require "sower.faces.prompt.screen"
local Session = require "sower.session.session"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local input = require "sower.faces.prompt.input"
local loop = require "sower.faces.prompt.loop"
local sides = require "sower.game.sides"
local spelling = require "sower.base.spelling"
local system = require "sower.system"

local play = { about = "Play at the prompt; this is the default." }

---@param parser table
function play.declare(parser)
  parser:argument("game", "A name or a .lua file, then options: uthi:holes=6.", "uthi")
  parser:option("--south", "human, a bot's name or a bot's file."):argname "WHO"
  parser:option("--north", "The same for North."):argname "WHO"
  parser:option("--time", "Milliseconds a move for bots."):argname "MS":convert(flags.whole(1, 3600000))
  parser:flag("--resume", "Go back to the last game.")
  flags.seed(parser)
end

---@param options table
---@return boolean
function play.run(options)
  local ok, game = errors.try(Game.load, options.game)
  local command = not ok and game.kind == "unknown" and spelling.nearest(options.game, options.commands())
  if command then errors.fail("there is no game or command `%s`; did you mean `%s`?", options.game, command) end
  if not ok then errors.throw(game) end

  local seed = options.seed or os.time() ~ system.pid() << 32
  local session <close> = Session.new(game, { seed = seed, time = options.time, autosaves = input.interactive })
  local screen = Screen.new(session)
  screen:run { kind = options.resume and "resume" or "look" }
  if options.south and options.south ~= "human" and not options.north then options.north = "human" end
  for _, side in ipairs(sides.BOTH) do
    if options[side] then screen:run { kind = "seat", side = side, who = options[side] } end
  end
  return loop.run(screen)
end

return play
