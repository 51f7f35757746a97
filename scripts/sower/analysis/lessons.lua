-- The lessons of a game: those that its author wrote, or else ones made from examples of its rules.
local Script = require "sower.game.script"
local catalogue = require "sower.game.catalogue"
local core = require "sower.core"
local errors = require "sower.base.errors"
local examples = require "sower.analysis.examples"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local spec = require "sower.game.spec"
local system = require "sower.system"
local text = require "sower.base.text"
local wander = require "sower.analysis.wander"

local lessons = {}

local MEMORY = 16 -- MiB, for a file of lessons
local MOST = 11 -- lessons that are made, after the first
local TEXTS = { "title", "position", "task", "reply", "nudge" }
local KEYS = { "answers", table.unpack(TEXTS) }

---@class sower.Lesson
---@field title string
---@field position string
---@field task string what to know, and what to do
---@field answers string[] the moves that do it
---@field reply? string for a right move
---@field nudge? string for a wrong one

-- Written lessons

local function checked(game, given, complain)
  if type(given) ~= "table" then complain "it must be a table, with a `title` and a `task`" end
  spec.known_keys(given, KEYS, "a lesson", complain)
  local lesson = {}
  for _, key in ipairs(TEXTS) do
    local is_needed = key == "title" or key == "task"
    if type(given[key]) ~= "string" and (is_needed or given[key] ~= nil) then
      complain("`%s` must be text in quotes", key)
    end
    lesson[key] = given[key] and text.line(given[key])
  end
  local ok, state = errors.try(game.position, game, lesson.position or tostring(game:start()))
  if not ok then complain("%s", state.message) end
  local moves = state:moves()
  if not moves[1] or state:turn() == "chance" then complain "no player is to move in its position" end
  local answers = type(given.answers) == "string" and text.words(given.answers) or given.answers or moves
  if type(answers) ~= "table" or not answers[1] then complain '`answers` must list moves, as in { "c1", "d1" }' end
  lesson.position, lesson.answers = tostring(state), {}
  for i, move in ipairs(answers) do
    local legal, after = errors.try(state.play, state:copy(), tostring(move))
    if not legal then complain("%s", after.message) end
    lesson.answers[i] = after:last_move()
  end
  return lesson
end

-- NAME.lua may have its lessons in lessons/NAME.lua, where editing them leaves the rules' hash alone.
local function file_beside(source)
  local path = ("%s/lessons/%s"):format(files.folder_of(source.path), source.path:match "[^/]*$")
  if source.bundled then return core.asset(path) and { path = path, text = core.asset(path), bundled = true } end
  return system.stat(path) and errors.check(catalogue.read(path)) or nil
end

local function run(source)
  local script = Script.new("rules", source, MEMORY)
  local ok, result = errors.try(script.call, script, nil, "files.run", source.path, source.text)
  script.box:close()
  return ok and (result or {}) or not ok and errors.throw(result)
end

---The author's lessons, which are for the game's usual options. Raises, naming the lesson, if one is bad.
---@param game sower.Game
---@return sower.Lesson[]?
function lessons.written(game)
  if spec.list(game.settings, game.options) ~= "" then return nil end
  local source = game.lessons and game.script.source or file_beside(game.script.source)
  if not source then return nil end
  local given, complain, course = game.lessons or run(source), errors.at("script", source.path), {}
  if type(given) ~= "table" or given[1] == nil then complain "the lessons must be a list, with a table for each" end
  for number, lesson in ipairs(given) do
    course[number] = checked(
      game,
      lesson,
      function(format, ...) complain("lesson %d: %s", number, format:format(...)) end
    )
  end
  return course
end

-- Lessons that are made

-- A title, what to know, and what to look for.
local WORDS = {
  relay = { "Sowing on", "A move can go on for more than one lap%s.", "that does" },
  capture = { "Capturing", "A move can capture%s.", "that captures in this way" },
  seize = { "Capturing to sow again", "A move can capture, and sow what it has captured%s.", "that does" },
  move = { "Carrying", "The rules can carry pieces from one place to another%s.", "that has them do it" },
  mark = { "Marking a hole", "A move can change the mark on a hole%s.", "that does" },
  turn = { "Who moves next", "A move can change who is to move next%s.", "that does" },
  say = { "A special case", "Sometimes the game has this to say%s", "that leads to it" },
  finish = { "The end", "A move can end the game%s.", "that ends it" },
}

local function rule_named_in(game, why)
  local all = lists.append(lists.copy(game.about.rules), game.about.changes)
  local number = math.tointeger(tonumber((why or ""):match "[Rr]ule (%d+)"))
  return all[number] and ("Rule %d: %s"):format(number, all[number])
end

local function lesson_from(game, example)
  local state, moves = example.state, example.state:moves()
  local lesson = { position = tostring(state), answers = moves, reply = rule_named_in(game, example.why) }
  local seat = state:turn() ~= "south" and (" You are %s."):format(text.capital(state:turn())) or ""
  if example.kind == "refusal" then
    lesson.title = "A move that is not allowed"
    lesson.task = ("Here %s.%s Play a move that is allowed."):format(example.why:gsub("%.$", ""), seat)
    return lesson
  end
  lesson.answers = { example.move }
  for _, move in ipairs(moves) do
    if move ~= example.move and examples.topics(game, state, move)[example.key] then
      table.insert(lesson.answers, move)
    end
  end
  local title, fact, goal = table.unpack(WORDS[example.kind])
  local why = example.why and ": " .. example.why:gsub("%.$", "") .. (example.kind == "say" and "." or "") or ""
  local request = #lesson.answers == #moves and ("Play %s to see it."):format(example.move)
    or ("Find a move %s."):format(goal)
  lesson.title, lesson.task = title, ("%s%s %s"):format(fact:format(why), seat, request)
  return lesson
end

local function first_lesson(game)
  for state, moves in wander(game, game:start(), 0) do
    if state:turn() ~= "chance" and moves[1] ~= "pass" then
      local task = "You are %s. Holes are named by column and row, and the ones in [brackets] can be played. "
        .. "Type a move, such as %s%s, and see where the %ss go."
      local ways = moves[1]:find "[-+]$" and " (+ sows counterclockwise, - clockwise)" or ""
      task = task:format(text.capital(state:turn()), moves[1], ways, game.plan.piece)
      return { title = "A first move", position = tostring(state), task = task, answers = moves }
    end
  end
  errors.fail("%s gives no player a move, so there is nothing to teach", game.name)
end

---A first move, and then a lesson for each thing that random play shows the rules to do.
---@param game sower.Game
---@return sower.Lesson[]
function lessons.found(game)
  require("sower.compiler.native").prepare(game, false)
  local _ <close> = game.script:override("print", nil)
  local course = { first_lesson(game) }
  for i, example in ipairs(examples.find(game, MOST)) do
    course[i + 1] = lesson_from(game, example)
  end
  return course
end

return lessons
