local endings = require "mechanics.endings"

local bagara = sower.rules {
  from = "families.one-lap",
  name = "Um el-Bagara",
  aliases = { "The Cow Game" },
  region = "Sudan",
  source = "After Davies 1925, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes, with five seeds in each.",
    [[Lift a hole of your row that holds two or more, and sow one seed to a hole. Your two left holes sow clockwise
      (a1-), your two right holes counterclockwise (e1+), and the middle hole either way.]],
    [[If the last seed makes 2 or 4 in your opponent's row, capture that hole, and each hole before it for as long as
      they are your opponent's and hold 2 or 4.]],
    "A player with no hole of two or more passes.",
    [[The game ends when neither player can move, or after 200 turns in a row without a capture. Each player adds the
      seeds in their row; the larger store wins.]],
  },
  options = { holes = 5, seeds = 5 },
}

function bagara:moves(s)
  for hole in s:own_holes() do
    if s:seeds(hole) == 1 then
      s:forbid(hole, "a lone seed may not be lifted")
    elseif s:seeds(hole) > 1 then
      local to_the_left, to_the_right = s:column(hole) - 1, self.opt.holes - s:column(hole)
      if to_the_right <= to_the_left then s:offer(hole, CCW) end
      if to_the_left <= to_the_right then s:offer(hole, CW) end
      s:forbid(hole, "holes left of the middle sow clockwise, and holes right of it counterclockwise")
    end
  end
end

function bagara:is_prey(s, hole) return s:is_enemy(hole) and (s:seeds(hole) == 2 or s:seeds(hole) == 4) end

function bagara:capture(s, hole) s:capture(hole, "made 2 or 4 in the opponent's row") end

function bagara:ending(s)
  if s:fullest(SOUTH) < 2 and s:fullest(NORTH) < 2 then self:count(s, "neither player can move") end
end

bagara.count = endings.count_with_sides

return bagara
