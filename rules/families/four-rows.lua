-- Four rows, of which each player sows round their own two. A move is a relay, and one that stops in the
-- inner row captures the column that it faces.
local across = require "mechanics.across"
local relay = require "mechanics.relay"

local family = sower.rules {
  version = 1,
  readings = {
    "The limit on turns without a capture (the option `quiet`) is ours, so that play cannot go on for ever.",
    "A move whose sowing would never end may not be played.",
  },
  options = {
    holes = { default = 8, min = 2, max = 16, about = "holes in each row" },
    seeds = { default = 2, min = 1, max = 16, about = "seeds in each hole at the start" },
    quiet = { default = 200, min = 1, max = 10000, about = "turns without a capture that end the game" },
  },
  board = { rows = 4, columns = "holes", seeds = "seeds" },
  quiet = "quiet",
}

family.play = relay.play
family.capture = across.column

return family
