-- sower [GAME], and sower FILE
local Game = require "sower.game.game"
local Screen = require "sower.faces.prompt.screen"
local Session = require "sower.session.session"
local commands = require "sower.faces.prompt.commands"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local flags = require "sower.faces.flags"
local input = require "sower.faces.prompt.input"
local loop = require "sower.faces.prompt.loop"
local sides = require "sower.game.sides"
local spelling = require "sower.base.spelling"
local system = require "sower.system"

local play = { about = "Play at the prompt, or open a saved game; this is the default." }

---@param parser table
function play.declare(parser)
  parser:argument("game", "A name or a .lua file, then options: uthi:holes=6. Or a saved game.", "uthi")
  parser:option("--south", "human, a bot's name or a bot's file."):argname "WHO"
  parser:option("--north", "The same for North."):argname "WHO"
  parser:option("--east", "The same in a game for more, as are --west and --centre."):argname "WHO"
  parser:option("--west"):hidden(true)
  parser:option("--centre"):hidden(true)
  parser:option("--time", "Milliseconds a move for bots."):argname "MS":convert(flags.whole(1, 3600000))
  parser:flag("--resume", "Go back to the last game.")
  flags.seed(parser)
end

-- A game's name wins over a file's, and so does a rule file under any name.
local function is_record(word)
  local path = files.typed_path(word)
  local info = not files.is_script(path) and system.stat(path)
  if not info then return path:lower():find "%.sower$" ~= nil end
  if info.kind == "folder" then return false end
  if not path:find "[./]" then return not errors.try(Game.load, word) end
  local source = info.kind == "file" and files.read(path, 1) or ""
  return info.kind == "file"
    and not (source:find "sower%.rules%s*[{(]" or source:find "%S" and load(source, "", "t", {}))
end

local function load_game(options)
  local ok, game = errors.try(Game.load, options.game)
  local command = not ok and game.kind == "unknown" and spelling.nearest(options.game, options.commands())
  if command then errors.fail("there is no game or command `%s`; did you mean `%s`?", options.game, command) end
  return ok and game or errors.throw(game)
end

local function seat_players(screen, options)
  local is_bot_first = options.south and options.south ~= "human" and not screen.session.named
  for _, side in ipairs(sides.ALL) do
    if options[side] == "human" then is_bot_first = false end
  end
  if is_bot_first and not options.north then options.north = "human" end
  for _, side in ipairs(sides.ALL) do
    if options[side] then screen:run { kind = "seat", side = side, who = options[side] } end
  end
end

---@param options table with `first`, a command of the prompt to begin with
---@param face? fun(screen: sower.Screen, options: table): boolean takes over in place of the prompt
---@return boolean
function play.run(options, face)
  local path = is_record(options.game) and options.game or nil
  local game, seed = path and Game.load "uthi" or load_game(options), options.seed or os.time() ~ system.pid() << 32
  local session <close> =
    Session.new(game, { seed = seed, time = options.time, autosaves = input.interactive, reseats = path ~= nil })
  local screen = Screen.new(session)
  screen:run { kind = options.resume and "resume" or "look" }
  if path then commands.named.load.run(screen, path) end
  seat_players(screen, options)
  if options.first then commands.named[options.first].run(screen, "") end
  return (face or loop.run)(screen, options)
end

return play
