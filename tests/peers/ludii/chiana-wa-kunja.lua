local game = sower.rules {
  from = "chiana-wa-kunja",
  name = "Chiana wa Kunja in Ludii",
  changes = { "A player sows again only if the 2 and the 1 are the last two holes that were sown." },
}

function game:tapers(s, hole, second)
  return s:seeds(hole) == 1 and s:seeds(s:next(hole, CW)) == second
end

return game
