local rounds = require "mechanics.rounds"

local sungka = sower.rules {
  from = "congkak",
  name = "Sungka",
  aliases = { "Sungkâ", "Chongca", "Kunggit" },
  people = "Filipino",
  region = "Philippines",
  source = [[Wikimanqala, "Sungka", by way of copies (explore.ccmmla.org, nativeph.blogspot.com); the sunog rule from
    "Congkak" (universalbeauty2011.blogspot.com, 2011).]],
  rules = {
    "Each player has a row of seven holes (bahay) with seven shells in each, and the store (ulo) on their right.",
    [[Lift a hole of your row and sow it counterclockwise, one shell to a hole. Sow into your store, but not your
      opponent's.]],
    "If the last shell falls into your store, move again. If it falls into an occupied hole, lift that and sow on.",
    [[If it falls into an empty hole, your turn ends. If that hole is yours and the hole opposite has shells,
      capture those and your last shell. With empty_capture=on you capture your last shell in any case.]],
    "A player whose row is empty passes. The round ends when the whole board is empty.",
    [[Each player then refills their row from their store, seven to a hole; spare shells stay in the store. The
      winner of the round begins the next.]],
    "A hole that you cannot fill is burnt (sunog), and sowing passes over it for that round.",
    "A player who cannot fill a single hole has lost.",
  },
  readings = {
    "Players make their first move at the same time, as a race; here they take turns from the start, South first.",
    "Wikimanqala's game is a single round: rounds=1. Many players sow clockwise, which is its mirror image.",
    "A row is refilled from its owner's left. After a drawn round, whoever is to move begins.",
    [[The end of the game is ours: no hole can be filled, or else 10 rounds (rounds=N), when the larger store wins.
      With whole=on that limit is 1,000 rounds.]],
  },
  options = { empty_capture = false },
  board = { way = CCW, piece = "shell" },
}

function sungka:ending(s)
  if s:seeds_on_board() > 0 then return end
  rounds.gather(self, s, sungka.opt.whole)
  if s:score(s.mover) < s:score(s.opponent) then s:turn_to(s.opponent, "the winner of a round begins the next") end
  rounds.refill(self, s)
end

return sungka
