local endings = require "mechanics.endings"

local unnee = sower.rules {
  version = 1,
  name = "Unnee Tugalluulax",
  aliases = { "Unee Tugaluulax" },
  region = "Mongolia",
  source = "After Popova 1974, p. 17, and the Mancala World wiki, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with six seeds in each.",
    "Lift a hole of your row and sow its seeds clockwise, one to a hole.",
    "If the last seed makes 4 in your own row, the cow has calved: capture that hole.",
    [[The game ends when the player to move has no move, or when a position comes round again. Each player adds their
      own row, and the larger store wins.]],
  },
  readings = {
    "Popova gives no direction of sowing and no ending. Those are Mancala World's.",
    "Rule 4: the source does not say who has the seeds after a repetition.",
  },
  board = { rows = 2, columns = 6, seeds = 6, way = CW },
}

function unnee:play(s, hole, way)
  hole = s:sow(hole, way)
  if self:is_prey(s, hole) then s:capture(hole, "the last seed made 4 in the player's own row") end
end

function unnee:is_prey(s, hole) return s:owns(hole) and s:seeds(hole) == 4 end

function unnee:repeated(s) self:count(s, "the position has occurred before") end

unnee.stuck = endings.no_move
unnee.count = endings.count_with_sides

return unnee
