local game = sower.rules {
  from = "duene",
  name = "Duene in Ludii",
  changes = {
    "The owners take their fours after every lap, and a lap right round the board misses some.",
    "Only a last seed takes the last eight, and only if they were all that was left before its lap.",
    "With eight seeds left, a relay goes on from the hole where the last lap before that ended.",
  },
  counters = { stale = { kind = "hole" } },
}

local function capture_fours(s, lifted, last)
  local back = last
  s.stale = last
  while s:seeds(back) == 4 and (back ~= lifted or back == last) do
    s:capture(back)
    s.stale, back = back, s:next(back, CW)
  end
  local hole = s:next(lifted, CW)
  repeat
    hole = s:next(hole)
    if s:seeds(hole) == 4 then s:award(hole, s:owner(hole)) end
  until hole == last
end

function game:play(s, hole, way)
  repeat
    local is_late, last = s:seeds_on_board() <= 8, s:sow(hole, way)
    if is_late and s:seeds(last) == 4 then return self:capture_four(s, last, s.mover) end
    if not is_late then capture_fours(s, hole, last) end
    hole = s.stale
  until s:seeds(last) <= 1 or s:seeds(hole) == 0
end

return game
