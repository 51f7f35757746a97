local across = require "mechanics.across"

local tsoro = sower.rules {
  from = "tsoro",
  name = "Tsoro (Reentered Captures)",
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
    [[Sow the captured seeds at once round your own rows, starting in the hole after your last seed, which stays.
      The turn then ends, wherever the last of them falls.]],
    "A player with no legal move passes. A player with no seeds left has lost.",
    "After 200 turns, the player with more seeds in their own holes wins.",
  },
  readings = { "No seed leaves the board, so captures do not restart the count of turns for `quiet`." },
  options = { quiet = { default = 200, min = 1, max = 10000, about = "turns that end the game" } },
}

function tsoro:capture(s, hole, way)
  if not across.faces_seeds(self, s, hole) then return end
  s:seize(s:opposite(hole), "facing the last seed")
  s:seize(s:behind(s:opposite(hole)), "in the same column as the last seed")
  s:scatter(hole, way)
end

return tsoro
