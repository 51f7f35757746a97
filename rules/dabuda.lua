local dabuda = sower.rules {
  from = "families.relay",
  name = "Dabuda",
  people = "Afar",
  region = "Horn of Africa",
  source = "After Pankhurst 1971, p. 180, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of ten holes, with four seeds in each.",
    [[Lift a hole of your row, and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift all its seeds and sow on, until a last seed falls into an empty hole.]],
    [[Your first move must be from one of your four rightmost holes. After that, the seeds that you first lift must
      reach your opponent's row, or end in an empty hole of your own.]],
    "If the move ends in your own row and the hole opposite holds seeds, capture those and your last seed.",
    "When the player to move has an empty row, the other takes the seeds that are left. The larger store wins.",
  },
  readings = {
    "Rule 3: some play that the first move is from the rightmost hole, which is opening=1.",
    "Rule 3: we apply the limit to the first lap, since every whole move meets it.",
  },
  options = { holes = 10, opening = { default = 4, min = 1, max = 4, about = "holes on the right that may open" } },
  counters = { opening = { start = 2, max = 2, about = "opening moves to come" } },
}

function dabuda:may_lift(s, hole)
  local last = s:hole(s:column(hole) + s:seeds(hole), 1)
  return last == nil or s:seeds(last) == 0
end

function dabuda:moves(s)
  for hole in s:filled_holes() do
    if s.opening > 0 then
      if s:column(hole) > self.opt.holes - self.opt.opening then s:offer(hole) end
      s:forbid(hole, "your first move must be from the right of your row")
    else
      if self:may_lift(s, hole) then s:offer(hole) end
      s:forbid(hole, "the seeds must reach your opponent's row, or end in an empty hole")
    end
  end
end

function dabuda:capture(s, hole)
  s.opening = math.max(s.opening - 1, 0)
  if s:owns(hole) and s:capture(s:opposite(hole), "opposite the last seed") > 0 then
    s:capture(hole, "the last seed")
  end
end

return dabuda
