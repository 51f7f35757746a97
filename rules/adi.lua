local chain = require "mechanics.chain"

local adi = sower.rules {
  from = "families.closed-holes",
  name = "Adi",
  people = "Ewe",
  region = "Togo and Ghana",
  source = "After Klose 1906, p. 75, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Once you have lifted a hole, your seeds
      pass over it until your opponent has sown into it.]],
    [[If the last seed makes 3 in your opponent's row, capture that hole, and each hole before it for as long as they
      are your opponent's and hold 3.]],
    "A round ends when no more can be captured, and each player takes the seeds in their own row.",
    [[The player with fewer seeds fills as many holes as they can, with four each, from their right. The other fills
      just as many. The rest of the holes are out of play for the round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = {
    "A player with no seeds passes.",
    "Rule 4: we take that to be when fewer than three seeds are left, or after 60 turns without a capture.",
    "Rule 5: the winner also fills from their own right, and begins the round.",
  },
  options = { quiet = 60 },
  marks = { barred = { kind = "switch", about = "passed over by its owner until the opponent sows into it" } },
}

function adi:sow(s, lifted, way)
  local hole = lifted
  s:lift(lifted)
  s.barred[lifted] = true
  while s:hand() > 0 do
    hole = s:next(hole, way)
    if s:is_enemy(hole) then s.barred[hole] = false end
    if not s.barred[hole] then s:drop(hole) end
  end
  chain.capture(self, s, hole, way, lifted)
end

function adi:is_prey(s, hole) return s:is_enemy(hole) and s:seeds(hole) == 3 end

function adi:capture(s, hole) s:capture(hole, "made 3 in the opponent's row") end

function adi:round_is_over(s) return s:seeds_on_board() < 3 end

function adi:refill(s)
  local loser = self:the_loser(s) or s.mover
  local filled = s:score(loser) // self.opt.seeds
  for hole in s:holes() do
    s.barred[hole], s.closed[hole] = false, false
    if s:column(hole, s:owner(hole)) > self.opt.holes - filled then self:fill(s, s:owner(hole), hole) end
  end
  s.opener = s:after(loser)
  self:begin_round(s)
end

return adi
