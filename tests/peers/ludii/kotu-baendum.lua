local kotu = require "kotu-baendum"
local lanka = require "parts.sri-lanka"
local laps = require "parts.laps"

local game = sower.rules {
  from = kotu,
  name = "Kotu Baendum in Ludii",
  changes = {
    "A four in an end hole is captured, and ends the turn.",
    lanka.STALE_THREES,
    lanka.LONE_SEEDS,
    lanka.REFILL,
    lanka.NO_PUTA,
    laps.IGNORES_CLOSED,
  },
}

lanka.rounds(game)
game.lap = lanka.fours

local sowings, play = game.sowings, game.play

function game:sowings(s)
  return (s.opening > 0 and kotu.sowings or sowings)(self, s)
end

function game:play(s, hole, way)
  s.opening = math.max(0, s.opening - 1)
  play(self, s, hole, way)
end

function game:stops_at(s, hole)
  return s:column(hole) == 1 or s:column(hole) == 7
end

return game
