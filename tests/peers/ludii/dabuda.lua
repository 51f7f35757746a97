local game = sower.rules {
  from = "dabuda",
  name = "Dabuda in Ludii",
  changes = { "After the opening, any hole may be lifted." },
}

function game:may_lift(_s)
  return true
end

return game
