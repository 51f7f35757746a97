local readings = require "mechanics.readings"
local rounds = require "families.rounds"
local stones = require "mechanics.big-stones"

local laomuzhu = sower.rules {
  from = rounds,
  name = "Laomuzhu",
  region = "Yunnan, China",
  source = "After Eagle 1995, p. 56, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of five holes, with five seeds in each, and starts by adding a big stone to one of them.
      South's is the light stone, and North's the dark.]],
    stones.SOW, stones.CAPTURE,
    "A big stone that falls into an occupied hole captures what is there for the stone's owner, whoever is sowing.",
    [[A round ends when either row is empty, and the other player takes what is left. A stone now belongs to whoever has
      it.]],
    [[Each player puts each of their stones into a hole of its own, and fills as many of their other holes as they can
      with five seeds. Holes that are left empty stay in play.]],
    "A player who cannot fill a hole, with seeds or a stone, has lost.",
  },
  readings = {
    stones.READING,
    [[Rule 6: the player chooses the holes for stones, and the others are filled from the left. The turns then go on in
      order.]],
    readings.ENDLESS,
  },
  options = { holes = 5, seeds = 5 },
  board = { pieces = { { name = "light", colour = "ivory" }, { name = "dark", colour = "dimgray" } } },
  counters = {
    way = require("mechanics.chosen-way").WAY,
    filling = { start = 1, max = 1, about = "the big stones are being placed" },
    opener = { start = SOUTH, about = "who begins this round" },
    light_owner = { start = SOUTH, about = "who owns the light stone" },
    dark_owner = { start = NORTH, about = "who owns the dark stone" },
  },
}

function laomuzhu:setup(s)
  s:put(s:store(SOUTH), 1, "light")
  s:put(s:store(NORTH), 1, "dark")
end

local function has_stone(s, pit) return s:seeds(pit) > s:pieces(pit) end

laomuzhu.sowings, laomuzhu.sow = stones.sowings, stones.sow
laomuzhu.round_is_over, laomuzhu.next_hole = laomuzhu.either_is_out, laomuzhu.from_the_left

function laomuzhu:stone_owner(s, pit) return s:pieces(pit, "light") > 0 and s.light_owner or s.dark_owner end

function laomuzhu:is_ruined(s, side) return self:portion(s, side) == 0 and not has_stone(s, s:store(side)) end

function laomuzhu:next_opener(s) return s.mover end

function laomuzhu:refill(s)
  s.light_owner = s:pieces(s:store(SOUTH), "light") > 0 and SOUTH or NORTH
  s.dark_owner = s:pieces(s:store(SOUTH), "dark") > 0 and SOUTH or NORTH
  self:place_stones(s)
end

function laomuzhu:place_stones(s)
  local side = has_stone(s, s:store()) and s.mover or s.opponent
  if not has_stone(s, s:store(side)) then return self:refill_at_once(s) end
  s.filling = 1
  s:turn_to(side, "to place a big stone")
end

function laomuzhu:moves(s)
  if s.filling == 0 then return self:sowings(s) end
  for hole in s:own_holes() do
    if has_stone(s, hole) then s:forbid(hole, "each big stone needs a hole of its own") else s:offer(hole) end
  end
end

function laomuzhu:play(s, hole, way)
  if s.filling == 0 then return self:sow(s, hole, way) end
  if s:pick(s:store(), "light") == 0 then s:pick(s:store(), "dark") end
  s:drop(hole, s:hand())
  self:place_stones(s)
end

return laomuzhu
