-- Runs scripts line by line for the debugger, in whichever process they live. The half that watches
-- the lines is in the sandbox: scripts/sandbox/debugger.lua.
local system = require "sower.system"

local trace = {}

local INSPECTION_SECONDS = 5

---@class sower.Stop
---@field kind "line"|"function"|"event"|"change"
---@field where string such as "rules/uthi.lua:12" or "capture"; for a change, the Lua expression to watch
---@field condition? string a Lua expression

---Where a traced script is to stop.
---@class sower.Stops
---@field places sower.Stop[]
---@field mode? "step"|"next"|"lap"|"move"|"error" when to stop next, besides at the places

---Calls a service of the sandbox's debugger, such as "stack" or "locals", on a stopped script.
---@alias sower.Inspect fun(service: string, ...: any): any

---@alias sower.Stopped fun(inspect: sower.Inspect, why?: string)

---Calls a service of the sandbox's debugger. Lua that the user typed runs this way, since the hook
---that watches the lines could not itself be interrupted.
---@param script sower.Script
---@param service string
---@param ... any
---@return any ...
function trace.inspect(script, service, ...) return script:call(INSPECTION_SECONDS, "debugger." .. service, ...) end

---Lets `stopped` look into a script, with the clock stopped.
---@param script sower.Script
---@param stopped sower.Stopped
---@param why? string
function trace.stop(script, stopped, why)
  local began = system.now()
  stopped(function(...) return trace.inspect(script, ...) end, why)
  system.skip_time(system.now() - began)
end

---Has these scripts interpreted and traced until the result is closed.
---@param scripts sower.Script[]
---@param stops sower.Stops
---@param stopped sower.Stopped
---@param is_bot boolean
---@return table closable
function trace.start(scripts, stops, stopped, is_bot)
  for _, script in ipairs(scripts) do
    script.handlers.stopped = function(why) trace.stop(script, stopped, why) end
    script.handlers.aside = function(...) return trace.inspect(script, ...) end
    script:call(nil, "debugger.arm", stops.places, stops.mode, is_bot)
    script.box:trace(true)
  end
  return setmetatable({}, {
    __close = function()
      for _, script in ipairs(scripts) do
        script.box:trace(false)
      end
    end,
  })
end

return trace
