local rounds = require "families.rounds"

local khrour = sower.rules {
  from = "families.rounds",
  name = "Khrour",
  aliases = { "Hrur" },
  region = "West Africa",
  source = "After Béart 1955, pp. 512-514, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of two holes, with four seeds in each. Rows of three, four or six are also played, with
      twice that many seeds to a hole: for example, holes=3,seeds=6.]],
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    "If the last seed makes 2, 4, 6 or 8, in either row, capture that hole.",
    [[A round ends when all the seeds are captured. Each player fills their holes as at the start, for as long as their
      seeds last, and keeps any that are over. The players take turns to begin the rounds.]],
    [[A hole that was left empty or short is sown into, but is neither lifted nor captured until it has its full
      number.]],
    "A player who has no seeds after a round has lost.",
  },
  readings = {
    "A player with no move passes. If neither can move, the round ends and each takes their own row.",
    "Rule 4: the source does not say which holes are filled. Here the players take turns to choose one.",
  },
  options = { holes = 2, seeds = { default = 4, min = 2, max = 12, about = "seeds in each hole at the start" } },
  counters = { opener = SOUTH },
  marks = { short = { kind = "switch", about = "has not yet had its full number of seeds" } },
}

function khrour:sowings(s)
  for hole in s:filled_holes() do
    if s.short[hole] then s:forbid(hole, "that hole has not yet had its full number") else s:offer(hole) end
  end
end

function khrour:sow(s, hole, way)
  hole = s:sow(hole, way)
  self:free_full_holes(s)
  self:capture(s, hole)
end

function khrour:free_full_holes(s)
  for hole, seeds in s:holes() do s.short[hole] = s.short[hole] and seeds < self.opt.seeds end
end

function khrour:capture(s, hole)
  local seeds = s:seeds(hole)
  if seeds % 2 == 0 and seeds <= 8 and not s.short[hole] then s:capture(hole, "the last seed made " .. seeds) end
end

function khrour:round_is_over(s)
  for hole, seeds in s:holes() do
    if seeds > 0 and not s.short[hole] then return false end
  end
  return true
end

khrour.portion = khrour.whatever_is_left
khrour.next_opener = khrour.the_other_player

function khrour:begin_round(s)
  for hole, seeds in s:holes() do s.short[hole] = seeds < self.opt.seeds end
  rounds.begin_round(self, s)
end

return khrour
