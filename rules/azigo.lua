local base = require "mechanics.base"
local chain = require "mechanics.chain"
local endings = require "mechanics.endings"
local lap = require "mechanics.lap"

local START = { 5, 5, 5, 5, 5, 5, 5, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

local azigo = sower.rules {
  from = "families.resown-stores",
  name = "Azigo",
  people = "Igbo",
  region = "Nigeria",
  source = "After Murray 1951, p. 188, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of twenty holes. From the left, seven hold five seeds each, and the next five hold 1, 1, 5,
      2 and 1. Each player begins by putting the last four of those into their store.]],
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. The first falls back into the hole it
      came from, unless it is the only one.]],
    [[If the last seed makes 1 or 3 in your opponent's row, capture that hole, and each hole before it for as long as
      they are your opponent's and hold 1 or 3.]],
    [[Instead, you may sow your whole store, beginning in your leftmost hole. With the move `home`, the seeds go round
      and round your own row. With `across`, they go on into your opponent's.]],
    [[After `across`, capture the holes that follow your last seed, for as long as they are your opponent's and hold 1
      or 3.]],
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 3: we count a hole with the last seed in it.",
    "The players hide their stores from each other. Here both are shown.",
    "Rule 6: the source does not say when play ends, or who has the seeds that are left.",
  },
  board = { columns = 20 },
  words = { "home", "across" },
}

function azigo:setup(s)
  self:lay_rows(s, START, 0)
  for _, side in ipairs(SIDES) do s:put(s:store(side), 1 + 5 + 2 + 1) end
end

function azigo:moves(s)
  base.moves(self, s)
  if s:score() > 0 then s:offer_word "home" end
  if s:score() > 20 then s:offer_word "across" end
end

function azigo:play(s, hole, way)
  chain.capture(self, s, self:lap(s, hole, way), way, hole)
  self:count_turn(s)
end

function azigo:choose(s, word)
  if word == "home" then
    self:sow_store_at_home(s, s:score())
  else
    lap.onwards(self, s, s:next(self:sow_store(s, s:score(), CCW)), CCW)
  end
  self:count_turn(s)
end

function azigo:is_prey(s, hole) return s:is_enemy(hole) and (s:seeds(hole) == 1 or s:seeds(hole) == 3) end

azigo.stuck = endings.no_move

return azigo
