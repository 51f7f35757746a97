-- Opponents for people, from level 1 to 8. They go wrong as people do: they overlook moves, lose count in
-- long sowings, forget about the reply, and like to sow big heaps.
local OTHER = { south = "north", north = "south" }

-- Levels 1 to 4 work each move out in their heads.
--   notice: the chance of looking at a move at all.
--   reach:  a sowing that changes this many holes is never followed. With half as many, it is 3 times in 4.
--   wary:   the chance, each move, of also looking at the replies.
-- Levels 5 to 8 search.
--   depth:  in turns. At 2.5, half of the moves are searched 2 turns deep and half 3.
--   whim:   the most that they will give up to sow a big heap, in hundredths of a captured seed.
local LEVELS = {
  { notice = 0.96, reach = 17, wary = 0 },
  { notice = 1, reach = 21, wary = 0.46 },
  { notice = 1, reach = 27, wary = 0.75 },
  { notice = 1, reach = 38, wary = 0.93 },
  { depth = 1.97, whim = 200 },
  { depth = 2.55, whim = 150 },
  { depth = 3.45, whim = 100 },
  { depth = 4.7, whim = 50 },
}
local MAX_NODES = 200000 -- keeps a search short where there are very many moves
local WIN, CAPTURED, REMOVED = 1000000, 100, 10
local UNKNOWN = 5 * CAPTURED -- what a wary player fears from a move that they have not followed

local function lead(state, side) return state:score(side) - state:score(OTHER[side]) end

-- Returns a function that plays a move in the player's head. It gives the gain and the state after the move,
-- or only 0 if the player overlooks the move or loses count.
local function imagination(player, state)
  local side, holes, before = state:turn(), state:holes(), {}
  for i, hole in ipairs(holes) do
    before[i] = state:seeds(hole)
  end
  return function(move)
    if math.random() >= player.notice then return 0 end
    local after, span, removed = state:copy():play(move), player.reach * math.sqrt(math.random()), 0
    for i, hole in ipairs(holes) do
      local fewer = before[i] - after:seeds(hole)
      if fewer ~= 0 then
        span = span - 1
        if span < 0 then return 0 end
        if state:owner(hole) == OTHER[side] then removed = removed + fewer end
      end
    end
    if after:winner() == side then return WIN, after end
    if after:winner() == OTHER[side] then return -WIN, after end
    -- Seeds removed from the opponent's side count a little, since some games keep no score.
    return CAPTURED * (lead(after, side) - lead(state, side)) + REMOVED * math.max(0, removed), after
  end
end

-- The most that the player sees a reply gain. They stop looking once it is `enough` to reject the move.
local function danger(player, side, after, enough)
  if not after then return UNKNOWN end
  if after:turn() ~= OTHER[side] then return 0 end
  local imagine, worst = imagination(player, after), 0
  for _, reply in ipairs(after:moves()) do
    if worst >= enough then break end
    worst = math.max(worst, (imagine(reply)))
  end
  return worst
end

-- From 0 to 1. Each move's chance of having the largest is in proportion to the seeds in its hole.
local function appeal(state, move)
  local hole = move:match "^x(%a+%d+)$" or move:match "^%a+%d+"
  return math.random() ^ (1 / math.max(1, hole and state:seeds(hole) or 1))
end

---@alias sower.Judge fun(move: string, to_beat: number): number a move's worth, exact only if it is above `to_beat`

---@return sower.Judge
local function by_eye(player, state)
  local imagine, wary = imagination(player, state), math.random() < player.wary
  return function(move, to_beat)
    local gain, after = imagine(move)
    if not wary then return gain + appeal(state, move) end
    gain = gain + math.random()
    return gain - danger(player, state:turn(), after, gain - to_beat)
  end
end

---@return sower.Judge
local function by_search(player, state, depth)
  local _, searched = sower.alphabeta(state, { depth = depth, nodes = MAX_NODES, all = true })
  local values = {}
  for _, found in ipairs(searched.moves) do
    values[found.move] = found.value
  end
  return function(move) return values[move] + player.whim * appeal(state, move) end
end

local function is_idle(state, move)
  local side, after = state:turn(), state:copy():play(move)
  return after:turn() == side and lead(after, side) == lead(state, side)
end

---@param state sower.State
---@param level integer from 1 to 8
---@return string move
return function(state, level)
  local player = LEVELS[level]
  local depth = player.depth and math.floor(player.depth + math.random())
  local judge = depth and by_search(player, state, depth) or by_eye(player, state)
  local moves = state:moves()
  local best, best_worth = moves[1], -math.huge
  for _, move in ipairs(moves) do
    local worth = judge(move, best_worth)
    if worth > best_worth then
      best, best_worth = move, worth
    end
  end
  -- Moves that neither score nor end the turn could go round in circles, which a plain search never does.
  return is_idle(state, best) and sower.alphabeta(state, { depth = depth or 1, nodes = MAX_NODES }) or best
end
