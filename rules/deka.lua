local endings = require "mechanics.endings"
local readings = require "mechanics.readings"

local deka = sower.rules {
  version = 1,
  name = "Deka",
  people = "Yombe",
  region = "Democratic Republic of the Congo",
  source = "After Townshend 1977, pp. 12-13, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with two seeds in each. The rows surround a large empty hole.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "If it makes three, cover that hole as you lift them.",
    [[Pass over the covered holes of your own row. A seed that would fall into a covered hole of your opponent's goes
      into the large hole instead. If that was your last seed, your turn ends.]],
    "A player who has no seeds to sow has lost.",
  },
  readings = {
    "Rule 3: a hole of either row can be covered, and stays covered. Seeds in the large hole never leave it.",
    "After 200 turns in a row in which no seed reaches the large hole, the player with more seeds wins. That is ours.",
    readings.ENDLESS,
  },
  board = {
    rows = 3, columns = 7, seeds = 2, big = "d2", missing = "d1 a2-c2 e2-g2 d3",
    tracks = { south = "a1-c1 e1-g1 g3-e3 c3-a3" },
    owners = { south = "a1-c1 e1-g1", north = "a3-c3 e3-g3" },
  },
  marks = { covered = { kind = "switch", about = "takes no more seeds" } },
  quiet = 200,
}

function deka:setup(s) s:put("d2", 0) end

function deka:play(s, hole, way)
  repeat
    s:lift(hole)
    while s:hand() > 0 do
      hole = s:next(hole, way)
      if not s.covered[hole] then s:drop(hole) elseif s:is_enemy(hole) then s:drop "d2"; s.quiet = 0 end
    end
    if s:seeds(hole) == 3 then s.covered[hole] = true end
  until s:seeds(hole) <= 1
end

function deka:stuck(s) s:win(s.opponent, "the loser has no seeds to sow") end

deka.count = endings.count_sides_only

return deka
