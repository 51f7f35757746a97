local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local quan = sower.rules {
  version = 1,
  name = "Ô ăn quan",
  region = "Vietnam",
  source = "After Mancala World, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of five fields, with five stones in each. At each end is a mandarin's square, which holds
      one big stone, the mandarin, worth ten.]],
    [[Lift one of your fields and sow it either way round, one stone to each field and each mandarin's square. Then
      lift the field after your last stone, and sow on. If a mandarin's square comes next instead, your turn ends.]],
    [[If the next field is empty, capture all that lies in the place beyond it. Go on capturing for as long as empty and
      occupied places alternate.]],
    "If your fields are empty when it is your turn, first put one of your captured stones into each.",
    "When both mandarins are taken, each player adds the stones in their own fields, and the round ends.",
    [[The board is then filled again. The player with the lower score sells a field for each ten points of difference,
      and half a field for any part of ten, or gives back fields that they had bought. A sold field's last stones go
      to its buyer. A player who has sold three fields has lost.]],
  },
  readings = {
    [[Rule 4: this waits for the player's turn. With fewer than five stones, they put down those that they have, from
      their left; with none, they pass.]],
    "Rule 5: stones left in a mandarin's square go to the player who has it on their right.",
    [[Rule 6: the source prices only differences of up to ten, and ends at three or four fields. Fields are sold from
      the seller's left. After the most rounds allowed (the option `rounds`), a player who has bought any wins.]],
    [[Son 1985, pp. 31-32, gives other rules, which are not played here. Each end holds ten small stones, sowing is
      counterclockwise and goes on from an end with one stone, and the last stones are shared equally.]],
    "A round also ends after 100 turns in a row without a capture. That is ours.",
    readings.ENDLESS,
  },
  options = { rounds = { default = 100, min = 1, max = 100, about = "the most rounds that are played" } },
  board = {
    rows = 2, columns = 7, seeds = 5, piece = "stone", missing = "a2 g2", big = "a1 g1",
    tracks = { south = "a1-g1 f2-b2" }, owners = { south = "b1-f1", north = "b2-f2" },
    pieces = { { name = "mandarin", value = 10, colour = "darkred" } },
  },
  counters = {
    played = { max = "rounds", about = "rounds played before this one" },
    bought = { min = -20, max = 20, about = "half fields that South has bought from North" },
  },
  quiet = 100,
}

local SQUARE = { south = "g1", north = "a1" }

function quan:setup(s)
  for _, side in ipairs(SIDES) do s:put(SQUARE[side], 0); s:put(SQUARE[side], 1, "mandarin") end
end

quan.moves = require("mechanics.moves").either_way

function quan:play(s, hole, way)
  repeat hole = s:next(s:sow(hole, way), way) until s:seeds(hole) == 0 or not s:owner(hole)
  if s:owner(hole) then pussa.alternating(self, s, hole, way) end
end

function quan:ending(s)
  if s:pieces("a1", "mandarin") + s:pieces("g1", "mandarin") == 0 then
    return self:count(s, "both mandarins are taken")
  end
  for column = 2, s:seeds_on() == 0 and math.min(6, 1 + s:pieces(s:store())) or 0 do
    s:move(s:store(), s:hole(column, 1), 1, "the player's fields were empty")
  end
end

function quan:count(s, why)
  local buyer, seller = s.bought > 0 and SOUTH or NORTH, s.bought > 0 and NORTH or SOUTH
  for field = 1, math.min(5, (math.abs(s.bought) + 1) // 2) do
    local hole, halves = s:hole(field + 1, 1, seller), math.min(2, math.abs(s.bought) - 2 * field + 2)
    s:move(hole, s:store(buyer), s:seeds(hole) * halves // 2, "left in a field that was sold")
  end
  s:sweep "left in the player's own fields"
  for _, side in ipairs(SIDES) do s:award(SQUARE[side], side, "left in the square on the player's right") end
  if self.opt.rounds == 1 then s:finish(why) end
  self:sell_fields(s)
end

function quan:sell_fields(s)
  local lead = s:score(SOUTH) - s:score(NORTH)
  local halves = 2 * (math.abs(lead) // 10) + math.min(1, math.abs(lead) % 10)
  s.bought = math.max(-20, math.min(20, s.bought + (lead < 0 and -halves or halves)))
  s.played, s.quiet = s.played + 1, 0
  if math.abs(s.bought) >= 6 or s.played >= self.opt.rounds then
    if s.bought == 0 then s:draw "no field is sold after the last round" end
    s:win(s.bought > 0 and SOUTH or NORTH, "the loser has had to sell fields")
  end
  s:say "The round is over."
  for _, side in ipairs(SIDES) do s:lift(s:store(side)) end
  for hole in s:holes() do
    if s:owner(hole) then s:drop(hole, math.min(5, math.max(0, s:hand() - 2))) end
  end
  s:drop("a1", s:hand() // 2)
  s:drop("g1", s:hand())
end

return quan
