-- Gets compiled code for a game's rules or a bot's evaluation: from the cache, or by building it.
local cache = require "sower.compiler.cache"
local lists = require "sower.base.lists"

local native = {}

local function serialise(value, out)
  if type(value) == "table" then
    out[#out + 1] = "{"
    local rest = {}
    for key in pairs(value) do
      rest[key] = true
    end
    for i, item in ipairs(value) do
      rest[i] = nil
      serialise(item, out)
    end
    for _, key in ipairs(lists.sorted_keys(rest)) do
      serialise(value[key], serialise(key, out))
    end
    out[#out + 1] = "}"
  else
    out[#out + 1] = type(value) == "string" and #value .. ":" .. value or ("%q;"):format(value)
  end
  return out
end

---Something to compile.
---@class sower.Unit
---@field game sower.Game
---@field roots table
---@field nodes sower.Node[]
---@field use fun(path: string?): boolean?, string?
---@field key? string
---@field done? boolean
---@field reason? string why it stays interpreted

---Uses the cache; with `wait`, builds too. Afterwards `unit.done` or `unit.reason` is set, unless
---only waiting would tell.
---@param unit sower.Unit
---@param wait boolean
function native.obtain(unit, wait)
  if os.getenv "SOWER_NATIVE" == "off" then unit.reason = "SOWER_NATIVE is off" end
  if unit.done or unit.reason then return end
  -- The key is all that the compiler reads, so nothing that affects its output can be missed.
  unit.key = unit.key
    or table.concat(serialise({ unit.roots, unit.nodes, unit.game.plan, (unit.game.handle:layout()) }, {}))
  local path = cache.find(unit.key)
  unit.done = path and unit.use(path)
  if unit.done or not wait then return end
  local source, reason = require("sower.compiler.translate").translate(unit.game, unit.roots, unit.nodes, "c")
  if source then
    unit.done, reason = cache.build(unit.key, source, unit.use)
  end
  unit.reason = reason
end

---@param game sower.Game
---@param wait boolean
---@return boolean pending whether waiting could still bring compiled rules
function native.prepare(game, wait)
  native.obtain(game.unit, wait)
  return not (game.unit.done or game.unit.reason)
end

---@param game sower.Game
---@return boolean
---@return string? reason
function native.compile(game)
  native.prepare(game, true)
  if game.unit.done then return true end
  return false, game.unit.reason
end

---Fills the cache from a process that nobody waits for.
---@param work fun() something that compiles
function native.in_background(work)
  local Process, system = require "sower.os.process", require "sower.system"
  local child = Process.fork(function(parent)
    if system.fork(true) ~= 0 then return end
    parent:close_pipes()
    for descriptor = 0, 2 do
      system.close(descriptor)
    end
    -- These take the terminal's place, being given the lowest free descriptors.
    local _ <close> = io.open "/dev/null"
    local _ <close> = io.open("/dev/null", "w")
    local _ <close> = io.open("/dev/null", "w")
    work()
  end)
  child:receive()
  child:stop()
end

return native
