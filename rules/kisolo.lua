local across = require "mechanics.across"
local resowing = require "mechanics.resowing"

local kisolo = sower.rules {
  from = "families.resown",
  name = "Kisolo",
  aliases = { "Cisolo" },
  people = "Luba, Lulua and Songye",
  region = "Democratic Republic of the Congo",
  source = "After Townshend 1977a, pp. 45-47, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of seven holes, with three seeds in each outer hole. The option `start` has two other
      starts.]],
    [[Begin your turn by capturing from each occupied hole of your inner row that faces seeds (xc3). Take the facing
      hole and the one behind it, and put all those seeds into your own outer hole in that column.]],
    [[Then lift any of your holes that holds seeds, and sow counterclockwise round your own two rows. Lift the hole
      after your last seed and sow on, until that hole is empty.]],
    "Before you lift an inner hole to sow on, it captures in the same way.",
    "A player whose outer row is empty has lost.",
  },
  readings = { "Rule 2: every such capture is forced.", "Rule 5: you also lose by leaving your own outer row empty." },
  options = {
    holes = { default = 7, min = 7, max = 7, about = "holes in each row" },
    start = { default = "threes", choices = { "threes", "fifteen", "nines" }, about = "how the seeds lie at first" },
  },
}

local STARTS = {
  threes = { 3, 3, 3, 3, 3, 3, 3, 0, 0, 0, 0, 0, 0, 0 },
  fifteen = { 1, 0, 1, 0, 1, 0, 15, 0, 1, 0, 1, 0, 1, 0 },
  nines = { 1, 0, 1, 0, 1, 0, 9, 0, 0, 0, 0, 0, 9, 0 },
}

function kisolo:setup(s) resowing.lay_out(self, s, STARTS[self.opt.start]) end

function kisolo:sowings(s)
  local must_capture = false
  for hole in s:filled_holes() do
    if across.faces_seeds(self, s, hole) then s:offer_take(s:opposite(hole)); must_capture = true end
  end
  for hole in s:filled_holes() do
    if must_capture then s:forbid(hole, "you must make your captures first") else s:offer(hole) end
  end
end

function kisolo:carry_off(s, hole)
  self:capture(s, hole)
  s:drop(s:behind(hole), s:hand())
  s.quiet = 0
end

function kisolo:take(s, facing)
  self:carry_off(s, s:opposite(facing))
  s:again "the captures come before the sowing"
end

function kisolo:play(s, hole, way)
  repeat
    if across.faces_seeds(self, s, hole) then self:carry_off(s, hole) end
    hole = s:next(s:sow(hole, way), way)
  until s:seeds(hole) == 0 or self:is_beaten(s, s.opponent)
end

function kisolo:is_beaten(s, side)
  for hole in s:filled_holes(side) do
    if not s:is_inner(hole) then return false end
  end
  return true
end

function kisolo:ending(s)
  if self:is_beaten(s, s.mover) then s:win(s.opponent, "the loser's outer row is empty") end
  if self:is_beaten(s, s.opponent) then s:win(s.mover, "the loser's outer row is empty") end
end

return kisolo
