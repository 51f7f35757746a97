local relay, rounds = require "mechanics.relay", require "mechanics.rounds"

local congkak
local function most_rounds(opt) return congkak.opt.whole and rounds.WHOLE or opt.rounds end

congkak = sower.rules {
  version = 1,
  name = "Congkak",
  aliases = { "Congklak", "Chongkak", "Jongkak", "Tjongklak", "Dakon" },
  people = "Malay",
  region = "Malaysia, Singapore, Brunei, Indonesia",
  source = [["How to play congkak" (Scribd), with rounds from maitraditionalculture.blogspot.com (2011); M. Hellier,
    "Note on the Malay Game 'Jongkak'", Journal of the Straits Branch of the Royal Asiatic Society 49 (1907).]],
  rules = {
    "Each player has a row (kampong) of seven holes with seven seeds in each, and the store (rumah) on their left.",
    "Lift a hole of your row and sow it clockwise, one seed to a hole. Sow into your store, but not your opponent's.",
    "If the last seed falls into your store, move again. If it falls into an occupied hole, lift that and sow on.",
    [[If it falls into an empty hole, your turn ends (mati). If that hole is yours, capture the hole opposite and
      your last seed. With empty_capture=off the last seed stays when there is nothing opposite.]],
    [[A round ends when either row is empty. Each player then refills their row from their store, from the left,
      seven to a hole; spare seeds stay in the store. The loser of the round begins the next.]],
    "A hole that you cannot fill is burnt, and sowing passes over it for that round.",
    "A player who cannot fill a single hole has lost.",
  },
  readings = {
    "Players make their first move at the same time, as a race; here they take turns from the start, South first.",
    "Seeds left at the end of a round go to the owner of their row. After a drawn round, whoever is to move begins.",
    [[Hellier plays until one player has no seeds at all. We stop once no hole can be filled, or else after 10
      rounds (rounds=N), when the larger store wins. With whole=on that limit is 1,000 rounds.]],
    [[Hellier has both players open from their rightmost hole, has the winner of a round begin the next, and does
      not say that the last seed is captured.]],
  },
  options = {
    holes = { default = 7, min = 2, max = 10, about = "holes in each row" },
    seeds = { default = 7, min = 1, max = 10, about = "seeds in each hole at the start of a round" },
    rounds = { default = 10, min = 1, max = 30, about = "the most rounds that are played" },
    empty_capture = { default = true, about = "capture the last seed even when the hole opposite is empty" },
    whole = { default = false, added = true, about = "play until one player is ruined, or for 1,000 rounds" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds", way = CW, sow_stores = true },
  counters = { played = { max = most_rounds, about = "rounds played before this one" } },
  marks = { closed = { kind = "switch", about = "a burnt hole" } },
}

function congkak:play(s, hole, way)
  local last = relay.sow(self, s, hole, way)
  if last == s:store() then s:again "the last seed fell into the store" end
  if s:owns(last) then self:capture(s, last) end
end

congkak.capture = require("kalah").capture

function congkak:ending(s)
  if s:seeds_on(SOUTH) > 0 and s:seeds_on(NORTH) > 0 then return end
  rounds.gather(self, s, congkak.opt.whole)
  if s:score(s.mover) > s:score(s.opponent) then s:turn_to(s.opponent, "the loser of a round begins the next") end
  rounds.refill(self, s)
end

return congkak
