-- Two rows, where a move is a relay. A game says what the last seed takes in the step `capture(s, hole, way)`.
-- It ends when the player to move has no move, and each player then adds the seeds in their own row.
local endings = require "mechanics.endings"
local relay = require "mechanics.relay"

local family = sower.rules {
  from = "families.two-rows",
  readings = { "A move whose sowing would never end may not be played." },
}

family.play = relay.play
family.stuck = endings.no_move
family.count = endings.count_with_sides

return family
