-- Specs in which an option is a range, as in kalah:holes=4..6.
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local spec = require "sower.game.spec"

local MAX_RULESETS = 200

-- The values from one to the other: numbers, or an option's words in the order of its choices.
local function range(before, from, to)
  local values = {}
  if from:find "^%d+$" and to:find "^%d+$" then
    for value = tonumber(from), math.min(tonumber(to) or 0, tonumber(from) + MAX_RULESETS) do
      values[#values + 1] = value
    end
    return values
  end
  local name, option = before:match "^(.*):.-([%w_]+)=$"
  local declared = Game.load(name).options[option]
  for _, choice in ipairs(declared and spec.choices(declared) or {}) do
    local word = spec.show(choice)
    if values[1] or word == from or word == to then values[#values + 1] = word end
    if #values > 1 and (word == from or word == to) then return values end
  end
  return {}
end

local function expand(line, specs, taker)
  local before, from, to, after = line:match "^(.*:.-[%w_]+=)([%w_-]+)%.%.([%w_-]+)(.*)$"
  if not before then
    if line:find "=%d+%-%d" then errors.raise("usage", "write a range with two dots, as in holes=4..6") end
    if #specs == MAX_RULESETS then errors.raise("usage", "%s takes %d rulesets at most", taker, MAX_RULESETS) end
    return table.insert(specs, line)
  end
  local values = range(before, from, to)
  if #values == 0 then errors.raise("usage", "the range %s..%s is empty", from, to) end
  for _, value in ipairs(values) do
    expand(before .. value .. after, specs, taker)
  end
end

---@param lines string[]
---@param taker string what to call the command, if there are too many
---@return string[] specs one for each value of each range
return function(lines, taker)
  local specs = {}
  for _, line in ipairs(lines) do
    expand(line, specs, taker)
  end
  return specs
end
