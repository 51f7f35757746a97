-- The two sides, as states name them.
local sides = {}

sides.BOTH = { "south", "north" }
sides.OTHER = { south = "north", north = "south" }

---The value of a counter or a mark, for players: a side has a capital.
---@param value any
---@return string
function sides.title(value) return ({ south = "South", north = "North" })[value] or tostring(value) end

---South's score less North's.
---@param state sower.State
---@return integer
function sides.margin(state) return state:score "south" - state:score "north" end

---Who wins if the score decides.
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
