-- The parts of a move's name. host/game/notation.c writes those names.
local moves = {}

---@class sower.MoveParts
---@field hole? string where it starts; that of a carry may be "store" or "reserve"
---@field way? integer if the move names one
---@field take? boolean
---@field to? string where a carry ends
---@field count? integer
---@field word? string a word, a lot or "pass"

---@param move string
---@return sower.MoveParts
function moves.parts(move)
  local from, to = move:match "^(%w+)>(%w+)$"
  if from then return { hole = from, to = to } end
  local taken = move:match "^x(%l+%d+)$"
  if taken then return { hole = taken, take = true } end
  local hole, rest = move:match "^(%l+%d+)(.*)$"
  if not hole then return { word = move } end
  return { hole = hole, way = ({ ["+"] = 1, ["-"] = -1 })[rest], count = tonumber(rest:match "^=(%d+)$" or "") }
end

return moves
