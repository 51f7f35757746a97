-- The bundled `expert` judges positions for hints, analyses and reviews, and is the usual opponent.
local Bot = require "sower.players.bot"
local catalogue = require "sower.game.catalogue"
local endgames = require "sower.players.endgames"
local lists = require "sower.base.lists"

local judge = {}

local SEEDS_A_WIN = 20 -- so that 15 points of the chance of winning count as a mistake, as 3 seeds do
local WIN = 10000000 -- what alpha-beta takes a win to be worth, in seeds
local LOOKAHEAD = 10000 -- positions, for a search in Lua
local HINT = { nodes = 100000, time = 1000, margin = 4000 }

---The judge's view of one move, for the side that plays it.
---@class sower.Choice
---@field move string
---@field line string[] the play that it expects, starting with the move
---@field value number how many seeds ahead the side seems to be; it means nothing if `proven`
---@field share? number from 0 to 1: the prospects among three or more, or the chance of winning with lots; `value` is then made from it
---@field proven? boolean the result is certain: `wins`, `loses`, or else a draw
---@field wins? boolean
---@field loses? boolean
---@field by? integer the final lead of the winner, if the endgame tables know it
---@field wins_in? integer moves
---@field loses_in? integer

---@class sower.Analysis
---@field choices sower.Choice[] every legal move, best first
---@field depth integer turns
---@field nodes integer
---@field verdict? sower.Verdict of the endgame tables

---A newcomer's first game should be one that they can win.
---@return string spec
function judge.opponent() return catalogue.bundled_name("bots", "expert") .. ":level=1" end

---@param game sower.Game
---@param state sower.State an unfinished one
---@param seed integer
---@return sower.Choice choice with no value
function judge.hint(game, state, seed)
  local bot <close> = Bot.load("@expert", game, seed)
  bot:prepare(false)
  local move, found = bot:move(state, HINT)
  local line = found.line and found.line[1] == move and found.line or { move }
  return {
    move = move,
    line = line,
    wins = found.wins,
    wins_in = found.wins_in,
    loses = found.loses,
    loses_in = found.loses_in,
  }
end

local function as_share(choice, share, game)
  choice.share, choice.value = share, SEEDS_A_WIN * (share - 1 / game.plan.players)
end

-- With lots a value is a mean. Once wins and losses are among its parts, it is no number of seeds.
local function mend_means(choices, game)
  local has_results = false
  for _, choice in ipairs(choices) do
    has_results = has_results or not choice.proven and math.abs(choice.value) > WIN / 20000
  end
  for _, choice in ipairs(has_results and choices or {}) do
    as_share(choice, math.max(0, math.min(1, (1 + choice.value / WIN) / 2)), game)
  end
end

-- Among three or more `expert` searches by playouts, which have no depth.
local function weigh_among_several(bot, state, budget)
  if budget.depth then
    return require "sower.analysis.lookahead"(state, budget.depth, math.min(budget.nodes, LOOKAHEAD))
  end
  local nodes = budget.nodes and budget.nodes // 20
  local _, report = bot:move(state, { time = budget.time, nodes = nodes, margin = math.huge, all = true })
  for _, choice in ipairs(report.moves) do
    as_share(choice, choice.value, bot.game)
    choice.proven = nil
  end
  return { choices = report.moves, depth = report.depth, nodes = report.nodes }
end

---A judge of one game, who remembers from one position to the next. Close it when done.
---@class sower.Bench
---@field weigh fun(state: sower.State, budget: sower.Budget): sower.Analysis
---@field is_compiled? boolean

---@param game sower.Game
---@param wait boolean for the compiler
---@return sower.Bench
function judge.open(game, wait)
  local bot = Bot.load("@expert", game, 0)
  bot:prepare(wait)
  local is_compiled = game.unit.done and (bot.script.net ~= nil or bot.evaluation.done)
  local function weigh(state, budget)
    if game.plan.players > 2 then return weigh_among_several(bot, state, budget) end
    local _, report = bot:move(state, lists.copy(budget, { margin = math.huge, all = true }))
    for _, choice in ipairs(report.moves) do
      local known = endgames.lookup(game, state:copy():play(choice.move))
      choice.value, choice.by = choice.value / 100, known and known.value and math.abs(known.value)
      choice.wins, choice.loses = choice.wins or choice.wins_in ~= nil, choice.loses or choice.loses_in ~= nil
    end
    if game.plan.lots then mend_means(report.moves, game) end
    return { choices = report.moves, depth = report.depth, nodes = report.nodes, verdict = endgames.lookup(game, state) }
  end
  return setmetatable({ weigh = weigh, is_compiled = is_compiled }, { __close = function() bot:close() end })
end

return judge
