-- The game on the table: its moves, and who plays each side. `run` takes a command, and returns what
-- happened and how things stand, all as plain data. A face may read a session's fields, but changes
-- it only through `run`; the other methods are for the commands, in session/commands.lua.
local Bot = require "sower.players.bot"
local autosave = require "sower.session.autosave"
local certainty = require "sower.analysis.certainty"
local commands = require "sower.session.commands"
local errors = require "sower.base.errors"
local exercises = require "sower.session.exercises"
local judge = require "sower.analysis.judge"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"
local sides = require "sower.game.sides"
local text = require "sower.base.text"
local visits = require "sower.session.visits"

---@class sower.Snapshot
---@field board sower.Picture
---@field moves string[] those played
---@field ahead string[] those that follow in this line, or that were taken back
---@field legal string[] none if listing them fails
---@field seats table<string, string>
---@field verdict? { winner: string, why: string }
---@field over boolean
---@field paused boolean
---@field due? "work"|"bot"|"rules" what `advance` would do: wait for the work, ask a bot, or play a forced
---pass or draw lots. Else a person is awaited
---@field work? { kind: string, share: number? }
---@field away? sower.Whereabouts nil while the game itself is on the table
---@field exercise? sower.Task
---@field review? sower.Review
---@field decided? string the side that is certain to win

---@class sower.Failure: sower.Problem
---@field bot? string the side whose bot was thinking

---@class sower.Session: sower.Record
---@field state sower.State replaced, never changed
---@field undone string[] the next to redo is last
---@field seats table<string, string> "human", or a bot's spec
---@field chosen? boolean whether the user named the players
---@field reseats? boolean unless they did, the next record that is loaded brings its players
---@field named? boolean its record names its own players
---@field lines sower.Line[]
---@field away? sower.Away
---@field exercise? sower.Exercise
---@field puzzles { level: integer, count: integer } the level reached, and how many have been set
---@field work? sower.Work
---@field review? sower.Review of the game as it stands
---@field decided? string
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
---@param options { seed: integer, time: number?, autosaves: boolean?, reseats: boolean? }
---@return sower.Session
function Session.new(game, options)
  local self = setmetatable({ seats = {}, thinkers = {}, events = {} }, Session)
  self.seed, self.time, self.autosaves = options.seed, options.time, options.autosaves
  self.reseats = options.reseats
  self:begin { game = game }
  return self
end

---Does one command of session/commands.lua. If it fails, the last event is `{ kind = "failed", problem }`.
---@param command { kind: string, [string]: any }
---@return table[] events each with a `kind`
---@return sower.Snapshot
function Session:run(command)
  local ok, problem = errors.try(commands[command.kind], self, command)
  if self.work and not self.work.is_wanted() then self:stop_work() end
  for _, thinker in pairs(self:over() and self.thinkers or {}) do
    thinker:conclude(self)
  end
  -- Saving replays the game, so a run of moves that nobody typed is saved at its end.
  if self.autosaves and self.changed and not (ok and command.kind == "advance" and self:due()) then
    local saved, why = errors.try(autosave.write, self)
    if not saved and not self.unsaved then self:emit { kind = "unsaved", problem = why } end
    self.changed, self.unsaved = false, not saved
  end
  if not ok then self:emit { kind = "failed", problem = problem } end
  local ahead = {}
  for i, move in ipairs(self.undone) do
    ahead[#self.undone + 1 - i] = move
  end
  local snapshot = {
    board = picture.of(self.game, self.state),
    moves = lists.copy(self.moves),
    ahead = ahead,
    legal = self:legal_moves(),
    seats = lists.copy(self.seats),
    verdict = self.verdict,
    over = self:over(),
    paused = self.paused,
    due = self:due(),
    work = self.work and { kind = self.work.kind, share = self.work.share },
    away = visits.whereabouts(self),
    exercise = self.exercise and lists.copy(self.exercise.task),
    review = self.review,
    decided = self.decided,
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

---The game's own start, moves and state, whatever is on the table.
---@return sower.Session|table
function Session:whole() return self.away and self.away.game or self end

---@return string[] sides those that have a player, in order of play
function Session:sides() return table.move(self.game.plan.seats, 1, self.game.plan.players, 1, {}) end

---Away from the game, a person moves for every side until the bots are told to `go`.
---@param side? string
---@return boolean
function Session:is_human(side) return self.seats[side] == "human" or self.away ~= nil and not self.away.live end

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

---@return "work"|"bot"|"rules"|nil
function Session:due()
  if self.work then return "work" end
  if self:over() or self.paused then return nil end
  local moves, problem = self:legal_moves()
  if problem or moves[1] == "pass" or self.state:turn() == "chance" then return "rules" end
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
  if saved.game ~= self.game then self.puzzles = { level = 1, count = 0 } end
  self.lines, self.away, self.exercise, self.review, self.decided = saved.lines or {}, nil, nil, nil, nil
  self.game, self.start, self.moves, self.state = saved.game, start, moves, state
  self.tags, self.comments, self.verdict =
    saved.tags or { Date = os.date "%Y-%m-%d" }, saved.comments or {}, saved.verdict or nil
  self.undone, self.passes, self.paused, self.file, self.named = {}, {}, false, saved.file, saved.named
  local seated = self.chosen and self.seats or { south = "human" }
  self.seats = {}
  for _, side in ipairs(self.game.plan.seats) do
    self.seats[side] = seated[side] or judge.opponent()
  end
  self:emit { kind = "begun" }
  self:look_for_decision()
end

---The game as it is to be saved.
---@param keep_names? boolean of the players in a record that was loaded, in place of those seated
---@return sower.Record
function Session:record(keep_names)
  local tags = lists.copy(self.tags)
  for _, side in ipairs(sides.ALL) do -- even one that this game lacks, since `resume` trusts these tags
    local name, who = text.capital(side), self.seats[side]
    tags[name] = keep_names and (self.named or not who) and tags[name] or who
  end
  return lists.copy(lists.copy(self, self:whole()), { tags = tags })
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

---Starts a job in the background, in place of any other. `advance` waits for it, and then calls `done`.
---@param kind string
---@param job sower.Job
---@param done fun(result: any)
---@param of_game? boolean it is about the game, so it goes on whatever is on the table
function Session:start_work(kind, job, done, of_game)
  local function subject() return (of_game and self:whole() or self).state end
  local state = subject()
  self:stop_work()
  self.work = require("sower.session.work").start(job, {
    kind = kind,
    done = done,
    is_wanted = function() return subject() == state end,
  })
end

function Session:stop_work()
  local work = self.work
  self.work = nil
  if work then work:stop() end
end

---Ends the processes of the bots, and of any work.
function Session:close()
  self:stop_work()
  for side in pairs(self.thinkers) do
    self:dismiss(side)
  end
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

---Says once that the result is certain.
function Session:look_for_decision()
  if self.decided or self.away or self:over() then return end
  local certain = certainty.of(self.game, self.state)
  self.decided = certain and certain.winner
  if certain then self:emit(lists.copy(certain, { kind = "decided" })) end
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
  if exercises.refuses(self, moved) then return end
  if not self.away then
    if table.remove(self.undone) ~= move then self:branch(#self.moves) end
    self.changed, self.review = true, nil
  end
  self.state, self.moves[#self.moves + 1], self.paused = after, move, false
  if move ~= "pass" then self.passes = {} end
  self:emit(moved)
  if self.away then visits.keep_moves(self) end
  exercises.accept(self, move)
  self:look_for_decision()
end

return Session
