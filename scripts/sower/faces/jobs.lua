-- Runs a command for a script. Its settings are the command's flags, and are read by the same parser,
-- so that both have the same defaults and the same limits.
local errors = require "sower.base.errors"
local libraries = require "sower.base.libraries"
local lists = require "sower.base.lists"
local spelling = require "sower.base.spelling"

local function word_of(value, name)
  if type(value) == "number" then return tostring(math.tointeger(value) or value) end
  if type(value) ~= "string" then errors.fail("`%s` must be a number or text, as on the command line", name) end
  return value
end

---@param name string a command that has `data`
---@param arguments string[]
---@param settings? table<string, any>
---@return table data what `--json` would print
return function(name, arguments, settings)
  if type(settings or {}) ~= "table" then errors.fail "the settings are a table, such as { games = 10 }" end
  local command, parser = require("sower.faces.commands." .. name), libraries.argparse(name):add_help(false)
  command.declare(parser)
  local words, known = {}, {}
  for flag in parser:get_usage():gmatch "%-%-([%l-]+)" do
    known[#known + 1] = flag ~= "json" and flag or nil
  end
  for _, key in ipairs(lists.sorted_keys(settings or {})) do
    local value = assert(settings)[key]
    if not lists.set(known)[key] then
      errors.fail("sower.%s has no setting `%s`%s", name, key, spelling.suggest(tostring(key), known))
    end
    words[#words + 1] = value == true and "--" .. key or value and ("--%s=%s"):format(key, word_of(value, key)) or nil
  end
  words[#words + 1] = "--"
  local ok, options = parser:pparse(lists.append(words, arguments))
  if not ok then errors.fail("sower.%s: %s", name, options) end
  if options.shard then errors.fail("sower.%s plays no shards: use the command for that", name) end
  return command.data(options)
end
