local readings = require "mechanics.readings"

local dakon = sower.rules {
  from = "families.store-relay",
  name = "Papan Dakon",
  region = "Borneo",
  source = "After Béart 1955, pp. 505-507, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes with seven seeds in each, and the store on their left.",
    "Lift a hole of your row and sow it clockwise. Sow into your store, but not your opponent's.",
    "If the last seed falls into an empty hole or your store, your turn ends. Otherwise lift that hole and sow on.",
    [[If that occupied hole is yours, you may instead end your turn by capturing the last seed and the hole opposite.
      For a last seed in c1, play c1 to sow on, or xc2 to capture.]],
    [[When the board is empty, each player refills their row from the right, seven seeds to a hole, and keeps the
      rest in their store. A hole that cannot be filled is out of play for the round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = { readings.RACE, "A player whose row is empty passes. Whoever was next to move begins a new round." },
  board = { way = CW },
  counters = { paused = { kind = "hole", about = "where the mover may sow on or capture" } },
}

function dakon:sowings(s)
  if s.paused then
    s:offer(s.paused); s:offer_take(s:opposite(s.paused))
  else
    for hole in s:filled_holes() do s:offer(hole) end
  end
end

function dakon:sow(s, hole, way)
  repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or not s:is_enemy(hole)
  s.paused = s:owns(hole) and s:seeds(hole) > 1 and hole or nil
  if s.paused then s:again "to sow on, or to capture the hole opposite" end
end

function dakon:take(s, hole)
  s:move(s:opposite(hole), s:store(), 1, "the last seed")
  s:capture(hole, "opposite the last seed")
  s.paused = nil
end

dakon.next_hole = dakon.from_the_right

return dakon
