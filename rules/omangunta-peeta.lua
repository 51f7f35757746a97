local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"
local closed_holes = require "families.closed-holes"

local peeta = sower.rules {
  from = closed_holes,
  name = "Omangunta Peeta",
  region = "South India",
  source = "After Das Gupta 1923, pp. 73-74, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes. The middle one starts with one seed, and the others with six.",
    [[Lift a hole of your row, but not the middle one, and sow it counterclockwise. Then lift the hole after your last
      seed, and sow on. If that hole is empty, capture the hole beyond it and the hole opposite that.]],
    [[The middle holes are not captured at once, but you earn a share in them. When neither player can move, those
      with a share divide each middle hole equally. They leave one seed, or two if one would not make it even.]],
    [[Each player then fills as many of their other holes as they can with six seeds. A hole left empty is out of
      play for the next round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = {
    "Rule 2: a later lap may lift a middle hole. Those two never close.",
    "Rule 5: the source plays until one player has all the seeds, but a player with no hole can capture none.",
    readings.REFILL,
    readings.ENDLESS,
  },
  options = { holes = { default = 7, min = 7, max = 7, about = "holes in each row" }, seeds = 6 },
  marks = { share = { kind = "switch", about = "the owner of this row has a share in the middle holes" } },
}

local function is_middle(s, hole) return s:column(hole) == 4 end
local function middle(s, side) return s:hole(4, 1, side) end

function peeta:setup(s) s:put(middle(s, SOUTH), 1); s:put(middle(s, NORTH), 1) end

function peeta:sowings(s)
  for hole in s:filled_holes() do
    if is_middle(s, hole) then s:forbid(hole, "a move never starts from a middle hole") else s:offer(hole) end
  end
end

peeta.sow = pussa.play

function peeta:capture(s, empty, way)
  local hole = s:next(empty, way)
  if is_middle(s, hole) then
    s.share[middle(s, s.mover)] = true
  else
    s:capture(hole, "beyond the empty hole"); s:capture(s:opposite(hole), "opposite the hole beyond")
  end
end

function peeta:in_play(s, side) return s:seeds_on(side) - s:seeds(middle(s, side)) end
peeta.round_is_over = peeta.both_are_out

function peeta:gather(s)
  local sharers = (s.share[middle(s, SOUTH)] and 1 or 0) + (s.share[middle(s, NORTH)] and 1 or 0)
  for hole, seeds in s:holes() do
    if not is_middle(s, hole) then s:award(hole, s:owner(hole), "left in the player's own holes") end
    for _, side in ipairs(SIDES) do
      if is_middle(s, hole) and seeds > 0 and s.share[middle(s, side)] then
        s:move(hole, s:store(side), (seeds - 1) // sharers, "the player's share of a middle hole")
      end
    end
  end
  s.share[middle(s, SOUTH)], s.share[middle(s, NORTH)] = false, false
end

function peeta:may_fill(s, hole) return not is_middle(s, hole) and closed_holes.may_fill(self, s, hole) end

function peeta:begin_round(s)
  closed_holes.begin_round(self, s)
  s.closed[middle(s, SOUTH)], s.closed[middle(s, NORTH)] = false, false
end

return peeta
