local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "jerin",
  name = "J'erin in Ludii",
  changes = {
    "A last seed in an empty hole is sown on, and a turn goes on until a lap captures.",
    laps.LATE_FOURS,
    "With eight seeds left, a lap that would reach a hole of three in either row takes them all.",
    "The next round begins as soon as the last hole is filled.",
  },
}

function game:capture_four(s, hole)
  if self:holder(s, hole) == s.mover then s:capture(hole) end
end

local function reaches_three(s, hole)
  for _ = 1, s:seeds(hole) do
    hole = s:next(hole)
    if s:seeds(hole) == 3 then return true end
  end
end

function game:sow(s, hole, way)
  local score = s:score()
  repeat
    local lifted, seeds = hole, s:seeds(hole)
    if s:seeds_on_board() <= 8 and reaches_three(s, hole) then
      for each in s:holes() do
        s:capture(each)
      end
      return
    end
    hole = s:sow(hole, way)
    relays.late_fours(self, s, lifted, seeds)
  until s:score() > score
end

game.is_refilled = refill.stores_are_empty

return game
