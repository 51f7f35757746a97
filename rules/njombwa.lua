local elimination = require "families.elimination"
local moves = require "mechanics.moves"
local relay = require "mechanics.relay"
local say = require "mechanics.sentences"

local njombwa = sower.rules {
  from = elimination,
  name = "Njombwa",
  people = "Yao",
  region = "East Africa",
  source = "After Sanderson 1913, pp. 732-733, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Each outer row starts 29, 2, 1 from
      its owner's left, and the other holes are empty. Rows of nine or ten are also used.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    [[The opening is fixed. The players sow only their holes of two, until one has captured a single seed and the other
      has then captured two. Each then sows their hole of 29, with relays, and captures nothing.]],
    say.NO_SEEDS,
  },
  readings = { "Rule 6: the source gives the 29 no capture." },
  options = {
    holes = { default = 8, min = 8, max = 10, about = "holes in each row" },
    seeds = { default = 29, min = 3, max = 40, about = "seeds in each leftmost outer hole at the start" },
  },
  board = { seeds = 0 },
}

function njombwa:setup(s)
  self:start_with(s, self.opt.seeds, 1, 1)
  self:start_with(s, 2, 2, 1)
  self:start_with(s, 1, 3, 1)
end

njombwa.sowings = moves.lone_seeds_last

function njombwa:opening_moves() return 2 end

-- The holes of two march until three seeds have been captured. Those moves do not count as opening moves.
function njombwa:is_marching(s) return s.opened == 0 and s:score(SOUTH) + s:score(NORTH) < 3 end

function njombwa:openings(s)
  local first = s:hole(1, 1)
  for hole, seeds in s:filled_holes() do
    if seeds == 2 and self:is_marching(s) then first = hole end
  end
  self:open_from(s, first, "the opening is fixed")
end

njombwa.open = relay.sow

function njombwa:play(s, hole, way)
  if self:is_marching(s) then self:one_lap(s, hole, way) else elimination.play(self, s, hole, way) end
end

return njombwa
