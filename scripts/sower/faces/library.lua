-- The `sower` module: the public Lua interface, as docs/lua.md describes it.
local notices = require "sower.base.notices"
local public = require "sower.faces.public"

local sower = {}

local function warn(message) io.stderr:write(message, "\n") end
notices.show = warn

sower.version = require "sower.base.version"

---Loads a game. Raises on an unknown game or option.
---@param spec string a name or a path, then options: "uthi:holes=6,series=off"
---@param options? nil
---@return sower.PublicGame
function sower.load(spec, options)
  if type(options) == "table" then error('options go in the spec, as in "uthi:holes=6"', 2) end
  return public.game(public.call(require("sower.game.game").load, spec))
end

---The names of the games that `load` can find.
---@return string[]
function sower.games() return require("sower.game.catalogue").names "rules" end

---Loads a bot for a game, in a sandbox of its own.
---@param spec string a name or a path, then options: "mcts:level=3"
---@param game sower.PublicGame
---@param seed? integer
---@return sower.PublicBot
function sower.bot(spec, game, seed)
  local inside = public.game_inside(game) or error("sower.bot needs a game, from sower.load, after the spec", 2)
  if seed ~= nil and math.type(seed) ~= "integer" then error("a seed is a whole number", 2) end
  return public.bot(public.call(require("sower.players.bot").load, spec, inside, seed or 0))
end

-- The specs in a list, or one alone. A game or a bot stands for its spec, and is loaded afresh.
local function specs_of(given, what)
  local list = type(given) == "table" and not public.is_loaded(given) and given or { given }
  local specs = {}
  for i = 1, math.max(1, #list) do
    if type(list[i]) ~= "string" and not public.is_loaded(list[i]) then error(what, 3) end
    specs[i] = tostring(list[i])
  end
  return specs
end

---Plays a match, and returns what `sower match --json` prints.
---@param game string|sower.PublicGame
---@param bots (string|sower.PublicBot)[]
---@param settings? table<string, any> the command's flags: { games = 10, nodes = 1000 }
---@return table
function sower.match(game, bots, settings)
  local usage = 'write sower.match("kalah", { "greedy", "random" }, { games = 10 })'
  local arguments = specs_of(bots, usage)
  if not arguments[2] then error(usage, 2) end
  table.insert(arguments, 1, specs_of({ game }, usage)[1])
  return (public.call(require "sower.faces.jobs", "match", arguments, settings))
end

---Studies one ruleset or several, and returns what `sower study --json` prints.
---@param games string|sower.PublicGame|(string|sower.PublicGame)[]
---@param settings? table<string, any> the command's flags: { games = 1000, seed = 1 }
---@return table
function sower.study(games, settings)
  local arguments = specs_of(games, 'write sower.study("kalah", { games = 1000 })')
  return (public.call(require "sower.faces.jobs", "study", arguments, settings))
end

---Tunes a bot's weights, and returns what `sower tune --json` prints.
---@param game string|sower.PublicGame
---@param bot string|sower.PublicBot
---@param settings? table<string, any> the command's flags: { games = 1000, seed = 1 }
---@return table
function sower.tune(game, bot, settings)
  local usage = 'write sower.tune("oware", "oware", { games = 1000 })'
  local arguments = { specs_of({ game }, usage)[1], specs_of({ bot }, usage)[1] }
  return (public.call(require "sower.faces.jobs", "tune", arguments, settings))
end

return sower
