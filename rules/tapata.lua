local endings = require "mechanics.endings"

local tapata = sower.rules {
  from = "families.long-rows",
  name = "Tapata",
  aliases = { "Tagéga" },
  people = "Konso",
  region = "Ethiopia",
  source = "After Pankhurst 1971, p. 187, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of twelve holes. From their left, one is empty, two hold three seeds each, and so on.",
    [[Your first move sows one lap, counterclockwise, from the right half of your row. If the last seed would fall into
      your own row, it goes into your opponent's first hole instead.]],
    [[After that, lift a hole of your row and sow its seeds counterclockwise, one to a hole. You may not choose a hole
      whose last seed would fall into an occupied hole of your own.]],
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, in either row, until a last seed
      falls into an empty hole. If that hole is yours, capture the hole opposite.]],
    "A player who has no seeds when it is their turn has lost.",
  },
  readings = {
    "Rule 2: a first move neither sows on nor captures.",
    "Players usually go on until one has won five games in a row. This is one such game.",
    "A player with no legal move passes. At the limit `quiet`, the player with more seeds in their row wins.",
  },
}

function tapata:openings(s)
  for hole in s:filled_holes() do
    if s:column(hole) > 6 then s:offer(hole) end
  end
end

function tapata:open(s, hole, way)
  hole = s:sow(hole, way)
  if s:owns(hole) then s:move(hole, s:hole(1, 1, s.opponent), 1, "the last seed of a first move goes across") end
end

function tapata:ending(s)
  if s:seeds_on(s.mover) == 0 then s:win(s.opponent, "the loser has no seeds left") end
end

tapata.count = endings.count_sides_only

return tapata
