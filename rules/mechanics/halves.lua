-- Sowing away from the middle of one's row, as in Eritrea and eastern Sudan.
local halves = {}

---Clockwise from the mover's left half, and counterclockwise from the rest.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@return integer way
function halves.way(self, s, hole) return s:column(hole) * 2 <= self.opt.holes and CW or CCW end

return halves
