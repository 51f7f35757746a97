local relay = require "mechanics.relay"

local chonka = sower.rules {
  from = "families.two-rows",
  name = "Chonka",
  region = "Colombo, Sri Lanka",
  source = "After Parker 1909, pp. 599-600, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of seven holes with seven seeds in each. The first player chooses the direction of sowing
      for the whole game, and a player's store is the one at which their row ends in that direction.]],
    "Lift a hole of your row and sow it, into your store but not your opponent's.",
    "If the last seed falls into an occupied hole, lift that and sow on. If it falls into your store, your turn ends.",
    "If it falls into an empty hole, in either row, capture it and the hole opposite.",
    "The first player to have half the seeds wins.",
  },
  readings = { "Rule 1: the direction is chosen by the option `clockwise`.", "A player whose row is empty passes." },
  options = { holes = 7, seeds = 7, clockwise = { default = false, about = "sow clockwise" } },
  board = { sow_stores = true, way = function(opt) return opt.clockwise and CW or CCW end },
}

chonka.play = relay.play

function chonka:capture(s, pit)
  if s:is_store(pit) then return end
  s:capture(s:opposite(pit), "opposite the empty hole where the last seed fell")
  s:capture(pit, "the last seed goes too")
end

function chonka:ending(s)
  if math.max(s:score(SOUTH), s:score(NORTH)) >= self.opt.holes * self.opt.seeds then s:finish "half the seeds are won" end
end

return chonka
