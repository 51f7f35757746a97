local going_back = require "families.going-back"
local resown = require "parts.resown"

local game = sower.rules {
  from = "mweso-shackell",
  name = "Mweso in Ludii",
  changes = {
    "The players lay out their seeds in turn, one at a time.",
    resown.LOOSE_TURNS,
    "Only a first lap may turn, and the turn then stays clockwise, though captured seeds are sown counterclockwise.",
    "After captured seeds are sown, the next lap is lifted from the capturing hole.",
  },
  board = { reserve = 0 },
  counters = { opening = { start = 64, max = 64 } },
}

game.sowings, game.may_go_back = going_back.sowings, resown.loose_turns

function game:setup(s)
  for _, side in ipairs(SIDES) do
    s:put(s:store(side), 32)
  end
end

function game:first_moves(s)
  for hole in s:own_holes() do
    s:offer(hole)
  end
end

function game:play(s, hole, way)
  if s.opening > 0 then return self:end_turn(s, s:move(s:store(), hole, 1)) end
  repeat
    local from = hole
    hole = s:sow(from, way)
    if self:captures_at(s, hole) then s:scatter(self:pick_up(s, from, hole, way), CCW) end
  until s:seeds(hole) == 1
end

return game
