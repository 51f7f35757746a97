local gabata = sower.rules {
  from = "gabata-adowa",
  name = "Gabata (Aksum)",
  region = "Aksum, Ethiopia",
  source = "After Pankhurst 1971, pp. 164-165, by way of the Digital Ludeme Project.",
  changes = {
    [[You may start a move from the leftmost hole of your nearest row only if it holds more than three seeds, or if you
      have no other move.]],
  },
}

function gabata:objection(s, hole)
  if hole == s:hole(1, 1) and s:seeds(hole) <= 3 and self:in_play(s, s.mover) > s:seeds(hole) then
    return "your leftmost hole needs more than three seeds"
  end
end

return gabata
