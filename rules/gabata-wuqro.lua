local fours = require "mechanics.fours"
local openings = require "mechanics.openings"
local relay = require "mechanics.relay"

local gabata = sower.rules {
  from = "families.gabata",
  name = "Gabata (Wuqro)",
  region = "Wuqro, Ethiopia",
  source = "After Pankhurst 1971, p. 173, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with three seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    [[The players take turns to begin a round, with a fixed move that captures nothing. Lift all your holes, starting
      with the leftmost, sow them from your opponent's first hole, and sow on as usual.]],
    [[After each later lap, every hole of four is captured by its owner. But if your last seed made four, you capture
      those, and your turn ends.]],
    [[When no more can be captured, each player fills holes with three seeds each, and owns as many holes as they fill.
      Two odd seeds win the last hole. A player who is left with no hole has lost.]],
  },
  readings = {
    "Rule 4: the source looks for fours at the end of a sowing, which we take to mean a lap.",
    "A player with no seeds passes.",
    "Rule 5: the players share out the last seeds by agreement. Here each takes their own.",
    "Rule 5: the source refills with four seeds in one sentence, and with three in the next. Three fits the board.",
  },
  options = { seeds = 3 },
  counters = { opener = SOUTH },
}

function gabata:opening_moves() return 1 end

gabata.openings = openings.leftmost

function gabata:open(s, _, way)
  local last = s:scatter(openings.lift_row(self, s, self.opt.seeds), way)
  if s:seeds(last) > 1 then relay.sow(self, s, last, way) end
end

function gabata:sow(s, last, way)
  repeat
    last = s:sow(last, way)
    for hole, seeds in s:holes() do
      if seeds == 4 then fours.last_to_mover(self, s, hole, hole == last) end
    end
  until s:seeds(last) <= 1
end

function gabata:round_is_over(s) return s:seeds_on_board() < 4 end

gabata.next_opener = gabata.the_other_player

return gabata
