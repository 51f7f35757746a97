-- Two rows with a big hole at each end, which both players sow into. A player's end is the one on their right.
local ends = {}

-- In these lists of holes, R stands for the last column and r for the one before it.
local function spelt(opt, holes)
  return (holes:gsub("[Rr]", { R = string.char(98 + opt.holes), r = string.char(97 + opt.holes) }))
end

---The `board`, for a game with the option `holes`.
ends.BOARD = {
  columns = function(opt) return opt.holes + 2 end,
  missing = function(opt) return spelt(opt, "a2 R2") end,
  big = function(opt) return spelt(opt, "a1 R1") end,
  tracks = function(opt) return { south = spelt(opt, "a1-R1 r2-b2") } end,
  owners = function(opt) return { south = spelt(opt, "b1-r1"), north = spelt(opt, "b2-r2") } end,
}

---@param self sower.Rules
---@param s sower.S
---@param side string
---@return integer hole that side's end
function ends.of(self, s, side) return s:hole(side == SOUTH and self.opt.holes + 2 or 1, 1, SOUTH) end

---A `holder` step. `s:owner` gives nil for an end hole.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@return string side
function ends.holder(self, s, hole) return s:owner(hole) or hole == ends.of(self, s, SOUTH) and SOUTH or NORTH end

return ends
