-- Games and bots as users' scripts see them: what the manual promises, and nothing else.
local core = require "sower.core"
local errors = require "sower.base.errors"

local public = {}

local function unless_failed(ok, ...)
  if ok then return ... end
  core.raise(errors.from((...)))
end

---Calls `f`. Users' scripts get its errors as strings.
---@param f function
---@param ... any
---@return any ...
function public.call(f, ...) return unless_failed(pcall(f, ...)) end

local inner = setmetatable({}, { __mode = "k" })

local Game = { __name = "game", __tostring = function(game) return inner[game].spec end }
local Bot = { __name = "bot", __tostring = Game.__tostring }

local function unwrap(outer, class)
  if inner[outer] and getmetatable(outer) == class then return inner[outer] end
  error(("a %s is expected; call its methods with a colon"):format(class.__name), 3)
end

local function check_state(game, state)
  if not game.handle:owns(state) then
    error(("a state of this game, %s, is expected; each sower.load makes a separate game"):format(game.spec), 3)
  end
end

---@class sower.PublicGame
---@field name string
---@field spec string
---@field settings sower.Settings
local games = {}
Game.__index = games

---@return sower.State
function games:start() return unwrap(self, Game):start() end

---@param line string
---@return sower.State
function games:position(line)
  local game = unwrap(self, Game)
  return public.call(game.position, game, line)
end

---@return boolean
---@return string? reason
function games:compile() return unwrap(self, Game):compile() end

function games:interpret() unwrap(self, Game):interpret() end

---@param state sower.State
---@param move string
---@return sower.Event[]
---@return sower.State
function games:events(state, move)
  local game = unwrap(self, Game)
  check_state(game, state)
  if type(move) ~= "string" then error("a move is expected after the state", 2) end
  return public.call(game.events, game, state, move)
end

---@param state sower.State
---@return sower.Verdict?
function games:lookup(state)
  local game = unwrap(self, Game)
  check_state(game, state)
  return public.call(require("sower.players.endgames").lookup, game, state)
end

---@class sower.PublicBot
local bots = {}
Bot.__index = bots

local BUDGET = { time = true, nodes = true, depth = true, margin = true }

---@param state sower.State
---@param budget? sower.Budget
---@return string
---@return any
function bots:move(state, budget)
  local bot = unwrap(self, Bot)
  if bot.closed then error("this bot has been closed", 2) end
  check_state(bot.game, state)
  if budget ~= nil and type(budget) ~= "table" then error("a budget is a table, such as { time = 100 }", 2) end
  for key, value in pairs(budget or {}) do
    if not BUDGET[key] then
      error(("a budget has `time`, `nodes`, `depth` and `margin`, but no `%s`"):format(key), 2)
    end
    if not math.type(value) or value < 0 then error(("a budget's `%s` must be a number, 0 or more"):format(key), 2) end
  end
  if state:over() then error("the game is over", 2) end
  return public.call(bot.move, bot, state, budget)
end

---@param wait boolean
function bots:prepare(wait)
  local bot = unwrap(self, Bot)
  if not bot.closed then bot:prepare(wait) end
end

function bots:close()
  local bot = unwrap(self, Bot)
  bot.closed = true
  bot:close()
end

---@param game sower.Game
---@return sower.PublicGame
function public.game(game)
  local outer = setmetatable({ name = game.name, spec = game.spec, settings = {} }, Game)
  for name, value in pairs(game.settings) do
    outer.settings[name] = value
  end
  inner[outer] = game
  return outer
end

---@param outer any
---@return sower.Game?
function public.game_inside(outer) return getmetatable(outer) == Game and inner[outer] or nil end

---Whether a value is a game or a bot.
---@param outer any
---@return boolean
function public.is_loaded(outer) return inner[outer] ~= nil end

---@param bot sower.Player
---@return sower.PublicBot
function public.bot(bot)
  local outer = setmetatable({}, Bot)
  inner[outer] = bot
  return outer
end

return public
