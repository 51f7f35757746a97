-- Child processes that talk in lines over pipes.
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local notices = require "sower.base.notices"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.Process
---@field pid? integer nil for a child's view of its parent
---@field input integer
---@field output integer
---@field buffer string
---@field ended? boolean
---@field lasting? boolean its owner stops it, even after Ctrl-C
---@field grace? number seconds that `stop` gives it to end by itself, once its input is closed
---@field max_line? integer bytes
---@field errors? integer its standard error, if that is kept apart
---@field log? string the end of what has come from there
---@field unread? integer the child's own end of `output`, which shows whether it has read that
---@field [string] any
local Process = {}
Process.__index = Process

local MAX_LINE, MAX_LOG = 1 << 25, 1 << 13 -- bytes
local GLANCE = 0.002 -- seconds

---@type table<sower.Process, boolean>
local running = {}
---@type sower.Process?
local parent

---Folders that a child is working in. Ctrl-C leaves their owner no chance to remove them.
---@type table<string, boolean>
Process.leftovers = {}

---Runs `body` in a child, which gets its end of the pipes and never returns.
---@param body fun(parent: sower.Process)
---@param watched? boolean allows `await_reading`
---@return sower.Process
function Process.fork(body, watched)
  local down_in, down_out = system.pipe()
  local up_in, up_out = system.pipe()
  if not (down_in and up_in) then errors.fail("cannot start a process: %s", down_in and up_out or down_out) end
  local pid, problem = system.fork()
  if not pid then errors.fail("cannot start a process: %s", problem) end
  if pid == 0 then
    -- A pipe left open here would keep its reader from seeing that the other end has gone.
    if parent then running[parent] = true end
    for other in pairs(running) do
      other:close_pipes()
    end
    system.close(down_out)
    system.close(up_in)
    Process.leftovers = {}
    running, parent = {}, setmetatable({ input = down_in, output = up_out, buffer = "" }, Process)
    local ok, failure = pcall(body, parent)
    if not ok then notices.show("sower: " .. text.safe(failure)) end
    Process.stop_all()
    system.leave(ok and 0 or 1)
  end
  system.close(up_out)
  local child = setmetatable({ pid = pid, input = up_in, output = down_out, unread = down_in, buffer = "" }, Process)
  if not watched then child:shut "unread" end
  running[child] = true
  return child
end

local function become(words, link, errors_out)
  system.dup2(link.input, 0)
  system.dup2(link.output, 1)
  system.dup2(errors_out, 2)
  local _, problem = system.exec(words)
  system.write(2, ("cannot run %s: %s\n"):format(words[1], problem), -1)
  system.leave(127)
end

---Runs a program, with no shell. Its errors come with its output.
---@param words string[]
---@param environment? table<string, string> variables to set for it
---@return sower.Process
function Process.spawn(words, environment)
  return Process.fork(function(link)
    for name, value in pairs(environment or {}) do
      system.setenv(name, value)
    end
    become(words, link, link.output)
  end)
end

---Runs a program to talk with. Its errors are kept apart, for `take_log`.
---@param words string[]
---@return sower.Process
function Process.converse(words)
  local errors_in, errors_out = system.pipe()
  if not errors_in then errors.fail("cannot start a process: %s", errors_out) end
  local child = Process.fork(function(link) become(words, link, errors_out) end, true)
  system.close(errors_out)
  child.errors, child.log = errors_in, ""
  return child
end

---@param ... string the fields whose pipes are to be closed
function Process:shut(...)
  for _, name in ipairs { ... } do
    if self[name] then system.close(self[name]) end
    self[name] = nil
  end
end

local function fill_log(self)
  local bytes = system.read(self.errors)
  if bytes == "" then self:shut "errors" end
  self.log = (self.log .. (bytes or "")):sub(-MAX_LOG)
end

---The end of what it has written to its standard error since the last call.
---@return string
function Process:take_log()
  for _ = 1, 8 do -- enough to empty a pipe, though the program may go on filling it
    if self.errors and system.poll({ self.errors }, 0) then fill_log(self) end
  end
  local log = self.log or ""
  self.log = ""
  return log
end

-- Takes in whatever comes first, on its output or its standard error.
local function listen(self, deadline)
  local left = deadline and math.max(0, math.ceil((deadline - system.now()) * 1000))
  local index = system.poll({ self.input, self.errors }, left or -1)
  if index == 1 then self:fill() end
  if index == 2 then fill_log(self) end
  return left ~= 0
end

---Waits until a program from `converse` has read all that was sent, or has something to say.
---@param deadline number
---@return boolean in_time
function Process:await_reading(deadline)
  while system.poll({ self.unread }, 0) and not self:ready() do
    if system.now() > deadline then return false end
    listen(self, system.now() + GLANCE)
  end
  return true
end

---@param line string
---@param seconds? number
---@return boolean
function Process:send(line, seconds)
  if not self.output then return false end
  return system.write(self.output, line .. "\n", seconds and math.ceil(seconds * 1000) or -1) == true
end

---Whether `receive` would return at once.
---@return boolean
function Process:ready() return self.ended or self.buffer:find("\n", 1, true) ~= nil end

---Reads what has arrived. Call it only when `input` can be read.
function Process:fill()
  local bytes = system.read(self.input)
  self.ended = bytes == "" or #self.buffer > (self.max_line or MAX_LINE) or nil
  self.buffer = self.buffer .. (bytes or "")
end

---@param deadline? number on system.now's clock
---@return string? line
---@return "ended"|"late"|nil
function Process:receive(deadline)
  while not self:ready() do
    if not listen(self, deadline) and not self:ready() then return nil, "late" end
  end
  local cut = self.buffer:find("\n", 1, true)
  if not cut then return nil, "ended" end
  local line = self.buffer:sub(1, cut - 1)
  self.buffer = self.buffer:sub(cut + 1)
  return (line:gsub("\r$", ""))
end

---Iterates over lines until the other end closes, or the deadline comes.
---@param deadline? number
---@return fun(): string?
function Process:lines(deadline)
  return function() return (self:receive(deadline)) end
end

---Waits until one of the processes has a line, or has ended.
---@param processes sower.Process[]
---@return integer index
function Process.any(processes)
  while true do
    local inputs = {}
    for i, process in ipairs(processes) do
      if process:ready() then return i end
      inputs[i] = process.input
    end
    local index = system.poll(inputs, -1)
    if index then processes[index]:fill() end
  end
end

---Has the child's search give its best move so far, if the child has called system.calm.
function Process:hurry() system.hurry(self.pid) end

function Process:close_pipes() self:shut("input", "output", "errors", "unread") end

---Ends the child, by force unless it has ended by itself.
---@return integer? status
function Process:stop()
  if not running[self] then return nil end
  running[self] = nil
  if self.grace then
    local deadline = system.now() + self.grace
    self:shut "output"
    while not self.ended and listen(self, deadline) do
      self.buffer = ""
    end
    self.ended = nil -- what it has started must go too
  end
  if not self.ended or #self.buffer > MAX_LINE then system.kill(self.pid) end
  self:close_pipes()
  return (system.wait(self.pid))
end

---For after Ctrl-C, which leaves no chance to clean up on the way out.
---@param even_lasting? boolean
function Process.stop_all(even_lasting)
  for child in pairs(running) do
    if even_lasting or not child.lasting then
      child.ended = nil
      child:stop()
    end
  end
  for path in pairs(Process.leftovers) do
    files.remove_tree(path)
    Process.leftovers[path] = nil
  end
end

return Process
