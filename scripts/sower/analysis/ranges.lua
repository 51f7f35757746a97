-- Specs in which an option has several values, as in kalah:holes=4..6,seeds=2,4,6.
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local spec = require "sower.game.spec"

local MAX_RULESETS, MAX_LENGTH = 200, 4096

-- The values from one to the other: numbers, or an option's words in the order of its choices.
local function range(name, option, from, to)
  local values = {}
  if from:find "^%-?%d+$" and to:find "^%-?%d+$" then
    for value = tonumber(from), math.min(tonumber(to) or 0, tonumber(from) + MAX_RULESETS) do
      values[#values + 1] = tostring(value)
    end
    return values
  end
  local declared = Game.load(name).options[option]
  for _, choice in ipairs(declared and spec.choices(declared) or {}) do
    local word = spec.show(choice)
    if values[1] or word == from or word == to then values[#values + 1] = word end
    if #values > 1 and (word == from or word == to) then return values end
  end
  return {}
end

-- The values that a list of values and ranges stands for, once each.
local function values_of(name, option, list)
  local values, seen = {}, {}
  for item in list:lower():gsub("%s*%.%.%s*", ".."):gmatch "[^,%s]+" do
    if item:find "^%d+%-%d" then errors.raise("usage", "write a range with two dots, as in holes=4..6") end
    local from, to = item:match "^(.-)%.%.(.*)$"
    local more = from and range(name, option, from, to) or { item }
    if not more[1] then errors.raise("usage", "the range %s is empty", item) end
    for _, value in ipairs(more) do
      values[#values + 1], seen[value] = not seen[value] and value or nil, true
    end
  end
  return values[1] and values or { "" }
end

local function expand(line, room, taker)
  local name, options = line:sub(1, MAX_LENGTH):match "^(.*):%s*([%w_]+%s*=[^/]*)$"
  if not name then
    name, options = line:sub(1, MAX_LENGTH):match "^%s*([^%s=]+)%s+([%w_]+%s*=[^/]*)$"
  end
  local specs = { line }
  if name and #line <= MAX_LENGTH and not options:lower():find "%.lua%s*$" then
    specs = { name .. ":" }
    for option, list in options:gsub("%f[%w_]([%w_]+)%s*=", "/%1="):gmatch "/([%w_]+)=([^/]*)" do
      local values, longer = values_of(name, option:lower(), list), {}
      for _, start in ipairs(specs) do
        local lead = ("%s%s%s="):format(start, start:find ":$" and "" or ",", option)
        lists.append(longer, #longer <= room and lists.map(values, function(value) return lead .. value end) or {})
      end
      specs = longer
    end
  end
  if #specs > room then errors.raise("usage", "%s takes %d rulesets at most", taker, MAX_RULESETS) end
  return specs
end

---@param lines string[]
---@param taker string what to call the command, if there are too many
---@return string[] specs one for each way to choose the values
return function(lines, taker)
  local specs = {}
  for _, line in ipairs(lines) do
    lists.append(specs, expand(line, MAX_RULESETS - #specs, taker))
  end
  return specs
end
