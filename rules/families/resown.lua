-- Four rows, where captured seeds are sown again on the captor's side, until one player cannot move.
-- A game picks the steps `captures_at` and `sow_from` from mechanics.resowing, if the defaults do not suit it.
-- One whose first turns differ starts the counter `opening` at their number, and writes `first_moves`.
local moves = require "mechanics.moves"
local resowing = require "mechanics.resowing"

local family = sower.rules {
  from = "families.four-rows",
  readings = { "A game that reaches the limit on turns without a capture is drawn." },
  options = { holes = { default = 8, min = 8, max = 8, about = "holes in each row" },
    seeds = { default = 2, min = 2, max = 2, about = "seeds in a filled hole at the start" } },
  counters = { opening = resowing.opening(0) },
}

family.sowings = moves.two_or_more
family.captures_at = resowing.both_holes
family.sow_from = resowing.where_the_lap_began

function family:first_moves(s) self:sowings(s) end

function family:moves(s)
  if s.opening > 0 then self:first_moves(s) else self:sowings(s) end
end

---Sows the hand, starting after the hole `from`. Returns where the last seed fell.
function family:lap(s, from, way) return s:scatter(from, way) end

---Takes the enemy's seeds in this hole's column into the hand.
function family:capture(s, hole)
  local facing = resowing.facing(self, s, hole)
  s:seize(facing, "facing the last seed")
  s:seize(s:behind(facing), "in the same column as the last seed")
end

---Fills the hand after a lap from `from` to `last`. Returns the hole to sow from, or nil if the turn is over.
function family:pick_up(s, from, last, way)
  if self:captures_at(s, last) then
    self:capture(s, last)
    s.quiet = 0
    return self:sow_from(s, from, last, way)
  elseif s:seeds(last) > 1 then
    s:lift(last)
    return last
  end
end

function family:relay(s, hole, way)
  s:lift(hole)
  local last = hole
  while hole do
    last = self:lap(s, hole, way)
    hole = self:pick_up(s, hole, last, way)
  end
  self:end_turn(s, last)
end
family.play = family.relay

function family:end_turn(s, _last) s.opening = math.max(0, s.opening - 1) end

function family:stuck(s) s:win(s.opponent, "the loser cannot move") end

function family:count(s, why) s:draw(why) end

return family
