local game = sower.rules {
  from = "andot",
  name = "Andot in Ludii",
  changes = { "The game is drawn, whatever the score, when both players pass in a row." },
}

function game:stuck(s)
  if not s.lifted then s:draw "both players have passed" end
  s.lifted = nil
end

return game
