local game = sower.rules {
  from = "tsoro-baia",
  name = "Tsoro (Baia) in Ludii",
  changes = { "The opening holes can never be taken as further holes." },
}

function game:may_take(s, hole)
  return hole ~= s:hole(3, 2, s.opponent)
end

return game
