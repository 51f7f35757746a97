local endings = require "mechanics.endings"
local moves = require "mechanics.moves"

local tsoro = sower.rules {
  from = "families.four-rows",
  name = "Tsoro",
  aliases = { "Fuva", "Imbwe" },
  region = "Zimbabwe",
  source = "After Matthews 1964, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Each outer hole starts with two
      seeds, and the inner rows start empty.]],
    "Lift one of your holes, and sow its seeds one to a hole, counterclockwise round your own two rows.",
    "You may lift a lone seed only if you have no hole of two or more, and only if the next hole is empty.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
      empty hole.]],
    [[If that hole is in your inner row and the enemy hole facing it holds seeds, capture those, and the seeds in the
      outer hole behind them.]],
    "A player with no legal move passes. A player with no seeds left has lost.",
    "After 200 turns in a row without a capture, the player with more seeds in their own holes wins.",
  },
  readings = { "The source keeps no score; we show how many seeds each player has taken." },
  options = {
    holes = { default = 8, min = 2, max = 21, about = "holes in each row" },
    seeds = { default = 2, min = 1, max = 16, about = "seeds in each outer hole at the start" },
  },
}

function tsoro:setup(s)
  for hole in s:holes() do
    if s:is_inner(hole) then s:put(hole, 0) end
  end
end

tsoro.moves = moves.lone_seeds_last
tsoro.ending = endings.empty_side_loses
tsoro.count = endings.count_sides_only

return tsoro
