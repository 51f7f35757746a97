local game = sower.rules {
  from = "khrour",
  name = "Khrour in Ludii",
  changes = {
    "The turns go on in order from one round to the next.",
    "A short hole is not captured by the move that fills it.",
  },
}

function game:next_opener(_s) end

function game:sow(s, hole, way)
  self:capture(s, s:sow(hole, way))
  self:free_full_holes(s)
end

return game
