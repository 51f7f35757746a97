-- sower compile GAME
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local compiler = require "sower.compiler.translate"
local errors = require "sower.base.errors"
local native = require "sower.compiler.native"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local compile = {}

---@param options table
function compile.run(options)
  local game = Game.load(options.game)
  local unit = game.unit
  if options.bot then
    unit = Bot.load(options.bot, game, 0).evaluation or errors.fail("%s has no `evaluate`", options.bot)
  end
  if options.show then
    local output, obstacle = compiler.translate(unit, options.show)
    io.write(output or errors.throw(obstacle))
    return
  end
  native.obtain(unit, true)
  if not unit.done then errors.fail("%s\nSo it runs in the interpreter, with the same results.", unit.obstacle) end
  out.say("%s is compiled.", text.line(options.bot or game.spec))
end

return compile
