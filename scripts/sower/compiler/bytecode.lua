-- All that Sower knows of Lua 5.4's bytecode: reads what string.dump wrote, and spells each
-- instruction as a plain operation on registers.
local errors = require "sower.base.errors"
local notices = require "sower.base.notices"
local text = require "sower.base.text"

local bytecode = {}

local HEADER = "\27Lua\x54\0\x19\x93\r\n\x1a\n\4\8\8" .. string.pack("jn", 0x5678, 370.5)

local OPCODES = text.words [[MOVE LOADI LOADF LOADK LOADKX LOADFALSE LFALSESKIP LOADTRUE LOADNIL GETUPVAL SETUPVAL
  GETTABUP GETTABLE GETI GETFIELD SETTABUP SETTABLE SETI SETFIELD NEWTABLE SELF ADDI ADDK SUBK MULK
  MODK POWK DIVK IDIVK BANDK BORK BXORK SHRI SHLI ADD SUB MUL MOD POW DIV IDIV BAND BOR BXOR SHL SHR
  MMBIN MMBINI MMBINK UNM BNOT NOT LEN CONCAT CLOSE TBC JMP EQ LT LE EQK EQI LTI LEI GTI GEI TEST
  TESTSET CALL TAILCALL RETURN RETURN0 RETURN1 FORLOOP FORPREP TFORPREP TFORCALL TFORLOOP SETLIST
  CLOSURE VARARG VARARGPREP EXTRAARG]]
local function opcode(word) return OPCODES[(word & 0x7F) + 1] end

---@class sower.Proto
---@field source string
---@field line integer where it is defined
---@field parameters integer
---@field vararg boolean
---@field registers integer
---@field code integer[]
---@field constants table<integer, any>
---@field upvalues { in_stack: boolean, index: integer, name: string? }[]
---@field protos sower.Proto[]
---@field lines integer[]
---@field locals sower.Local[]
---@field captured? sower.Local[] those of its locals that its closures use

---@class sower.Local
---@field first integer the first instruction of its scope, and
---@field last integer the last
---@field register? integer
---@field in_scope? integer how many locals there are at `first`
---@field recursive? boolean it is a `local function` that uses itself

---@param dump string
---@return sower.Proto? proto nil for a version of the bytecode that we do not know
function bytecode.read(dump)
  if dump:sub(1, #HEADER) ~= HEADER then return nil end
  local at = #HEADER + 2
  local function take(format)
    local value
    value, at = string.unpack(format, dump, at)
    return value
  end
  local function size()
    local value, byte = 0, 0
    while byte < 0x80 do
      byte = take "B"
      value = value << 7 | byte & 0x7F
    end
    return value
  end
  local function name()
    local length = size()
    return length > 0 and take("c" .. length - 1) or nil
  end
  local function list(item)
    local items = {}
    for i = 1, size() do
      items[i] = item()
    end
    return items
  end
  local function constant()
    local tag = take "B"
    if tag == 3 then return take "j" end
    if tag == 19 then return take "n" end
    if tag == 4 or tag == 20 then return name() end
    if tag ~= 0 then return tag == 17 end
  end

  local function proto(outer_source)
    local p = { source = name() or outer_source }
    p.line = size()
    size()
    p.parameters, p.vararg, p.registers = take "B", take "B" ~= 0, take "B"
    p.code = list(function() return take "I4" end)
    p.constants = list(constant)
    p.upvalues = list(function() return { in_stack = take "B" ~= 0, index = take "Bx" } end)
    p.protos = list(function() return proto(p.source) end)
    local deltas, absolute, line = list(function() return take "b" end), {}, p.line
    for _ = 1, size() do
      local pc = size()
      absolute[pc + 1] = size()
    end
    p.lines = {}
    for pc, delta in ipairs(deltas) do
      line = absolute[pc] or line + delta
      p.lines[pc] = line
    end
    p.locals = list(function() return { name = name(), first = size() + 1, last = size() } end)
    for i = 1, size() do
      p.upvalues[i].name = name()
    end
    return p
  end
  return proto "@?"
end

-- Locals in scope take the registers from 0 up.
local function locals_at(proto, pc)
  local found = {}
  for _, variable in ipairs(proto.locals) do
    if variable.first <= pc and pc <= variable.last then found[#found + 1] = variable end
  end
  return found
end

-- The scope of a `local function` starts after the instruction that makes it, and may be empty.
local function being_defined(proto, pc)
  for _, variable in ipairs(proto.locals) do
    if variable.first == pc + 1 then
      variable.recursive = true
      return variable
    end
  end
end

---The locals of a function that its closures use.
---@param proto sower.Proto
---@return sower.Local[]
function bytecode.captured(proto)
  if proto.captured then return proto.captured end
  proto.captured = {}
  for pc, word in ipairs(proto.code) do
    for _, upvalue in ipairs(opcode(word) == "CLOSURE" and proto.protos[(word >> 15) + 1].upvalues or {}) do
      local variable = upvalue.in_stack and (locals_at(proto, pc)[upvalue.index + 1] or being_defined(proto, pc))
      if variable and not variable.register then
        variable.register, variable.in_scope = upvalue.index, #locals_at(proto, variable.first)
        table.insert(proto.captured, variable)
      end
    end
  end
  return proto.captured
end

-- `outer` has the upvalues of `proto` that outlive a call.
local function find_upvalue_write(proto, outer)
  for pc, word in ipairs(proto.code) do
    local index = (word >> 16 & 0xFF) + 1
    if opcode(word) == "SETUPVAL" and outer[index] then return proto.lines[pc], proto.upvalues[index].name end
  end
  for _, inner in ipairs(proto.protos) do
    local shared = {}
    for i, upvalue in ipairs(inner.upvalues) do
      shared[i] = not upvalue.in_stack and outer[upvalue.index + 1]
    end
    local line, name = find_upvalue_write(inner, shared)
    if line then return line, name end
  end
end

---Lua cannot freeze an upvalue, so a function that assigns to one is refused when it is loaded.
---One behind an `__index` is let be, as in 0.1.0: it may be the method of a class that is used only in loading.
---@param nodes sower.Node[]
function bytecode.forbid_upvalue_writes(nodes)
  for _, node in ipairs(nodes) do
    local proto = node.dump and not node.indirect and bytecode.read(node.dump)
    if proto then
      local line, name = find_upvalue_write(proto, setmetatable({}, { __index = function() return true end }))
      local message = "cannot change `%s`: state kept outside the position is not allowed; use a counter or a mark"
      if line then errors.at("impure", proto.source:sub(2), line)(message, name) end
    end
  end
end

---Every string that these functions spell out, or that these tables hold as a value.
---@param nodes sower.Node[]
---@return table<any, boolean>
function bytecode.strings(nodes)
  local found, protos = {}, {}
  local function note(list)
    for _, value in pairs(list) do
      if type(value) == "string" then found[value] = true end
    end
  end
  for _, node in ipairs(nodes) do
    protos[#protos + 1] = node.dump and bytecode.read(node.dump)
    note(node.values or {})
  end
  for _, proto in ipairs(protos) do
    note(proto.constants)
    table.move(proto.protos, 1, #proto.protos, #protos + 1, protos)
  end
  return found
end

-- For `UPVALUE[a > b]`, Lua 5.4.4 puts the load of the table between the comparison's jump and its
-- results. A true comparison skips the load, and indexes whatever was left in the register.
local MISCOMPILED = "meets a bug in Lua, which gets `TABLE[a > b]` wrong; write `local key = a > b`, then `TABLE[key]`"
local function is_miscompiled(proto, pc)
  return opcode(proto.code[pc]) == "GETUPVAL" and opcode(proto.code[pc + 1]) == "LFALSESKIP"
end

---Names each line of a script that Lua gets wrong. It is no error, since the line may never run.
---@param path string
---@param source string
function bytecode.warn_if_miscompiled(path, source)
  local chunk = load(source, "=", "t", {})
  local protos = { chunk and bytecode.read(string.dump(chunk)) }
  for _, proto in ipairs(protos) do
    for pc = 1, #proto.code - 1 do
      if is_miscompiled(proto, pc) then
        notices.once(("%s:%d: this line %s"):format(path, proto.lines[pc], MISCOMPILED))
      end
    end
    table.move(proto.protos, 1, #proto.protos, #protos + 1, protos)
  end
end

---An operand is a register's number, or a constant wrapped as { value }.
---@alias sower.Operand integer|{ [1]: any }

---@class sower.Operation
---@field op string
---@field next integer where control goes on
---@field to? integer the register that is set
---@field a? sower.Operand
---@field b? sower.Operand
---@field operator? string
---@field jump? integer where control goes if the test gives `when`
---@field when? boolean
---@field base? integer first register of a call, a return or a loop
---@field count? integer arguments, or values; -1 for "up to the last call's results"
---@field results? integer
---@field upvalue? integer
---@field value? sower.Operand
---@field tail? boolean the call replaces its caller
---@field what? string what cannot be compiled
---@field proto? integer which inner function
---@field after? integer how many items of a list come before these

local OPERATORS = {
  ADD = "+",
  SUB = "-",
  MUL = "*",
  MOD = "%",
  POW = "^",
  DIV = "/",
  IDIV = "//",
  BAND = "&",
  BOR = "|",
  BXOR = "~",
  SHL = "<<",
  SHR = ">>",
}
local TESTS = { EQ = "==", LT = "<", LE = "<=", GT = ">", GE = ">=" }
local UNARY = { UNM = "-", BNOT = "~", NOT = "not", LEN = "#" }
local UNSUPPORTED = { TBC = "uses <close>", SETLIST = "makes a very long list", LOADKX = "has too many constants" }

---@param proto sower.Proto
---@param pc integer
---@return sower.Operation
function bytecode.operation(proto, pc)
  local word = proto.code[pc]
  local name, A, k, B, C, Bx =
    opcode(word), word >> 7 & 0xFF, word >> 15 & 1 == 1, word >> 16 & 0xFF, word >> 24, word >> 15
  local function K(index) return { proto.constants[index + 1] } end
  local function RK(index) return k and K(index) or index end
  local function op(kind, fields)
    fields.op, fields.next = kind, fields.next or pc + 1
    return fields
  end
  local function target_of(jump_pc) return jump_pc + 1 + (proto.code[jump_pc] >> 7) - 0xFFFFFF end
  local function test(operator, a, b, to)
    if is_miscompiled(proto, pc + 2) then return op("unsupported", { what = MISCOMPILED }) end
    return op("test", { operator = operator, a = a, b = b, when = k, jump = target_of(pc + 1), next = pc + 2, to = to })
  end
  local function arith(operator, a, b) return op("arith", { to = A, operator = operator, a = a, b = b, next = pc + 2 }) end

  if name == "MOVE" then return op("move", { to = A, a = B }) end
  if name == "LOADI" then return op("move", { to = A, a = { Bx - 0xFFFF } }) end
  if name == "LOADF" then return op("move", { to = A, a = { Bx - 0xFFFF + 0.0 } }) end
  if name == "LOADK" then return op("move", { to = A, a = K(Bx) }) end
  if name == "LOADFALSE" or name == "LOADTRUE" then return op("move", { to = A, a = { name == "LOADTRUE" } }) end
  if name == "LFALSESKIP" then return op("move", { to = A, a = { false }, next = pc + 2 }) end
  if name == "LOADNIL" then return op("clear", { base = A, count = B + 1 }) end
  if name == "GETUPVAL" then return op("upvalue", { to = A, upvalue = B + 1 }) end
  if name == "SETUPVAL" then return op("set_upvalue", { a = A, upvalue = B + 1 }) end
  if name == "SETTABUP" then return op("assign", { upvalue = A + 1, b = K(B), value = RK(C) }) end
  if name == "GETTABUP" then return op("index", { to = A, upvalue = B + 1, b = K(C) }) end
  if name == "GETTABLE" then return op("index", { to = A, a = B, b = C }) end
  if name == "GETI" then return op("index", { to = A, a = B, b = { C } }) end
  if name == "GETFIELD" then return op("index", { to = A, a = B, b = K(C) }) end
  if name == "SELF" then return op("method", { to = A, a = B, b = RK(C) }) end
  if name == "SETTABLE" then return op("assign", { a = A, b = B, value = RK(C) }) end
  if name == "SETI" then return op("assign", { a = A, b = { B }, value = RK(C) }) end
  if name == "SETFIELD" then return op("assign", { a = A, b = K(B), value = RK(C) }) end
  if name == "ADDI" then return arith("+", B, { C - 127 }) end
  if name == "SHRI" then return arith(">>", B, { C - 127 }) end
  if name == "SHLI" then return arith("<<", { C - 127 }, B) end
  if OPERATORS[name] then return arith(OPERATORS[name], B, C) end
  if OPERATORS[name:match "^(.*)K$"] then return arith(OPERATORS[name:sub(1, -2)], B, K(C)) end
  if UNARY[name] then return op("unary", { to = A, operator = UNARY[name], a = B }) end
  if TESTS[name] then return test(TESTS[name], A, B) end
  if name == "EQK" then return test("==", A, K(B)) end
  if TESTS[name:match "^(.*)I$"] then return test(TESTS[name:sub(1, -2)], A, { C == 0 and B - 127 or B - 127.0 }) end
  if name == "TEST" then return test("true", A) end
  if name == "TESTSET" then return test("true", B, nil, A) end
  if name == "JMP" then return op("skip", { next = target_of(pc) }) end
  if name == "CLOSE" or name == "VARARGPREP" then return op("skip", {}) end
  if name == "CALL" then return op("call", { base = A, count = B - 1, results = C - 1 }) end
  -- Lua puts a RETURN of all results after every tail call.
  if name == "TAILCALL" then return op("call", { base = A, count = B - 1, results = -1, tail = true }) end
  if name == "RETURN" then return op("return", { base = A, count = B - 1 }) end
  if name == "RETURN0" then return op("return", { base = A, count = 0 }) end
  if name == "RETURN1" then return op("return", { base = A, count = 1 }) end
  if name == "FORPREP" then return op("for", { base = A, jump = pc + Bx + 2 }) end
  if name == "FORLOOP" then return op("for_next", { base = A, jump = pc + 1 - Bx }) end
  if name == "TFORPREP" then return op("each", { base = A, next = pc + 1 + Bx }) end
  if name == "TFORCALL" then
    return op("each_next", { base = A, results = C, jump = pc + 2 - (proto.code[pc + 1] >> 15), next = pc + 2 })
  end
  if name == "VARARG" then return op("extras", { base = A, results = C - 1 }) end
  if name == "CONCAT" then return op("join", { base = A, count = B }) end
  if name == "NEWTABLE" then return op("table", { to = A, next = pc + 2 }) end
  if name == "SETLIST" and not k then return op("fill", { base = A, count = B > 0 and B or -1, after = C }) end
  if name == "CLOSURE" then return op("closure", { to = A, proto = Bx + 1 }) end
  return op("unsupported", { what = UNSUPPORTED[name] or ("uses " .. name) })
end

return bytecode
