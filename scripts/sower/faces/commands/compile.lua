-- sower compile GAME
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local chance = require "sower.analysis.chance"
local compiler = require "sower.compiler.translate"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local native = require "sower.compiler.native"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local compile = { about = "Compile a game's rules, or say which line keeps them interpreted." }

---@param parser table
function compile.declare(parser)
  flags.game(parser)
  parser:option("--bot", "Compile this bot's evaluation instead."):argname "BOT"
  parser:option("--show", "Print the result of one pass."):choices { "objects", "flow", "c" }
end

local TRIAL_GAMES, TRIAL_MOVES, MOVES_A_SEARCH = 5, 200, 40

-- Code that always fails still compiles, since it leaves its errors to the interpreter.
local function try_out(game, bot)
  for round = 1, TRIAL_GAMES do
    local state = game:start()
    for number = 0, TRIAL_MOVES - 1 do
      if state:over() then break end
      if bot and number % MOVES_A_SEARCH == 0 then bot:move(state, { depth = 1, time = 10, margin = 60000 }) end
      state:play(chance.pick(state:moves(), round, number))
    end
  end
end

---@param options table
---@return boolean? ok
function compile.run(options)
  local game = Game.load(options.game)
  local bot = options.bot and Bot.load(options.bot, game, 0)
  local unit = not bot and game.unit or bot.evaluation or errors.fail("%s has no `evaluate`", options.bot)
  if options.show then
    local output, obstacle
    for _, form in ipairs(native.forms(unit)) do
      if not output then
        output, obstacle = compiler.translate(form, options.show)
      end
    end
    io.write(output or errors.throw(assert(obstacle)))
    return
  end
  native.obtain(unit, true)
  try_out(game, bot)
  if unit.done then return out.say("%s is compiled.", text.line(options.bot or game.spec)) end
  if unit.obstacle.kind == "engine" then return false end -- a notice has said why
  errors.fail("%s\nSo it runs in the interpreter, with the same results.", unit.obstacle)
end

return compile
