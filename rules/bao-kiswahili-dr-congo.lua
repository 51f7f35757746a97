local resowing = require "mechanics.resowing"

local bao = sower.rules {
  from = "families.resown",
  name = "Bao Kiswahili (DR Congo)",
  aliases = { "Lusole", "Busolo" },
  people = "Banbubangu and Nonda",
  region = "Eastern Democratic Republic of the Congo",
  source = "After Townshend 1977, pp. 41-43, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes, with one seed in each inner hole and 24 in reserve. You sow round your
      own two rows, counterclockwise (c2+) or clockwise (c2-). You must start your turn with a capture if you can.]],
    [[While you have a reserve, start by adding one seed from it to an inner hole. If that hole was occupied and faces
      seeds, capture those. If no hole can capture, add the seed to any inner hole, and sow that hole either way.]],
    [[Sow captured seeds along your inner row, starting in its right end hole (+) or its left (-). Seeds captured in the
      two columns at either end must start at that end. Otherwise you choose.]],
    [[A last seed that falls into an occupied inner hole captures any seeds that face it. From any other occupied hole,
      lift all the seeds and sow on. An empty hole ends your turn.]],
    [[Once your reserve is gone, lift any of your holes and sow it either way. If that first lap does not capture, no
      later one does.]],
    "A player whose inner row is empty has lost.",
  },
  readings = {
    "Rule 1: the source says this of the first stage. We apply it in both.",
    "Rule 2: the source does not say that the hole must be occupied, but otherwise a capture would always be possible.",
    "Rule 6: you also lose by leaving your own inner row empty. The source's one square hole has no rule of its own.",
  },
  board = { reserve = 24 },
  counters = { marker = { kind = "hole", about = "the hole whose capture waits for a direction" } },
}

function bao:setup(s) resowing.lay_out(self, s, { 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1 }) end

local function has_reserve(s) return s:seeds(s:reserve()) > 0 end

local function may_enter(s, marker, way)
  return way == CCW and s:column(marker) > 2 or way == CW and s:column(marker) < 7
end

function bao:first_lap_captures(s, hole, way)
  if not has_reserve(s) then return resowing.inner_hole(self, s, s:sow(hole, way)) end
  return s:is_inner(hole) and s:seeds(s:opposite(hole)) > 0 and may_enter(s, hole, way)
end

function bao:starts_with_capture(s, hole, way)
  if s.marker or s:seeds(hole) == 0 then return hole == s.marker end
  local _, _, captures = s:try(self.first_lap_captures, hole, way)
  return captures
end

function bao:sowings(s)
  local must_capture = false
  for hole in s:filled_holes() do
    if self:starts_with_capture(s, hole, CCW) then s:offer(hole, CCW); must_capture = true end
    if self:starts_with_capture(s, hole, CW) then s:offer(hole, CW); must_capture = true end
  end
  for hole, seeds in s:own_holes() do
    if must_capture then
      s:forbid(hole, "you must capture, and seeds captured near an end of the row start at that end")
    elseif has_reserve(s) and s:is_inner(hole) or not has_reserve(s) and seeds > 0 then
      s:offer(hole, CCW); s:offer(hole, CW)
    end
  end
end

function bao:enter(s, marker, way)
  s:seize(s:opposite(marker), "facing the occupied hole where the last seed fell")
  s.marker, s.quiet = nil, 0
  return s:scatter(s:hole(way == CW and 1 or 8, 1), way)
end

function bao:play(s, hole, way)
  local captures, adds = self:starts_with_capture(s, hole, way), has_reserve(s) and not s.marker
  if adds then s:move(s:reserve(), hole, 1, "a seed from the reserve") end
  if s.marker or adds and captures then hole = self:enter(s, hole, way) else hole = s:sow(hole, way) end
  while s:seeds(hole) > 1 and not resowing.inner_row_is_empty(self, s, s.opponent) do
    if not ((captures or adds) and resowing.inner_hole(self, s, hole)) then
      hole = s:sow(hole, way)
    elseif may_enter(s, hole, CCW) and may_enter(s, hole, CW) then
      s.marker = hole
      return s:again "the captured seeds may start at either end"
    else
      way = may_enter(s, hole, CCW) and CCW or CW
      hole = self:enter(s, hole, way)
    end
  end
end

bao.ending = require("bao").ending

return bao
