-- A plain exhaustive search, for the tables and the solver to be compared with.
local exhaust = {}

local OUTCOME = { south = 1, draw = 0, north = -1 }

function exhaust.margin(state)
  return state:score "south" - state:score "north"
end

function exhaust.outcome(state)
  return OUTCOME[state:winner()]
end

-- 1000 for a win by South, less the moves that it takes.
function exhaust.distance(state)
  return 1000 * exhaust.outcome(state)
end

function exhaust.winner(value)
  return value > 0 and "south" or value < 0 and "north" or "draw"
end

-- South's value by one of the measures above. A game in which the past matters must have no `memo`.
function exhaust.value(state, measure, memo)
  if state:over() then return measure(state) end
  local key, best = memo and tostring(state), nil
  if memo and memo[key] then return memo[key] end
  local choose = state:turn() == "south" and math.max or math.min
  for _, move in ipairs(state:moves()) do
    local value = exhaust.value(state:play(move), measure, memo)
    state:undo()
    if measure == exhaust.distance and value ~= 0 then value = value - value // math.abs(value) end
    best = choose(best or value, value)
  end
  if memo then memo[key] = best end
  return best
end

-- A position with these seeds scattered over the board, and the rest of the game's shared about evenly.
function exhaust.scatter(game, seeds)
  local start = game:start()
  local rows, columns = start:shape()
  local counts, rest, lines = {}, -seeds, {}
  for i, hole in ipairs(start:holes()) do
    counts[i], rest = 0, rest + start:seeds(hole)
  end
  for _ = 1, seeds do
    local hole = math.random(#counts)
    counts[hole] = counts[hole] + 1
  end
  for row = 1, rows do
    lines[row] = table.concat(counts, ",", (row - 1) * columns + 1, row * columns)
  end
  local south = math.max(0, math.min(rest, rest // 2 + math.random(-2, 2)))
  local side = (rows == 1 or math.random(2) == 1) and "s" or "n"
  return game:position(("%s %d,%d %s"):format(table.concat(lines, "/"), south, rest - south, side))
end

return exhaust
