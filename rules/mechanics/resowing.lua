-- The steps and sentences from which the games of families.resown choose.
local resowing = {
  SOW = "Lift one of your holes that holds two or more, and sow counterclockwise round your own two rows.",
  RELAY = [[If the last seed falls into any other occupied hole, lift that hole and sow on. If it falls into an empty
    hole, your turn ends.]],
  BOTH_HOLES = [[If the last seed falls into an occupied hole of your inner row, and both enemy holes of that column
    hold seeds, capture them both.]],
  INNER_HOLE = [[If the last seed falls into an occupied hole of your inner row, and the enemy hole facing it holds
    seeds, capture those and any in the hole behind them.]],
  SOW_ON = "Sow the captured seeds on your own side, starting in the hole after your last seed.",
  SOW_AGAIN = "Sow the captured seeds as if you had lifted them from the hole where the capturing lap began.",
  STUCK = "A player who cannot move has lost.",
  GOES_ON = "A lap of captured seeds ends like any other, so it can capture again or be followed by another lap.",
}

---The counter `opening`, for a game with so many opening turns, counting both players'.
---@param turns integer
---@return table
function resowing.opening(turns) return { start = turns, max = 32, about = "opening turns still to be played" } end

---For `setup`: gives each side these counts, counterclockwise from the left end of its outer row.
---@param self sower.Rules
---@param s sower.S
---@param counts integer[]
function resowing.lay_out(self, s, counts)
  for _, side in ipairs(SIDES) do
    local hole = s:hole(1, 1, side)
    for _, count in ipairs(counts) do
      s:put(hole, count)
      hole = s:next(hole, CCW, side)
    end
  end
end

---For `setup`: empties each inner row but for so many holes on its owner's right.
---@param self sower.Rules
---@param s sower.S
---@param kept integer
function resowing.keep_inner(self, s, kept)
  for hole in s:holes() do
    if s:is_inner(hole) and s:column(hole, s:owner(hole)) <= self.opt.holes - kept then s:put(hole, 0) end
  end
end

---The enemy's inner hole in the column of this hole of the mover's.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@return integer
function resowing.facing(self, s, hole) return s:opposite(s:is_inner(hole) and hole or s:behind(hole)) end

---Whether both enemy holes in this hole's column hold seeds.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@return boolean
function resowing.column_is_full(self, s, hole)
  return s:seeds(s:opposite(hole)) > 0 and s:seeds(s:behind(s:opposite(hole))) > 0
end

---@param self sower.Rules
---@param s sower.S
---@param side string
---@return boolean
function resowing.inner_row_is_empty(self, s, side)
  for hole in s:filled_holes(side) do
    if s:is_inner(hole) then return false end
  end
  return true
end

-- `captures_at` steps. Each asks that the last seed fell into an occupied inner hole.

local function is_marker(s, last) return s:is_inner(last) and s:seeds(last) > 1 end

function resowing.both_holes(self, s, last) return is_marker(s, last) and resowing.column_is_full(self, s, last) end

function resowing.inner_hole(self, s, last) return is_marker(s, last) and s:seeds(s:opposite(last)) > 0 end

function resowing.either_hole(self, s, last)
  return is_marker(s, last) and s:seeds(s:opposite(last)) + s:seeds(s:behind(s:opposite(last))) > 0
end

-- `sow_from` steps. Each returns the hole after which the captured seeds in hand are sown.

function resowing.where_the_lap_began(self, _s, from) return from end

function resowing.after_the_last_seed(self, _s, _from, last) return last end

function resowing.into_the_lifted_hole(self, s, from)
  s:drop(from)
  return from
end

function resowing.with_the_lifted_hole(self, s, from)
  s:lift(from)
  return from
end

function resowing.with_the_last_hole(self, s, _from, last)
  s:lift(last)
  return last
end

---For a `first_moves` step: offers only this hole.
---@param self sower.Rules
---@param s sower.S
---@param first integer
function resowing.offer_only(self, s, first)
  for hole in s:own_holes() do s:forbid(hole, "the opening moves are fixed") end
  s:offer(first)
end

---A `first_moves` step: a hole of two or more in the outer row, for which the step `may_open(s, hole)` holds, if any.
---@param self sower.Rules
---@param s sower.S
function resowing.outer_row(self, s)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and not s:is_inner(hole) and (not self.may_open or self:may_open(s, hole)) then s:offer(hole) end
    s:forbid(hole, "your first turn may not start from that hole")
  end
end

return resowing
