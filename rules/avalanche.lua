local relay = require "mechanics.relay"

local avalanche = sower.rules {
  version = 1,
  name = "Avalanche",
  aliases = { "Mancala Avalanche", "GamePigeon" },
  region = "Modern: a mode of Mancala in the app GamePigeon",
  source = "The description of Mancala (Avalanche) in k-gerner/Game-Pigeon-Solvers.",
  rules = {
    "Each player has a row of six holes, and the store on their right.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Sow into your own store, but not your
      opponent's.]],
    "If the last seed falls into your store, move again.",
    "If it falls into an occupied hole, in either row, lift that hole and sow on. In an empty one, your turn ends.",
    "The game ends as soon as either row is empty. Each player adds the seeds in their row; the larger store wins.",
  },
  readings = { "Rules 1 and 5: the source gives neither the seeds at the start nor the ending. These are Kalah's." },
  options = {
    holes = { default = 6, min = 1, max = 16, about = "holes in each row" },
    seeds = { default = 4, min = 1, max = 16, about = "seeds in each hole at the start" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds", sow_stores = true },
  facts = { scores_only_count = true },
}

function avalanche:play(s, hole, way)
  if s:is_store(relay.sow(self, s, hole, way)) then s:again "the last seed fell into the store" end
end

avalanche.ending = require("kalah").ending

return avalanche
