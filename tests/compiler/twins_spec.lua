-- Compiled code beside its interpreted twin.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local native = require "sower.compiler.native"

local function interpreted(spec)
  local game = Game.load(spec)
  native.interpret(game.unit)
  return game
end

describe("the choice of the interpreter", function()
  it("holds against the cache, long work and bots, until the game is told to compile", function()
    assert.is_true(Game.load("kalah"):compile())
    local game = interpreted "kalah"
    game:start():perft(7)
    game:start():playouts(5, 1)
    Bot.load("alphabeta", game, 1):prepare(true)
    assert.is_false(game.unit.done)
    assert.is_true(game:compile())
  end)
end)
