local game = sower.rules {
  from = "kisolo-lali",
  name = "Kisolo (Lali) in Ludii",
  changes = {
    "Every lap starts in the lifted hole. Sowing then soon has no end, so each record stops within seven turns.",
  },
  options = { every_lap = true },
}

function game:stuck(s)
  if s:fullest() < 2 then s:win(s.opponent) end
end

return game
