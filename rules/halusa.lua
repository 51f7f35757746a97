local chain = require "mechanics.chain"
local endings = require "mechanics.endings"

local halusa = sower.rules {
  from = "families.one-lap",
  name = "Halusa",
  aliases = { "Halusi" },
  people = "Arab and Turkish",
  region = "Mesopotamia",
  source = "After Hyde 1694, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with six seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Nothing is sown into the stores.",
    [[If the last seed makes an even number in your own row, capture that hole, and each hole before it for as long
      as they are yours and even. Stop short of the hole you lifted.]],
    "If your opponent's row is empty, you must play a move that reaches it.",
    [[The game ends when the player to move has no move, or after 200 turns in a row without a capture. Each player
      adds the seeds in their row; the larger store wins.]],
  },
  options = { seeds = 6 },
}

function halusa:play(s, hole, way)
  chain.play(self, s, hole, way)
  if s:seeds_on(s.opponent) == 0 then s:refuse "your opponent has no seeds, so you must give them some" end
end

function halusa:is_prey(s, hole) return s:owns(hole) and s:seeds(hole) % 2 == 0 end

function halusa:capture(s, hole) s:capture(hole, "an even number in the player's own row") end

halusa.stuck = endings.no_move
halusa.count = endings.count_with_sides

return halusa
