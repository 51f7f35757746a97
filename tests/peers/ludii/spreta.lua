local columns = require "parts.columns"

local game = sower.rules {
  from = "spreta",
  name = "Spreta in Ludii",
  changes = {
    "Each player's first move is one lap.",
    "Any move that stops in the inner row takes the facing column and two more holes, even if that column is empty.",
  },
}

function game:opening_moves()
  return 2
end

function game:open(s, hole, way)
  s:sow(hole, way)
end

function game:extra(_s)
  return 2
end

game.capture = columns.capture_unguarded

return game
