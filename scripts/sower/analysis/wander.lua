-- Seeded self-play, for whatever needs a sample of a game's positions.
local core = require "sower.core"

local MAX_MOVES = 600

---A game, as an iterator over its unfinished positions. After each one a move is played: lots by their
---weights, and otherwise the one that `choose` gives, or a random one.
---@param game sower.Game
---@param start sower.State
---@param seed integer|string
---@param choose? fun(state: sower.State, luck: integer): string?
---@return fun(): sower.State?, string[] positions each with its legal moves
return function(game, start, seed, choose)
  local state, moves, count = start:copy(), nil, 0
  return function()
    if moves then
      local luck = core.hash(("%s %d"):format(seed, count)) >> 8
      local move = state:turn() == "chance" and game:lot(state, luck) or choose and choose(state, luck // #moves)
      state = state:copy():play(move or moves[luck % #moves + 1])
    end
    moves, count = state:moves(), count + 1
    return moves[1] and count <= MAX_MOVES and state or nil, moves
  end
end
