local resowing = require "mechanics.resowing"
local resown = require "parts.resown"

local game = sower.rules {
  from = "choro-acholi",
  name = "Choro (Acholi) in Ludii",
  changes = {
    "In a first turn the outer row captures only the enemy's outer hole, and does so until a lap has ended in the inner row.",
    "That lap captures nothing. Capturing a lone seed from the outer row ends the opening at once.",
    resown.LOOSE_TURNS,
    resown.ANY_TURNS,
  },
}

resown.any_turns(game)
game.play, game.lap = game.relay, require("families.resown").lap
game.captures_at = resowing.both_holes

local pick_up, end_turn = game.pick_up, game.end_turn

function game:pick_up(s, from, last, way)
  if s.opening == 0 or s.turned then return pick_up(self, s, from, last, way) end
  s.turned = s:is_inner(last)
  if s:seeds(last) == 1 then return nil end
  if not s.turned and s:move(s:opposite(last), from) > 0 then last = from end
  if s:lift(last) == 1 then s.opening = s.opening - 1 end
  return last
end

function game:end_turn(s, last)
  s.turned = false
  end_turn(self, s, last)
end

return game
