local game = sower.rules {
  from = "the-concentration-game",
  name = "The Concentration Game in Ludii",
  changes = { "The stores are holes of the board.", "A sowing that passes a1 drops two cowries there." },
  board = { missing = "" },
}

function game:setup(s)
  s:put("b2", 0)
  s:put("c2", 0)
end

function game:play(s, hole, way)
  local store = s:hole(2, 2)
  s:lift(hole)
  s:drop(hole)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    s:drop(hole, hole == s:hole(1, 1, SOUTH) and math.min(2, s:hand()) or 1)
  end
  if s:seeds(hole) == self:needed(s:seeds(store)) + 1 then s:move(hole, store) end
end

function game:count(s, why)
  if s:seeds "b2" == s:seeds "c2" then s:draw(why) end
  s:win(s:seeds "b2" > s:seeds "c2" and SOUTH or NORTH, why)
end

return game
