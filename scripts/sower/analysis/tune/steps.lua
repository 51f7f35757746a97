-- How far to nudge each weight. A seed on one's side counts dozens of times in an evaluation, and a
-- rare feature hardly ever, so each step is sized to sway the choice of a move by about as much.
local chance = require "sower.analysis.chance"
local lists = require "sower.base.lists"

local MOVES_SAMPLED, LONGEST_GAME = 500, 60
local SWAY = 0.3 -- of what the whole evaluation says between two moves; more drowns the small weights
local PROBE_SECONDS = 60

-- Positions from random games.
local function sample(game)
  local states, state, length = {}, game:start(), 0
  for i = 1, state:over() and 0 or MOVES_SAMPLED do
    state, length = state:copy():play(chance.move(game, state, "sample", i)), length + 1
    if state:over() or length > LONGEST_GAME then
      state, length = game:start(), 0
    elseif state:turn() ~= "chance" then
      states[#states + 1] = state
    end
  end
  return states
end

local function values_of(bot, states)
  return lists.map(states, function(state) return bot.script:call(PROBE_SECONDS, "probe.values", state) end)
end

-- How much `values`, less `base`, differ between the moves of one position.
local function spread(values, base)
  local squares, count = 0, 0
  for i, by_move in ipairs(values) do
    local before
    for _, move in ipairs(lists.sorted_keys(by_move)) do
      local value = by_move[move] - (base and base[i][move] or 0.0)
      if before then
        squares, count = squares + (value - before) ^ 2, count + 1
      end
      before = value
    end
  end
  return math.sqrt(squares / math.max(1, count))
end

local function guess(option, value)
  local range = option.max - option.min
  return value == 0 and range / 20 or math.min(range / 10, math.max(math.abs(value) / 2, range / 100))
end

---@param bot sower.Bot is left as it was
---@param names string[]
---@return table<string, number>
return function(bot, names)
  local states = bot.evaluation and bot.game.plan.players == 2 and sample(bot.game) or {}
  local base, steps, effects, gentlest = values_of(bot, states), {}, {}, math.huge
  for _, name in ipairs(names) do
    local option, value = bot.options[name], bot.settings[name] --[[@as number]]
    steps[name] = guess(option, value)
    local nudge = math.type(value) == "integer" and math.ceil(steps[name]) or steps[name]
    bot:configure { [name] = value + nudge <= option.max and value + nudge or value - nudge }
    local effect = spread(values_of(bot, states), base) / nudge
    bot:configure { [name] = value }
    if effect > 0 then
      effects[name], gentlest = effect, math.min(gentlest, effect * steps[name])
    end
  end
  local sway = spread(base) > 0 and SWAY * spread(base) or gentlest
  for name, step in pairs(steps) do
    local option = bot.options[name]
    step = math.min(effects[name] and sway / effects[name] or step, (option.max - option.min) / 4)
    steps[name] = math.max(step, math.type(option.default) == "integer" and 0.5 or 0)
  end
  return steps
end
