local function worth(s, side)
  local sum = 100 * s:score(side)
  for _, seeds in s:holes(side) do
    sum = sum + (seeds < 3 and -30 * seeds or 5 * seeds)
  end
  return sum
end

return {
  evaluate = function(s)
    return (worth(s, s.mover) - worth(s, s.opponent)) // 2
  end,
}
