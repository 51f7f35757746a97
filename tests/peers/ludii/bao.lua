local bao = require "parts.bao"

local game = sower.rules {
  from = "bao",
  name = "Bao in Ludii",
  changes = {
    "Only one hole beside the nyumba starts with seeds. Takasa may start from a lone seed, and there is no takasia.",
    "Takasa from the nyumba sows all its seeds, and a lap that ends there with no capture always stops.",
    "A kichwa may be sown towards the back row only if it is alone, and a player whose turn comes to that loses.",
    "An empty front row loses only when its owner has no move.",
    bao.EMPTY_HOLES,
    bao.MERGED,
    bao.FAR_END,
    bao.SECOND_STAGE,
  },
  board = { reserve = 0 },
  counters = bao.COUNTERS,
}

local setup = game.setup
function game:setup(s)
  setup(self, s)
  for _, side in ipairs(SIDES) do
    s:put(s:hole(7, 2, side), 0)
  end
end

bao.lap_by_lap(game, 22)
bao.with_a_house(game)
game.ending = require("mechanics.base").ending

function game:priority(s, hole)
  return s:seeds(hole) > 0 and bao.faces_seeds(s, hole) and 3 or bao.takasa(s, hole)
end

function game:may_sow(s, way)
  for hole in s:filled_holes() do
    if s:is_inner(hole) and hole ~= s.at then return s.at ~= s:hole(way == CW and 8 or 1, 2) end
  end
  return true
end

return game
