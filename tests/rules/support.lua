-- What a rule spec is made of: a board before, moves, and a board after.
local assert = require "luassert"
local sower = require "sower"

local support = {}

local games = {}

local function state_of(spec, position)
  games[spec] = games[spec] or sower.load(spec)
  return position == "start" and games[spec]:start() or games[spec]:position(position)
end

function support.after(spec, position, moves)
  local state = state_of(spec, position)
  for move in (moves or ""):gmatch "%S+" do
    state:play(move)
  end
  return state
end

function support.plays(spec, position, moves, expected)
  assert.equal(expected, tostring(support.after(spec, position, moves)))
end

function support.offers(spec, position, expected)
  assert.equal(expected, table.concat(state_of(spec, position):moves(), " "))
end

function support.refuses(spec, position, move, words)
  local state = state_of(spec, position)
  local before = tostring(state)
  local ok, message = pcall(state.play, state, move)
  assert.is_false(ok, move .. " was allowed")
  assert.matches(words, message, 1, true)
  assert.equal(before, tostring(state))
end

function support.perft(spec, expected)
  local counts = {}
  for depth = 1, #expected do
    counts[depth] = state_of(spec, "start"):perft(depth)
  end
  assert.same(expected, counts)
end

return support
