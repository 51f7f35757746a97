local lanka = require "parts.sri-lanka"
local laps = require "parts.laps"

local game = sower.rules {
  from = "puhulmutu",
  name = "Puhulmutu in Ludii",
  changes = { lanka.STALE_THREES, lanka.LONE_SEEDS, lanka.REFILL, lanka.NO_PUTA, laps.IGNORES_CLOSED },
}

lanka.rounds(game)
game.lap = lanka.fours

return game
