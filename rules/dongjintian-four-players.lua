local dongjintian = sower.rules {
  version = 1,
  name = "Dongjintian (Four Players)",
  region = "Yunnan, China",
  source = "After Eagle 1995, pp. 57-58, by way of the Digital Ludeme Project.",
  rules = {
    "Four players share four rows of five holes, with five seeds in each.",
    [[Lift any hole, and sow along its row or its column, one seed to a hole. You may turn left or right as often as you
      like, but never back. Each straight stretch is one move: a1>d1 sows into b1, c1 and d1.]],
    [[When your hand is empty, look at the next hole straight on. If it holds seeds, lift them and sow on from there. At
      the edge of the board your turn ends.]],
    "If it is empty, capture the hole beyond it, and your turn ends. So the two centre holes are never captured.",
    "The player who captures the most seeds wins.",
  },
  readings = {
    "Rule 2: between two stretches, the seeds in your hand wait in your reserve.",
    "Rule 5: the game is counted when one seed is left at most, or after 40 turns in a row without a capture.",
  },
  board = {
    rows = 4, columns = 5, seeds = 5, players = 4, reserve = 0, carries = true,
    shared = "a1-e1 a2-e2 a3-e3 a4-e4", tracks = { south = "a1-e1 e2-e3 e4-a4 a3-a2" },
  },
  counters = {
    at = { kind = "hole", about = "the hole from which the sowing goes on" },
    before = { kind = "hole", about = "the hole that it came from" },
  },
  quiet = 40,
}

local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

local function beside(s, hole, right, up) return s:hole(s:column(hole, SOUTH) + right, s:row(hole, SOUTH) + up, SOUTH) end

local function sign(n) return math.max(-1, math.min(1, n)) end

function dongjintian:offer_stretches(s, from, seeds)
  for _, step in ipairs(STEPS) do
    local to = from
    for _ = 1, seeds do
      to = beside(s, to, step[1], step[2])
      if not to or to == s.before then break end
      s:offer_carry(from, to)
    end
  end
end

function dongjintian:moves(s)
  if s.at then return self:offer_stretches(s, s.at, s:seeds(s:reserve())) end
  for hole, seeds in s:filled_holes() do self:offer_stretches(s, hole, seeds) end
end

function dongjintian:carry(s, hole, to)
  local right, up = sign(s:column(to, SOUTH) - s:column(hole, SOUTH)), sign(s:row(to, SOUTH) - s:row(hole, SOUTH))
  s:lift(s.at and s:reserve() or hole)
  repeat
    s.before, hole = hole, beside(s, hole, right, up)
    s:drop(hole)
  until hole == to
  if s:hand() == 0 then s.before, hole = hole, beside(s, hole, right, up) end
  if hole and (s:hand() > 0 or s:lift(hole) > 0) then
    s:drop(s:reserve(), s:hand())
    s.at = hole
    return s:again "there are seeds in hand"
  end
  s.at, s.before = nil, nil
  local prey = hole and beside(s, hole, right, up)
  if prey then s:capture(prey, "beyond the empty hole") end
end

function dongjintian:ending(s)
  if not s.at and s:seeds_on_board() <= 1 then self:count(s, "no more seeds can be captured") end
end

return dongjintian
