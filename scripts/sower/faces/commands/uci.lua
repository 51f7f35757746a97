-- sower uci [BOT]: serves a bot over UCI.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local Process = require "sower.os.process"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local notation = require "sower.players.uci.notation"
local protocol = require "sower.players.uci.protocol"
local spec = require "sower.game.spec"
local system = require "sower.system"
local text = require "sower.base.text"

local uci = {}

local SLICE = 100 -- milliseconds of thought between looks at the input
local LONGEST = 60000

local function reply(format, ...)
  io.write(text.line(format:format(...)), "\n")
  io.stdout:flush()
end

local function report(thought, nodes)
  if type(thought) == "string" then return reply("info string %s", thought) end
  if type(thought) ~= "table" then return end
  local letters = {}
  for i, move in ipairs(thought.line) do
    letters[i] = notation.letter(move)
  end
  local score = thought.wins_in and 10000
    or thought.loses_in and -10000
    or math.type(thought.value) == "integer" and thought.value
    or math.floor((thought.value - 0.5) * 2000)
  reply("info depth %d nodes %d score cp %d pv %s", thought.depth, nodes, score, table.concat(letters))
end

---@class sower.Server
---@field bot sower.Player
---@field state? sower.State
---@field input sower.Process
---@field waiting string[] lines that came in while the bot was thinking
local Server = {}
Server.__index = Server

-- Whether to stop thinking. Other commands wait their turn.
function Server:told_to_stop()
  while true do
    local line, trouble = self.input:receive(system.now())
    local word = line and line:match "%S+"
    if word == "isready" then
      reply "readyok"
    elseif line then
      table.insert(self.waiting, line)
    end
    if word == "stop" or word == "ponderhit" then return true end
    if word == "quit" or trouble == "ended" then return "leaving" end
    if not line then return false end
  end
end

-- A bot cannot be told to stop, so a long think is cut into slices; a search's memory carries
-- its work from one to the next.
function Server:go(words)
  local state = self.state
  if not state or state:over() then return reply "bestmove 0000" end
  local limits, began = protocol.limits(words, state:turn()), system.now()
  local nodes = 0
  local move, thought
  local time = limits.endless and math.huge or limits.time or (limits.depth or limits.nodes) and LONGEST or 1000
  repeat
    local start = system.now()
    local slice = math.max(1, math.min(SLICE, time - (start - began) * 1000))
    local budget = limits.nodes and { nodes = limits.nodes, time = limits.time }
      or { time = slice, depth = limits.depth }
    move, thought = self.bot:move(state, budget)
    local found = type(thought) == "table" and thought or { nodes = 0, depth = 0 }
    nodes = nodes + found.nodes
    local finished = limits.nodes
      or found.depth >= (limits.depth or math.huge)
      or (system.now() - start) * 1000 < slice / 2
    local out_of_time = (system.now() - began) * 1000 >= time - 1
    local stop = not out_of_time and self:told_to_stop()
    if finished and limits.endless then system.sleep(SLICE // 5) end
  until out_of_time or stop == true or stop and limits.endless or finished and not limits.endless
  report(thought, nodes)
  reply("bestmove %s", notation.letter(move --[[@as string]]))
end

local function describe(name, option, value)
  if option.choices then
    return ("option name %s type combo default %s var %s"):format(name, value, table.concat(option.choices, " var "))
  end
  if type(value) == "boolean" then return ("option name %s type check default %s"):format(name, value) end
  return ("option name %s type spin default %d min %d max %d"):format(name, value, option.min, option.max)
end

---@param options table
function uci.run(options)
  local game = Game.load(options.game)
  notation.require_board(game, "UCI")
  local input = setmetatable({ input = 0, buffer = "" }, Process)
  local server = setmetatable({ state = game:start(), input = input, waiting = {} }, Server)
  local commands = {}
  local function seat(line)
    local bot = Bot.load(line, game, options.seed or os.time())
    bot:prepare(true)
    if server.bot then server.bot:close() end
    server.bot = bot
  end
  function commands.ucinewgame() seat(server.bot and server.bot.spec or options.bot) end
  function commands.setoption(words)
    local key, value = words:lower():match "^name%s+(%S+)%s+value%s+(%S+)"
    local name, given = spec.parse(server.bot.spec)
    given[key or errors.fail "expected `name NAME value VALUE`"] = value
    seat(spec.join(name, spec.list(given)))
  end
  function commands.uci()
    reply("id name Sower %s %s", require "sower.base.version", server.bot.spec)
    reply "id author The Sower project"
    local bot = server.bot --[[@as sower.Bot]]
    for _, name in ipairs(lists.sorted_keys(bot.options or {})) do
      reply("%s", describe(name, bot.options[name], bot.settings[name]))
    end
    reply "uciok"
  end
  function commands.isready() reply "readyok" end
  function commands.go(words) server:go(words) end
  function commands.position(words)
    server.state = nil -- rather no move than one for the last position
    server.state = protocol.position(game, words)
  end

  commands.ucinewgame()
  for line in function() return table.remove(server.waiting, 1) or (input:receive()) end do
    local word, rest = line:match "^%s*(%S*)%s*(.*)$"
    if word == "quit" then break end
    local ok, problem = pcall(commands[word] or function() end, rest)
    if not ok then reply("info string %s", problem) end
    if not ok and word == "go" then reply "bestmove 0000" end
  end
end

return uci
