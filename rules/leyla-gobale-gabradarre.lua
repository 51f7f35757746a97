local across = require "mechanics.across"
local family = require "families.claimed-pairs"

local leyla = sower.rules {
  from = family,
  name = "Leyla Gobale (Gabradarre)",
  region = "Gabradarre, Ethiopia",
  source = "After Pankhurst 1971, p. 181, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with five seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    [[If that hole is yours, capture the hole opposite. But if that holds three, one of them crosses over, making two
      and two, and you claim both holes. Claimed holes are never lifted.]],
    [[The round ends when the player to move has no move. Each player takes the holes that they claimed, and the
      unclaimed holes of their row.]],
    [[The loser spreads their seeds over their row as evenly as they can. The winner puts as many in each hole opposite,
      and keeps the rest. If the loser has four seeds or fewer, the empty holes are closed for that round.]],
    "A player with no seeds has lost.",
  },
  readings = {
    "Rule 3: the last seed of a capture stays, and a last seed in a claimed hole ends the turn.",
    "Rule 5: the fuller holes are on the loser's left.",
    "Rule 6: a player with one seed has lost too, since with one open hole each nobody could move.",
    "Players may not count the seeds in a hole, but Sower shows them.",
  },
  options = { seeds = 5 },
  marks = { closed = { kind = "switch", about = "out of play for this round" } },
}

leyla.capture = across.opposite

function leyla:is_ruined(s, side) return s:score(side) < 2 end

function leyla:share(s, loser, _, holes) return (s:score(loser) + holes - 1) // holes end

function leyla:lay_out(s, loser)
  local is_poor = s:score(loser) <= 4
  for hole in s:holes() do s.closed[hole] = false end
  family.lay_out(self, s, loser)
  for hole, seeds in s:holes() do s.closed[hole] = is_poor and seeds == 0 end
end

return leyla
