local lib = sower.rules {
  from = "families.sixty-points",
  name = "Li'b al-Ghashim",
  region = "Egypt",
  source = "After Lane 1836, pp. 344-346, by way of the Digital Ludeme Project.",
  changes = {
    "South deals the first round, and the loser of each round deals the next. Every hole gets at least four seeds.",
    "The other player may `turn` the board round or `keep` it, and then begins.",
    "You must always lift the rightmost of your holes that holds seeds.",
  },
  readings = { "After a drawn round, the same player deals again." },
}

function lib:least(_s) return 4 end

function lib:sowings(s)
  for column = 6, 1, -1 do
    local hole = s:hole(column, 1)
    if s:seeds(hole) > 0 then return s:offer(hole) end
  end
end

function lib:next_dealer(_s, loser) return loser end

return lib
