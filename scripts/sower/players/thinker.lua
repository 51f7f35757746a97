-- A player that thinks in a process of its own, so that it can be watched, hurried and stopped.
-- The process is forked from the loaded player, which itself never plays: what the bot remembers
-- from move to move lives in the child, and ends with it.
local Process = require "sower.os.process"
local budgets = require "sower.players.budget"
local errors = require "sower.base.errors"
local libraries = require "sower.base.libraries"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local system = require "sower.system"
local trace = require "sower.game.trace"

---A game so far.
---@class sower.Played
---@field start sower.State
---@field moves string[]
---@field state sower.State where the moves lead

---What a thinker has to say. A `move` or a `failure` ends the think.
---@class sower.Report
---@field move? string
---@field thought? string|table with the move: what the bot reported, or what its search found
---@field nodes? integer with the move: the positions that it took, if the budget is `metered`
---@field failure? sower.Problem
---@field notice? string a line that the bot printed
---@field progress? table the findings of its search so far
---@field stopped? { why: string? } it waits at one of the debugger's stops, for `inspect`
---@field engine? integer the process group of an outside engine, which must end with the thinker

---@class sower.Thinker
---@field player sower.Player|sower.Bot
---@field seed? integer
---@field process? sower.Process
---@field asked? string the position that it is thinking about
---@field private start? string with `moves`, the game as the child knows it
---@field private moves string[]
---@field private deadline? number
---@field private hurried? boolean
---@field private engine? integer
local Thinker = {}
Thinker.__index = Thinker

local GRACE = 0.25 -- seconds for a late bot to say where it was, before it is killed
local NUDGE = 0.005 -- seconds between reminders to hurry, since one can come between two searches
local MAX_THOUGHT = 1 << 16 -- bytes

local function send(process, message, seconds)
  process:send(libraries.dkjson.encode(message) --[[@as string]], seconds)
end

local function serve(player, seed, parent)
  local game, state = player.game, player.game:start()
  local function stopped(inspect, why)
    send(parent, { stopped = { why = why } })
    for line in parent:lines() do
      local request = libraries.dkjson.decode(line) --[[@as table]]
      local ok, result = errors.try(inspect, table.unpack(request))
      send(parent, { [ok and "result" or "refusal"] = result })
      if request[1] == "resume" then return end
    end
  end
  local seat
  local function think(request)
    if request.start then
      state = request.start == tostring(game:start()) and game:start() or game:position(request.start)
    end
    for _ = 1, request.undo do
      state:undo()
    end
    for _, move in ipairs(request.play) do
      state:play(move)
    end
    if request.conclude then
      player:conclude(state, seat, request.conclude.verdict)
      player:close()
      return {}
    end
    seat = state:turn()
    player:prepare(false)
    if player.process then send(parent, { engine = player.process.pid }) end
    if request.stops and player.evaluation then
      player.evaluation.use()
      player.evaluation.done = nil
    end
    local _ <close> = request.stops and trace.start({ player.script, player.evaluator }, request.stops, stopped, true)
    system.calm()
    request.budget.progress = request.progress and function(found) send(parent, { progress = found }) end
    local move, thought = player:move(state, request.budget)
    thought = type(thought) == "string" and thought:sub(1, MAX_THOUGHT) or thought
    return { move = move, thought = thought, nodes = player.nodes }
  end

  local function relay(line) send(parent, { notice = line }) end
  notices.show = relay
  if seed then player:reseed(seed) end
  for line in parent:lines() do
    local ok, answer = errors.try(think, (libraries.dkjson.decode(line)))
    send(parent, ok and answer or { failure = answer })
  end
end

---Nothing is forked until the first `ask`. To wait for the compiler, call the bot's `prepare`
---before that. An outside engine must not have been started.
---@param player sower.Player
---@param seed? integer in place of the one that the bot was loaded with
---@return sower.Thinker
function Thinker.new(player, seed) return setmetatable({ player = player, seed = seed, moves = {} }, Thinker) end

-- A request that brings the child's game up to date.
local function catch_up(self, played)
  local start, moves = tostring(played.start), played.moves
  local known = start == self.start and self.moves or {}
  local shared = lists.shared(known, moves)
  local request = {
    start = start ~= self.start and start or nil,
    undo = #known - shared,
    play = table.move(moves, shared + 1, #moves, 1, {}),
  }
  table.move(moves, shared + 1, math.max(#moves, #known), shared + 1, known)
  self.start, self.moves = start, known
  return request
end

---Sets the player thinking, and returns at once. A think that was under way is stopped.
---@param played sower.Played
---@param budget sower.Budget
---@param wanted? { progress: boolean?, stops: sower.Stops? } reports besides the answer and what it prints
function Thinker:ask(played, budget, wanted)
  if self.asked then self:stop() end
  if not self.process then
    self.process, self.start = Process.fork(function(parent) serve(self.player, self.seed, parent) end), nil
    self.process.lasting = true
  end
  local request, allowed = catch_up(self, played), budgets.allowance(budget) + GRACE
  request.budget, request.progress = budget, wanted and wanted.progress or nil
  request.stops = wanted and self.player.script and wanted.stops
  send(self.process, request, math.min(allowed, 60))
  self.asked, self.hurried = tostring(played.state), false
  -- An outside engine has time limits of its own, and the debugger stops the clock.
  self.deadline = self.player.script and not (wanted and wanted.stops) and system.now() + allowed or nil
end

---The next report of the think that is under way.
---@param seconds? number how long to wait for one; without it, as long as the bot is allowed
---@return sower.Report? report nil if none has come
function Thinker:poll(seconds)
  local process, patience = assert(self.process), system.now() + (seconds or math.huge)
  local line, trouble, late
  repeat
    if self.hurried then process:hurry() end
    local limit = math.min(patience, self.deadline or math.huge, system.now() + (self.hurried and NUDGE or 60))
    line, trouble = process:receive(limit)
    late = self.deadline and system.now() >= self.deadline
  until trouble ~= "late" or late or system.now() >= patience
  if trouble == "late" and not late then return nil end

  local report = line and libraries.dkjson.decode(line) --[[@as sower.Report?]]
  if not report then
    local place = self.player.place or { file = self.player.spec }
    local kind, message = trouble == "late" and "time" or "script", trouble == "late" and "ran out of time" or "crashed"
    report =
      { failure = { kind = kind, message = message, file = place.file, line = place.line, position = self.asked } }
    self:stop()
  end
  self.engine = report.engine or self.engine
  if report.failure then
    report.failure, self.start, self.engine = errors.from(report.failure), nil, nil
  end
  if report.move or report.failure then self.asked = nil end
  return report
end

---Waits for a report that needs an answer or ends the think. What the bot prints is shown as a notice.
---@return sower.Report
function Thinker:wait()
  while true do
    local report = assert(self:poll())
    if report.notice then notices.show(report.notice) end
    if not (report.notice or report.progress or report.engine) then return report end
  end
end

---Has a search give its best move so far. The move still comes from `poll` or `wait`.
function Thinker:hurry() self.hurried = true end

---After a report that it has stopped: a sower.Inspect. The service "resume" lets it go on.
---@param service string
---@param ... any
---@return any
function Thinker:inspect(service, ...)
  send(self.process, { service, ... })
  local reply = self:wait() --[[@as table]]
  return (reply.refusal or reply.failure) and errors.throw(reply.refusal or reply.failure) or reply.result
end

---Tells an outside engine how the game has ended, and lets it wind up. Any other player is left as it is.
---@param played sower.Played|{ verdict: table? }
function Thinker:conclude(played)
  if not self.engine then return end
  if not self.asked then
    send(self.process, lists.copy(catch_up(self, played), { conclude = { verdict = played.verdict } }), 1)
    self:wait()
    self.engine = nil
  end
  self:stop()
end

---Ends the process, and with it all that the bot remembers. The next `ask` starts another.
function Thinker:stop()
  if self.engine then system.kill(self.engine) end
  if self.process then self.process:stop() end
  self.process, self.asked, self.engine = nil, nil, nil
end
Thinker.__close = Thinker.stop

return Thinker
