local resown = require "parts.resown"

local game = sower.rules {
  from = "owela-benguela",
  name = "Owela (Benguela) in Ludii",
  changes = { resown.TO_THE_STORE, resown.COUNTED },
}

resown.to_the_store(game)

return game
