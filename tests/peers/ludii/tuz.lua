local refill = require "parts.refill"
local relays = require "parts.relays"
local tuz = require "tuz"
local wegs = require "parts.wegs"

local game = sower.rules {
  from = tuz,
  name = "Tuz in Ludii",
  changes = {
    "South begins, without lots.",
    wegs.OPENING,
    relays.OPENS_ONCE,
    wegs.NONE_IF_EMPTY,
    wegs.STAYS_CLAIMED,
    wegs.ENDS_TURN,
    refill.ANY_SEED,
    refill.ALL_IN_A_TURN,
  },
  counters = { drawing = false },
}

function game:choose(s, word)
  if word == "plain" then return tuz.choose(self, s, word) end
  wegs.open(self, s)
  s.opening = 0
end

game.raid = wegs.raid
game.gather = wegs.gather
game.is_ruined = refill.ruined_below(1)
refill.all_in_a_turn(game, true)
relays.opens_once(game)

return game
