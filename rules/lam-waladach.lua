local fours = require "mechanics.fours"
local openings = require "mechanics.openings"

local lam = sower.rules {
  from = "families.gabata",
  name = "Lam Waladach",
  region = "Central Ethiopia",
  source = "After Pankhurst 1971, p. 177, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, the move ends.]],
    "Whenever your seed makes four in any hole, capture them. After a move that captured, move again.",
    [[The first move is fixed. Take three seeds from each of your holes, sow them from your opponent's first hole, and
      go on as usual.]],
    "A player with no seeds passes. The round ends when every seed has been captured.",
    [[Each player then fills holes with four seeds each, starting from their right, and owns as many holes as they
      fill. The winner gets the last hole with three odd seeds, but not with fewer. A player with no hole has lost.]],
  },
  readings = {
    "Rule 3: a last seed that makes four captures them too, and ends the move.",
    "Rule 4: every round begins with this move. To play it, choose your leftmost hole.",
    "Rule 6: odd seeds that win no hole go to make up the other player's last hole.",
  },
}

function lam:sow(s, hole, way)
  local score = s:score()
  fours.relay(self, s, hole, way)
  if s:score() > score then s:again "the move captured" end
end

lam.capture_four = fours.to_mover

function lam:opening_moves() return 1 end

lam.openings = openings.leftmost

function lam:open(s, _, way)
  local score = s:score()
  local last = fours.scatter(self, s, openings.lift_row(self, s, self.opt.seeds - 1), way)
  if s:seeds(last) > 1 then fours.relay(self, s, last, way) end
  if s:score() > score then s:again "the move captured" end
end

lam.round_is_over = lam.both_are_out

return lam
