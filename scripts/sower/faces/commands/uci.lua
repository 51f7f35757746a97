-- sower uci [BOT]: serves a bot over UCI.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local Process = require "sower.os.process"
local Thinker = require "sower.players.thinker"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local lists = require "sower.base.lists"
local notation = require "sower.players.uci.notation"
local notices = require "sower.base.notices"
local protocol = require "sower.players.uci.protocol"
local spec = require "sower.game.spec"
local system = require "sower.system"
local text = require "sower.base.text"

local uci = { about = "Serve a bot as a UCI engine for Oware." }

---@param parser table
function uci.declare(parser)
  parser:argument("bot", "A bot's name or file.", "oware")
  parser:option("--game", "The rules.", "oware"):argname "GAME"
  flags.seed(parser)
end

local USUAL, LONGEST, ENDLESS, HASTY = 1000, 60000, 1 << 30, 100 -- milliseconds to think
local GLANCE = 0.005 -- seconds between looks at the input
local PATIENCE = 0.5 -- seconds for a bot to obey `stop`

local function reply(format, ...)
  io.write(text.line(format:format(...)), "\n")
  io.stdout:flush()
end

local function info(thought)
  if type(thought) == "string" then return "info string " .. thought end
  local letters = lists.map(thought.line, notation.letter)
  local score = (thought.wins or thought.wins_in) and 10000
    or (thought.loses or thought.loses_in) and -10000
    or math.floor(thought.visits and (thought.value - 0.5) * 2000 or thought.value + 0.5)
  return ("info depth %d nodes %d score cp %d pv %s"):format(thought.depth, thought.nodes, score, table.concat(letters))
end

---@class sower.Server
---@field thinker sower.Thinker
---@field played? sower.Played
---@field input sower.Process
---@field waiting string[] lines that came in while the bot was thinking
local Server = {}
Server.__index = Server

-- The next word that concerns the think under way. Other commands wait their turn. It is "done" once
-- no such word can come: the input has ended, or what follows belongs to another `go`.
function Server:hear(seconds)
  for _, line in ipairs(self.waiting) do
    if line:match "%S+" == "go" or line:match "%S+" == "quit" then return "done" end
  end
  local line, trouble = self.input:receive(system.now() + seconds)
  local word = line and line:match "%S+"
  if word == "stop" or word == "ponderhit" then return word end
  if word == "isready" then return reply "readyok" end
  self.waiting[#self.waiting + 1] = line
  return trouble == "ended" and "done" or nil
end

function Server:go(words)
  local played, thinker = self.played, self.thinker
  if not played or played.state:over() then return reply "bestmove 0000" end
  local limits = protocol.limits(words, played.state:turn())
  local time = limits.time or not limits.nodes and (limits.depth and LONGEST or USUAL) or nil
  local budget = { time = limits.endless and ENDLESS or time, nodes = limits.nodes, depth = limits.depth }
  thinker:ask(played, budget, { progress = true })

  -- While it ponders or has no limit, an engine must not answer, even if it has finished.
  local is_held, stop_at, move, said = limits.endless, math.huge, nil, nil
  while is_held or not move do
    local report = not move and thinker:poll(GLANCE) or {}
    if report.failure then errors.throw(report.failure) end
    if report.notice then notices.show(report.notice) end
    local line = (report.progress or report.thought) and info(report.progress or report.thought)
    if line and line ~= said then reply("%s", line) end
    move, said = move or report.move, line or said

    local word = (is_held or not move) and self:hear(move and 1 or 0)
    if word == "stop" or word == "done" and is_held then
      is_held, stop_at = false, math.min(stop_at, system.now())
    elseif word == "ponderhit" and is_held then
      is_held, stop_at = false, system.now() + (time or math.huge) / 1000
    end
    if system.now() >= stop_at then thinker:hurry() end
    if not move and system.now() > stop_at + PATIENCE then
      stop_at = math.huge
      thinker:ask(played, { time = HASTY })
    end
  end
  reply("bestmove %s", notation.letter(move))
end

local function describe(name, option, value)
  if option.choices then
    return ("option name %s type combo default %s var %s"):format(name, value, table.concat(option.choices, " var "))
  end
  if type(value) == "boolean" then return ("option name %s type check default %s"):format(name, value) end
  if math.type(value) == "float" then
    return ("option name %s type string default %s"):format(name, spec.show(value))
  end
  return ("option name %s type spin default %d min %d max %d"):format(name, value, option.min, option.max)
end

---@param options table
function uci.run(options)
  local game = Game.load(options.game)
  notation.require_board(game, "UCI")
  local input = setmetatable({ input = 0, buffer = "" }, Process)
  local server =
    setmetatable({ played = select(2, protocol.position(game, "startpos")), input = input, waiting = {} }, Server)
  local commands = {}
  local bot ---@type any
  local function seat(line)
    local loaded = Bot.load(line, game, options.seed or os.time())
    if loaded.script then loaded:prepare(true) end
    if bot then
      server.thinker:stop()
      bot:close()
    end
    bot, server.thinker = loaded, Thinker.new(loaded)
  end
  function commands.ucinewgame() seat(bot and bot.spec or options.bot) end
  function commands.setoption(words)
    local key, value = words:lower():match "^name%s+(%S+)%s+value%s+(%S+)"
    local name, given = spec.parse(bot.spec)
    given[key or errors.fail "expected `name NAME value VALUE`"] = value
    seat(spec.join(name, spec.list(given)))
  end
  function commands.uci()
    reply("id name Sower %s %s", require "sower.base.version", bot.spec)
    reply "id author The Sower project"
    for _, name in ipairs(lists.sorted_keys(bot.options or {})) do
      reply("%s", describe(name, bot.options[name], bot.settings[name]))
    end
    reply "uciok"
  end
  function commands.isready() reply "readyok" end
  function commands.go(words) server:go(words) end
  function commands.position(words)
    server.played = nil -- rather no move than one for the last position
    server.played = select(2, protocol.position(game, words))
  end

  commands.ucinewgame()
  for line in function() return table.remove(server.waiting, 1) or (input:receive()) end do
    local word, rest = line:match "^%s*(%S*)%s*(.*)$"
    if word == "quit" then break end
    local ok, problem = errors.try(commands[word] or function() end, rest)
    if not ok then reply("info string %s", problem) end
    if not ok and word == "go" then reply "bestmove 0000" end
  end
  server.thinker:stop()
end

return uci
