-- A game, a snapshot and an event, as the page wants them. scripts/web/types.js describes the results.
local about = require "sower.view.about"
local board = require "sower.view.board"
local holes = require "sower.game.holes"
local judgement = require "sower.view.judgement"
local lists = require "sower.base.lists"
local moves = require "sower.game.moves"
local news = require "sower.view.news"
local notations = require "sower.records.notations"
local places = require "sower.game.places"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local story = require "sower.view.story"
local text = require "sower.base.text"

local display = {}

local FIRST_STEPS, LAST_STEPS = 200, 50 -- of a longer move; those between are told in one
local MAX_PATH = 400 -- seeds that are shown falling in one lap
local MAX_GIST = 12 -- sentences under the board
local WAYS = { "↺ Counterclockwise", [-1] = "↻ Clockwise" }
local PLAIN = { paint = function(_, words) return words end, width = math.maxinteger, unicode = true }

local function title_of(pit)
  return (pit:gsub("^(%l+) ", function(seat) return text.capital(seat) .. "'s " end))
end

---@param game sower.Game
---@param picture sower.Picture
---@return table
function display.game(game, picture)
  local told = game.about
  local function option(name)
    local declared = game.options[name]
    local choices = spec.choices(declared)
    return {
      name = name,
      value = spec.show(game.settings[name]),
      about = declared.about and text.line(declared.about),
      choices = choices and lists.map(choices, spec.show),
      min = declared.min,
      max = declared.max,
    }
  end
  return {
    id = game.script.source.bundled and game.id or nil,
    name = game.name,
    home = about.home(game),
    source = told.source,
    aliases = told.aliases,
    rules = lists.append(lists.copy(told.rules), told.changes),
    readings = told.readings,
    options = lists.map(about.open_options(game.options), option),
    notations = lists.map(notations.of_moves(game), function(notation) return notation.name end),
    piece = game.plan.piece,
    kinds = lists.map(
      game.plan.pieces,
      function(kind) return { name = kind.name, value = kind.value, colour = kind.colour } end
    ),
    places = lists.map(
      places(game.plan, not picture.scores),
      function(place) return lists.copy(place, { title = title_of(place.name) }) end
    ),
  }
end

local function marks_of(marks)
  return lists.map(
    lists.sorted_keys(marks),
    function(name) return marks[name] == true and name or name .. ": " .. sides.title(marks[name]) end
  )
end

---@param game sower.Game
---@param picture sower.Picture
---@return table<string, table> by the name that events use
function display.pits(game, picture)
  local pits, pieces = {}, picture.pieces or {}
  local function kinds(name) return pieces[name] and next(pieces[name]) and pieces[name] or nil end
  for hole, count in pairs(picture.seeds) do
    pits[hole] = { count = count, kinds = kinds(hole), marks = picture.marks[hole] and marks_of(picture.marks[hole]) }
  end
  for seat, score in pairs(picture.scores or {}) do
    local bonus = 0
    for _, kind in ipairs(game.plan.pieces) do
      bonus = bonus + (kind.value - 1) * (pieces[seat][kind.name] or 0)
    end
    pits[seat .. " store"] = { count = score - bonus, bonus = bonus ~= 0 and bonus or nil, kinds = kinds(seat) }
  end
  for seat, count in pairs(picture.reserves or {}) do
    pits[seat .. " reserve"] = { count = count }
  end
  return pits
end

local function is_same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key in pairs(lists.copy(a, b)) do
    if not is_same(a[key], b[key]) then return false end
  end
  return true
end

local function place_on(track, pit)
  for i, name in ipairs(track) do
    if name == pit then return i end
  end
end

-- Which holes a lap passes over is up to the rules, so its seeds fell wherever the counts have grown.
local function path_of(game, step, before, after)
  local track, grown, left, path = holes.track(game.plan, step.side, step.way), {}, step.count, {}
  for _, pit in ipairs(track) do
    if not grown[pit] and pit ~= step.from and before[pit] then
      grown[pit] = math.max(0, after[pit].count - before[pit].count)
      left = left - grown[pit]
    end
  end
  grown[step.from] = left
  local start = place_on(track, step.from) or 0
  for i = start, start + #track * step.count do
    local pit = track[i % #track + 1]
    if #path == math.min(step.count, MAX_PATH) then break end
    if (grown[pit] or 0) > 0 then
      path[#path + 1], grown[pit] = pit, grown[pit] - 1
    end
  end
  return path
end

local function steps_of(game, told, scenes)
  local steps, words, before, first = {}, {}, display.pits(game, told.before), 1
  for _, scene in ipairs(scenes) do
    -- A sentence appears as what it tells begins.
    words[first], first = scene.text, scene.last + 1
  end
  local resumed = #told.steps - LAST_STEPS
  for i, event in ipairs(told.steps) do
    if i <= FIRST_STEPS or i >= resumed then
      local after, changed = display.pits(game, event.board), {}
      for name, pit in pairs(after) do
        changed[name] = not is_same(pit, before[name]) and pit or nil
      end
      local step = { kind = "gap", count = 0, hand = event.hand, lap = event.lap, pits = changed }
      if i == resumed and i > FIRST_STEPS + 1 then
        step.text = ("On to lap %d."):format(event.lap)
      else
        step.kind, step.from, step.to, step.count, step.text = event.kind, event.from, event.to, event.count, words[i]
        step.path = event.kind == "lap" and path_of(game, event, before, after) or nil
      end
      steps[#steps + 1], before = step, after
    end
  end
  return steps
end

---The words for a move, without its steps.
---@param game sower.Game
---@param told sower.Told
---@return table
---@return sower.Scene[]
function display.words(game, told)
  local verb, scenes = told.kind == "moved" and "plays" or "would play", story.scenes(game, told.steps, told.before)
  local heading = story.turn(game, { lists.copy(told, { steps = {}, thought = false }) }, verb, PLAIN)
  local words = { side = told.side, heading = heading, laps = 0, gist = {} }
  words.lines = story.lines(game, told.steps, told.side, told.before)
  for _, scene in ipairs(scenes) do
    words.laps = scene.lap or words.laps
    local sentence = scene.text:gsub(("^(%s moves) next"):format(text.capital(told.side)), "%1 again")
    if not scene.lap and #words.gist < MAX_GIST then table.insert(words.gist, sentence) end
  end
  if words.laps > 1 then table.insert(words.gist, 1, text.count(words.laps, "lap") .. ".") end
  return words, scenes
end

---@param game sower.Game
---@param events table[]
---@param now sower.Snapshot
---@return table[] told
function display.events(game, events, now)
  local all = {}
  for _, event in ipairs(events) do
    if event.kind == "moved" or event.kind == "missed" then
      local told, scenes = display.words(game, event)
      told.before, told.steps = display.pits(game, event.before), steps_of(game, event, scenes)
      told.follows = event.by == "rules" or nil
      table.insert(all, told)
    end
    local lines = news.sentences(game, event, now)
    local hole = event.kind == "hinted" and moves.parts(event.move).hole or nil
    if lines[1] then table.insert(all, { lines = lines, hole = hole }) end
  end
  return all
end

local function choice(game, side, move)
  local parts = moves.parts(move)
  local function pit(name) return (name == "store" or name == "reserve") and side .. " " .. name or name end
  local track = parts.way and holes.track(game.plan, side, parts.way) or {}
  local at = place_on(track, parts.hole)
  return {
    move = move,
    label = WAYS[parts.way]
      or parts.to and "To " .. title_of(pit(parts.to))
      or parts.count and tostring(parts.count)
      or parts.take and "Take"
      or parts.hole and "Sow"
      or text.capital((move:gsub("_", " "))),
    hole = pit(parts.hole),
    towards = at and track[at % #track + 1] or pit(parts.to),
    take = parts.take,
  }
end

local function remark_of(remark)
  local mark, better = judgement.remark(remark)
  local where = { index = remark.index, number = remark.number, side = remark.side, move = remark.played.move }
  return lists.copy(where, { mark = mark, better = better, sure = remark.kind ~= "unclear" })
end

-- A player's spec may hold a path or a command, which a friend has no need to see.
local function player_of(who)
  local name, level = who:match "^@?([^:]*)", who:match "[:,]level=(%d+)"
  return text.line(name:match "[^/]*$") .. (level and ", level " .. level or "")
end

---@param session sower.Session
---@param now sower.Snapshot
---@param invited table<string, any> by seat
---@return table
function display.now(session, now, invited)
  local game, picture, task, review = session.game, now.board, now.exercise, now.review
  local function seat(side)
    local who, is_exercise = now.seats[side], now.away and not now.away.line
    local kind = invited[side] and "friend" or who == "human" and "human" or "bot"
    if is_exercise then
      kind, who = side == session.start:turn() and "human" or "bot", "opponent"
    end
    local score = picture.scores and picture.scores[side]
    return { name = side, title = text.capital(side), kind = kind, player = player_of(who), score = score }
  end
  local counters = board.counters(game, picture)
  counters[#counters + 1] = (picture.out or 0) > 0 and picture.out .. " out of the game" or nil
  return {
    pits = display.pits(game, picture),
    seats = lists.map(session:sides(), seat),
    legal = lists.map(now.over and {} or now.legal, function(move) return choice(game, picture.turn, move) end),
    counters = counters,
    played = #now.moves,
    ahead = #now.ahead,
    turn = picture.turn,
    result = now.over and story.result(game, picture, now.verdict, PLAIN) or nil,
    due = now.due,
    work = now.work,
    paused = now.paused,
    decided = now.decided,
    away = now.away and { line = now.away.line, words = news.whereabouts(now) },
    exercise = task and { title = news.heading(task), task = task.task, solved = task.solved },
    review = review
      and { points = review.points, scale = review.scale, remarks = lists.map(review.remarks, remark_of) },
  }
end

return display
