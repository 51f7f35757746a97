-- Replays a trace: random games that another program recorded. Its first line is `# play: SPEC FLAGS`. Each
-- game is `game N`, a line for each turn, and `result s`, `n`, `draw` or `cut`. A turn's line is a position
-- without its counters, then the number of positions that the turn could lead to, or `?`. So a trace checks
-- the choice of turns as well as the one played, whatever the moves are called.
local trace = {}

local WINNERS = { s = "south", n = "north", draw = "draw" }
local MOST_POSITIONS = 20000 -- that are looked at within one turn

function trace.read(path)
  local found, number = {}, 0
  for line in io.lines(path) do
    number = number + 1
    local rows, scores, side, turns = line:match "^(%S+) (%d+,%d+) ([sn-]) (%S+)%s*$"
    if line:find "^# play: " then
      found.spec = line:match "^# play: (%S+)"
      found.keeps_scores = not line:find "%-%-no%-stores"
      found.has_own_ending = line:find "%-%-loose%-end" ~= nil
    elseif line:find "^game " then
      found[#found + 1] = {}
    elseif line:find "^result " then
      found[#found].winner = WINNERS[line:match "^result (%l+)"]
    elseif rows then
      local key = rows .. (found.keeps_scores and " " .. scores or "") .. " " .. side
      table.insert(found[#found], {
        key = key,
        turns = tonumber(turns),
        number = number,
        is_end = side == "-",
      })
    end
  end
  assert(found.spec and found[1], path .. " is not a trace")
  return found
end

local function key_of(line, recorded)
  local rows, scores, side = line:match "^(%S+) (%S+) (%S)"
  return rows .. (recorded.keeps_scores and " " .. scores or "") .. " " .. side
end

-- By how many seeds the holes of two positions differ.
local function distance(line, other)
  local total, others = 0, other:match("^%S+"):gmatch "%d+"
  for seeds in line:match("^%S+"):gmatch "%d+" do
    total = total + math.abs(seeds - others())
  end
  return total
end

-- Takes a state from the lowest of these ranks that has any.
local function take_nearest(ranks)
  local nearest = math.huge
  for rank, states in pairs(ranks) do
    if states[1] and rank < nearest then nearest = rank end
  end
  return ranks[nearest] and table.remove(ranks[nearest]), nearest
end

-- The states in which this turn can end, by key, and how many keys there are: nil if they were not all listed.
-- Given a turn to `seek`, it looks first at the positions that are most like that one, and stops soon after
-- finding it. Otherwise it looks at short turns first.
local function outcomes(state, recorded, seek)
  local found, count, seen, looked, ranks, mover = {}, 0, {}, 0, { { state } }, state:turn()
  for from, last_rank in take_nearest, ranks do
    for _, move in ipairs(from:moves()) do
      local to = from:copy():play(move)
      local line = tostring(to)
      if not seen[line] then
        seen[line], looked = true, looked + 1
        if looked > MOST_POSITIONS or seek and found[seek.key] and looked > 200 then return found, nil end
        if to:turn() ~= mover and to:turn() ~= "chance" then
          local key = key_of(line, recorded)
          count, found[key] = count + (found[key] and 0 or 1), found[key] or {}
          table.insert(found[key], to)
        else
          local rank = seek and distance(line, seek.key) or last_rank + 1
          ranks[rank] = ranks[rank] or {}
          table.insert(ranks[rank], to)
        end
      end
    end
  end
  return found, not seek and count or nil
end

local function any_state(found, test)
  for _, states in pairs(found) do
    for _, state in ipairs(states) do
      if test(state) then return true end
    end
  end
  return false
end

-- Recorders differ on whether the last forced passes are played.
local function winner_after_passes(state)
  state = state:copy()
  for _ = 1, 2 do
    if state:moves()[1] == "pass" then state:play "pass" end
  end
  return state:winner()
end

-- A line leaves out the counters, so several states may stand behind it, and all are followed.
-- Returns how many turns agree, and why the next does not. No reason is given if it could not be checked.
local function follow(game, turns, recorded)
  local states = { game:start() }
  if key_of(tostring(states[1]), recorded) ~= turns[1].key then
    return 0, "the game starts at " .. tostring(states[1])
  end
  local function ends_alike(state)
    return winner_after_passes(state) == turns.winner
  end
  for i = 2, #turns do
    local wanted, reached, seen, why = turns[i], {}, {}, "no turn leads to " .. turns[i].key
    for _, state in ipairs(states) do
      local found, count = {}, nil
      if not (turns[i - 1].turns or wanted.is_end) then found = outcomes(state, recorded, wanted) end
      if not found[wanted.key] then
        found, count = outcomes(state, recorded)
      end
      if not (count or found[wanted.key]) then return i - 2 end
      if recorded.has_own_ending and wanted.is_end and any_state(found, ends_alike) then return i - 1 end
      local counts_alike = count == (turns[i - 1].turns or count) or not count
      if counts_alike or recorded.has_own_ending and any_state(found, state.over) then
        for _, to in ipairs(found[wanted.key] or {}) do
          reached[#reached + 1], seen[tostring(to)] = not seen[tostring(to)] and to or nil, true
        end
      elseif found[wanted.key] then
        why = ("there are %d different turns, and the record has %d"):format(count, turns[i - 1].turns)
      end
    end
    if #reached == 0 then return i - 2, ("from %s: %s"):format(states[1], why) end
    states = reached
  end
  if turns.winner and not any_state({ states }, ends_alike) then
    return #turns - 1, "the winner should be " .. turns.winner
  end
  return #turns - 1
end

-- Returns "replays", "replays in part" or "differs", and for the last two, where it stopped.
function trace.replay(recorded, game)
  local agreed, all = 0, 0
  for _, turns in ipairs(recorded) do
    local count, why = follow(game, turns, recorded)
    if why then return "differs", ("line %d: %s"):format(turns[count + 1].number, why) end
    agreed, all = agreed + count, all + #turns - 1
  end
  if agreed == all then return "replays" end
  local extent = ("%d of %d turns were checked; the others follow a turn with too many outcomes"):format(agreed, all)
  return agreed > 0 and "replays in part" or "differs", extent
end

return trace
