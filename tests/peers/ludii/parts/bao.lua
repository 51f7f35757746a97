-- Ludii plays its three games of Bao in one way, lap by lap, and keeps the reserve in the store.
local bao = {}

bao.EMPTY_HOLES = "A last seed captures even from an empty hole, and even in a turn that began without a capture."
bao.MERGED = "Captured seeds are added to the end hole and lifted with it, so the first falls one hole later."
bao.FAR_END = "Seeds that North captures near an end start at the far end. In the middle, the player always chooses."
bao.SECOND_STAGE =
  "In the second stage any hole may be lifted. A lap is compulsory if the hole one row beyond its end has seeds."
bao.COUNTERS = { at = { kind = "hole" }, going = { min = -1, max = 1 }, taking = false }

local WAYS = { CCW, CW }

-- A game gives the steps `priority(s, hole)` for a seed from the reserve, where the highest wins and 0 is barred.
-- It may replace `may_sow`, `handful`, `stops_at` and `second_stage`.
function bao.lap_by_lap(game, reserve)
  local setup = game.setup
  function game:setup(s)
    setup(self, s)
    for _, side in ipairs(SIDES) do
      s:put(s:store(side), reserve)
    end
  end
  function game:may_sow()
    return true
  end
  function game:handful(s, hole)
    return s:seeds(hole)
  end
  function game:stops_at()
    return false
  end

  function game:moves(s)
    if s.at then
      local column = s:column(s.at, SOUTH)
      if s.taking and column > 2 or not s.taking and s.going ~= CW and self:may_sow(s, CCW) then s:offer(s.at, CCW) end
      if s.taking and column < 7 or not s.taking and s.going ~= CCW and self:may_sow(s, CW) then s:offer(s.at, CW) end
    elseif s:score() == 0 then
      self:second_stage(s)
    else
      local highest = 1
      for hole in s:holes() do
        highest = math.max(highest, self:priority(s, hole))
      end
      for hole in s:holes() do
        if self:priority(s, hole) == highest then s:offer_take(hole) end
      end
    end
  end

  function game:take(s, hole)
    s:move(s:store(), hole, 1)
    if not s:owns(hole) then return end
    s.at, s.going, s.taking = hole, 0, s:seeds(s:opposite(hole)) > 0
    s:again()
  end

  function game:play(s, hole, way)
    if s.taking then
      hole = s:hole(way == CW and 1 or 8, 2)
      s:move(s:opposite(s.at), hole)
    end
    s:lift(hole, s.at and self:handful(s, hole) or s:seeds(hole))
    local last, may_capture = s:scatter(hole, way), s.at or not self.first_lap_is_quiet
    s.taking = may_capture and s:is_inner(last) and s:seeds(s:opposite(last)) > 0 or false
    s.at = (s.taking or s:seeds(last) > 1 and not self:stops_at(s, last)) and last or nil
    s.going = s.at and way or 0
    if s.at then s:again() end
  end
end

local function is_square(s, hole)
  return s:is_inner(hole) and s:column(hole, s:owner(hole)) == 5
end

-- For the games with a nyumba. If `taxed` is given, only so many of its seeds are sown while it holds more than six.
function bao.with_a_house(game, taxed)
  function game:handful(s, hole)
    if taxed and s.nyumba[hole] and s:seeds(hole) > 6 then
      s.nyumba[hole] = s:seeds(hole) - taxed >= 6
      return taxed
    end
    s.nyumba[hole] = false
    return s:seeds(hole)
  end
  function game:stops_at(s, hole)
    return s.nyumba[hole]
  end

  function game:second_stage(s)
    local found, has_house = false, s.nyumba[s:hole(5, 2)]
    for hole, seeds in s:filled_holes() do
      for _, way in ipairs(WAYS) do
        local last = hole
        for _ = 1, seeds do
          last = s:next(last, way)
        end
        if s:seeds(s:hole(s:column(last), s:row(last) + 1)) > 0 then
          s:offer(hole, way)
          found = true
        end
      end
    end
    for hole in s:filled_holes() do
      for _, way in ipairs(not found and (has_house or not is_square(s, hole)) and WAYS or {}) do
        s:offer(hole, way)
      end
    end
  end
end

-- For `priority`: 2 for an occupied inner hole of the mover's, but 1 for a nyumba.
function bao.takasa(s, hole)
  if not (s:owns(hole) and s:is_inner(hole)) or s:seeds(hole) == 0 then return 0 end
  return s.nyumba[hole] and 1 or 2
end

function bao.faces_seeds(s, hole)
  return s:owns(hole) and s:is_inner(hole) and s:seeds(s:opposite(hole)) > 0
end

return bao
