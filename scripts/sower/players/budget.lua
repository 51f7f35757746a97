-- How long a player may think.
local budget = {}

---@class sower.Budget
---@field time? number milliseconds for a move
---@field nodes? integer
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

---The most time that a move may take, in seconds.
---@param given sower.Budget
---@return number
function budget.allowance(given) return (budget.thinking_time(given) + (given.margin or DEFAULT_MARGIN)) / 1000 end

return budget
