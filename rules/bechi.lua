local lap = require "mechanics.lap"

local bechi = sower.rules {
  from = "families.closed-holes",
  name = "Bechi",
  aliases = { "Béchi" },
  people = "Kunama",
  region = "Eritrea",
  source = "After Pankhurst 1971, p. 170, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of four holes, with six seeds in each. Rows of three are also played.",
    [[Lift a hole of your row that holds two or more. Drop the first seed back into it, and sow the rest one to a hole:
      clockwise from the left half of your row, counterclockwise from the right half, and either way from a middle
      hole.]],
    [[If the last seed makes an even number in a hole that has been lifted earlier in the round, capture that hole, and
      each hole after it until you come to an odd number.]],
    "A player with no move passes. When neither can move, the round ends and each takes their own row.",
    [[Each player then fills as many of their holes as they can, with six seeds each, and keeps the rest in their store.
      They choose which to leave empty, and those are out of play for the round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = {
    "Rule 2: the source does not mention lone seeds, which would only fall back where they were.",
    "Rule 3: an empty hole does not stop the captures, and the later holes need not have been lifted.",
    "Rule 5: the players take turns to choose a hole, and then the turns go on in order.",
  },
  options = { holes = 4, seeds = 6 },
  marks = { lifted = { kind = "switch", about = "has been lifted in this round" } },
}

bechi.sowings = require("um-el-bagara").moves

function bechi:sow(s, hole, way)
  local last = lap.from_origin(self, s, hole, way)
  if s.lifted[last] then lap.onwards(self, s, last, way) end
  s.lifted[hole] = true
end

function bechi:is_prey(s, hole) return s:seeds(hole) % 2 == 0 end

function bechi:capture(s, hole) s:capture(hole, "it holds an even number") end

function bechi:round_is_over(s) return s:fullest(SOUTH) < 2 and s:fullest(NORTH) < 2 end

function bechi:gather(s)
  s:sweep "left in the player's own row"
  for hole in s:holes() do s.lifted[hole] = false end
end

return bechi
