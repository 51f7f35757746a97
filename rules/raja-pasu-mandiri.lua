local fours = require "mechanics.fours"
local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local raja = sower.rules {
  version = 1,
  name = "Raja Pasu Mandiri",
  region = "Sri Lanka",
  source = "After de Voogt 2000, pp. 96-97, by way of the Digital Ludeme Project.",
  rules = {
    [[Three play on two rows of seven holes, with seven seeds in each. One, the Raja, has the six holes in the middle,
      and the others have the four at each end.]],
    [[Lift one of your holes and sow counterclockwise. Then lift the hole after your last seed, and sow on. If that hole
      is empty, capture the hole beyond it, and your turn ends.]],
    "A hole that any seed brings to four is captured at once.",
    "A player with no move passes. When no more can be captured, the last to play takes what is left of the round.",
    [[The Raja then gives each other player a seed. Each fills what holes they can with seven seeds, and the rest are
      out of play for the round. After three rounds the next player becomes the Raja.]],
    "A player wins when nobody else can fill a hole.",
  },
  readings = {
    "Rule 3: the source does not say who captures a four. Here it is the player whose hole it is.",
    "Rule 4: a round ends when one seed is left at most, or after 60 turns in a row without a capture.",
    [[Rule 5: we read the Raja's "three turns" as rounds, after which all three players move round. The Raja begins each
      round, and holes are filled in the order of their names.]],
    "After the most rounds allowed (the option `rounds`), the largest store wins. That is ours.",
    readings.ENDLESS,
  },
  options = { rounds = { default = 100, min = 1, max = 1000, about = "the most rounds that are played" } },
  board = {
    rows = 2, columns = 7, seeds = 7, players = 3,
    owners = { south = "c1-e1 c2-e2", east = "f1-g1 f2-g2", north = "a1-b1 a2-b2" },
  },
  counters = {
    played = { max = "rounds", about = "rounds played before this one" },
    last = { kind = "side", about = "who played last" },
  },
  marks = {
    closed = { kind = "switch", about = "out of play for this round" },
    holder = { kind = "side", about = "who has this hole since the players moved round" },
  },
  quiet = 60,
}

function raja:holder(s, hole) return s.holder[hole] or s:owner(hole) end

function raja:moves(s)
  for hole, seeds in s:holes() do
    if seeds > 0 and self:holder(s, hole) == s.mover then s:offer(hole) end
  end
end

raja.capture_four = fours.to_holder

function raja:play(s, hole, way)
  s.last = s.mover
  repeat hole = s:next(fours.lap(self, s, hole, way), way) until s:seeds(hole) == 0
  pussa.beyond(self, s, hole, way)
end

raja.ending = pussa.last_seed

function raja:count(s)
  s:say "The round is over."
  for hole in s:holes() do s:award(hole, s.last or s.mover, "left for the last to play") end
  s.played, s.last, s.quiet = math.min(s.played + 1, self.opt.rounds), nil, 0
  for hole in s:holes() do
    local holder = s.played % 3 == 0 and s:after(self:holder(s, hole)) or self:holder(s, hole)
    s.holder[hole] = holder ~= s:owner(hole) and holder or nil
  end
  local king, able = self:holder(s, "d1"), 0
  for _, side in ipairs(SIDES) do
    if side ~= king then s:move(s:store(king), s:store(side), math.min(1, s:score(king)), "the Raja's gift") end
  end
  for _, side in ipairs(SIDES) do able = able + (s:score(side) >= 7 and 1 or 0) end
  if able <= 1 then s:finish "nobody else can fill a hole" end
  if s.played == self.opt.rounds then s:finish "the last round is over" end
  for hole in s:holes() do
    s.closed[hole] = s:score(self:holder(s, hole)) < 7
    if not s.closed[hole] then s:move(s:store(self:holder(s, hole)), hole, 7, "filled for the next round") end
  end
  s:turn_to(king, "the Raja begins")
end

return raja
