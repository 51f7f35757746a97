-- Seats an outside UCI engine: `uci:COMMAND ARG... [;OPTION=VALUE...]`.
local Engine = require "sower.players.engine"
local budgets = require "sower.players.budget"
local errors = require "sower.base.errors"
local notation = require "sower.players.uci.notation"
local notices = require "sower.base.notices"
local protocol = require "sower.players.uci.protocol"
local spelling = require "sower.base.spelling"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.UciClient: sower.Engine
---@field settings { name: string, value: string }[]
---@field offered string[] the names of the options that it has announced
---@field sent integer the length of the last position line; a shorter one means a new game
local Client = Engine.dialect "engine"

Client.shakes_hands = true

local START_SECONDS = 20

---@param line string
---@param game sower.Game
---@return sower.UciClient
function Client.new(line, game)
  notation.require_board(game, "UCI")
  local self = setmetatable({ spec = "uci:" .. line, game = game, settings = {}, offered = {} }, Client) --[[@as sower.UciClient]]
  self.words, self.sent = Engine.words_of(line:match "^[^;]*"), math.maxinteger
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

-- Sends a line, and returns what follows the reply's first word.
function Client:ask(line, reply, seconds)
  local deadline, answer = system.now() + seconds, nil
  self.process:send(line, seconds)
  while true do
    answer = self:hear(deadline, ("ran out of time (no `%s`)"):format(reply), answer)
    if answer:match "^%s*(%S*)" == reply then return answer:match "^%s*%S+%s*(.*)$" end
    if reply == "uciok" and #self.offered < 1000 then
      self.offered[#self.offered + 1] = answer:match "^option name (.-) type "
    end
  end
end

local function shake_hands(self)
  self:launch()
  self.process:shut "unread"
  self.sent = math.maxinteger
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
function Client:prepare()
  if not self.process then shake_hands(self) end
  if self.sent == 0 then return end
  self.process:send("ucinewgame", START_SECONDS)
  self:ask("isready", "readyok", START_SECONDS)
  self.sent = 0
end

local function go_line(budget)
  local clocks, increment = budget.clocks, budget.increment
  if clocks then
    return ("go wtime %d btime %d winc %d binc %d"):format(clocks.south, clocks.north, increment, increment)
  end
  return budget.nodes and not budget.time and "go nodes " .. budget.nodes
    or ("go movetime %d"):format(budget.time or 1000)
end

function Client:choose(state, budget)
  local position = protocol.position_line(self.game, state)
  if not self.process or #position <= self.sent then self:prepare() end
  self.sent = #position
  self.process:send(position, 1)
  local answer = self:ask(go_line(budget), "bestmove", budgets.allowance(budget)):match "^%S*"
  local move = notation.move(answer) or self:fail(("answered `%s`, which is not a move"):format(text.excerpt(answer)))
  return self:legal(state, move, answer)
end

function Client:close()
  if self.process then self.process:send("quit", 0) end
  Engine.close(self)
end

return Client
