-- Specs such as "uthi:holes=6,series=off", and the options that games and bots declare.
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

local spec = {}

---@class sower.Option
---@field default number|boolean|string a float if the option takes fractions, and so then are its values
---@field min? number
---@field max? number
---@field choices? string[]
---@field about? string
---@field added? boolean it came after the game was released

---@alias sower.Settings table<string, number|boolean|string>

local SWITCH = { on = true, ["true"] = true, yes = true, off = false, ["false"] = false, no = false }

---Options follow the last colon, unless what follows it is the rest of a path.
---@param line string
---@return string name
---@return table<string, string> given
function spec.parse(line)
  if type(line) ~= "string" then errors.fail('a spec must be text, such as "uthi:holes=6"') end
  if #line > 4096 or line:find "\0" then errors.fail("that is not a spec: it is too long, or not text") end
  local name, list = line:match "^(.*):([^/]*)$"
  if not name or list:lower():find "%.lua%s*$" then
    name, list = line:match "^%s*([^%s=]+)%s+([%w_]+%s*=[^/]*)$" -- "kalah holes=4"
  end
  if not name or list:lower():find "%.lua%s*$" then
    name, list = line, ""
  end
  if name:find "^[%w_]+=[%w.,=-]*$" and not files.is_script(name) then
    errors.fail("options follow a name and a colon, with no space: NAME:%s", text.excerpt(name))
  end
  local given = {}
  for item in list:gsub("%s*=%s*", "="):gmatch "[^,%s]+" do
    local key, value = item:lower():match "^([%w_]+)=(.+)$"
    if item:find "^%d+$" and list:find("%d," .. item) then
      errors.fail("`%s` is not an option; write NAME=VALUE, and a fraction with a point, as in 0.5", text.excerpt(item))
    end
    if not key then errors.fail("`%s` is not an option; write NAME=VALUE, as in uthi:holes=6", text.excerpt(item)) end
    if given[key] then errors.fail("the option `%s` is given twice", key) end
    given[key] = value
  end
  return text.trim(name), given
end

---A value as a spec has it. A fraction gets as many digits as it needs to be read back the same.
---@param value number|boolean|string
---@return string
function spec.show(value)
  for digits = 15, math.type(value) == "float" and 17 or 0 do
    local shown = ("%." .. digits .. "g"):format(value)
    if tonumber(shown) == value then return shown end
  end
  return value == true and "on" or value == false and "off" or tostring(value)
end

---Every value of a switch or of a word; nil for a number.
---@param option sower.Option
---@return (boolean|string)[]?
function spec.choices(option)
  if type(option.default) == "boolean" then return { true, false } end
  return option.choices
end

---What an option accepts, in words.
---@param option sower.Option
---@return string
function spec.range(option)
  if option.choices then return text.series(option.choices, "or") end
  if type(option.default) == "boolean" then return "on or off" end
  local format = math.type(option.default) == "float" and "%s to %s, with or without a fraction" or "%s to %s"
  return format:format(spec.show(option.min), spec.show(option.max))
end

local function read_value(option, typed)
  if type(option.default) == "boolean" then return SWITCH[typed] end
  for _, choice in ipairs(option.choices or {}) do
    if choice == typed then return choice end
  end
  local number = not option.choices and typed:find "^[-+]?[%d.]+e?[-+]?%d*$" and tonumber(typed)
  if math.type(option.default) == "float" then
    number = number and number + 0.0
  else
    number = number and typed:find "^[-+]?%d+$" and math.tointeger(number)
  end
  if number and number >= option.min and number <= option.max then return number end
end

local function is_finite(value) return type(value) == "number" and math.abs(value + 0.0) < math.huge end

-- A float anywhere among the three makes it an option that takes fractions.
local function declare_number(name, option, complain)
  option.min, option.max = option.min or math.min(0, option.default), option.max or math.max(10000, option.default)
  if not (is_finite(option.min) and is_finite(option.max)) or option.choices then
    complain("option `%s`: a number takes `min` and `max`, which are finite numbers", name)
  end
  local zero = math.type(option.default + option.min + option.max) == "float" and 0.0 or 0
  option.default, option.min, option.max = option.default + zero, option.min + zero, option.max + zero
end

local OPTION_KEYS = { "default", "min", "max", "choices", "about", "added" }

---Checks declared options and fills in their short forms.
---@param declared any
---@param complain fun(format: string, ...: any)
---@return table<string, sower.Option>
function spec.declare(declared, complain)
  if declared ~= nil and type(declared) ~= "table" then complain "`options` must be a table" end
  local options = {}
  for name, option in pairs(declared or {}) do
    if type(name) ~= "string" or not name:find "^%l[%l%d_]*$" then complain("`%s` is no name for an option", name) end
    if type(option) ~= "table" then option = { default = option } end
    spec.known_keys(option, OPTION_KEYS, "option `" .. name .. "`", complain)
    if is_finite(option.default) then
      declare_number(name, option, complain)
    elseif type(option.default) == "string" then
      if type(option.choices) ~= "table" then complain("option `%s` needs its list of `choices`", name) end
      for _, choice in ipairs(option.choices) do
        if type(choice) ~= "string" or not choice:find "^[%l%d_-]+$" then
          complain("option `%s`: each choice must be a lower-case word", name)
        end
      end
    elseif type(option.default) ~= "boolean" or option.choices then
      complain("option `%s` needs a `default`: a number, true or false, or one of its `choices`", name)
    end
    if read_value(option, spec.show(option.default)) == nil then
      complain("option `%s`: the default must be %s", name, spec.range(option))
    end
    options[name] = option
  end
  return options
end

---Complains of any key of `t` that is not in `known`.
---@param t table
---@param known string[]
---@param what string
---@param complain fun(format: string, ...: any)
function spec.known_keys(t, known, what, complain)
  local is_known = lists.set(known)
  for _, key in ipairs(lists.sorted_keys(t)) do
    if not is_known[key] then complain("%s has no field `%s`%s", what, key, spelling.suggest(tostring(key), known)) end
  end
end

---Complains unless the value is a whole number from `low` to `high`.
---@param value any
---@param low integer
---@param high integer
---@param what string
---@param complain fun(format: string, ...: any)
---@return integer
function spec.whole(value, low, high, what, complain)
  if math.type(value) ~= "integer" or value < low or value > high then
    complain("%s must be a whole number from %d to %d, not `%s`", what, low, high, value)
  end
  return value
end

---The value of every option. Raises on an unknown option or a value out of range.
---@param options table<string, sower.Option>
---@param given table<string, string>
---@param owner string
---@return sower.Settings
function spec.settle(options, given, owner)
  local settings, names = {}, lists.sorted_keys(options)
  for name, option in pairs(options) do
    settings[name] = option.default
  end
  for _, name in ipairs(lists.sorted_keys(given)) do
    if not options[name] then
      local known = #names == 0 and "it has none" or "it has " .. text.series(names, "and")
      errors.fail("%s has no option `%s` (%s)%s", owner, name, known, spelling.suggest(name, names))
    end
    settings[name] = read_value(options[name], given[name])
    if settings[name] == nil then
      errors.fail(
        "%s: option `%s` must be %s, not `%s`",
        owner,
        name,
        spec.range(options[name]),
        text.excerpt(given[name])
      )
    end
  end
  return settings
end

---"a=1,b=on", leaving out the defaults if `options` is given.
---@param settings sower.Settings
---@param options? table<string, sower.Option>
---@return string
function spec.list(settings, options)
  local items = {}
  for _, name in ipairs(lists.sorted_keys(settings)) do
    if not options or options[name].default ~= settings[name] then
      items[#items + 1] = name .. "=" .. spec.show(settings[name])
    end
  end
  return table.concat(items, ",")
end

---@param name string
---@param list string
---@return string
function spec.join(name, list) return list == "" and name or name .. ":" .. list end

return spec
