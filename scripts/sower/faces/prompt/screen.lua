-- The prompt's side of a session: sends it commands, tells its events, and draws its snapshots.
local Lines = require "sower.view.lines"
local board = require "sower.view.board"
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local input = require "sower.faces.prompt.input"
local out = require "sower.faces.out"
local prose = require "sower.view.prose"
local story = require "sower.view.story"
local system = require "sower.system"
local text = require "sower.base.text"
local typed = require "sower.faces.prompt.typed"

---@class sower.Screen
---@field session sower.Session
---@field now sower.Snapshot from the last command
---@field flipped? boolean
---@field shown? sower.Picture what the last board showed
---@field unshown? boolean the board is due to be drawn
---@field top integer the count of lines written when the last command was typed
---@field turn table[] the moves of a reply that are yet to be told
---@field offered table[] the moves of this round for which `watch` was offered
---@field failure? sower.Failure the last error of a script
---@field debugger? sower.Debugger
---@field done? boolean
local Screen = {}
Screen.__index = Screen

local HOLD = 2 -- seconds that a bot's moves may go untold while it thinks on
local STORY_HEIGHT = 8 -- lines for a move, where a screen has room for two boards

---@param session sower.Session
---@return sower.Screen
function Screen.new(session) return setmetatable({ session = session, top = 0, turn = {} }, Screen) end

---Whether no person is seated.
---@return boolean
function Screen:is_watching() return self.now.seats.south ~= "human" and self.now.seats.north ~= "human" end

local function drawing(self, picture, view)
  local game, seats, players = self.session.game, self.now.seats, {}
  for side, who in pairs(seats) do
    local both = seats.south == seats.north and game.plan.players == 2
    players[side] = who == "human" and not both and "you" or text.line(who)
  end
  view.flipped, view.players = self.flipped, players
  return "\n" .. board.draw(game, picture, view, out.style()) .. "\n"
end

---@param picture sower.Picture
---@param view sower.View
function Screen:draw(picture, view) out.say(drawing(self, picture, view)) end

-- The board, with what has changed since it was last shown, and what can be done next.
local function scene(self)
  local now, playable, style = self.now, {}, out.style()
  local moves = not now.over and (now.seats[now.board.turn] == "human" or now.paused) and now.legal or {}
  for _, move in ipairs(moves) do
    playable[move:match "^x(%l+%d+)$" or move:match "^%l+%d+" or ""] = true
  end
  local before = self.shown and self.shown.line ~= now.board.line and self.shown or nil
  local lines = Lines.new(style)
  lines:add(drawing(self, now.board, { before = before, playable = playable, mid_move = now.over }))
  if now.over then
    lines:add(story.result(self.session.game, now.board, now.verdict, style))
    if input.interactive then
      lines:add(style.paint("dim", "`new` plays again, `review` looks for mistakes, `quit` leaves."))
    end
  elseif playable[""] and moves[1] ~= "pass" then
    lines:paragraph(table.concat(moves, " "), "Choose: ")
  elseif (moves[1] or ""):find "^x%l" then
    lines:add("Take one of the holes in brackets, such as %s.", moves[1])
  end
  return tostring(lines)
end

local function fits_two_boards(self) return out.fits(2 * (2 * self.session.game.plan.rows + 8 + STORY_HEIGHT)) end

-- The lines left for the next turn, if the typed move is to stay in sight with the board and the prompt.
local function room(self, is_last)
  if not (input.interactive and out.height()) or self:is_watching() then return nil end
  local boards = not is_last and fits_two_boards(self) and 2 or 1
  local left = out.height() - (out.lines - self.top) - boards * prose.height(scene(self)) - 2
  if left < 1 then return nil end -- nothing would be gained by saying less
  return is_last and left or left // 2
end

---Tells the moves that were held back.
---@param is_last? boolean no other turn follows in this round
function Screen:tell_turn(is_last)
  local turn = self.turn
  if not turn[1] then return end
  self.turn = {}
  local words, is_abridged = story.turn(self.session.game, turn, "plays", out.style(), room(self, is_last))
  out.say(words)
  local is_new_round = turn[1].by == "person" and self.now.seats[turn[1].side] == "human"
  if is_new_round or self:is_watching() then self.offered = {} end
  if is_abridged then table.move(turn, 1, #turn, #self.offered + 1, self.offered) end
end

function Screen:show()
  self:tell_turn(true)
  out.say(scene(self))
  self.shown, self.unshown = self.now.board, false
end

local tell = {}

function tell.begun(self)
  self.shown, self.unshown, self.failure, self.offered = nil, true, nil, {}
end

-- To fit a terminal, a bot's reply is told as a whole, with the passes that it forces.
function tell.moved(self, event, is_last)
  self.turn[#self.turn + 1], self.unshown = event, true
  local goes_on = event.by ~= "person" and self.now.due and input.interactive and not self:is_watching()
  if not goes_on then self:tell_turn(is_last and not self.now.due) end
end

function tell.undone(self, event)
  out.say(event.count == 0 and "The game goes on." or ("Took back %s."):format(text.count(event.count, "move")))
  if self.now.paused then out.say "`go` lets play go on." end
  self.shown, self.unshown, self.offered = nil, true, {}
end

function tell.resigned(self) self.unshown = true end

function tell.settled(self, event)
  for _, line in ipairs((story.lines(self.session.game, event.steps, ""))) do
    out.paragraph(line)
  end
end

function tell.loaded(self, event)
  out.say("Loaded %s of %s.", text.count(#self.now.moves, "move"), self.session.game.name)
  if event.notice then out.say(text.safe(event.notice)) end
end

function tell.reloaded(self, event)
  local parting = event.parting
  out.say("Reloaded %s.", self.session.game.name)
  if not parting then return end
  local where = parting.move and ("at move %d, %s: %s"):format(parting.number, parting.move, text.safe(parting.why))
    or "before move 1: they start from another position"
  out.paragraph(("The new rules part from this game %s."):format(where))
  local advice = "The game stands just before that; `redo` plays on under the new rules, with %s to come."
  out.paragraph(advice:format(text.count(event.left, "move")))
end

function tell.printed(self, event)
  self:tell_turn()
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

---Has the session do a command, and tells what came of it. Raises if it failed.
---@param command table
---@return table[] events
function Screen:run(command)
  local events
  events, self.now = self.session:run(command)
  for i, event in ipairs(events) do
    if tell[event.kind] then tell[event.kind](self, event, i == #events) end
  end
  return events
end

---The one move that a player means, after asking for the direction if need be.
---@param line string
---@return string?
function Screen:move_from(line)
  local session = self.session
  local move = typed.move(session.game, session.state, line)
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
    if is_new_turn and (self:is_watching() or fits_two_boards(self)) then self:show() end
    io.stdout:flush()
    self:run { kind = "advance", seconds = HOLD, compile = true, stops = self.debugger and self.debugger:for_bot() }
  until not self.now.due
  if self.unshown then self:show() end
end

return Screen
