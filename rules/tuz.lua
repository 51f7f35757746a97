local claims = require "mechanics.claims"
local family = require "families.claimed-holes"
local openings = require "mechanics.openings"

local tuz = sower.rules {
  from = family,
  name = "Tuz",
  region = "Wollo, Ethiopia",
  source = "After Pankhurst 1971, p. 179, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each. They draw lots to begin.",
    [[The first move shifts one seed from every second hole into the next, making threes and fives. Play `plain` to
      start at your rightmost hole and do no more. Or play `tuz` to hold a seed from that hole, start at the next, and
      drop the held seed there at the end. That makes four, and you claim the hole as a tuz.]],
    [[After that, lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into
      an occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "If it makes four in a hole of your opponent's, you claim that hole as a tuz. A tuz is never lifted.",
    "If your last seed falls into your opponent's tuz, capture it, with one more seed if there is any, and move again.",
    "A player with no move passes. The round ends when neither has one, and each takes the holes that they claimed.",
    [[Each player then fills holes with four seeds each, starting from their right, and owns as many holes as they fill.
      Three odd seeds win the last hole. With two each, they draw lots for it. A player with no hole has lost.]],
  },
  readings = {
    "Rule 2: every round begins with this choice. The source does not say where the `plain` move starts.",
    "Rule 4: making a tuz ends the turn, and so does a last seed in a tuz of the mover's.",
  },
  board = { lots = { long = 1, short = 1 } },
  counters = { drawing = true },
  words = { "plain", "tuz" },
}

function tuz:opening_moves() return 1 end

function tuz:openings(s) s:offer_word "plain"; s:offer_word "tuz" end

function tuz:choose(s, word)
  if s.drawing then return family.choose(self, s, word) end
  local hole = openings.end_hole(self, s, CCW)
  if word == "tuz" then s.claimed[openings.fives_and_threes(self, s, hole)] = s.mover end
  if word == "plain" then openings.pair_off(self, s, hole, 1) end
  s.opening = 0
end

tuz.raid = claims.raid_and_move_again

return tuz
