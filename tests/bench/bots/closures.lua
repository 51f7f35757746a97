return {
  evaluate = function(s)
    local worth = { south = 0, north = 0 }
    local function add(side, amount)
      worth[side] = worth[side] + amount
    end
    for _, side in ipairs { s.mover, s.opponent } do
      add(side, 100 * s:score(side))
      for _, seeds in s:holes(side) do
        add(side, seeds < 3 and -30 * seeds or 5 * seeds)
      end
    end
    return math.floor((worth[s.mover] - worth[s.opponent]) * 0.5)
  end,
}
