local claims = require "mechanics.claims"
local family = require "families.claimed-pairs"

local leyla = sower.rules {
  from = family,
  name = "Leyla",
  aliases = { "Wegi" },
  region = "Jigjiga, Ethiopia",
  source = "After Pankhurst 1971, p. 182, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds clockwise, one to a hole. If the last seed falls into an occupied
      hole, lift that and sow on. If it falls into an empty or a claimed one, your turn ends.]],
    "If it makes four in your opponent's row, you claim that hole and the one opposite. Neither is lifted again.",
    "If your last seed falls into a hole that your opponent has claimed, capture it with one more seed.",
    [[The round ends when the player to move has no move. Each player takes the holes that they claimed, and the
      unclaimed holes of their row.]],
    [[The loser fills what holes they can with four seeds, and the winner fills as many and keeps the rest. A player
      with one odd seed gives it to the other. With two, the winner may `lend` them until the loser can repay, or `keep`
      them. A player who can fill no hole has lost.]],
  },
  readings = {
    "Rules 3 and 4: a claim ends the turn. In an empty claimed hole, the last seed alone is captured.",
    [[Rule 6: the loser fills from their left, and the winner fills the holes opposite. Only the winner lends. A loan
      is repaid after the next round that the borrower wins, and no other is made until then.]],
  },
  options = { seeds = { default = 4, min = 4, max = 4, about = "seeds in each hole at the start" } },
  board = { way = CW },
  counters = { debtor = { kind = "side", about = "who owes two seeds" } },
  words = { "lend", "keep" },
}

leyla.may_claim = claims.four_of_the_opponent
leyla.claim = leyla.claim_pair
leyla.raid = claims.raid
leyla.share = leyla.portion

function leyla:gather(s)
  claims.gather(self, s)
  if s.debtor and s:after(s.debtor) == self:the_loser(s) then
    s:move(s:store(s.debtor), s:store(s:after(s.debtor)), 2, "a loan is repaid")
    s.debtor = nil
  end
  for _, side in ipairs(SIDES) do
    if s:score(side) % 4 == 1 then s:move(s:store(side), s:store(s:after(side)), 1, "an odd seed is given up") end
  end
end

function leyla:is_ruined(s, side) return s:score(side) < 4 end

function leyla:refill(s)
  local loser = self:the_loser(s)
  if s.debtor or not loser or s:score() % 4 ~= 2 then return family.refill(self, s) end
  s.filling, s.opener = 2, s.mover
  s:turn_to(s:after(loser), "the winner may lend two seeds")
end

function leyla:moves(s)
  if s.filling > 0 then s:offer_word "lend"; s:offer_word "keep" else self:sowings(s) end
end

function leyla:choose(s, word)
  if word == "lend" then s.debtor = s.opponent; s:move(s:store(), s:store(s.opponent), 2, "lent") end
  family.refill(self, s)
end

return leyla
