-- What each of Lua's operations means in C.
local Frame = require "sower.compiler.flow"
local bytecode = require "sower.compiler.bytecode"
local calls = require "sower.compiler.calls"
local errors = require "sower.base.errors"
local filters = require "sower.compiler.filters"
local heap = require "sower.compiler.heap"
local numbers = require "sower.compiler.numbers"
local position = require "sower.compiler.position"
local tables = require "sower.compiler.tables"
local values = require "sower.compiler.values"

local constant, computed = values.constant, values.computed
local NIL, FALSE, BOOL, STRING = values.NIL, values.FALSE, values.BOOL, values.STRING
local INT, FLOAT = values.INT, values.FLOAT

---@type table<string, fun(visit: sower.Visit, op: sower.Operation)>
local operations = {}

local MAX_JOINED = 1000 -- bytes

-- Lua itself works out constants, so that they cannot come out differently.
local folders = setmetatable({}, {
  __index = function(cache, expression)
    cache[expression] = assert(load("local a, b = ... return " .. expression))
    return cache[expression]
  end,
})

local function fold(visit, expression, a, b)
  tables.refuse_metatables(visit, a)
  tables.refuse_metatables(visit, b)
  if (a.kinds | b.kinds) & values.OBJECT ~= 0 then visit:bail() end
  local ok, result = errors.try(folders[expression], a.value, b.value)
  if not ok then visit:bail() end
  return result
end

local function finish(visit, op, value)
  visit:set(op.to, value)
  visit:go(op.next)
end

function operations.unsupported(visit, op) visit:unsupported(op.what) end
function operations.skip(visit, op) visit:go(op.next) end
function operations.move(visit, op) finish(visit, op, visit:get(op.a)) end
function operations.upvalue(visit, op) finish(visit, op, visit:upvalue(op.upvalue)) end

function operations.set_upvalue(visit, op)
  local cell = visit:upvalue_cell(op.upvalue) or visit:unsupported "assigns to an upvalue"
  heap.set(visit, cell, "value", visit:get(op.a))
  visit:go(op.next)
end

function operations.clear(visit, op)
  for i = 0, op.count - 1 do
    visit:set(op.base + i, constant(nil))
  end
  visit:go(op.next)
end

local function indexed(visit, op) return visit:looked_at(op.upvalue and visit:upvalue(op.upvalue) or visit:get(op.a)) end

function operations.index(visit, op) finish(visit, op, tables.read(visit, indexed(visit, op), visit:use(op.b))) end

function operations.method(visit, op)
  local receiver = visit:use(op.a)
  local method = tables.read(visit, receiver, visit:get(op.b))
  visit:set(op.to + 1, receiver)
  finish(visit, op, method)
end

function operations.assign(visit, op)
  tables.write(visit, indexed(visit, op), visit:use(op.b), visit:get(op.value))
  visit:go(op.next)
end

function operations.arith(visit, op)
  local a, b = visit:use(op.a), visit:use(op.b)
  if a.known and b.known then return finish(visit, op, constant(fold(visit, ("a %s b"):format(op.operator), a, b))) end
  finish(visit, op, numbers.operate(visit, op.operator, a, b))
end

function operations.unary(visit, op)
  local a = visit:get(op.a)
  if op.operator == "not" then
    local truth = values.truth(a)
    return finish(visit, op, type(truth) == "boolean" and constant(not truth) or computed(BOOL, "!" .. truth))
  end
  visit:looked_at(a)
  if op.operator == "#" and not (a.known and a.kinds == STRING) then
    return finish(visit, op, tables.length(visit, a))
  end
  if a.known then return finish(visit, op, constant(fold(visit, op.operator .. "a", a, a))) end
  finish(visit, op, op.operator == "-" and numbers.negate(visit, a) or numbers.operate(visit, "~", constant(-1), a))
end

local function equality(visit, a, b)
  tables.refuse_metatables(visit, a)
  tables.refuse_metatables(visit, b)
  if a.known and b.known then return a.value == b.value end
  if (a.kinds | b.kinds) & FLOAT ~= 0 then return ("value_equal(%s, %s)"):format(values.in_c(a), values.in_c(b)) end
  if a.kinds & b.kinds == 0 then return false end
  return a.tag == b.tag and ("%s == %s"):format(a.n, b.n) or ("%s == %s && %s == %s"):format(a.tag, b.tag, a.n, b.n)
end

local function condition(visit, op)
  local a = visit:get(op.a)
  if op.operator == "true" then return values.truth(a) end
  local b = visit:use(op.b)
  visit:looked_at(a)
  if op.operator == "==" then return equality(visit, a, b) end
  if a.kinds & b.kinds & STRING ~= 0 then visit:unsupported "puts strings in order" end
  if a.known and b.known then return fold(visit, ("a %s b"):format(op.operator), a, b) end
  return numbers.compare(visit, op.operator, a, b)
end

function operations.test(visit, op)
  local holds, tested =
    condition(visit, op), op.operator == "true" and not visit:has_cell(op.a --[[@as integer]]) and visit.facts[op.a]
  local function branch(truth)
    if tested then visit.facts[op.a] = values.narrow(tested, truth and ~(NIL | FALSE) or NIL | FALSE) end
    local kept = op.to and visit.facts[op.to]
    if op.to and truth == op.when then visit:set(op.to, visit:get(op.a)) end
    visit:go(truth == op.when and op.jump or op.next)
    if op.to then visit.facts[op.to] = kept end
  end
  if type(holds) == "boolean" then return branch(holds) end
  visit:write("if (%s(%s)) {", op.when and "" or "!", holds)
  branch(op.when)
  visit:write "}"
  branch(not op.when)
end

-- The C function works on the loop's three registers, and says whether there is a round to come.
local function loop_with_floats(visit, op, name, kinds, round, exit)
  local function register(i) return visit.frame:register(op.base + i) end
  visit:write("scratch.n = %s(&%s, &%s, &%s);", name, register(0), register(1), register(2))
  for i = 0, 2 do
    visit.facts[op.base + i] = { kinds = kinds }
  end
  visit:go(exit, "!scratch.n")
  visit:set(op.base + 3, visit:get(op.base))
  visit:go(round)
end

-- As in Lua, a loop of integers counts its rounds beforehand, so its variable cannot overflow.
operations["for"] = function(visit, op)
  local first, last, step =
    visit:number(visit:get(op.base)), visit:number(visit:get(op.base + 1)), visit:number(visit:get(op.base + 2))
  if (first.kinds | last.kinds | step.kinds) & FLOAT ~= 0 then
    visit:bail_if("%s == 0", step.f or step.n)
    local kinds = first.kinds & step.kinds & INT | (first.kinds | step.kinds) & FLOAT
    return loop_with_floats(visit, op, "loop_begin", kinds, op.next, op.jump)
  end
  local from, limit, by = first.n, last.n, step.n
  visit:bail_if("%s == 0", by)
  visit:go(op.jump, ("%s > 0 ? %s > %s : %s < %s"):format(by, from, limit, from, limit))
  visit:set(op.base + 1, computed(INT, ("int_rounds(%s, %s, %s)"):format(from, limit, by)))
  visit:set(op.base + 3, computed(INT, from))
  visit:go(op.next)
end

function operations.for_next(visit, op)
  local kinds = visit:get(op.base).kinds & values.NUMBER
  if kinds ~= INT then return loop_with_floats(visit, op, "loop_next", kinds, op.jump, op.next) end
  local at, rounds, by = visit:get(op.base).n, visit:get(op.base + 1).n, visit:get(op.base + 2).n
  visit:go(op.next, rounds .. " == 0")
  visit:set(op.base + 1, computed(INT, ("int_sub(%s, 1)"):format(rounds)))
  visit:set(op.base, computed(INT, ("int_add(%s, %s)"):format(at, by)))
  visit:set(op.base + 3, visit:get(op.base))
  visit:go(op.jump)
end

local function iterator_name(visit, op)
  local iterator = visit:get(op.base)
  local name = iterator.known and iterator.kinds == values.OBJECT and iterator.value.builtin
  return name or nil
end

local OVER_HOLES = { next_hole = true, next_filled = true }

function operations.each(visit, op)
  if visit:get(op.base + 3).kinds ~= NIL then visit:unsupported "gives a loop a value to close" end
  if OVER_HOLES[iterator_name(visit, op)] then
    if visit:get(op.base + 2).kinds ~= NIL then visit:unsupported "starts a loop over holes part-way" end
    local side = visit:integer(visit:get(op.base + 1))
    visit:bail_if("(uint64_t)%s > EVERYBODY", side)
    visit.frame.loops[visit.pc + 1] = op.next
    visit:write("BURN(board.holes * span_%s);", visit.frame:label(visit.pc + 1))
    local offers, uses_next = filters(visit, op, iterator_name(visit, op) == "next_filled" and 1 or 0)
    if uses_next then visit:bail_if("!all_on_track(&d, %s)", side) end
    for _, offer in ipairs(offers or {}) do
      visit:write(
        "offer_range(&d, %s, %s, %d, %d, %d, %d);",
        side,
        offer.kind,
        offer.seeds[1],
        offer.seeds[2],
        offer.next[1],
        offer.next[2]
      )
      position.note_offer(visit, offer.kind)
    end
    if offers then return visit:go(bytecode.operation(visit.frame.callee.proto, op.next).next) end
    visit:set(op.base + 2, computed(INT, "0"))
  end
  visit:go(op.next)
end

local function next_hole(visit, op)
  local side, index = visit:get(op.base + 1).n, visit:integer(visit:get(op.base + 2))
  visit:go(op.next, ("%s >= board_hole_count(&board, %s)"):format(index, side))
  visit:set(op.base + 4, computed(INT, ("board_hole(&board, %s, %s) + 1"):format(side, index)))
  visit:set(op.base + 5, computed(INT, ("d.at[%s - 1]"):format(visit:get(op.base + 4).n)))
  visit:set(op.base + 2, computed(INT, ("int_add(%s, 1)"):format(index)))
  if iterator_name(visit, op) == "next_filled" then visit:go(visit.pc, visit:get(op.base + 5).n .. " == 0", true) end
  for i = 2, op.results - 1 do
    visit:set(op.base + 4 + i, constant(nil))
  end
  visit:go(op.jump, nil, true)
end

function operations.each_next(visit, op)
  if OVER_HOLES[iterator_name(visit, op)] then return next_hole(visit, op) end
  visit:forget(op.base + 4)
  local over, control = visit:get(op.base + 1), visit:get(op.base + 2)
  local results
  local last = op.base + 4 -- the register that is nil when the loop is over
  if iterator_name(visit, op) == "next_item" then
    local index = computed(INT, ("int_add(%s, 1)"):format(visit:integer(control)))
    results, last = { index, tables.read(visit, visit:looked_at(over), index) }, last + 1
  else
    results = calls.call(visit, visit:get(op.base), { over, control })
  end
  for i = 1, math.max(2, op.results) do
    visit:set(op.base + 3 + i, results[i] or constant(nil))
  end
  if visit:get(last).kinds == NIL then return visit:go(op.next) end
  visit:go(op.next, visit:get(last).tag .. " == NIL")
  visit.facts[last] = values.narrow(visit.facts[last], ~NIL)
  visit:set(op.base + 2, visit:get(op.base + 4))
  visit:go(op.jump)
end

---@return sower.Value[] list with `open` set if it ends with the results of a call
local function operands(visit, first, count)
  local list = {} ---@type table
  list.open = count < 0
  for register = first, count >= 0 and first + count - 1 or visit.facts.top - 1 do
    list[#list + 1] = visit:get(register)
  end
  visit.facts.top = nil
  return list
end

-- Puts the values of a call, or of `...`, into the registers from `op.base` up.
local function deliver(visit, op, results)
  local count = op.results >= 0 and op.results or #results
  -- A result may be an argument, which lies above its new register: so go upwards.
  for i = 1, count do
    visit:set(op.base + i - 1, results[i] or constant(nil))
  end
  visit.facts.top = op.results < 0 and op.base + count or nil
  return count
end

local function is_own_function(visit, callee)
  local objects = values.objects(callee)
  return #objects == 1 and objects[1] == visit.frame.callee and not objects[1].proto.vararg
end

function operations.call(visit, op)
  local callee, arguments = visit:get(op.base), operands(visit, op.base + 1, op.count)
  if op.tail and is_own_function(visit, callee) then -- a loop
    visit:bail_if("%s != OBJECT", callee.tag)
    visit:pass(arguments, heap.reference(visit.frame.callee, callee.n))
    return visit:go(1)
  end
  visit:forget(op.base)
  deliver(visit, op, calls.call(visit, callee, arguments))
  visit:go(op.next)
end

function operations.extras(visit, op)
  local extras = {}
  while visit.facts[Frame.EXTRAS + #extras + 1] do
    extras[#extras + 1] = visit:get(Frame.EXTRAS + #extras + 1)
  end
  deliver(visit, op, extras)
  visit:go(op.next)
end

function operations.join(visit, op)
  local known = {}
  for _, part in ipairs(operands(visit, op.base, op.count)) do
    tables.refuse_metatables(visit, visit:looked_at(part))
    if part.kinds & (INT | STRING | FLOAT) == 0 then visit:bail() end
    visit:bail_if("%s != INT && %s != STRING && %s != FLOAT", part.tag, part.tag, part.tag)
    if part.known and #tostring(part.value) > MAX_JOINED then visit:unsupported "joins a long string" end
    known[#known + 1] = part.value
  end
  visit:set(op.base, constant(#known == op.count and table.concat(known) or visit.frame.program.builtins.joined))
  visit:go(op.next)
end

function operations.table(visit, op)
  visit:forget(op.to)
  finish(visit, op, heap.make(visit, "table" .. visit.pc))
end

function operations.fill(visit, op)
  for i, item in ipairs(operands(visit, op.base + 1, op.count)) do
    heap.write(visit, visit:get(op.base), constant(op.after + i), item)
  end
  visit:go(op.next)
end

-- A closure holds a cell for each local that it uses. Its other upvalues are frozen, and so constant.
function operations.closure(visit, op)
  local maker = visit.frame.callee
  visit:forget(op.to)
  local closure, site = heap.make(visit, "closure" .. visit.pc)
  site.proto, site.upvalues, site.library = assert(maker.proto).protos[op.proto], {}, maker.library
  local in_register = closure
  for i, upvalue in ipairs(site.proto.upvalues) do
    local cell = upvalue.in_stack and visit:raw(upvalue.index) or visit:upvalue_cell(upvalue.index + 1)
    if upvalue.in_stack and upvalue.index == op.to then -- a `local function` that uses itself
      cell = heap.make(visit, "self" .. visit.pc)
      heap.set(visit, cell, "value", closure)
      in_register = cell
    end
    if cell then
      heap.set(visit, closure, i, cell)
    else
      site.upvalues[i] = assert(maker.upvalues)[upvalue.index + 1]
    end
  end
  finish(visit, op, in_register)
end

-- The results are cleared first, so a shorter return leaves the rest nil.
operations["return"] = function(visit, op)
  local frame, returned = visit.frame, operands(visit, op.base, op.count)
  local earlier = frame.results
  frame.results = values.merge_lists(earlier, returned)
  if frame.results ~= earlier then visit:wake(frame.readers) end
  for i, value in ipairs(returned) do
    visit:write("%s = %s;", frame:result(i), values.in_c(value))
  end
  visit:write("goto %s;", frame:label "end")
end

return operations
