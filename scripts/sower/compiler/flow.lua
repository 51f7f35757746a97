-- The second pass: follows every path through a function, with its calls inlined, until what is
-- known about each register stops changing. Each visit to an instruction also writes its C, so the
-- last visit leaves code that is right for every path.
--
-- Compiled code never reports an error. It bails out, and the interpreter runs the whole call
-- again; so every error, and every budget, is exactly the interpreter's.
local bytecode = require "sower.compiler.bytecode"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local values = require "sower.compiler.values"

local MAX_SIZE = 20000 -- instructions, after inlining

---@class sower.Program
---@field plan sower.Plan
---@field builtins table<string, sower.Object>
---@field game? sower.Object
---@field operations table<string, fun(visit: sower.Visit, op: sower.Operation)>
---@field methods table<any, boolean> the names of the methods of `s`
---@field frames sower.Frame[]
---@field size integer
---@field offered integer the highest kind of move on offer
---@field tries? boolean
---@field fuel? integer how many times loops may go round in one call

---One inlined call.
---@class sower.Frame
---@field id integer
---@field program sower.Program
---@field callee sower.Object
---@field caller? sower.Frame
---@field mode "moves"|"play"|"evaluate"
---@field entry string the mode of the outermost frame, which s:try does not change
---@field exit string the label to go to when a primitive ends the move
---@field facts table<integer, table> by instruction: the fact of each register
---@field visits table<integer, sower.Visit>
---@field calls table<integer, sower.Frame>
---@field lists table<integer, sower.Object> by instruction: the lists that it makes
---@field results? sower.Fact[] nil if it never returns
local Frame = {}
Frame.__index = Frame
Frame.EXTRAS = MAX_SIZE -- the values of `...` are kept in the registers after this one

---One visit to one instruction.
---@class sower.Visit
---@field frame sower.Frame
---@field pc integer
---@field facts table
---@field code (string|sower.Frame)[] lines of C, and the calls inlined among them
---@field edges { to: integer, facts: table }[]
local Visit = {}
Visit.__index = Visit

local BAILED = { kind = "internal", message = "this path ends here" }

---@param program sower.Program
---@param callee sower.Object
---@param mode string
---@param caller? sower.Frame
---@return sower.Frame
function Frame.new(program, callee, mode, caller)
  local frame = setmetatable({
    id = #program.frames + 1,
    program = program,
    callee = callee,
    caller = caller,
    mode = mode,
    entry = caller and caller.entry or mode,
    exit = caller and caller.exit or "leave",
    facts = {},
    visits = {},
    calls = {},
    lists = {},
  }, Frame)
  program.frames[frame.id] = frame
  return frame
end

function Frame:register(index) return ("r%d_%d"):format(self.id, index) end
function Frame:result(index) return ("out%d_%d"):format(self.id, index) end
function Frame:label(pc) return ("f%d_%s"):format(self.id, pc) end

-- Merges `facts` into those of an instruction; true if that told us something new.
function Frame:reach(pc, facts)
  local old, changed = self.facts[pc], false
  if not old then
    self.facts[pc], self.program.size = {}, self.program.size + 1
    old, changed = self.facts[pc], true
  end
  -- A call's results can run past the registers that the function declares, so go by the facts.
  for register, fact in pairs(facts) do
    local merged = register == "top" and fact or values.merge(old[register], fact)
    changed = changed or merged ~= old[register]
    old[register] = merged
  end
  changed, old.top = changed or old.top ~= facts.top, facts.top
  return changed
end

---Analyses the frame for these arguments, and returns the C that passes them.
---@param arguments sower.Value[]
---@return string[]
function Frame:enter(arguments)
  local start = setmetatable({ frame = self, pc = 1, facts = {}, code = {} }, Visit)
  for i = 1, self.callee.proto.parameters do
    start:set(i - 1, arguments[i] or values.constant(nil))
  end
  for i = 1, self.callee.proto.vararg and #arguments - self.callee.proto.parameters or 0 do
    start:set(Frame.EXTRAS + i, arguments[self.callee.proto.parameters + i])
  end
  local pending = { self:reach(1, start.facts) or nil }
  while next(pending) do
    local pc = math.huge
    for candidate in pairs(pending) do
      pc = math.min(pc, candidate)
    end
    pending[pc] = nil
    for _, edge in ipairs(self:visit(pc).edges) do
      pending[edge.to] = self:reach(edge.to, edge.facts) or pending[edge.to]
    end
  end
  return start.code
end

function Frame:visit(pc)
  local visit =
    setmetatable({ frame = self, pc = pc, facts = lists.copy(self.facts[pc]), code = {}, edges = {} }, Visit)
  if self.program.size > MAX_SIZE then visit:unsupported "is too large once its calls are inlined" end
  local op = bytecode.operation(self.callee.proto, pc)
  local ok, problem = errors.try(self.program.operations[op.op], visit, op)
  if not ok and problem ~= BAILED then errors.throw(problem) end
  self.visits[pc] = visit
  return visit
end

---Gives up on compiling the game, naming the line.
---@param what string
---@param line? integer
---@return any never
function Visit:unsupported(what, line)
  local proto = assert(self.frame.callee.proto)
  return errors.at("uncompiled", proto.source:sub(2), line or proto.lines[self.pc] or proto.line)("this line %s", what)
end

function Visit:write(format, ...) self.code[#self.code + 1] = format:format(...) end

---Ends this path: it is an error, which the interpreter will report.
function Visit:bail()
  self:write "goto bail;"
  self:stop()
end

function Visit:stop() errors.throw(BAILED) end -- luacheck: no self

function Visit:bail_if(format, ...) self:write("if (UNLIKELY(%s)) goto bail;", format:format(...)) end

---@param operand sower.Operand
---@return sower.Value
function Visit:get(operand)
  if type(operand) == "table" then return values.constant(operand[1]) end
  return values.held_in(self.facts[operand] or values.constant(nil), self.frame:register(operand))
end

---A string that is joined as the game runs is never made: it can be passed about, and given as a
---reason, but not looked at.
---@param value sower.Value
---@return sower.Value
function Visit:looked_at(value)
  if values.may_be(value, "joined") then self:unsupported "uses a joined string, other than as a reason" end
  return value
end

---@param operand sower.Operand
---@return sower.Value
function Visit:use(operand) return self:looked_at(self:get(operand)) end

---@param register integer
---@param value sower.Value
function Visit:set(register, value)
  self:write("%s = (Value){%s, %s};", self.frame:register(register), value.tag, value.n)
  self.facts[register] = value
end

---For a bail that need not be an error. The interpreter may then take a path that we never follow,
---and offer any kind of move there.
function Visit:may_go_astray()
  if self.frame.entry == "moves" then self.frame.program.offered = values.MOVE_KINDS.MOVE_WORD end
end

---The C for a value that has to be an integer.
---@param value sower.Value
---@return string
function Visit:integer(value)
  if self:looked_at(value).kinds & values.FLOAT ~= 0 then self:unsupported(values.NOT_WHOLE) end
  if value.kinds & (values.STRING | values.OBJECT) ~= 0 then self:may_go_astray() end -- "10" + 1, or __add
  if value.kinds & values.INT == 0 then self:bail() end
  if value.kinds ~= values.INT then self:bail_if("%s != INT", value.tag) end
  return value.n
end

---Goes to an instruction, if `condition` holds. Going back costs fuel, unless it was paid for.
---@param pc integer
---@param condition? string
---@param prepaid? boolean
function Visit:go(pc, condition, prepaid)
  self.edges[#self.edges + 1] = { to = pc, facts = lists.copy(self.facts) }
  local jump = ("%s %s;"):format(pc <= self.pc and not prepaid and "LOOP" or "goto", self.frame:label(pc))
  self:write("%s", condition and ("if (%s) { %s }"):format(condition, jump) or jump)
end

---@param frame sower.Frame?
---@param callee sower.Object
---@return integer
local function times_inside(frame, callee)
  if not frame then return 0 end
  return times_inside(frame.caller, callee) + (frame.callee == callee and 1 or 0)
end

---Inlines a call of a script's function.
---@param callee sower.Object
---@param arguments sower.Value[]
---@param tried? boolean it runs under s:try
---@return sower.Frame
function Visit:inline(callee, arguments, tried)
  local frame = self.frame.calls[self.pc]
  if not frame then
    if times_inside(self.frame, callee) > 1 then self:unsupported "calls itself, other than as `return f(...)`" end
    frame = Frame.new(self.frame.program, callee, tried and "play" or self.frame.mode, self.frame)
    if tried then frame.exit = frame:label "left" end
    self.frame.calls[self.pc] = frame
  end
  for _, line in ipairs(frame:enter(arguments)) do
    self:write("%s", line)
  end
  self.code[#self.code + 1] = frame
  return frame
end

return Frame
