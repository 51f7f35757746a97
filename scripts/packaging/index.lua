-- Prints the index of the bundled games, which the build puts into the program. Its argument is the
-- path of the last one, from which it keeps each entry whose files have not changed.
require "sower"
local Game = require "sower.game.game"
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local traits = require "sower.game.traits"

local function stamp(entry)
  local sum = core.hash(core.asset "scripts/sower/game/traits.lua")
  for _, path in ipairs(entry.files) do
    sum = sum + core.hash(core.asset(path) or "")
  end
  return ("%016x"):format(sum)
end

local function show(value)
  if type(value) ~= "table" then return ("%q"):format(value) end
  local items = {}
  for i, key in ipairs(lists.sorted_keys(value)) do
    items[i] = math.type(key) and show(value[i]) or key .. "=" .. show(value[key])
  end
  return "{" .. table.concat(items, ",") .. "}"
end

local known = {}
for _, entry in ipairs((loadfile(arg[1], "t", {}) or function() return {} end)()) do
  known[entry.id] = entry.stamp == stamp(entry) and entry or nil
end

local names = {}
for _, path in ipairs(core.assets()) do
  names[#names + 1] = path:match "^rules/([^/]+)%.lua$"
end
table.sort(names)

print "return {"
for _, name in ipairs(names) do
  local ok, entry = true, known[name]
  if not entry then
    ok, entry = errors.try(function() return traits.entry(Game.load("@" .. name)) end)
  end
  if not ok then
    io.stderr:write(require("sower.view.failure").describe(entry), "\n")
    os.exit(1)
  end
  entry.id, entry.stamp = name, stamp(entry)
  print(show(entry) .. ",")
end
print "}"
