-- The prompt's side of a session: sends it commands, tells its events, and draws its snapshots.
local Lines = require "sower.view.lines"
local board = require "sower.view.board"
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local input = require "sower.faces.prompt.input"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local out = require "sower.faces.out"
local parts_of = require("sower.game.moves").parts
local prose = require "sower.view.prose"
local story = require "sower.view.story"
local system = require "sower.system"
local text = require "sower.base.text"
local typed = require "sower.faces.prompt.typed"

---@class sower.Screen
---@field session sower.Session
---@field now sower.Snapshot from the last command
---@field notation? string in which moves are shown, if not Sower's own
---@field flipped? boolean
---@field shown? sower.Picture what the last board showed
---@field unshown? boolean the board is due to be drawn
---@field resting? boolean a lesson or a puzzle has just been solved, so nobody is asked for a move
---@field notes table[] the events that are to be told under it
---@field top integer the count of lines written when the last command was typed
---@field turn table[] the moves of a reply that are yet to be told
---@field offered table[] the moves of this round for which `watch` was offered
---@field failure? sower.Failure the last error of a script
---@field debugger? sower.Debugger
---@field web? sower.Web
---@field done? boolean
local Screen = {}
Screen.__index = Screen

local HOLD = 2 -- seconds that a bot's moves may go untold while it thinks on
local PROGRESS = 0.1 -- seconds between looks at how far some work has come
local MAX_LISTED = 18 -- moves, under the board
local STORY_HEIGHT = 8 -- lines for a move, where a screen has room for two boards

---@param session sower.Session
---@return sower.Screen
function Screen.new(session) return setmetatable({ session = session, top = 0, turn = {}, notes = {} }, Screen) end

---Whether no person is seated.
---@return boolean
function Screen:is_watching()
  for side in pairs(self.now.seats) do
    if self.session:is_human(side) then return false end
  end
  return true
end

-- The words for events are loaded when they are first needed.
local function news() return require "sower.view.news" end

local function drawing(self, picture, view)
  local session, game, players, humans = self.session, self.session.game, {}, 0
  for _, side in ipairs(session:sides()) do
    humans = humans + (self.now.seats[side] == "human" and 1 or 0)
  end
  for side, who in pairs(self.now.seats) do
    local name = who == "human" and session.named and session.reseats and session.tags[text.capital(side)] or who
    players[side] = name == "human" and humans == 1 and "you" or text.line(name)
    if self.now.away and not self.now.away.line then
      players[side] = side == session.start:turn() and "you" or "opponent"
    end
  end
  view.flipped, view.players = self.flipped, players
  return "\n" .. board.draw(game, picture, view, out.style()) .. "\n"
end

---@param picture sower.Picture
---@param view sower.View
function Screen:draw(picture, view) out.say(drawing(self, picture, view)) end

local ONWARD = {
  lesson = "Press Enter to go on.",
  puzzle = "Press Enter for another puzzle, or type `return` to go back to the game.",
  retry = "Press Enter for the next mistake, play on from here, or `return` to the game.",
}

-- What a person is to do in a lesson, a puzzle or a visit.
local function add_guidance(self, lines)
  local task, where =
    self.now.exercise, news().whereabouts(self.now, self.now.ahead[1] and self:spell(self.now.ahead[1]))
  local advice = task and ONWARD[task.kind]
    or "`forward` and `back` step, a move tries another line, and `return` goes back."
  if task and not task.solved then
    lines:add(lines.style.paint("bold", news().heading(task)))
    lines:paragraph(task.task)
    advice = "`hint` gives the answer, `next` skips this, and `return` goes back to the game."
    -- A lesson's own words must suit a browser too.
    if task.kind == "lesson" and task.number == 1 then
      advice = "Type the move and press Enter. Playable holes are marked with [brackets].\n" .. advice
    end
  elseif where and not task then
    lines:paragraph(where)
  end
  if input.interactive then lines:add(lines.style.paint("dim", advice)) end
end

-- A long list is cut to its words, and an example of each other form of move.
local function choices(moves)
  if #moves <= MAX_LISTED then return table.concat(moves, " ") end
  local forms, seen = {}, {}
  for _, move in ipairs(moves) do
    local parts = parts_of(move)
    local form = parts.word or parts.count and "a hole and a count" or parts.to and "from where to where" or "a hole"
    forms[#forms + 1], seen[form] = not seen[form] and (parts.word or form .. ", as in " .. move) or nil, true
  end
  return table.concat(forms, "; ") .. ". `moves` lists them all."
end

-- The board, with what has changed since it was last shown unless it is `plain`, and what can be done next.
local function scene(self, plain)
  local now, playable, style = self.now, {}, out.style()
  local moves = not now.over and (self.session:is_human(now.board.turn) or now.paused) and now.legal or {}
  local needs_list -- brackets do not say enough
  if self.resting or now.board.turn == "chance" then moves = {} end
  for _, move in ipairs(moves) do
    local parts = parts_of(move)
    playable[parts.hole or ""], needs_list = true, needs_list or parts.word or parts.to or parts.count
  end
  local before = not plain and self.shown and self.shown.line ~= now.board.line and self.shown or nil
  local lines = Lines.new(style)
  lines:add(drawing(self, now.board, { before = before, playable = playable, mid_move = now.over or self.resting }))
  if now.over then
    lines:add(story.result(self.session.game, now.board, now.verdict, style))
    if input.interactive and not now.away then
      lines:add(style.paint("dim", "`new` plays again, `review` looks for mistakes, `quit` leaves."))
    end
  elseif needs_list and moves[1] ~= "pass" then
    lines:paragraph(choices(moves), "Choose: ")
  elseif (moves[1] or ""):find "^x%l" then
    lines:add("Take one of the holes in brackets, such as %s.", moves[1])
  end
  for _, event in ipairs(self.notes) do
    local words = table.concat(news().sentences(self.session.game, event, now), " ")
    if event.kind ~= "decided" then
      lines:paragraph(words)
    elseif now.decided and not now.over then
      lines:paragraph(words .. (self:is_watching() and "" or " `finish` skips to the end."))
    end
  end
  if now.away then add_guidance(self, lines) end
  return tostring(lines)
end

local function fits_two_boards(self) return out.fits(2 * (2 * self.session.game.plan.rows + 8 + STORY_HEIGHT)) end

---A legal move, in the notation that the player has chosen.
---@param move string
---@param line? string the position before it, if that is not the one on the table
---@return string
function Screen:spell(move, line)
  if not self.notation then return move end
  local game = self.session.game
  local state = line and game:position(line) or self.session.state
  return require("sower.records.notations").show(self.notation, game, state, move)
end

---The same for moves that follow each other.
---@param moves string[]
---@param from? integer how many moves of the game come before them, if they do not start on the table
---@return string[]
function Screen:spell_line(moves, from)
  if not self.notation then return moves end
  local game = self.session:whole()
  local state = (from and game.start or self.session.state):copy()
  for i = 1, from or 0 do
    state:play(game.moves[i])
  end
  return lists.map(moves, function(move)
    local word = require("sower.records.notations").show(self.notation, self.session.game, state, move)
    state:play(move)
    return word
  end)
end

---The same for moves that are to be told.
---@param turn sower.Told[]
---@return sower.Told[]
function Screen:spelt(turn)
  return lists.map(turn, function(told) return lists.copy(told, { move = self:spell(told.move, told.before.line) }) end)
end

-- The lines left for the next turn, if the typed move is to stay in sight with the board and the prompt.
local function room(self, is_last)
  if not (input.interactive and out.height()) or self:is_watching() then return nil end
  local boards = not is_last and fits_two_boards(self) and 2 or 1
  local left = out.height() - (out.lines - self.top) - boards * prose.height(scene(self, self.now.exercise)) - 2
  if left < 1 then return nil end -- nothing would be gained by saying less
  return is_last and left or left // 2
end

---Tells the moves that were held back.
---@param is_last? boolean no other turn follows in this round
function Screen:tell_turn(is_last)
  local turn = self.turn
  if not turn[1] then return end
  self.turn = {}
  local words, is_abridged = story.turn(self.session.game, self:spelt(turn), "plays", out.style(), room(self, is_last))
  out.say(words)
  local is_new_round = turn[1].by == "person" and self.now.seats[turn[1].side] == "human"
  if is_new_round or self:is_watching() then self.offered = {} end
  if is_abridged then table.move(turn, 1, #turn, #self.offered + 1, self.offered) end
end

function Screen:show()
  self:tell_turn(true)
  local words = scene(self)
  -- In a lesson the words matter more than the marks of what has changed.
  if self.now.exercise and not out.fits(out.lines - self.top + prose.height(words)) then words = scene(self, true) end
  out.say(words)
  self.shown, self.unshown, self.notes = self.now.board, false, {}
end

local tell = {}

local function say_news(self, event)
  for _, sentence in ipairs(news().sentences(self.session.game, event, self.now)) do
    out.paragraph(sentence)
  end
end

local function show_afresh(self)
  self:tell_turn()
  self.shown, self.unshown, self.offered = nil, true, {}
end

function tell.begun(self)
  self.shown, self.unshown, self.failure, self.offered = nil, true, nil, {}
end

-- A bot's reply is told as a whole, with the passes that it forces: that fits a terminal, and a run of
-- passes takes one line.
function tell.moved(self, event, is_last)
  self.turn[#self.turn + 1], self.unshown = event, true
  local is_passing = event.move == "pass" or self.now.legal[1] == "pass"
  local goes_on = event.by ~= "person" and self.now.due and (is_passing or input.interactive and not self:is_watching())
  if not goes_on then self:tell_turn(is_last and not self.now.due) end
end

function tell.missed(self, event)
  local words, is_abridged = story.turn(self.session.game, { event }, "would play", out.style(), out.height() and 5)
  out.say(words)
  say_news(self, event)
  self.offered = is_abridged and { event } or self.offered
end

function tell.undone(self, event)
  say_news(self, event)
  if self.now.paused then out.say "`go` lets play go on." end
  show_afresh(self)
end

function tell.resigned(self) self.unshown = true end

-- In a pipe each warning keeps to one line, for scripts to read.
function tell.loaded(self, event)
  local say = input.interactive and out.paragraph or out.say
  for line in table.concat(news().sentences(self.session.game, event, self.now), "\n"):gmatch "[^\n]+" do
    say(line)
  end
end

function tell.returned(self, event)
  show_afresh(self)
  say_news(self, event)
end

tell.skipped = tell.returned
tell.settled, tell.reloaded, tell.forgotten = say_news, say_news, say_news

function tell.visited(self)
  if not self.unshown then show_afresh(self) end
end

tell.posed = show_afresh

function tell.printed(self, event)
  self:tell_turn()
  if event.once then return notices.once(event.text) end
  out.warn(event.text)
end

function tell.trapped(self, event)
  self:tell_turn()
  self.debugger:converse_with(self.session.thinkers[event.side], event.why)
end

function tell.unsaved(_, event)
  out.warn(("The game is not being saved for `resume`: %s\n`save FILE` keeps it elsewhere."):format(event.problem))
end

function tell.failed(_, event) errors.throw(event.problem) end

local NOTED = { solved = true, branched = true, completed = true, decided = true }

---Tells what came of a command. Raises if it failed.
---@param events table[]
---@param now sower.Snapshot
function Screen:tell(events, now)
  local last
  self.now, self.resting = now, self.resting and (now.exercise or {}).solved
  for _, event in ipairs(events) do
    if event.by == "person" or event.kind == "visited" then self.resting = false end
    if event.kind == "solved" then self.resting = now.exercise.kind ~= "retry" end
    last = not NOTED[event.kind] and event or last
    if NOTED[event.kind] and not (event.kind == "branched" and now.exercise) then table.insert(self.notes, event) end
  end
  for _, event in ipairs(events) do
    if tell[event.kind] then tell[event.kind](self, event, event == last) end
  end
end

---Has the session do a command, and tells what came of it. Raises if it failed.
---@param command table
---@return table[] events
function Screen:run(command)
  local events, now = self.session:run(command)
  if self.web then self.web:publish(command, events, now) end
  self:tell(events, now)
  return events
end

---Takes a step of whatever is due. This is the one place where the prompt waits for the session.
---@param seconds number
---@return table[] events
function Screen:wait(seconds)
  io.stdout:flush()
  local work = self.session.work
  if self.web then self.web:attend() end
  if self.session.work ~= work then return {} end
  return self:run {
    kind = "advance",
    seconds = self.web and self.web.SLICE or seconds,
    compile = not self.web,
    stops = self.debugger and self.debugger:for_bot(),
  }
end

---Runs a command, and waits for any work that it starts.
---@param command table
---@return table event the last one, which holds the result
function Screen:await(command)
  local before, events = self.session.work, self:run(command)
  local work, progress = self.session.work, out.progress()
  while work and work ~= before and self.session.work == work do
    if work.share then progress(work.share, "reviewing") end
    events = self:wait(PROGRESS)
  end
  if work and work.share then progress() end
  return events[#events] or work and work ~= before and errors.fail("`%s` was stopped", work.kind)
end

---The one move that a player means, after asking for the direction if need be.
---@param line string
---@return string?
function Screen:move_from(line)
  local session = self.session
  local move = typed.move(session.game, session.state, line, self.notation)
    or errors.fail("`%s` is not a move; `moves` lists them", text.excerpt(line))
  local meanings = typed.meanings(self.now.legal, move)
  if #meanings == 1 then return meanings[1] end
  local function towards(way) return holes.after(session.game.plan, session.state:turn() or "south", move, way) end
  local question = ("Which way: + (counterclockwise, to %s) or - (clockwise, to %s)? "):format(towards(1), towards(-1))
  if not input.interactive then out.say(question) end
  local answer = input.line(question)
  local way = answer and typed.way(answer)
  if way and way ~= "" then return move .. way end
  if answer and not way then input.push_back(answer) end
end

---Has forced passes and bots' moves played, until a person has to choose or the game is over.
function Screen:advance()
  local told = system.now()
  repeat
    if system.now() >= told + HOLD then
      told = system.now()
      self:tell_turn()
    end
    -- Where two boards would push a person's own move off the screen, only the second is drawn, and
    -- it shows the changes of both moves.
    local is_new_turn = self.now.due == "bot" and self.unshown and self.shown and self.shown.turn ~= self.now.board.turn
    if is_new_turn and (self:is_watching() or not self.turn[1] and fits_two_boards(self)) then self:show() end
    self:wait(HOLD)
  until not self.now.due
  if self.unshown then self:show() end
end

return Screen
