local resowing = require "mechanics.resowing"

local hus = sower.rules {
  from = "families.resown",
  name = "Hus (Nama)",
  people = "Nama",
  region = "Namibia",
  source = "After Schultze 1907, pp. 313-315, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of sixteen holes. Your outer row and the right half of your inner row hold two seeds
      each.]],
    [[Your first move is one of four, each of which puts two seeds into two holes side by side. South may move those
      of j1 to k2 and l2, those of k1 to j2 and k2, those of i2 to j2 and k2, or those of h1 to i1 and j1. North has
      the same moves, turned round. On a longer board they keep their distance from the middle.]],
    resowing.SOW, resowing.INNER_HOLE, resowing.SOW_ON, resowing.RELAY, resowing.STUCK,
  },
  readings = {
    "Rule 1: in a row of odd length, the middle hole belongs to the left half.",
    "Rule 2: a first move is never followed by another lap.",
    [[Rule 4: the source does not name the row of the last seed. Only the inner row captures in the other accounts of
      Hus.]],
    resowing.GOES_ON,
    "Rule 7: the source says only that play ends then.",
  },
  options = { holes = { default = 16, min = 16, max = 22, about = "holes in each row" } },
  counters = { opening = resowing.opening(2) },
}

function hus:setup(s) resowing.keep_inner(self, s, self.opt.holes // 2) end

hus.captures_at = resowing.inner_hole
hus.sow_from = resowing.after_the_last_seed

---The hole that is so many to the right of the middle of this row.
function hus:from_middle(s, steps, row) return s:hole((self.opt.holes + 1) // 2 + steps, row) end

---Where the first of the two seeds falls, if a first move may start from this hole.
function hus:opening_target(s, hole)
  if hole == self:from_middle(s, 2, 1) then return self:from_middle(s, 3, 2) end
  if hole == self:from_middle(s, 3, 1) or hole == self:from_middle(s, 1, 2) then return self:from_middle(s, 2, 2) end
  if hole == self:from_middle(s, 0, 1) then return self:from_middle(s, 1, 1) end
end

function hus:first_moves(s)
  for hole in s:filled_holes() do
    if self:opening_target(s, hole) then s:offer(hole) else s:forbid(hole, "that is not one of the first moves") end
  end
end

function hus:play(s, hole, way)
  if s.opening == 0 then return self:relay(s, hole, way) end
  local target = self:opening_target(s, hole)
  s:move(hole, target, 1)
  s:move(hole, s:hole(s:column(target) + 1, s:row(target)), 1)
  self:end_turn(s, target)
end

return hus
