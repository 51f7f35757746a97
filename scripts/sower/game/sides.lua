-- The sides, as states name them.
local text = require "sower.base.text"

local sides = {}

sides.BOTH = { "south", "north" }
sides.OTHER = { south = "north", north = "south" }
sides.ALL = { "south", "east", "north", "west", "centre" }

---The seats of a game, in order of play. A solitaire has a North, who wins if South fails.
---@param players integer
---@return string[]
function sides.seats(players) return players <= 2 and sides.BOTH or table.move(sides.ALL, 1, players, 1, {}) end

local TITLES = { chance = "Chance" }
for _, side in ipairs(sides.ALL) do
  TITLES[side] = text.capital(side)
end

---The value of a counter or a mark, for players: a side has a capital.
---@param value any
---@return string
function sides.title(value) return TITLES[value] or tostring(value) end

---A side's score, or South's, less the best of the others'.
---@param state sower.State
---@param side? string
---@return integer
function sides.margin(state, side)
  local best = 0
  for _, other in ipairs(state:sides()) do
    if other ~= (side or "south") then best = math.max(best, state:score(other)) end
  end
  return state:score(side or "south") - best
end

---Who wins a game for two if the score decides.
---@param margin number
---@return "south"|"north"|"draw"
function sides.leader(margin)
  if margin == 0 then return "draw" end
  return margin > 0 and "south" or "north"
end

---Who won, to begin a sentence.
---@param winner string a side, or "draw"
---@return string
function sides.outcome(winner) return winner == "draw" and "It is a draw" or sides.title(winner) .. " wins" end

return sides
