-- How long a player may think.
local budget = {}

---@class sower.Budget
---@field time? number milliseconds for a move
---@field clock? integer milliseconds in the player's bank, which is then its limit; `time` is only advice
---@field clocks? table<string, integer> every seat's bank
---@field increment? integer milliseconds added to the bank after each move
---@field nodes? integer
---@field metered? boolean count the positions that the bot visits, as its `nodes`
---@field depth? integer
---@field all? boolean asks for every move's value, as `moves` in the report of a bot that heeds it
---@field margin? number milliseconds over time before the bot is stopped
---@field progress? fun(report: table) told of the best move so far, as the bot's search goes on

local DEFAULT_TIME, DEFAULT_MARGIN, UNTIMED = 1000, 500, 10000 -- milliseconds

---The time that a player is told it has, in milliseconds. A budget of nodes has no clock, but a bot
---that hangs must still be stopped.
---@param given sower.Budget
---@return number
function budget.thinking_time(given) return given.time or given.nodes and UNTIMED + given.nodes / 10 or DEFAULT_TIME end

---@param given { margin: number? }
---@return number milliseconds
function budget.margin(given) return given.margin or DEFAULT_MARGIN end

---The most time that a move may take, in seconds.
---@param given sower.Budget
---@return number
function budget.allowance(given) return ((given.clock or budget.thinking_time(given)) + budget.margin(given)) / 1000 end

---How much of a bank of time to spend on one move.
---@param clock number
---@param increment number
---@param moves_left? integer
---@return number
function budget.share(clock, increment, moves_left)
  return math.min(clock / 2, clock / (moves_left or 30) + increment * 0.8)
end

return budget
