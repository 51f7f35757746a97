local katro = sower.rules {
  from = "families.resown",
  name = "Katro",
  region = "Madagascar",
  source = "After de Voogt 1999, pp. 112-113, by way of the Digital Ludeme Project.",
  rules = {
    [[There are six rows of six holes, or of three, with two seeds in each. Each player has three rows: outer, middle
      and inner.]],
    [[Lift a hole of your outermost row that has seeds. Sow to the right along your outer row, back along the middle
      row, to the right along the inner row, and then from the start again (c1+); or along the mirror image (c1-).]],
    [[If the last seed falls into an empty hole, your turn ends. Otherwise lift that hole and sow on. An inner hole
      first captures the nearest occupied enemy hole in its column, whose seeds are sown with its own.]],
    [[If you have just one seed, you may instead move it straight `forward`: from the outer row to the middle, or from
      there to the inner row if the enemy has seeds in that column. It then captures as in rule 3, and you sow on.]],
    "You win by capturing every seed.",
  },
  readings = {
    "Rule 3: we read the source's empty rows as empty holes in that column.",
    "Rule 4: the step to the middle row is allowed whether or not a capture follows. You sow on in either direction.",
  },
  options = { holes = { default = 6, min = 3, max = 6, about = "holes in each row" } },
  board = {
    rows = 6,
    tracks = function(opt)
      local path = { south = "a1-?1 ?2-a2 a3-?3", north = "?6-a6 a5-?5 ?4-a4" }
      for side, holes in pairs(path) do path[side] = holes:gsub("%?", string.char(96 + opt.holes)) end
      return path
    end,
  },
  words = { "forward" },
}

function katro:prey(s, hole)
  for row = 4, 6 do
    if s:seeds(s:hole(s:column(hole), row)) > 0 then return s:hole(s:column(hole), row) end
  end
end

function katro:sowings(s)
  local outermost = 3
  for hole in s:filled_holes() do outermost = math.min(outermost, s:row(hole)) end
  for hole in s:filled_holes() do
    if s:row(hole) == outermost then s:offer(hole, CCW); s:offer(hole, CW) end
    s:forbid(hole, "you must play from your outermost row that has seeds")
    if s:seeds_on() == 1 and (outermost == 1 or outermost == 2 and self:prey(s, hole)) then s:offer_word "forward" end
  end
end

local function mirror(self, s, hole, way)
  return way == CCW and hole or s:hole(self.opt.holes + 1 - s:column(hole), s:row(hole))
end

function katro:onward(s, hole, way) return mirror(self, s, s:next(mirror(self, s, hole, way)), way) end

function katro:lap(s, hole, way)
  while s:hand() > 0 do
    hole = self:onward(s, hole, way)
    s:drop(hole)
  end
  return hole
end

function katro:captures_at(s, last) return s:row(last) == 3 and s:seeds(last) > 1 and self:prey(s, last) ~= nil end

function katro:capture(s, last) s:seize(self:prey(s, last), "the nearest seeds in the column") end

katro.sow_from = require("mechanics.resowing").with_the_last_hole

function katro:choose(s)
  local lone = s:hole(1, 1)
  for hole in s:filled_holes() do lone = hole end
  local ahead = s:hole(s:column(lone), s:row(lone) + 1)
  s:move(lone, ahead)
  if s:row(ahead) < 3 then return end
  self:capture(s, ahead)
  s:drop(ahead, s:hand())
  s.quiet = 0
  s:again "the captured seeds are sown on"
end

katro.ending = require("mechanics.endings").empty_side_loses

return katro
