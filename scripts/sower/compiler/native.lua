-- Gets compiled code for a game's rules or a bot's evaluation: from the cache, or by building it.
local Process = require "sower.os.process"
local cache = require "sower.compiler.cache"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local system = require "sower.system"

local native = {}

local function serialise(value, out)
  if type(value) == "table" then
    out[#out + 1] = "{"
    local rest = lists.copy(value)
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
---@field done? boolean it runs compiled
---@field interpreted? boolean its owner has chosen the interpreter
---@field obstacle? sower.Problem why it cannot be compiled; it has a `line` if the script is the cause

local SWITCHED_OFF = errors.from { kind = "uncompiled", message = "SOWER_NATIVE is off" }

local function pending(unit) return not (unit.done or unit.interpreted or unit.obstacle) end

---Uses the cache; with `wait`, builds too. Afterwards `unit.done` or `unit.obstacle` is set, unless
---only waiting would tell, or the interpreter was chosen.
---@param unit sower.Unit
---@param wait boolean
function native.obtain(unit, wait)
  if os.getenv "SOWER_NATIVE" == "off" then unit.obstacle = SWITCHED_OFF end
  if not pending(unit) then return end
  -- The key is all that the compiler reads, so nothing that affects its output can be missed.
  unit.key = unit.key
    or table.concat(serialise({ unit.roots, unit.nodes, unit.game.plan, (unit.game.handle:layout()) }, {}))
  local path = cache.find(unit.key)
  unit.done = path and unit.use(path)
  if unit.done or not wait then return end
  local source, obstacle = require("sower.compiler.translate").translate(unit, "c")
  if source then
    local failure = cache.build(unit.key, source, unit.use)
    obstacle = failure and errors.from { kind = "engine", message = failure }
    if failure then notices.once("Interpreted, and so much slower: " .. failure) end
  end
  unit.done, unit.obstacle = not obstacle, obstacle
end

---Chooses the interpreter, whatever is cached and however long the work, until `native.compile`.
---@param unit sower.Unit
function native.interpret(unit)
  unit.use(nil)
  unit.done, unit.interpreted = false, true
end

---@param game sower.Game
---@param wait boolean
---@return boolean pending whether waiting could still bring compiled rules
function native.prepare(game, wait)
  native.obtain(game.unit, wait)
  return pending(game.unit)
end

---Chooses compiled rules, and waits for them.
---@param game sower.Game
---@return boolean
---@return string? reason
function native.compile(game)
  game.unit.interpreted = false
  native.obtain(game.unit, true)
  if game.unit.done then return true end
  return false, tostring(game.unit.obstacle)
end

---@type table<sower.Process, boolean>
local builders = {}

---Fills the cache from a process that nobody waits for, and that may outlive this one.
---@param work fun() something that compiles
function native.in_background(work)
  local child = Process.fork(function(parent)
    if system.fork(true) ~= 0 then return end
    for descriptor = 0, 2 do
      system.close(descriptor)
    end
    -- These take the terminal's place, being given the lowest free descriptors.
    local _ <close> = io.open "/dev/null"
    local _ <close> = io.open("/dev/null", "w")
    local _ <close> = io.open("/dev/null", "w")
    local function tell_parent(message) parent:send(message) end
    notices.show = tell_parent
    tell_parent "started"
    work()
  end)
  child:receive()
  child.lasting, builders[child] = true, true
end

---Tells the user what the builds in the background have had to say so far. It never waits.
function native.relay_notices()
  for child in pairs(builders) do
    for message in child:lines(system.now()) do
      notices.once(message)
    end
    builders[child] = not child.ended or nil
    if child.ended then child:stop() end
  end
end

return native
