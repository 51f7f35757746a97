-- Seats an outside UCI engine: `uci:COMMAND ARG... [;OPTION=VALUE...]`.
local Process = require "sower.os.process"
local budgets = require "sower.players.budget"
local errors = require "sower.base.errors"
local notation = require "sower.players.uci.notation"
local notices = require "sower.base.notices"
local protocol = require "sower.players.uci.protocol"
local spelling = require "sower.base.spelling"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.Engine: sower.Player
---@field game sower.Game
---@field words string[]
---@field settings { name: string, value: string }[]
---@field offered string[] the names of the options that it has announced
---@field process? sower.Process
---@field sent integer the length of the last position line; a shorter one means a new game
local Engine = {}
Engine.__index = Engine

local START_SECONDS = 20

---@param line string
---@param game sower.Game
---@return sower.Engine
function Engine.start(line, game)
  notation.require_board(game, "UCI")
  local self = setmetatable(
    { spec = "uci:" .. line, game = game, words = {}, settings = {}, offered = {}, sent = math.maxinteger },
    Engine
  )
  local command = line:match "^[^;]*"
  if system.stat(text.trim(command)) then
    self.words[1], command = text.trim(command), ""
  end
  for word in command:gsub('"(.-)"', function(quoted) return quoted:gsub(" ", "\0") end):gmatch "%S+" do
    table.insert(self.words, (word:gsub("\0", " ")))
  end
  if not self.words[1] then errors.fail "write uci:COMMAND" end
  for name, value in line:gmatch ";([^=;]+)=([^;]*)" do
    table.insert(self.settings, { name = text.line(name), value = text.line(value) })
  end
  if game.spec ~= "oware" then
    notices.once(
      ("UCI cannot tell an engine the rules: it must itself be set to play %s."):format(text.line(game.spec))
    )
  end
  return self
end

function Engine:fail(what)
  self:close()
  errors.raise("engine", "%s: %s", self.spec, what)
end

-- Sends a line, and returns what follows the reply's first word.
function Engine:ask(line, reply, seconds)
  local process, deadline, last = assert(self.process), system.now() + seconds, nil
  process:send(line, seconds)
  while true do
    local answer, trouble = process:receive(deadline)
    if answer and answer:match "^%s*(%S*)" == reply then return answer:match "^%s*%S+%s*(.*)$" end
    if trouble == "ended" then
      return self:fail("the engine quit" .. (last and ", saying: " .. text.excerpt(last) or ""))
    end
    if system.now() > deadline or trouble then return self:fail(("ran out of time (no `%s`)"):format(reply)) end
    last = answer
    if reply == "uciok" and #self.offered < 1000 then
      self.offered[#self.offered + 1] = tostring(answer):match "^option name (.-) type "
    end
  end
end

local function launch(self)
  self.process, self.sent = Process.spawn(self.words), math.maxinteger
  self.process.lasting = true
  self:ask("uci", "uciok", START_SECONDS)
  local is_offered = {}
  for _, name in ipairs(self.offered) do
    is_offered[name:lower()] = true
  end
  for _, setting in ipairs(self.settings) do
    if self.offered[1] and not is_offered[setting.name:lower()] then
      self:fail(("the engine has no option `%s`%s"):format(setting.name, spelling.suggest(setting.name, self.offered)))
    end
    self.process:send(("setoption name %s value %s"):format(setting.name, setting.value), START_SECONDS)
  end
end

---Starts the program if need be, and waits until it is ready for a new game.
function Engine:prepare()
  if not self.process then launch(self) end
  if self.sent == 0 then return end
  self.process:send("ucinewgame", START_SECONDS)
  self:ask("isready", "readyok", START_SECONDS)
  self.sent = 0
end

local function choose(self, state, budget)
  local position = protocol.position_line(self.game, state)
  if not self.process or #position <= self.sent then self:prepare() end
  self.sent = #position
  self.process:send(position, 1)
  local go = budget.nodes and not budget.time and "go nodes " .. budget.nodes
    or ("go movetime %d"):format(budget.time or 1000)
  local answer = self:ask(go, "bestmove", budgets.allowance(budget)):match "^%S*"
  local move = notation.move(answer) or self:fail(("answered `%s`, which is not a move"):format(text.excerpt(answer)))
  local legal, problem = errors.try(state.play, state:copy(), move)
  return legal and move or self:fail(("answered `%s`, but %s"):format(answer, problem.message))
end

---@param state sower.State
---@param budget? sower.Budget
---@return string
function Engine:move(state, budget)
  local ok, answer = errors.try(choose, self, state, budget or {})
  if ok then return answer end
  answer.position = tostring(state)
  return errors.throw(answer)
end

function Engine:close()
  if self.process then
    self.process:send("quit", 0)
    self.process.ended = nil -- having closed its output is not having quit
    self.process:stop()
  end
  self.process = nil
end

return Engine
