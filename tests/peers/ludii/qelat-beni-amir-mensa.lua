local game = sower.rules {
  from = "qelat-beni-amir-mensa",
  name = "Qelat (Beni Amir-Mensa) in Ludii",
  changes = { "The holes next to the ends of the mover's own row can be claimed too." },
}

function game:may_claim(s, hole)
  return self:from_the_end(s, hole) <= 2
end

return game
