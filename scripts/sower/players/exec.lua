-- Seats any program that reads and writes lines of JSON: `exec:COMMAND ARG...`.
local Engine = require "sower.players.engine"
local budgets = require "sower.players.budget"
local dkjson = require("sower.base.libraries").dkjson
local errors = require "sower.base.errors"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local questions = require "sower.players.questions"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.ExecPlayer: sower.Engine
---@field playing? boolean it has been told of a game, and not yet of its result
---@field never_reads? boolean
local Program = Engine.dialect "program"

local START_SECONDS, PARTING_SECONDS = 10, 2
local LATE = "ran out of time (does it end its answer with a newline, and flush its output?)"

---Nothing is started until it is needed.
---@param command string
---@param game sower.Game
---@param seed integer
---@return sower.ExecPlayer
function Program.new(command, game, seed)
  local words = Engine.words_of(command)
  if not words[1] then errors.fail "write exec:COMMAND, as in 'exec:python3 bot.py'" end
  return setmetatable({ spec = "exec:" .. command, game = game, words = words, seed = seed }, Program) --[[@as sower.ExecPlayer]]
end

function Program:tell(message, seconds)
  self.process:send(dkjson.encode(message) --[[@as string]], seconds)
end

-- What it prints for its author is shown once it has answered; after a failure it is in the message.
function Program:show_log()
  for _, line in ipairs(self:log()) do
    notices.show(line)
  end
end

-- Whether it has read of the new game, and is still there.
local function announce(self)
  local game = self.game
  self.process.grace, self.playing = PARTING_SECONDS, true
  self:tell({
    type = "start",
    game = game.spec,
    name = game.name,
    options = setmetatable(lists.copy(game.settings), { __jsontype = "object" }),
    seats = game.plan.seats,
    seed = self.seed & 0x7FFFFFFF,
  }, START_SECONDS)
  return self.process:await_reading(system.now() + START_SECONDS) and not self.process:ready()
end

---Tells the program of a new game. It is started first, or again if it has left after the last one.
function Program:prepare()
  if self.process and (self.playing or announce(self)) then return end
  self:show_log()
  self:close()
  if not self.never_reads then -- one such wait is enough for a match
    self:launch()
    self.never_reads = not announce(self) and not self.process:ready()
  end
  if self.never_reads then self:fail(("did not read its input within %d seconds"):format(START_SECONDS)) end
end

local function history_of(state)
  local earlier, backwards, moves = state:copy(), {}, {}
  while earlier:last_move() do
    backwards[#backwards + 1] = earlier:last_move()
    earlier:undo()
  end
  for i, move in ipairs(backwards) do
    moves[#backwards + 1 - i] = move
  end
  return moves
end

-- A game may run to thousands of moves, which the encoder would quote one by one on the program's time.
local function as_json(moves)
  local encoded = moves[1] and '["' .. table.concat(moves, '","') .. '"]' or "[]"
  return setmetatable({}, { __tojson = function() return encoded end })
end

function Program:choose(state, budget, moves)
  self:prepare()
  local unasked = self.process:receive(system.now())
  if unasked and unasked:find "%S" then
    self:fail(("wrote `%s` when it had not been asked for a move"):format(text.excerpt(unasked)))
  end
  local ask, deadline = questions.describe(self.game, state), system.now() + budgets.allowance(budget)
  ask.type, ask.moves, ask.history, ask.nodes = "move", state:moves(), as_json(moves or history_of(state)), budget.nodes
  ask.time = (budget.time or not budget.nodes) and budgets.thinking_time(budget) or nil
  ask.clock, ask.clocks, ask.increment = budget.clock, budget.clocks, budget.increment
  self.nodes = 0
  local message, line = ask, nil
  while true do
    self:tell(message, math.max(0, deadline - system.now()))
    line = text.trim(self:hear(deadline, line and "ran out of time" or LATE, line))
    local said = json.decode(line) or {}
    if said.positions == nil then
      local move = said.move or line:match '^"(.*)"$' or line
      if type(move) ~= "string" or move:find "[%s{.:!]" then
        local nonsense = "answered `%s`, which is not a move; anything else must go to its standard error"
        self:fail(nonsense:format(text.excerpt(line)))
      end
      move = self:legal(state, move, line)
      self:show_log()
      return move, type(said.report) == "string" and said.report or nil
    end
    local ok, reply, count = errors.try(
      questions.answer,
      self.game,
      said,
      function() return system.now() > deadline end
    )
    if not ok and reply.kind ~= "input" then errors.throw(reply) end
    if not ok then self:fail(reply.message, line) end
    message, self.nodes = reply, self.nodes + count
  end
end

---@param state sower.State
---@param seat? string
---@param verdict? { winner: string, why: string }
function Program:conclude(state, seat, verdict)
  if not (self.process and self.playing) then return end
  local result = questions.describe(self.game, state)
  result.type, result.seat, result.turn, result.history = "result", seat, nil, history_of(state)
  result.winner, result.why = verdict and verdict.winner or result.winner, verdict and verdict.why
  self:tell(result, PARTING_SECONDS)
  self.process:await_reading(system.now() + PARTING_SECONDS) -- or it could swallow the next game's start, and leave
  self.playing = false
end

return Program
