-- Randomness that depends only on a seed and on what it is for, so that any share of a run can be
-- played alone.
local core = require "sower.core"

local chance = {}

local MAX_OPENING = 10000 -- moves

---A seed of its own for each use.
---@param ... integer|string
---@return integer
function chance.seed(...) return core.hash(table.concat({ ... }, " ")) end

---@generic T
---@param list T[]
---@param ... integer|string as for `seed`
---@return T
function chance.pick(list, ...) return list[chance.seed(...) % #list + 1] end

---A random move: one of the legal ones, or lots drawn by their weights.
---@param game sower.Game
---@param state sower.State
---@param ... integer|string as for `seed`
---@return string
function chance.move(game, state, ...)
  return state:turn() == "chance" and game:lot(state, chance.seed(...)) or chance.pick(state:moves(), ...)
end

---Random turns that leave the game unfinished, or as many as can. Lots are no turn.
---@param game sower.Game
---@param turns integer
---@param seed integer
---@return string[]
function chance.opening(game, turns, seed)
  for attempt = 1, turns * 10 do
    local state, moves, left = game:start(), {}, turns - (attempt - 1) // 10
    local side = state:turn()
    while left > 0 and not state:over() and #moves < MAX_OPENING do
      moves[#moves + 1] = chance.move(game, state, seed, attempt, #moves)
      local next_side = state:play(moves[#moves]):turn()
      if next_side ~= "chance" then
        if side ~= "chance" and (next_side ~= side or game.plan.players == 1) then left = left - 1 end
        side = next_side
      end
    end
    if not state:over() then return moves end
  end
  return {}
end

return chance
