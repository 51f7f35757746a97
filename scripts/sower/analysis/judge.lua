-- Who judges positions for hints, analyses and reviews. Nothing else chooses a bot or a search for them.
local Bot = require "sower.players.bot"
local core = require "sower.core"

local judge = {}

local MEMORY = 32 -- MiB

---The judge's view of one move, for the side that plays it.
---@class sower.Choice
---@field move string
---@field line string[] the play that it expects, starting with the move
---@field value integer the lead in score at the end of the search: an estimate, unless `proven`
---@field proven? boolean the result is certain: `wins_in`, `loses_in`, or else a draw
---@field wins_in? integer moves
---@field loses_in? integer

---@class sower.Choices: { [integer]: sower.Choice } every legal move, best first
---@field depth integer turns
---@field nodes integer

---The bundled bot that is strongest at a game.
---@param game sower.Game
---@return string
function judge.bot(game) return game.about.opponent or "alphabeta" end

---@param game sower.Game
---@param state sower.State an unfinished one
---@param seed integer
---@return string move
function judge.hint(game, state, seed)
  local bot = Bot.load(judge.bot(game) .. ":level=4", game, seed)
  local _ <close> = setmetatable({}, { __close = function() bot:close() end })
  bot:prepare(false)
  return (bot:move(state, { time = 1000 }))
end

---A judge of one game, who remembers from one position to the next. Close it when done.
---@param game sower.Game
---@return { weigh: fun(state: sower.State, budget: sower.Budget): sower.Choices }
function judge.open(game)
  require("sower.compiler.native").prepare(game, true)
  local search = core.search("alphabeta", MEMORY, game:start())
  local function weigh(state, budget) return search:run(state, { time = budget.time, nodes = budget.nodes, all = true }) end
  return setmetatable({ weigh = weigh }, { __close = function() search:close() end })
end

return judge
