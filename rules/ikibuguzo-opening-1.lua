local resowing = require "mechanics.resowing"
local turning = require "mechanics.turning"

local ikibuguzo = sower.rules {
  from = "mweiso",
  name = "Ikibuguzo (Opening 1)",
  region = "The Great Lakes of Africa",
  source = "After Murray 1951, p. 217, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes. From your left, the second hole of your outer row starts with six seeds
      and the last with seventeen. The third, fifth and seventh of your inner row have three each.]],
    [[In your first three turns, sow those threes from left to right: two seeds into the next hole and one into the hole
      after.]],
    resowing.SOW, resowing.BOTH_HOLES, turning.SOW_AGAIN, resowing.RELAY,
    turning.GO_BACK, turning.RUN, turning.TWO_ENDS,
  },
  readings = { "Rule 2: these turns have one lap each, and capture nothing." },
  counters = { opening = resowing.opening(6) },
}

function ikibuguzo:setup(s) resowing.lay_out(self, s, { 0, 6, 0, 0, 0, 0, 0, 17, 0, 3, 0, 3, 0, 3, 0, 0 }) end

function ikibuguzo:first_moves(s) resowing.offer_only(self, s, s:hole(9 - 2 * ((s.opening + 1) // 2), 2)) end

function ikibuguzo:play(s, hole, way)
  if s.opening == 0 then return self:relay(s, hole, way) end
  s:lift(hole)
  s:drop(s:next(hole), math.min(1, s:hand()))
  self:end_turn(s, s:scatter(hole))
end

return ikibuguzo
