-- The game on the table: its moves, and who plays each side. `run` takes a command, and returns what
-- happened and how things stand, all as plain data. A face may read a session's fields, but changes
-- it only through `run`; the other methods are for the commands, in session/commands.lua.
local Bot = require "sower.players.bot"
local autosave = require "sower.session.autosave"
local commands = require "sower.session.commands"
local errors = require "sower.base.errors"
local judge = require "sower.analysis.judge"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"

---@class sower.Snapshot
---@field board sower.Picture
---@field moves string[] those played
---@field legal string[] none if listing them fails
---@field seats table<string, string>
---@field verdict? { winner: string, why: string }
---@field over boolean
---@field paused boolean
---@field due? "bot"|"rules" what `advance` would do: ask a bot, or play a forced pass. Else a person is awaited

---@class sower.Failure: sower.Problem
---@field bot? string the side whose bot was thinking

---@class sower.Session: sower.Record
---@field state sower.State replaced, never changed
---@field undone string[] the next to redo is last
---@field seats table<string, string> "human", or a bot's spec
---@field chosen? boolean whether the user named the players
---@field named? boolean its record names its own players
---@field thinkers table<string, sower.Thinker> by side
---@field thinking? string the side whose bot has been asked
---@field script? sower.Script of the bot that was last asked, to quote from if it fails
---@field paused boolean bots wait for `go`
---@field passes table<integer, boolean> the positions in this run of forced passes
---@field seed integer
---@field time? number milliseconds a move for bots
---@field autosaves? boolean
---@field file? string where this game is saved automatically
---@field changed? boolean since it was saved there
---@field unsaved? boolean the last try failed
---@field debugger? { events: function } plays moves in place of Game:events
---@field private events table[] not yet returned
---@field private listed? { state: sower.State, moves: string[], problem: sower.Problem? }
local Session = {}
Session.__index = Session

---@param game sower.Game
---@param options { seed: integer, time: number?, autosaves: boolean? }
---@return sower.Session
function Session.new(game, options)
  local self = setmetatable({ seats = {}, thinkers = {}, events = {} }, Session)
  self.seed, self.time, self.autosaves = options.seed, options.time, options.autosaves
  self:begin { game = game }
  return self
end

---Does one command of session/commands.lua. If it fails, the last event is `{ kind = "failed", problem }`.
---@param command { kind: string, [string]: any }
---@return table[] events each with a `kind`
---@return sower.Snapshot
function Session:run(command)
  local ok, problem = errors.try(commands[command.kind], self, command)
  -- Saving replays the game, so a run of moves that nobody typed is saved at its end.
  if self.autosaves and self.changed and not (ok and command.kind == "advance" and self:due()) then
    local saved, why = errors.try(autosave.write, self)
    if not saved and not self.unsaved then self:emit { kind = "unsaved", problem = why } end
    self.changed, self.unsaved = false, not saved
  end
  if not ok then self:emit { kind = "failed", problem = problem } end
  local snapshot = {
    board = picture.of(self.game, self.state),
    moves = lists.copy(self.moves),
    legal = self:legal_moves(),
    seats = lists.copy(self.seats),
    verdict = self.verdict,
    over = self:over(),
    paused = self.paused,
    due = self:due(),
  }
  local events = self.events
  self.events = {}
  return events, snapshot
end

---@param event table
function Session:emit(event) table.insert(self.events, event) end

---@return boolean
function Session:over() return self.state:over() or self.verdict ~= nil end

---The game and its position, for something that needs a move to be due.
---@return sower.Game
---@return sower.State
function Session:unfinished()
  if self:over() then errors.fail "the game is over" end
  return self.game, self.state
end

---@param side? string
---@return boolean
function Session:is_human(side) return self.seats[side] == "human" end

---Listing moves plays each one, so it is done once for a position, and its failure is kept.
---@return string[]
---@return sower.Problem?
function Session:legal_moves()
  if not self.listed or self.listed.state ~= self.state then
    local ok, result = errors.try(self.state.moves, self.state)
    self.listed = { state = self.state, moves = ok and result or {}, problem = not ok and result or nil }
  end
  return self.listed.moves, self.listed.problem
end

---@return "bot"|"rules"|nil
function Session:due()
  if self:over() or self.paused then return nil end
  local moves, problem = self:legal_moves()
  if problem or moves[1] == "pass" then return "rules" end
  return not self:is_human(self.state:turn()) and "bot" or nil
end

---Puts a game on the table.
---@param saved table a sower.Record, or as much of one as differs from a new game; or a changed copy of the session
function Session:begin(saved)
  local start, moves = saved.start or saved.game:start(), saved.moves or {}
  local state = start:copy()
  for _, move in ipairs(moves) do
    state:play(move)
  end
  self:close()
  self.game, self.start, self.moves, self.state = saved.game, start, moves, state
  self.tags, self.comments, self.verdict =
    saved.tags or { Date = os.date "%Y-%m-%d" }, saved.comments or {}, saved.verdict or nil
  self.undone, self.passes, self.paused, self.file, self.named = {}, {}, false, saved.file, saved.named
  if not self.chosen then self.seats = { south = "human", north = judge.opponent() } end
  self:emit { kind = "begun" }
end

---The game as it is to be saved.
---@param keep_names? boolean of the players in a record that was loaded, in place of those seated
---@return sower.Record
function Session:record(keep_names)
  local tags = lists.copy(self.tags)
  for side, name in pairs { south = "South", north = "North" } do
    tags[name] = keep_names and self.named and tags[name] or self.seats[side]
  end
  return lists.copy(self, { tags = tags })
end

---Loads the bot for a side, if it is not loaded yet or if `who` names another.
---@param side string
---@param who? string
---@return sower.Thinker
function Session:thinker(side, who)
  if who or not self.thinkers[side] then
    local player = Bot.load(who or self.seats[side], self.game, self.seed + #side + side:byte())
    if who then self:dismiss(side) end
    self.thinkers[side] = require("sower.players.thinker").new(player)
  end
  return self.thinkers[side]
end

---Ends a side's bot, in the middle of a think if need be. It is loaded afresh when it is next due.
---@param side? string
function Session:dismiss(side)
  local thinker = self.thinkers[side]
  if self.thinking == side then self.thinking = nil end
  if not (side and thinker) then return end
  self.thinkers[side] = nil
  thinker:stop()
  thinker.player:close()
end

---Ends the bots' processes.
function Session:close()
  self:dismiss "south"
  self:dismiss "north"
end
Session.__close = Session.close

---Nobody forfeits in a session, so a slow bot gets a long margin.
---@return sower.Budget
function Session:budget() return { time = self.time, margin = 4000 } end

---The game takes another way, so nothing can be redone, and the comments on later moves go.
---@param kept integer how many moves stay as they were
function Session:branch(kept)
  self.undone = {}
  for number in pairs(self.comments) do
    if number > kept then self.comments[number] = nil end
  end
end

---An illegal move raises, and changes nothing.
---@param move string
---@param by "person"|"bot"|"rules"
---@param thought? string what the bot said
function Session:play(move, by, thought)
  if self.verdict then errors.fail "the game is over; `undo` goes back, and `new` starts another" end
  local events, after = (self.debugger or self.game):events(self.state, move)
  local moved = picture.move(self.game, self.state, events, after)
  moved.kind, moved.by, moved.thought, move = "moved", by, thought, moved.move
  self:dismiss(self.thinking)
  if table.remove(self.undone) ~= move then self:branch(#self.moves) end
  self.state, self.moves[#self.moves + 1], self.changed, self.paused = after, move, true, false
  if by ~= "rules" then self.passes = {} end
  self:emit(moved)
end

return Session
