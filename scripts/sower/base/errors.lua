-- An error is a value. Code looks at its fields, never at its words, and only a face prints it.
local core = require "sower.core"

local errors = {}

---@alias sower.ErrorKind
---| "usage" # a wrong command line
---| "interrupted" # Ctrl-C
---| "input" # bad text, from the user or in a file
---| "file" # a file could not be read or written
---| "unknown" # no game or bot has that name
---| "illegal" # a move that the rules do not allow
---| "script" # a rule file or a bot went wrong
---| "impure" # a rule file keeps state outside the position
---| "budget" # a call of the rules does not stop
---| "memory"
---| "time" # a bot ran out of it
---| "aborted" # from the debugger
---| "engine" # an outside program went wrong
---| "uncompiled" # a script cannot be translated to C, and stays interpreted
---| "internal" # anything else that Lua raised

---@class sower.Problem
---@field kind sower.ErrorKind
---@field message string
---@field file? string
---@field line? integer
---@field callers? { file: string, line: integer }[] the script's lines that led there, innermost first
---@field position? string the position line at which a script failed, and
---@field move? string the move that was being played
---@field advice? string a closing sentence
---@field in_rules? boolean it happened during a call of the rules
---@field in_evaluation? boolean or of a bot's `evaluate`
local Problem = {}

Problem.__tostring = core.words

---The value behind anything that was raised, or that came from another process as plain data.
---@param raised any
---@return sower.Problem
function errors.from(raised)
  local problem = type(raised) == "table" and raised.kind and raised.message and raised or core.recall(raised)
  if problem then return setmetatable(problem, Problem) end
  -- Lua itself has no other way to say where its own errors are.
  local file, line, message = tostring(raised):match "^([^\n]-%.lua):(%d+): (.*)"
  problem = { kind = "internal", file = file, line = tonumber(line), message = message or tostring(raised) }
  return setmetatable(problem, Problem)
end

---@param problem sower.Problem|table
---@return any never
function errors.throw(problem) return error(errors.from(problem), 0) end

---@param kind sower.ErrorKind
---@param format string
---@param ... any
---@return any never
function errors.raise(kind, format, ...) return errors.throw { kind = kind, message = format:format(...) } end

---Raises the usual kind of error: bad input.
---@param format string
---@param ... any
---@return any never
function errors.fail(format, ...) return errors.raise("input", format, ...) end

---A function like `fail` whose errors name a file, and a line if one is given.
---@param kind sower.ErrorKind
---@param file string
---@param line? integer
---@return fun(format: string, ...: any): any
function errors.at(kind, file, line)
  return function(format, ...) errors.throw { kind = kind, file = file, line = line, message = format:format(...) } end
end

---Passes on the result of a call on a file, or raises the message that came instead.
---@generic T
---@param result T?
---@param message? string
---@return T
function errors.check(result, message) return result or errors.raise("file", "%s", message) end

local function caught(ok, ...)
  if ok then return true, ... end
  return false, errors.from((...))
end

---As pcall, but a failure always comes as a sower.Problem.
---@param f function
---@param ... any
---@return boolean ok
---@return any ...
function errors.try(f, ...) return caught(pcall(f, ...)) end

return errors
