-- Finds, by random play, a simple position for each thing that a game's rules can do. The rules give
-- their own reasons, as in s:capture(hole, "made 2 or 3"), so each reason is a topic.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local parts_of = require("sower.game.moves").parts
local picture = require "sower.game.picture"
local text = require "sower.base.text"
local wander = require "sower.analysis.wander"

local examples = {}

local MAX_POSITIONS = 5000
local MOVES_TRIED = 2 -- in each position

---@class sower.Topic
---@field kind "relay"|"capture"|"seize"|"move"|"discard"|"choice"|"lots"|"mark"|"again"|"turn"|"say"|"finish"|"refusal"
---@field why? string the reason that the rules give, the name of the mark, or the refusal
---@field key string

---@class sower.Example: sower.Topic
---@field state sower.State
---@field move string
---@field shows table<string, sower.Topic> all the topics of that move, by key
---@field cost number how hard it is to follow
---@field seen integer how often the topic came up

local TOLD = lists.set { "capture", "seize", "move", "discard", "mark", "again", "turn", "say", "finish", "relay" }

local CHOICES = {
  take = "x and the name of a hole chooses that hole",
  to = "two pits with > between them name where to carry from and to",
  count = "a hole, = and a number say where and how many",
  word = "`%s` is a choice that you type as a word",
}

-- Reasons that differ only in their holes or numbers are one topic.
local function add_topic(topics, kind, why)
  local key = kind .. " " .. (why or ""):gsub("%l?%l?%d+[-+]?", "#")
  topics[key] = topics[key] or { kind = kind, why = why, key = key }
end

---The topics of a legal move.
---@param game sower.Game
---@param state sower.State
---@param move string
---@return table<string, sower.Topic> topics
---@return sower.Event[] events
---@return sower.State after
function examples.topics(game, state, move)
  local events, after = game:events(state, move)
  local topics = {}
  for _, event in ipairs(events) do
    local kind = event.kind == "lap" and event.lap > 1 and "relay" or picture.kind(event)
    if kind == "turn" and event.side == state:turn() then kind = "again" end
    local is_empty = event.kind == "turn" and not event.why or kind == "capture" and event.count == 0
    if TOLD[kind] and not is_empty then
      add_topic(topics, kind, kind == "mark" and event.mark or kind ~= "relay" and event.why or nil)
    end
  end
  if after:turn() == "chance" then add_topic(topics, "lots", text.series(after:moves(), "or")) end
  local parts = parts_of(move)
  for _, part in ipairs { "take", "to", "count", "word" } do
    if parts[part] then add_topic(topics, "choice", CHOICES[part]:format(part == "word" and move or nil)) end
  end
  return topics, events, after
end

-- A hole of the mover's that holds seeds, but may not be sown.
local function refusal(state, moves)
  local way = not parts_of(moves[1]).take and moves[1]:match "^%l+%d+([-+]?)$"
  if not way then return nil end
  local legal = lists.set(lists.map(moves, function(move) return move:match "^%l+%d+" or move end))
  for _, own in ipairs(state:holes(state:turn())) do
    if not legal[own] and state:seeds(own) > 0 then
      local ok, problem = errors.try(state.play, state:copy(), own .. way)
      if not ok and problem.kind == "illegal" then return own .. way, problem.message end
    end
  end
end

local function note(best, topics, state, move, cost)
  local count = #lists.sorted_keys(topics)
  cost = cost + 6 * count + (state:turn() == "south" and 0 or 100)
  for key, topic in pairs(topics) do
    local known = best[key] or { cost = math.huge, seen = 0 }
    if cost < known.cost then
      best[key] = lists.copy(topic, { state = state, move = move, shows = topics, cost = cost, seen = known.seen })
    end
    best[key].seen = known.seen + 1
  end
end

local function examine(game, best, state, moves, count)
  for i = 1, math.min(MOVES_TRIED, #moves) do
    local move = moves[(count + i) % #moves + 1]
    local topics, events, after = examples.topics(game, state, move)
    local cost = (#moves < 3 and 4 or 0) + (after:over() and after:winner() ~= state:turn() and 30 or 0)
    for _, event in ipairs(events) do
      cost = cost + 2 + (event.kind == "lap" and math.abs(event.count - 3) / 2 or 0)
    end
    -- What else happens as a game ends belongs to its ending.
    for key, topic in pairs(after:over() and topics or {}) do
      topics[key] = topic.kind == "finish" and topic or nil
    end
    note(best, topics, state, move, cost)
  end
  local move, why = refusal(state, moves)
  if move then
    local topics = {}
    add_topic(topics, "refusal", why)
    note(best, topics, state, move, #moves)
  end
end

-- An ending is rare among random moves, so the last position of each game is looked at in full.
local function sample(game, seconds)
  local best, count, deadline = {}, 0, os.clock() + seconds
  for round = 1, MAX_POSITIONS do
    local last
    for state, moves in wander(game, game:start(), round) do
      count, last = count + 1, state:turn() ~= "chance" and moves[1] ~= "pass" and state or nil
      if last then examine(game, best, state, moves, count) end
      if count > MAX_POSITIONS or os.clock() > deadline then return best end
    end
    local moves = last and last:moves() or {}
    for first = 1, #moves, MOVES_TRIED do
      examine(game, best, last, moves, first)
    end
  end
  return best
end

local function story_of(game, state, move)
  local _, events, after = examples.topics(game, state, move)
  local function words(event) return ("%s %s %s %d %s"):format(event.kind, event.from, event.to, event.count, event.why) end
  return table.concat(lists.map(events, words), "\n") .. tostring(after:winner()), after
end

-- Empties most of the holes that have no part in the move. A position line begins with its rows.
local function clear_board(game, example)
  local story, after = story_of(game, example.state, example.move)
  local start, columns = example.state, game.plan.columns
  local function without(state, index)
    local rows, rest = tostring(state):match "^(%S+)(.*)$"
    local place, seen = (game.plan.rows - 1 - (index - 1) // columns) * columns + (index - 1) % columns + 1, 0
    local simpler = game:position(rows:gsub("[^,/]+", function()
      seen = seen + 1
      return seen == place and "0" or nil
    end) .. rest)
    return simpler:moves()[1] and story_of(game, simpler, example.move) == story and simpler
  end
  for i, hole in ipairs(start:holes()) do
    if i % 3 > 0 and start:seeds(hole) > 0 and start:seeds(hole) == after:seeds(hole) then
      local ok, simpler = errors.try(without, example.state, holes.number(game.plan, hole))
      example.state = ok and simpler or example.state
    end
  end
end

-- A lesson has only a position line, which does not say what has occurred before.
local function stands_alone(game, example)
  local state = game:position(tostring(example.state))
  return not state:over() and (example.kind == "refusal" or examples.topics(game, state, example.move)[example.key])
end

local ORDER = { relay = 1, refusal = 3, finish = 4 }

---The common before the rare, and endings last. A topic that an earlier example shows has none of its own.
---@param game sower.Game
---@param most integer
---@param seconds number the most processor time for the random play
---@return sower.Example[]
function examples.find(game, most, seconds)
  local _ <close> = game.script:override("print", nil)
  local best, chosen, shown = sample(game, seconds), {}, {}
  local found = lists.map(lists.sorted_keys(best), function(key) return best[key] end)
  table.sort(found, function(a, b) return a.seen > b.seen or a.seen == b.seen and a.key < b.key end)
  for rank = 1, 4 do
    for _, example in ipairs(found) do
      local has_room = #chosen < most - (rank < 4 and 1 or 0)
      if (ORDER[example.kind] or 2) == rank and has_room and not shown[example.key] and stands_alone(game, example) then
        chosen[#chosen + 1], shown = example, lists.copy(shown, example.shows)
        if example.kind ~= "refusal" then clear_board(game, example) end
      end
    end
  end
  return chosen
end

return examples
