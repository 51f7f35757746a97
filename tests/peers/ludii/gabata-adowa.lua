local refill = require "parts.refill"
local wegs = require "parts.wegs"

local game = sower.rules {
  from = "gabata-adowa",
  name = "Gabata (Adowa) in Ludii",
  changes = { wegs.ADOWA, wegs.NONE_IF_EMPTY, wegs.STAYS_CLAIMED, refill.ALL_IN_A_TURN },
}

wegs.as_in_adowa(game)

return game
