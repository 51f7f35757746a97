local fair = sower.rules {
  from = "kalah",
  name = "FairKalah",
  region = "United States",
  source = "Board 1 of the 254 that the Digital Ludeme Project gives for this form of W. J. Champion's Kalah.",
  changes = {
    "At the start one seed is moved from e1 to c1, so that perfect play leads to a draw.",
    "A last seed in an empty hole of yours is captured even when the hole opposite is empty.",
  },
  readings = { "The other boards move one or two seeds in other ways. To play one, give it as the `position`." },
  options = {
    holes = { default = 6, min = 6, max = 6, about = "holes in each row" },
    seeds = { default = 4, min = 4, max = 4, about = "seeds in each hole, before one is moved" },
    empty_capture = true,
  },
}

function fair:setup(s) s:move(s:hole(5, 1, SOUTH), s:hole(3, 1, SOUTH), 1) end

return fair
