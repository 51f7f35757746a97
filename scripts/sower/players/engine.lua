-- An outside program as a player, whatever it speaks: its command, its process, and how it fails.
-- exec.lua and uci/client.lua each derive from this, and add `prepare` and `choose`.
local Process = require "sower.os.process"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.Engine: sower.Player
---@field game sower.Game
---@field words string[] its command
---@field noun string what messages call it
---@field seed integer
---@field process? sower.Process
---@field private copy? sower.Engine
---@field choose fun(self: any, state: sower.State, budget: sower.Budget, moves: string[]?): string, string?
local Engine = {}
Engine.__index = Engine

local MAX_LINE = 4 << 20 -- bytes
local LINES_QUOTED, QUOTED_WIDTH = 10, 200

---A class of engines that speak one protocol.
---@param noun string
---@return any
function Engine.dialect(noun)
  local class = { noun = noun, __close = Engine.close }
  class.__index = class
  return setmetatable(class, Engine)
end

---Splits a command at spaces outside quotes. The path of a file needs no quotes.
---@param command string
---@return string[]
function Engine.words_of(command)
  if system.stat(files.typed_path(command)) then return { files.typed_path(command) } end
  local joined = command:gsub("([\"'])(.-)%1", function(_, quoted) return (quoted:gsub("%s", "\0")) end)
  local words = text.words(joined)
  for i, word in ipairs(words) do
    word = word:gsub("\0", " ")
    words[i] = word:find "^~/" and files.typed_path(word) or word
  end
  return words
end

function Engine:launch()
  self.process = Process.converse(self.words)
  self.process.lasting, self.process.max_line = true, MAX_LINE
end

---Takes the last lines that it has written to its standard error.
---@return string[]
function Engine:log()
  local lines = {}
  for line in (self.process and self.process:take_log() or ""):gmatch "[^\r\n]*[^%s][^\r\n]*" do
    lines[#lines + 1] = text.safe(line)
  end
  return lines
end

---Ends the program, and raises with what it last said.
---@param what string
---@param last? string the last of its output, unless `what` quotes that
---@return any never
function Engine:fail(what, last)
  local log, process = self:log(), self.process
  if last and last:find "%S" then table.insert(log, 1, text.line(last:sub(1, QUOTED_WIDTH))) end
  local lines = { ("%s: %s%s"):format(self.spec, what, log[1] and ". It last said:" or "") }
  for i = math.max(1, #log - LINES_QUOTED + 1), #log do
    lines[#lines + 1] = "  | " .. text.safe(log[i]:sub(1, QUOTED_WIDTH))
  end
  if process then process.grace = nil end
  self:close()
  errors.raise("engine", "%s", table.concat(lines, "\n"))
end

---The next line of its output that is not blank. Raises if none comes.
---@param deadline number
---@param lateness string what to say if the deadline passes
---@param last? string the line before
---@return string
function Engine:hear(deadline, lateness, last)
  local process = assert(self.process)
  while true do
    local line, trouble = process:receive(deadline)
    last = process.buffer:find "^[^\n]+$" and process.buffer or last
    if #process.buffer > MAX_LINE then
      self:fail(("flooded its output, with a line of over %s"):format(text.bytes(MAX_LINE)), last)
    end
    if trouble == "ended" then self:fail(("the %s quit"):format(self.noun), last) end
    if trouble or system.now() > deadline then self:fail(lateness, line or last) end
    if line and line:find "%S" then return line end
  end
end

---Raises unless a move is legal.
---@param state sower.State
---@param move string
---@param answer string as the program wrote it
---@return string
function Engine:legal(state, move, answer)
  local after = state:copy()
  local ok, problem = errors.try(after.play, after, move)
  if ok then return assert(after:last_move()) end
  if problem.kind ~= "illegal" then errors.throw(problem) end
  return self:fail(("answered `%s`, but %s"):format(text.excerpt(answer), text.line(problem.message:sub(1, 300))))
end

---@param state sower.State
---@param budget? sower.Budget
---@param moves? string[] those that led to the state, which saves finding them again
---@return string
---@return string? thought
function Engine:move(state, budget, moves)
  local ok, answer, thought = errors.try(self.choose, self, state, budget or {}, moves)
  if ok then return answer, thought end
  answer.position = answer.position or tostring(state)
  return errors.throw(answer)
end

---A second copy, with a process of its own, for when it has two seats in one game.
---@return sower.Engine
function Engine:twin()
  if not self.copy then
    self.copy = setmetatable(lists.copy(self), getmetatable(self))
    self.copy.process = nil
  end
  return self.copy
end

---@param seed integer
function Engine:reseed(seed) self.seed = seed end

---Tells it how its game has ended, if its protocol can.
---@type fun(self: sower.Engine, state: sower.State, seat: string?, verdict: { winner: string, why: string }?)
function Engine.conclude() end

function Engine:close()
  if self.process then
    self.process.ended = nil -- having closed its output is not having quit
    self.process:stop()
  end
  self.process = nil
end

return Engine
