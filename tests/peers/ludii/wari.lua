local game = sower.rules {
  from = "wari-ashanti",
  name = "Wari in Ludii",
  changes = { "Only the last seed captures, and it does so in either row." },
}

function game:play(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) == 6 then s:capture(hole) end
end

return game
