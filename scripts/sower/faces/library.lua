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

return sower
