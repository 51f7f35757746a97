local ngulungu = sower.rules {
  from = "families.chase",
  name = "Ngulungu",
  people = "Sanga and Luba",
  region = "Katanga, Democratic Republic of the Congo",
  source = "After Centner 1963, pp. 377-378, by way of the Digital Ludeme Project.",
  rules = {
    [[Only the outer two of four rows are used. Each has seven holes with three seeds in each. Your seeds start in your
      own row, and travel counterclockwise round both rows as a train. You own the holes that they are in.]],
    [[Lift the hole at the rear of your train, and sow its seeds one to a hole. Each enemy hole that you sow into is now
      yours.]],
    "If the two front holes of your train now hold one seed each, sow again.",
    "If you have only one seed left, it jumps to the next corner of the board instead, and wins any seeds there.",
    "The player who captures all the seeds wins. Unless a child makes a mistake, the game always goes the same way.",
  },
  readings = { "Rule 4: one jump is a turn. A player whose train it splits may lift the rear of either part." },
  options = { holes = 7, seeds = 3 },
}

function ngulungu:play(s, hole)
  if self:holding(s, s.mover) == 1 then
    local corner = s:next(hole)
    while s:column(corner) > 1 and s:column(corner) < self.opt.holes do corner = s:next(corner) end
    self:jump(s, hole, corner)
  elseif self:tapers(s, self:lap(s, hole), 1) then
    s:again "the train ends 1, 1"
  end
end

return ngulungu
