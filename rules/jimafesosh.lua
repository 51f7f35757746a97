local openings = require "mechanics.openings"
local relay = require "mechanics.relay"

local jima = sower.rules {
  from = "families.gabata",
  name = "Jimafesosh",
  region = "Wollo, Ethiopia",
  source = "After Pankhurst 1971, p. 179, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, capture the hole opposite.]],
    [[The first move is fixed. Empty your rightmost hole into the next, the third into the fourth, and so on round the
      board. Then lift the last of these piles, and sow as usual.]],
    "A player with no seeds passes. When one seed is left, the owner of its hole takes it, and the round ends.",
    [[Each player then fills holes with four seeds each, starting from their right, and owns as many holes as they
      fill. Three odd seeds win the last hole. If each player has two, they draw lots for it.]],
    "A player who is left with no hole has lost.",
  },
  readings = {
    "Rule 2: the empty hole may be in either row, since the source names none. The last seed stays, and the turn ends.",
    "Rule 3: every round begins with this move.",
  },
  board = { lots = { long = 1, short = 1 } },
}

jima.sow = relay.play

function jima:capture(s, hole) s:capture(s:opposite(hole), "opposite the empty hole where the last seed fell") end

function jima:opening_moves() return 1 end

jima.openings = openings.rightmost

function jima:open(s, hole, way) self:sow(s, openings.pair_off(self, s, hole, self.opt.seeds), way) end

function jima:round_is_over(s) return s:seeds_on_board() <= 1 end

return jima
