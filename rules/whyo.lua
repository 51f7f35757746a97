local readings = require "mechanics.readings"

local whyo = sower.rules {
  from = "families.won-holes",
  name = "Whyo",
  region = "Oron, Nigeria",
  source = "After Murray 1951, p. 186, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    [[If it makes four, capture them instead, and your turn ends. But a four in a hole that a player has won from the
      other goes to that player.]],
    "The round ends when the player to move has no seeds. The other takes all that are left.",
    "Whoever has more seeds wins the opponent's next hole. Every hole is filled with four, and a new round begins.",
    "A player who is left with no hole has lost.",
  },
  readings = {
    "Rule 3: the source says only that the winner takes fours from the extra hole.",
    [[Rules 5 and 6: the source stops at the second round. Here every round moves one hole to its winner, a drawn round
      moves none, and the turns go on in order.]],
    readings.ENDLESS,
  },
}

function whyo:sow(s, hole, way)
  repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or s:seeds(hole) == 4
  if s:seeds(hole) == 4 then s:award(hole, s.holder[hole] or s.mover, "the last seed made four") end
end

-- The seeds are shared out so that each player can fill just the holes that they now own.
function whyo:gather(s)
  local holes = 0
  for hole in s:holes() do
    s:award(hole, self:holder(s, hole), "left in the player's own holes")
    if self:holder(s, hole) == SOUTH then holes = holes + 1 end
  end
  local loser = self:the_loser(s)
  if loser then holes = holes + (loser == NORTH and 1 or -1) end
  local surplus = s:score(SOUTH) - holes * self.opt.seeds
  local giver = surplus > 0 and SOUTH or NORTH
  s:move(s:store(giver), s:store(s:after(giver)), math.abs(surplus), "to fill the other player's holes")
end

whyo.next_hole = whyo.from_the_right

return whyo
