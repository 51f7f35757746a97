local parent = require "families.two-turning-holes"
local readings = require "mechanics.readings"
local resowing = require "mechanics.resowing"
local turning = require "mechanics.turning"

local mweiso = sower.rules {
  from = parent,
  name = "Mweiso",
  aliases = { "Ruweisho", "Bahendagabo" },
  region = "Kagera, Tanzania",
  source = "After Murray 1951, p. 217, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes, with two seeds in each. Your first turn starts in your outer row, but not
      from either of its two middle holes.]],
    resowing.SOW, resowing.BOTH_HOLES, turning.SOW_AGAIN, resowing.RELAY,
    turning.GO_BACK, turning.RUN, turning.TWO_ENDS,
  },
  readings = { readings.RACE },
  counters = {
    opening = resowing.opening(2),
    left_end = { kind = "switch", about = "this turn has captured at the mover's left end" },
    right_end = { kind = "switch", about = "this turn has captured at the mover's right end" },
  },
}

mweiso.first_moves = resowing.outer_row

function mweiso:may_open(s, hole) return s:column(hole) < 4 or s:column(hole) > 5 end

function mweiso:capture(s, hole)
  s.left_end, s.right_end = s.left_end or s:column(hole) == 1, s.right_end or s:column(hole) == 8
  parent.capture(self, s, hole)
end

function mweiso:end_turn(s, last)
  local has_won = s.left_end and s.right_end
  s.left_end, s.right_end = false, false
  parent.end_turn(self, s, last)
  if has_won then s:win(s.mover, "both ends were captured in one turn") end
end

return mweiso
