local function worth(s, side)
  local holes = {}
  for _, seeds in s:holes(side) do
    table.insert(holes, seeds < 3 and -7.5 * seeds or 1.25 * seeds)
  end
  local sum = 25 * s:score(side)
  for _, value in ipairs(holes) do
    sum = sum + value
  end
  return sum
end

return {
  evaluate = function(s)
    return math.floor((worth(s, s.mover) - worth(s, s.opponent)) / 0.5)
  end,
}
