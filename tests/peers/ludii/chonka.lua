local game = sower.rules {
  from = "chonka",
  name = "Chonka in Ludii",
  changes = {
    "North sows into South's store and not their own, and treats it as a hole that lies opposite a2.",
    "Only the mover can win, and can do so after any lap.",
  },
  board = { tracks = { south = "a1-g1 south_store g2-a2" } },
}

function game:play(s, hole, way)
  repeat
    hole = s:sow(hole, way)
    if hole ~= s:store() and s:seeds(hole) == 1 then
      s:capture(s:is_store(hole) and s:hole(1, 2, SOUTH) or s:opposite(hole))
      s:capture(hole)
    end
    if s:score() >= 49 then s:win(s.mover) end
  until hole == s:store() or s:seeds(hole) == 0
end

function game:stuck(s)
  if s:score() >= 49 then s:win(s.mover) end
end

function game:ending(_s) end

return game
