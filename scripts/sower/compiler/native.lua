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
---@field use fun(path: string?, weights: number[]?): boolean?, string?
---@field key? string
---@field path? string the compiled file in use, if it reads its weights as data
---@field done? boolean it runs compiled
---@field interpreted? boolean its owner has chosen the interpreter
---@field obstacle? sower.Problem why it cannot be compiled; it has a `line` if the script is the cause

local SWITCHED_OFF = errors.from { kind = "uncompiled", message = "SOWER_NATIVE is off" }

local function pending(unit) return not (unit.done or unit.interpreted or unit.obstacle) end

-- The node of a bot's options.
local function options_of(unit) return unit.roots.opt and unit.nodes[unit.roots.opt[1]] end

local function weights_of(unit)
  return lists.map(options_of(unit).values, function(value) return type(value) == "number" and value or 0 end)
end

---The ways to compile a unit, best first. A bot's numeric options are left out of its code, so that
---one file serves all their values. Some code compiles only when those values are known.
---@param unit sower.Unit
---@return sower.Unit[]
function native.forms(unit)
  local options = options_of(unit)
  if not options then return { unit } end
  local blanked = {}
  for i, value in ipairs(options.values) do
    blanked[i] = type(value) == "number" and { weight = i - 1, type = math.type(value) } or value
  end
  local nodes = lists.copy(unit.nodes, { [unit.roots.opt[1]] = lists.copy(options, { values = blanked }) })
  local function use(path)
    local ok, problem = unit.use(path, weights_of(unit))
    unit.path = ok and path or nil
    return ok, problem
  end
  return { { game = unit.game, roots = unit.roots, nodes = nodes, use = use }, unit }
end

-- The key is all that the compiler reads, so nothing that affects its output can be missed.
local function key_of(form)
  return table.concat(serialise({ form.roots, form.nodes, form.game.plan, (form.game.handle:layout()) }, {}))
end

---Uses the cache; with `wait`, builds too. Afterwards `unit.done` or `unit.obstacle` is set, unless
---only waiting would tell, or the interpreter was chosen.
---@param unit sower.Unit
---@param wait boolean
function native.obtain(unit, wait)
  if os.getenv "SOWER_NATIVE" == "off" then unit.obstacle = SWITCHED_OFF end
  if not pending(unit) then return end
  local forms = native.forms(unit)
  for _, form in ipairs(forms) do
    form.key = form.key or key_of(form)
    local path = cache.find(form.key)
    unit.done = path and form.use(path)
    if unit.done then return end
  end
  if not wait then return end
  local source, obstacle
  for _, form in ipairs(forms) do
    source, obstacle = require("sower.compiler.translate").translate(form, "c")
    if source then
      local failure = cache.build(assert(form.key), source, form.use)
      obstacle = failure and errors.from { kind = "engine", message = failure }
      if failure then notices.once("Interpreted, and so much slower: " .. failure) end
      break
    end
  end
  unit.done, unit.obstacle = not obstacle, obstacle
end

---Gives a bot's evaluation new values for its numeric options.
---@param unit sower.Unit
---@param settings sower.Settings
function native.reweigh(unit, settings)
  local options, was_compiled = options_of(unit), unit.done
  options.values, unit.key = lists.map(options.keys, function(name) return settings[name] end), nil
  if not was_compiled then return end
  unit.done = unit.use(unit.path, weights_of(unit)) and unit.path ~= nil
  native.obtain(unit, true)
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
