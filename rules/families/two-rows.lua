-- Two rows of six holes with four seeds in each, and a store for each player that is not sown into.
local family = sower.rules {
  version = 1,
  readings = { "The limit on turns without a capture (the option `quiet`) is ours, so that play cannot go on for ever." },
  options = {
    holes = { default = 6, min = 2, max = 16, about = "holes in each row" },
    seeds = { default = 4, min = 1, max = 16, about = "seeds in each hole at the start" },
    quiet = { default = 200, min = 1, max = 10000, about = "turns without a capture that end the game" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds" },
  quiet = "quiet",
}

---The side that has the hole now. Shared steps ask this, since in some games holes change hands.
function family:holder(s, hole) return s:owner(hole) end

return family
