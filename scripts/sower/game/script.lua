-- The trusted side of a sandbox: runs its services, and answers what it asks.
local bytecode = require "sower.compiler.bytecode"
local catalogue = require "sower.game.catalogue"
local core = require "sower.core"
local errors = require "sower.base.errors"
local notices = require "sower.base.notices"
local released = require "sower.game.released"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

---@class sower.Script
---@field box sower.Box
---@field source sower.Source
---@field sources table<string, string> the text of every file it has loaded, by path
---@field tables? integer the seeds that its endgame tables go up to
---@field net? string the weights that a bot has loaded
---@field handlers table<string, function> what the sandbox may ask for
local Script = {}
Script.__index = Script

local MAX_FILES = 64

Script.FREEZING = math.huge -- seconds allowed for it: none of the script's code runs then

---@param kind sower.Kind
---@param source sower.Source
---@param memory integer MiB
---@return sower.Script
function Script.new(kind, source, memory)
  local self, room = setmetatable({ source = source, sources = {} }, Script), MAX_FILES
  local function admit(file)
    if not (file.bundled or self.sources[file.path]) then bytecode.warn_if_miscompiled(file.path, file.text) end
    self.sources[file.path] = file.text
    return file.path, file.text
  end
  admit(source)
  self.handlers = {
    suggest = spelling.suggest,
    print = function(line) notices.show(text.safe(line)) end,
    require = function(name, from)
      local found, problem = catalogue.required(kind, name, from)
      if not found then return nil, problem end
      if not (found.bundled or self.sources[found.path]) then room = room - 1 end
      if room < 0 then return nil, ("more than %d files are required"):format(MAX_FILES) end
      return admit(found)
    end,
  }
  self.box = core.sandbox(memory << 20, function(what, ...)
    local handler = self.handlers[what]
    if handler then return handler(...) end
  end)
  return self
end

local function results_or_raise(self, ok, ...)
  if ok then return ... end
  local problem = errors.from((...))
  problem.file = problem.file or self.source.path
  errors.throw(problem)
end

---Calls a service of scripts/sandbox/. Raises an error that names the file.
---@param seconds? number the time allowed; without it, the budget of a rule
---@param service string
---@param ... any
---@return any ...
function Script:call(seconds, service, ...) return results_or_raise(self, self.box:call(seconds, service, ...)) end

---Puts a handler in place of the usual one, until the result is closed.
---@param name string
---@param handler? function nil ignores what the sandbox asks
---@return table closable
function Script:override(name, handler)
  local usual = self.handlers[name]
  self.handlers[name] = handler
  return setmetatable({}, { __close = function() self.handlers[name] = usual end })
end

---A function like errors.fail, for what the script declared. The error names the line that sets a
---field which the message names, or else the one that sets `otherwise`.
---@param otherwise string
---@return fun(format: string, ...: any): any
function Script:complainer(otherwise)
  local function line_of(name)
    local code = self.source.text:gsub("%-%-[^\n]*", "")
    local at = type(name) == "string" and name:find "^[%w_]+$" and code:find("%f[%w_]" .. name .. "%s*=[^=]")
    return at and text.line_number(code, at) or nil
  end
  return function(format, first, second, ...)
    local line = line_of(first) or line_of(second) or line_of(otherwise)
    errors.at("script", self.source.path, line)(format, first, second, ...)
  end
end

---The line on which a function of the script returned `value`, if its text leaves no doubt.
---@param lines table<integer, boolean> those that the function has code on
---@param value string
---@return integer?
function Script:return_line(lines, value)
  local all, exact, number = {}, {}, 0
  for code in (self.source.text .. "\n"):gmatch "(.-)\n" do
    number = number + 1
    local returned = lines[number] and code:gsub("%-%-.*", ""):match ".*%f[%w_]return%f[^%w_](.*)"
    all[#all + 1] = returned and number
    exact[#exact + 1] = returned and returned:match "^%s*['\"](.-)['\"]" == value and number or nil
  end
  return #all == 1 and all[1] or #exact == 1 and exact[1] or nil
end

---Tells the script's files apart from any edit of them.
---@return string
function Script:fingerprint()
  local sum = (self.net and core.hash(self.net) or 0) + (self.tables or -1) + 1
  return ("%016x"):format(sum + released.hash(self.sources))
end

return Script
