-- The second pass: follows every path through a function, with its calls inlined, until what is
-- known about each register stops changing. Each visit to an instruction also writes its C, so the
-- last visit leaves code that is right for every path.
--
-- Compiled code never reports an error. It bails out, and the interpreter runs the whole call
-- again; so every error, and every budget, is exactly the interpreter's.
local bytecode = require "sower.compiler.bytecode"
local errors = require "sower.base.errors"
local heap = require "sower.compiler.heap"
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
---@field library table<string, sower.Object>
---@field routines table<string, sower.Frame>
---@field sites sower.Site[]
---@field rows table<integer, table<integer, any>> the constant arrays, by their number
---@field copies table<sower.Proto, sower.Frame> the first frame of each function
---@field shares boolean whether a large function may become a routine, to keep the C small
---@field size integer
---@field cost integer about how much work it is for the C compiler
---@field offered integer the highest kind of move on offer
---@field tries? boolean

---An entry point, an inlined call, or a routine: a function of its own in C.
---@class sower.Frame
---@field id integer
---@field program sower.Program
---@field callee sower.Object
---@field caller? sower.Frame the frame that it is inlined in, and
---@field call? sower.Visit the last visit to that call
---@field waiting? table the facts of the caller's registers during the call
---@field root sower.Frame the outermost frame of its C function
---@field mode "moves"|"play"|"evaluate"
---@field entry string the mode of the outermost frame, which s:try does not change
---@field exit string the label to go to when a primitive ends the move
---@field facts table<integer, table> by instruction: the fact of each register
---@field visits table<integer, sower.Visit>
---@field pending table<integer, boolean> the instructions that need another visit
---@field calls table<string, sower.Frame>
---@field loops table<integer, integer> from the first instruction of each loop to the last
---@field cost integer
---@field results? sower.Fact[] nil if it never returns
---@field prologue? string[] the C that passes its arguments
---@field parameters? sower.Fact[] what a routine is given, by any caller
---@field readers sower.Readers the calls that use its results
local Frame = {}
Frame.__index = Frame
Frame.EXTRAS = MAX_SIZE -- the values of `...` are kept in the registers after this one
Frame.CLOSURE = Frame.EXTRAS -- holds the function itself, if that was made as the game runs

---One visit to one instruction.
---@class sower.Visit
---@field frame sower.Frame
---@field pc integer
---@field scope integer the instruction whose locals are in the registers
---@field temporaries integer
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
    pending = {},
    calls = {},
    loops = {},
    readers = {},
    cost = 0,
  }, Frame)
  frame.root = caller and caller.root or frame
  program.frames[frame.id] = frame
  return frame
end

function Frame:register(index) return ("r%d_%d"):format(self.id, index) end
function Frame:result(index) return ("out%d_%d"):format(self.id, index) end
function Frame:label(pc) return ("f%d_%s"):format(self.id, pc) end

---@param cost integer
function Frame:charge(cost)
  self.cost = self.cost + cost
  if self.caller then return self.caller:charge(cost) end
  self.program.cost = self.program.cost + cost
end

---How many instructions lie from one to another, with those of the calls inlined there.
---@param first integer
---@param last integer
---@return integer
function Frame:span(first, last)
  local span = last - first + 1
  for _, frame in pairs(self.calls) do
    if first <= frame.call.pc and frame.call.pc <= last then span = span + frame:span(1, #frame.callee.proto.code) end
  end
  return span
end

---Has an instruction visited again, because something that it read has grown.
---@param pc integer
function Frame:wake(pc)
  self.pending[pc] = true
  if self.call then self.call.frame:wake(self.call.pc) end
end

-- Merges `facts` into those of an instruction, which needs a visit if that told us something new.
function Frame:reach(pc, facts)
  local old, changed = self.facts[pc], false
  if not old then
    self.facts[pc], self.program.size = {}, self.program.size + 1
    self:charge(1)
    old, changed = self.facts[pc], true
  end
  -- A call's results can run past the registers that the function declares, so go by the facts.
  for register, fact in pairs(facts) do
    local merged = register == "top" and fact or values.merge(old[register], fact)
    changed = changed or merged ~= old[register]
    old[register] = merged
  end
  if changed or old.top ~= facts.top then self.pending[pc] = true end
  old.top = facts.top
end

local function begin_visit(frame, pc, facts)
  return setmetatable(
    { frame = frame, pc = pc, scope = pc, facts = facts, code = {}, edges = {}, temporaries = 0 },
    Visit
  )
end

---Analyses the frame for these arguments.
---@param arguments sower.Value[]
---@param closure? sower.Value
function Frame:enter(arguments, closure)
  local start = begin_visit(self, 0, {})
  start:pass(arguments, closure)
  self:reach(1, start:enter_scope(1))
  self.prologue = start.code
  self:run()
end

---Visits instructions until none has anything new to learn.
function Frame:run()
  if self.running then return end
  self.running = true
  while next(self.pending) do
    local pc = math.huge
    for candidate in pairs(self.pending) do
      pc = math.min(pc, candidate)
    end
    self.pending[pc] = nil
    for _, edge in ipairs(self:visit(pc).edges) do
      self:reach(edge.to, edge.facts)
    end
  end
  self.running = false
end

-- The results of some work, or nil if its path has ended.
local function attempt(work, ...)
  local ok, results = errors.try(work, ...)
  if not ok and results ~= BAILED then errors.throw(results) end
  return ok and (results or {}) or nil
end

function Frame:visit(pc)
  local visit = begin_visit(self, pc, lists.copy(self.facts[pc]))
  if self.program.size > MAX_SIZE then visit:unsupported "is too large once its calls are inlined" end
  local op = bytecode.operation(self.callee.proto, pc)
  attempt(self.program.operations[op.op], visit, op)
  self.visits[pc] = visit
  return visit
end

---Gives up on compiling the game, naming the script's line.
---@param what string
---@return any never
function Visit:unsupported(what)
  if self.frame.callee.library and self.frame.call then return self.frame.call:unsupported(what) end
  local proto = assert(self.frame.callee.proto)
  return errors.at("uncompiled", proto.source:sub(2), proto.lines[self.pc] or proto.line)("this line %s", what)
end

---Instructions that have read something which may yet grow.
---@alias sower.Readers table<string, sower.Visit>

---@param readers sower.Readers
function Visit:join(readers) readers[self.frame:label(self.pc)] = self end

---@param readers sower.Readers
function Visit:wake(readers) -- luacheck: no self
  for _, reader in pairs(readers) do
    reader.frame:wake(reader.pc)
  end
end

function Visit:write(format, ...) self.code[#self.code + 1] = format:format(...) end

---Ends this path: it is an error, which the interpreter will report.
function Visit:bail()
  self:write "goto bail;"
  self:stop()
end

function Visit:stop() errors.throw(BAILED) end -- luacheck: no self

function Visit:bail_if(format, ...) self:write("if (UNLIKELY(%s)) goto bail;", format:format(...)) end

---What is in a register. For a local that a closure uses, that is the cell which holds the value.
---@param register integer
---@return sower.Value
function Visit:raw(register)
  return values.held_in(self.facts[register] or values.constant(nil), self.frame:register(register))
end

local function has_scope(variable, pc) return variable.first <= pc and pc <= variable.last end

---@param register integer
---@return boolean
function Visit:has_cell(register)
  for _, variable in ipairs(bytecode.captured(self.frame.callee.proto)) do
    if variable.register == register and has_scope(variable, self.scope) then return true end
  end
  return false
end

---@param operand sower.Operand
---@return sower.Value
function Visit:get(operand)
  if type(operand) == "table" then return values.constant(operand[1]) end
  return self:has_cell(operand) and heap.get(self, self:raw(operand), "value") or self:raw(operand)
end

---@param index integer
---@return sower.Value? cell nil if the upvalue is frozen
function Visit:upvalue_cell(index)
  local callee = self.frame.callee --[[@as sower.Site]]
  return callee.made and callee.slots[index] and heap.get(self, self:raw(Frame.CLOSURE), index) or nil
end

---@param index integer
---@return sower.Value
function Visit:upvalue(index)
  local cell = self:upvalue_cell(index)
  return cell and heap.get(self, cell, "value") or values.constant(self.frame.callee.upvalues[index])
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
  if self:has_cell(register) then return heap.set(self, self:raw(register), "value", value) end
  self:write("%s = %s;", self.frame:register(register), values.in_c(value))
  self.facts[register] = value
end

---Drops what is known of the registers from `first` up, which are no longer in use.
---@param first integer
function Visit:forget(first)
  for register in pairs(self.facts) do
    if register ~= "top" and register >= first and register < Frame.EXTRAS then self.facts[register] = nil end
  end
end

---Puts arguments where the frame's function finds them.
---@param arguments sower.Value[]
---@param closure? sower.Value
function Visit:pass(arguments, closure)
  local proto = assert(self.frame.callee.proto)
  self.scope = 0
  if self.frame.callee.made then self:set(Frame.CLOSURE, assert(closure)) end
  for i = 1, proto.parameters do
    self:set(i - 1, arguments[i] or values.constant(nil))
  end
  for i = 1, proto.vararg and #arguments - proto.parameters or 0 do
    self:set(Frame.EXTRAS + i, arguments[proto.parameters + i])
  end
  self:forget(proto.parameters)
end

---A new C variable, which lasts to the end of this instruction.
---@return string
function Visit:temporary()
  self.temporaries = self.temporaries + 1
  return ("t%d_%d"):format(self.frame.id, self.temporaries)
end

---Works out a Value in C, once.
---@param fact sower.Fact what is known of it
---@param format string
---@return sower.Value
function Visit:keep(fact, format, ...)
  local variable = self:temporary()
  self:write("%s = %s;", variable, format:format(...))
  return values.held_in(fact, variable)
end

---@class sower.Case
---@field when? string a condition in C; without one, the case always holds
---@field work fun(): sower.Value[]?

---Does the work of the first case that holds at run time, or else bails out.
---@param cases sower.Case[]
---@return sower.Value[] results
function Visit:choose(cases)
  if cases[1] and not cases[1].when then return cases[1].work() or {} end
  local facts, variables, clearing = nil, {}, #self.code + 1
  self.code[clearing] = ""
  for _, case in ipairs(cases) do
    self:write("if (%s) {", case.when or "true")
    local results = attempt(case.work)
    facts = results and values.merge_lists(facts, results) or facts
    for i, result in ipairs(results or {}) do
      variables[i] = variables[i] or self:temporary()
      self:write("%s = %s;", variables[i], values.in_c(result))
    end
    self:write "} else"
  end
  self:write "goto bail;"
  if not facts then self:stop() end
  if variables[1] then self.code[clearing] = table.concat(variables, " = ") .. " = NOTHING;" end
  local results = {}
  for i, variable in ipairs(variables) do
    results[i] = values.held_in(assert(facts)[i], variable)
  end
  return results
end

---Does some work for whichever table or function a value is. Any other value is an error.
---@param value sower.Value
---@param work fun(one: sower.Value, object: sower.Object): sower.Value[]?
---@return sower.Value[] results
function Visit:for_object(value, work)
  if values.may_be(value, "special") then self:unsupported "uses a table that has a metatable" end
  local objects, cases = values.objects(value), {}
  for i, object in ipairs(objects) do
    local one = object.made and heap.reference(object, value.n) or values.constant(object)
    local is_certain = #objects == 1 and value.kinds == values.OBJECT
    cases[i] = {
      when = not is_certain and ("%s == OBJECT && (int32_t)%s == %d"):format(value.tag, value.n, object.id) or nil,
      work = function() return work(one, object) end,
    }
  end
  return self:choose(cases)
end

---For a bail that need not be an error. The interpreter may then take a path that we never follow,
---and offer any kind of move there.
function Visit:may_go_astray()
  if self.frame.entry == "moves" then self.frame.program.offered = values.MOVE_KINDS.MOVE_WORD end
end

---A value that has to be a number, or a number of one kind.
---@param value sower.Value
---@param kinds? integer
---@return sower.Value
function Visit:number(value, kinds)
  local number = values.as_number(self:looked_at(value), kinds or values.NUMBER)
  if value.kinds & (values.STRING | values.OBJECT) ~= 0 then self:may_go_astray() end -- "10" + 1, or __add
  if number.kinds == 0 then self:bail() end
  if number.kinds == values.NUMBER and number ~= value then
    self:bail_if("!is_number(%s)", value.tag)
  elseif number ~= value then
    self:bail_if("%s != %s", value.tag, number.tag)
  end
  return number
end

---The C for a value that has to be an integer.
---@param value sower.Value
---@return string
function Visit:integer(value) return self:number(value, values.INT).n end

---Gives a cell to each captured local whose scope begins on the way to an instruction.
---@param pc integer
---@return table facts those that then hold
function Visit:enter_scope(pc)
  local before = self.facts
  self.facts = lists.copy(before)
  for i, variable in ipairs(bytecode.captured(self.frame.callee.proto)) do
    if has_scope(variable, pc) and not has_scope(variable, self.scope) and not variable.recursive then
      self:forget(assert(variable.in_scope))
      local cell = heap.make(self, "cell" .. i, pc)
      heap.set(self, cell, "value", self:raw(variable.register))
      self:write("%s = %s;", self.frame:register(variable.register), values.in_c(cell))
      self.facts[variable.register] = cell
    end
  end
  local after = self.facts
  self.facts = before
  return after
end

---Goes to an instruction, if `condition` holds. Going back costs fuel, unless it was paid for.
---@param pc integer
---@param condition? string
---@param prepaid? boolean
function Visit:go(pc, condition, prepaid)
  local loops = self.frame.loops
  if pc <= self.pc then loops[pc] = math.max(loops[pc] or 0, self.pc) end
  if condition then self:write("if (%s) {", condition) end
  self.edges[#self.edges + 1] = { to = pc, facts = self:enter_scope(pc) }
  if pc <= self.pc and not prepaid then self:write("BURN(span_%s);", self.frame:label(pc)) end
  self:write("goto %s;", self.frame:label(pc))
  if condition then self:write "}" end
end

---Inlines a call of a script's function.
---@param callee sower.Object
---@param arguments sower.Value[]
---@param tried? boolean it runs under s:try
---@param closure? sower.Value
---@return sower.Frame
function Visit:inline(callee, arguments, tried, closure)
  local program = self.frame.program
  local key = self.pc .. " " .. callee.id
  local frame = self.frame.calls[key] or Frame.new(program, callee, tried and "play" or self.frame.mode, self.frame)
  if tried then frame.exit = frame:label "left" end
  self.frame.calls[key], frame.call, frame.waiting = frame, self, lists.copy(self.facts)
  frame:enter(arguments, closure)
  self.code[#self.code + 1] = frame
  return frame
end

return Frame
