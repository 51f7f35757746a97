local arranging = require "parts.arranging"

return arranging.by_turns(sower.rules {
  from = "lisolo",
  name = "Lisolo in Ludii",
  changes = { arranging.BY_TURNS },
  board = arranging.BOARD,
})
