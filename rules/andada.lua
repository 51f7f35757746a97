local across = require "mechanics.across"
local endings = require "mechanics.endings"
local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local andada = sower.rules {
  from = "families.two-rows",
  name = "Andada",
  people = "Kunama",
  region = "Western Eritrea",
  source = "After Pankhurst 1971, p. 170, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player, or team, has a row of twelve holes, with two seeds in each. Sowing is counterclockwise, one seed to a
      hole. Rows of 15, 18, 21 and 24 are also used, and the players may agree to sow clockwise.]],
    [[South opens by sowing any hole of their row, then the hole after the last seed, and so on until that hole is
      empty. This leaves the pattern 0, 3, 3.]],
    [[After that, lift a hole of your row and sow it. If the last seed falls into an occupied hole, lift all its seeds
      and sow on, until a last seed falls into an empty hole. If that hole is yours, capture the hole opposite.]],
    "Once no hole holds more than one seed, seeds that pass the end of the mover's row leave the board.",
    "The last player to have seeds in their row wins. Captured seeds do not count.",
  },
  readings = {
    "Rule 3: the players agree who begins; here it is North. A player with no legal move passes.",
    "Rule 4 then holds for the rest of the game, and captures go on. At the `quiet` limit, the fuller row wins.",
    readings.ENDLESS,
  },
  options = {
    holes = { default = 12, min = 3, max = 24, about = "holes in each row" },
    seeds = { default = 2, min = 2, max = 2, about = "seeds in each hole, which the opening fixes" },
    clockwise = { default = false, about = "sow clockwise" },
  },
  board = { way = function(opt) return opt.clockwise and CW or CCW end },
  counters = {
    opening = { start = true, about = "the opening move is to come" },
    closing = { kind = "switch", about = "seeds now leave the board at the end of a row" },
  },
}

function andada:play(s, hole, way)
  if s.opening then
    pussa.sow(self, s, hole, way)
    s.opening = false
  else
    self:sow(s, hole, way)
  end
end

function andada:sow(s, hole, way)
  repeat
    s:lift(hole)
    while s:hand() > 0 do
      hole = s:next(hole, way)
      if s.closing and s:is_enemy(hole) then return s:drop(s:store(), s:hand()) end
      s:drop(hole)
    end
  until s:seeds(hole) == 1
  across.opposite(self, s, hole)
end

function andada:ending(s)
  endings.empty_side_loses(self, s)
  if s:fullest(SOUTH) < 2 and s:fullest(NORTH) < 2 then s.closing = true end
end

andada.count = endings.count_sides_only

return andada
