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
local SECONDS = 0.6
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
  local own = game.script:call(nil, "rules.lessons")
  local source = own and game.script.source or file_beside(game.script.source)
  if not source then return nil end
  local given, complain, course = own or run(source), errors.at("script", source.path), {}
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
  discard = { "Out of the game", "Pieces can leave the game, and count for nobody%s.", "that makes them leave" },
  lots = { "Drawing lots", "After some moves Sower draws lots, which can give%s.", "that brings a draw" },
  choice = { "Another kind of move", "Not every move is a sowing%s.", "of that kind" },
  mark = { "Marking a hole", "A move can mark a hole, or clear its mark%s.", "that does" },
  again = { "Moving again", "You can earn another move%s.", "that earns one" },
  turn = { "Who moves next", "A move can change who is to move next%s.", "that does" },
  say = { "A special case", "Some moves get this ruling%s.", "that gets it" },
  finish = { "The end", "A move can end the game%s.", "that ends it" },
  refusal = { "A move that is not allowed", "Mind which holes you may play%s.", "that is allowed" },
}

local RELAY = "occupied lift" -- the words of a rule that describes one
local CUES = { capture = "captur take", seize = "captur take", finish = "game lost loses win" } -- it has one of these
local LONG_RULE = 300 -- characters; a longer one would push the board off a small screen

local function share_of(words, rule)
  local shared, count = 0, 0
  for word in words:lower():gmatch "%a%a%a+" do
    shared, count = shared + (rule:lower():find(word:sub(1, 5), 1, true) and 1 or 0), count + 1
  end
  return shared / math.max(1, count)
end

-- The rule that a reason names, or else the one that has nearly all its words.
local function rule_for(game, kind, why)
  local all, best, most = lists.append(lists.copy(game.about.rules), game.about.changes), nil, 0.7
  for number, rule in ipairs(all) do
    local is_about_it = not CUES[kind] or share_of(CUES[kind], rule) > 0
    local share = why:find("[Rr]ule " .. number .. "%f[%D]") and 2 or is_about_it and share_of(why, rule) or 0
    if share > most or share == most and number > #game.about.rules then
      best, most = number, share
    end
  end
  return best and ("Rule %d: %s"):format(best, (tostring(all[best]):gsub("%. With [%l_]+=.*", ".")))
end

local function reason_in(game, example)
  for _, mark in ipairs(example.kind == "mark" and game.plan.marks or {}) do
    if mark.name == example.why and mark.about then return ("%s (%s)"):format(mark.name, text.line(mark.about)) end
  end
  return example.why and example.why:gsub("%.$", "")
end

local function lesson_from(game, example)
  local state, moves, is_refusal = example.state, example.state:moves(), example.kind == "refusal"
  local answers = { not is_refusal and example.move or nil }
  for _, move in ipairs(moves) do
    local is_right = is_refusal or move ~= example.move and examples.topics(game, state, move)[example.key]
    answers[#answers + 1] = is_right and move or nil
  end
  local title, fact, goal = table.unpack(WORDS[example.kind])
  local why, rule =
    reason_in(game, example), rule_for(game, example.kind, example.kind == "relay" and RELAY or example.why or "")
  local is_long = rule and #rule > LONG_RULE
  local task = { fact:format(why and ": " .. why or ""), not is_long and rule or nil }
  task[#task + 1] = state:turn() ~= "south" and ("You are %s."):format(text.capital(state:turn())) or nil
  task[#task + 1] = #answers == #moves and not is_refusal and ("Play %s to see it."):format(example.move)
    or ("Find a move %s."):format(goal)
  return {
    title = title,
    position = tostring(state),
    task = table.concat(task, " "),
    answers = answers,
    reply = is_long and rule or nil,
  }
end

local function first_lesson(game)
  for state, moves in wander(game, game:start(), 0) do
    if state:turn() ~= "chance" and moves[1] ~= "pass" then
      local task = "You are %s. Holes are named by column and row, and the marked ones can be played. "
        .. "Play a move, such as %s%s, and see where the %ss go."
      local ways = moves[1]:find "[-+]$" and " (+ sows counterclockwise, - clockwise)" or ""
      task = task:format(text.capital(assert(state:turn())), moves[1], ways, game.plan.piece)
      return { title = "A first move", position = tostring(state), task = task, answers = moves }
    end
  end
  errors.fail("%s gives no player a move, so there is nothing to teach", game.name)
end

---A first move, and then a lesson for each thing that random play shows the rules to do.
---@param game sower.Game
---@param seconds? number the most processor time for that play
---@return sower.Lesson[]
function lessons.found(game, seconds)
  require("sower.compiler.native").prepare(game, false)
  local _ <close> = game.script:override("print", nil)
  local course, uses = { first_lesson(game) }, {}
  for i, example in ipairs(examples.find(game, MOST, seconds or SECONDS)) do
    local lesson, use = lesson_from(game, example), (uses[example.kind] or 0) + 1
    course[i + 1], uses[example.kind] = lesson, use
    if use > 1 then lesson.title = ("%s, part %d"):format(lesson.title, use) end
  end
  return course
end

return lessons
