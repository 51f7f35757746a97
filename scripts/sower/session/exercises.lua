-- Lessons, puzzles and second tries at a mistake are all one thing: a position in which only some
-- moves are right. A wrong move is told but not played. The game waits meanwhile; see visits.lua.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local text = require "sower.base.text"
local visits = require "sower.session.visits"

---What a face is told of an exercise.
---@class sower.Task
---@field kind "lesson"|"puzzle"|"retry"
---@field number integer of the lesson or the mistake, or the level of the puzzle
---@field count? integer of lessons or mistakes
---@field title string
---@field task string
---@field solved? boolean

---@class sower.Exercise
---@field task sower.Task
---@field answers string[] the right moves, best first
---@field reply? string what to say after a right move, and
---@field nudge? string after a wrong one
---@field reasons? sower.Reason[] for the first answer
---@field choices? sower.Choice[] the judge's view of each move
---@field helped? boolean it took a hint or a second try

local exercises = { commands = {} }
local commands = exercises.commands

local TOP_LEVEL = 9

---Tells a wrong answer, which is then not to be played: missed, a sower.Told with `nudge` or `choice`
---@param session sower.Session
---@param told sower.Told
---@return boolean
function exercises.refuses(session, told)
  local exercise = session.exercise
  if not exercise or exercise.task.solved or lists.set(exercise.answers)[told.move] then return false end
  told.kind, told.nudge, exercise.helped = "missed", exercise.nudge, true
  for _, choice in ipairs(exercise.choices or {}) do
    if choice.move == told.move then told.choice = choice end
  end
  session:emit(told)
  return true
end

---Tells a right answer, once it has been played: solved { reply?, reasons?, best? }
---@param session sower.Session
---@param move string
function exercises.accept(session, move)
  local exercise = session.exercise
  if not exercise or exercise.task.solved then return end
  local task, is_best = exercise.task, move == exercise.answers[1]
  if task.kind == "puzzle" and not exercise.helped then session.puzzles.level = math.min(task.number + 1, TOP_LEVEL) end
  task.solved, session.paused = true, session.state:turn() ~= "chance"
  local solved = { kind = "solved", reply = exercise.reply, reasons = is_best and exercise.reasons or nil }
  solved.best = task.kind == "retry" and not is_best and exercise.answers[1] or nil
  session:emit(solved)
end

local function pose(session, exercise, task)
  if exercise.position then visits.show(session, { moves = {} }, 0, session.game:position(exercise.position)) end
  session.exercise = lists.copy(exercise, { task = task })
  session:emit { kind = "posed" }
end

local courses = setmetatable({}, { __mode = "k" }) -- the lessons of each game

---{ number? } -> posed; or { list = true } -> lessons { titles }
function commands.learn(session, command)
  local game, lessons, number = session.game, require "sower.analysis.lessons", command.number or 1
  local function teach(course)
    courses[game] = course
    if command.list then
      return session:emit { kind = "lessons", titles = lists.map(course, function(lesson) return lesson.title end) }
    end
    local lesson = course[number] or errors.fail("%s has %s", game.name, text.count(#course, "lesson"))
    pose(
      session,
      lesson,
      { kind = "lesson", number = number, count = #course, title = lesson.title, task = lesson.task }
    )
  end
  local known = courses[game] or lessons.written(game)
  if known then return teach(known) end
  session:start_work("learn", function() return lessons.found(game) end, teach)
end

---{ level? } -> posed. Each one that is solved at the first try makes the next one harder.
function commands.puzzle(session, command)
  local game, puzzles = session.game, session.puzzles
  local level = command.level or puzzles.level
  if math.type(level) ~= "integer" or level < 1 or level > TOP_LEVEL then
    errors.fail("the levels of puzzles are 1 to %d", TOP_LEVEL)
  end
  puzzles.level, puzzles.count = level, puzzles.count + 1
  local function job() return require("sower.analysis.puzzles").find(game, level, session.seed + puzzles.count) end
  session:start_work(
    "puzzle",
    job,
    function(puzzle) pose(session, puzzle, { kind = "puzzle", number = level, title = "Puzzle", task = puzzle.task }) end
  )
end

-- The mistakes of the people who played; if they made none, or bots played, anyone's.
local function mistakes(session)
  local all, own = {}, {}
  for _, remark in ipairs(session.review.remarks) do
    all[#all + 1] = remark.kind ~= "unclear" and remark or nil
    own[#own + 1] = all[#all] == remark and session.seats[remark.side] == "human" and remark or nil
  end
  return own[1] and own or all, all
end

local function retry(session, list, number)
  local game, whole, remark = session.game, session:whole(), list[number]
  local function job()
    local state = whole.state:copy()
    for _ = remark.index, #whole.moves do
      state:undo()
    end
    return require("sower.analysis.reasons").of(game, state, remark.best)
  end
  session:start_work("retry", job, function(reasons)
    local task = ("%s played %s here. Find a better move."):format(text.capital(remark.side), remark.played.move)
    visits.show(session, session:whole(), remark.index - 1)
    pose(
      session,
      { answers = remark.sound, reasons = reasons, choices = remark.choices },
      { kind = "retry", number = number, count = #list, title = "Move " .. remark.number, task = task }
    )
  end)
end

local function complete(session, what)
  visits.come_back(session)
  session:emit { kind = "completed", what = what }
end

---{ index? } -> posed. The mistake at that index of the game's moves; or else the next from here.
function commands.retry(session, command)
  if not session.review then errors.fail "the game has not been reviewed yet; `review` finds its mistakes" end
  local own, all = mistakes(session)
  local away = session.away
  local here = away and away.trunk == away.game and lists.shared(session.moves, away.game.moves) or 0
  local wanted = command.index or away and away.line == away.game and here + 1
  for _, list in ipairs { own, all } do
    for number, remark in ipairs(list) do
      if remark.index == wanted then return retry(session, list, number) end
    end
  end
  if command.index or not own[1] then errors.fail("there is no mistake %s", command.index and "there" or "to retry") end
  for number, remark in ipairs(own) do
    if remark.index > here then return retry(session, own, number) end
  end
  retry(session, own, 1)
end

----> posed; or after the last, returned and completed { what }
function commands.next(session)
  local task = (session.exercise or errors.fail "there is no lesson, puzzle or mistake to go on from").task
  if task.kind == "puzzle" then return commands.puzzle(session, {}) end
  if task.number == task.count then return complete(session, task.kind) end
  if task.kind == "lesson" then return commands.learn(session, { number = task.number + 1 }) end
  local own, all = mistakes(session)
  retry(session, task.count == #own and own or all, task.number + 1)
end

return exercises
