-- The trusted side of a sandbox: runs its services, and answers what it asks.
local catalogue = require "sower.game.catalogue"
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

---@class sower.Script
---@field box sower.Box
---@field source sower.Source
---@field sources table<string, string> the text of every file it has loaded, by path
---@field handlers table<string, function> what the sandbox may ask for
local Script = {}
Script.__index = Script

local MAX_FILES = 64

---@param kind sower.Kind
---@param source sower.Source
---@param memory integer MiB
---@return sower.Script
function Script.new(kind, source, memory)
  local self = setmetatable({ source = source, sources = { [source.path] = source.text } }, Script)
  self.handlers = {
    suggest = spelling.suggest,
    print = function(line) notices.show(text.safe(line)) end,
    require = function(name, from)
      if #lists.sorted_keys(self.sources) > MAX_FILES then
        return nil, ("more than %d files are required"):format(MAX_FILES)
      end
      local found, problem = catalogue.required(kind, name, from)
      if not found then return nil, problem end
      self.sources[found.path] = found.text
      return found.path, found.text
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
  problem.kind, problem.file = problem.kind == "internal" and "script" or problem.kind, problem.file or self.source.path
  errors.throw(problem)
end

---Calls a service of scripts/sandbox/. Raises an error that names the file.
---@param seconds? number the time allowed; without it, the budget of a rule
---@param service string
---@param ... any
---@return any ...
function Script:call(seconds, service, ...) return results_or_raise(self, self.box:call(seconds, service, ...)) end

---Tells the script's files apart from any edit of them.
---@return string
function Script:fingerprint()
  local sum = 0
  for _, source in pairs(self.sources) do
    sum = sum + core.hash(source)
  end
  return ("%016x"):format(sum)
end

return Script
