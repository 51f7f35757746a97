-- What each of Lua's operations means in C.
local Frame = require "sower.compiler.flow"
local bytecode = require "sower.compiler.bytecode"
local calls = require "sower.compiler.calls"
local errors = require "sower.base.errors"
local filters = require "sower.compiler.filters"
local position = require "sower.compiler.position"
local tables = require "sower.compiler.tables"
local values = require "sower.compiler.values"

local constant, computed = values.constant, values.computed
local NIL, BOOL, INT, STRING, FLOAT = values.NIL, values.BOOL, values.INT, values.STRING, values.FLOAT

---@type table<string, fun(visit: sower.Visit, op: sower.Operation)>
local operations = {}

local MAX_JOINED = 1000 -- bytes

local IN_C = {
  ["+"] = "int_add",
  ["-"] = "int_sub",
  ["*"] = "int_mul",
  ["//"] = "int_idiv",
  ["%"] = "int_mod",
  ["&"] = "int_and",
  ["|"] = "int_or",
  ["~"] = "int_xor",
  ["<<"] = "int_shl",
  [">>"] = "int_shr",
}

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

function operations.unsupported(visit, op) visit:unsupported(op.what, op.line) end
function operations.skip(visit, op) visit:go(op.next) end
function operations.move(visit, op) finish(visit, op, visit:get(op.a)) end
function operations.upvalue(visit, op) finish(visit, op, constant(visit.frame.callee.upvalues[op.upvalue])) end

function operations.clear(visit, op)
  for i = 0, op.count - 1 do
    visit:set(op.base + i, constant(nil))
  end
  visit:go(op.next)
end

function operations.index(visit, op)
  local from = op.upvalue and constant(visit.frame.callee.upvalues[op.upvalue]) or visit:use(op.a)
  finish(visit, op, tables.read(visit, from, visit:use(op.b)))
end

function operations.method(visit, op)
  local receiver = visit:use(op.a)
  local method = tables.read(visit, receiver, visit:get(op.b))
  visit:set(op.to + 1, receiver)
  finish(visit, op, method)
end

function operations.assign(visit, op)
  tables.write(visit, visit:use(op.a), visit:use(op.b), visit:use(op.value))
  visit:go(op.next)
end

function operations.arith(visit, op)
  local a, b = visit:use(op.a), visit:use(op.b)
  if a.known and b.known then return finish(visit, op, constant(fold(visit, ("a %s b"):format(op.operator), a, b))) end
  if not IN_C[op.operator] then
    local instead = op.operator == "/" and "`//` divides whole numbers" or "multiply, as in `n * n`"
    visit:unsupported(("uses `%s`, whose result is not a whole number; %s"):format(op.operator, instead))
  end
  local x, y = visit:integer(a), visit:integer(b)
  if op.operator == "//" or op.operator == "%" then visit:bail_if("%s == 0", y) end
  finish(visit, op, computed(INT, ("%s(%s, %s)"):format(IN_C[op.operator], x, y)))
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
  finish(
    visit,
    op,
    computed(INT, (op.operator == "-" and "int_sub(0, %s)" or "int_xor(-1, %s)"):format(visit:integer(a)))
  )
end

local function equality(visit, a, b)
  for _, value in ipairs { a, b } do
    tables.refuse_metatables(visit, value)
    if values.may_be(value, "fresh") then visit:unsupported "compares a table that it has made" end
  end
  if a.known and b.known then return a.value == b.value end
  if (a.kinds | b.kinds) & FLOAT ~= 0 then visit:unsupported(values.NOT_WHOLE) end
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
  return ("%s %s %s"):format(visit:integer(a), op.operator, visit:integer(b))
end

function operations.test(visit, op)
  local holds, tested = condition(visit, op), op.operator == "true" and visit.facts[op.a]
  local function branch(truth)
    if tested then visit.facts[op.a] = values.narrow(tested, truth) end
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

-- As in Lua, a numeric loop counts its rounds beforehand, so its variable cannot overflow.
operations["for"] = function(visit, op)
  local from, limit, by =
    visit:integer(visit:get(op.base)), visit:integer(visit:get(op.base + 1)), visit:integer(visit:get(op.base + 2))
  visit:bail_if("%s == 0", by)
  visit:go(op.jump, ("%s > 0 ? %s > %s : %s < %s"):format(by, from, limit, from, limit))
  visit:set(op.base + 1, computed(INT, ("int_rounds(%s, %s, %s)"):format(from, limit, by)))
  visit:set(op.base + 3, computed(INT, from))
  visit:go(op.next)
end

function operations.for_next(visit, op)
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
  return (name == "next_hole" or name == "next_filled" or name == "next_item") and name
    or visit:unsupported "loops with something other than s:holes or ipairs"
end

function operations.each(visit, op)
  if visit:get(op.base + 3).kinds ~= NIL then visit:unsupported "gives a loop a value to close" end
  if iterator_name(visit, op) ~= "next_item" then
    if visit:get(op.base + 2).kinds ~= NIL then visit:unsupported "starts a loop over holes part-way" end
    local side = visit:integer(visit:get(op.base + 1))
    visit:bail_if("(uint64_t)%s > EVERYBODY || (fuel -= board.holes) < 0", side)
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
    if offers then
      visit.frame.program.size = visit.frame.program.size + op.next - visit.pc -- the budget must count them
      return visit:go(bytecode.operation(visit.frame.callee.proto, op.next).next)
    end
    visit:set(op.base + 2, computed(INT, "0"))
  end
  visit:go(op.next)
end

function operations.each_next(visit, op)
  local over, index = visit:use(op.base + 1), visit:integer(visit:get(op.base + 2))
  local holes = iterator_name(visit, op) ~= "next_item"
  if holes then
    visit:go(op.next, ("%s >= board_hole_count(&board, %s)"):format(index, over.n))
    visit:set(op.base + 4, computed(INT, ("board_hole(&board, %s, %s) + 1"):format(over.n, index)))
    visit:set(op.base + 5, computed(INT, ("d.at[%s - 1]"):format(visit:get(op.base + 4).n)))
  else
    visit:set(op.base + 4, computed(INT, ("int_add(%s, 1)"):format(index)))
    visit:set(op.base + 5, tables.read(visit, over, visit:get(op.base + 4)))
    local item = visit:get(op.base + 5)
    if item.kinds == NIL then return visit:go(op.next) end
    visit:go(op.next, item.tag .. " == NIL")
    visit.facts[op.base + 5] = { kinds = item.kinds & ~NIL, objects = item.objects }
  end
  visit:set(op.base + 2, computed(INT, ("int_add(%s, 1)"):format(index)))
  if iterator_name(visit, op) == "next_filled" then visit:go(visit.pc, visit:get(op.base + 5).n .. " == 0", true) end
  for i = 2, op.results - 1 do
    visit:set(op.base + 4 + i, constant(nil))
  end
  visit:go(op.jump, nil, holes)
end

local function operands(visit, first, count)
  local list = {}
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

local function forget_from(visit, first)
  for register in pairs(visit.facts) do
    if register ~= "top" and register >= first and register < Frame.EXTRAS then visit.facts[register] = nil end
  end
end

function operations.call(visit, op)
  local callee, arguments = visit:get(op.base), operands(visit, op.base + 1, op.count)
  local proto = assert(visit.frame.callee.proto)
  if op.tail and callee.known and callee.value == visit.frame.callee and not proto.vararg then -- a loop
    for i = 1, proto.parameters do
      visit:set(i - 1, arguments[i] or constant(nil))
    end
    forget_from(visit, proto.parameters)
    return visit:go(1)
  end
  forget_from(visit, op.base + deliver(visit, op, calls.call(visit, callee, arguments)))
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

-- A list of constants, such as { CCW, CW }, is as good as a frozen one while nothing changes it.
function operations.list(visit, op)
  local lists, name = visit.frame.lists, visit.frame:label(visit.pc)
  lists[visit.pc] = lists[visit.pc]
    or { id = visit.frame.program.builtins[name].id, fresh = true, keys = {}, fields = {} }
  finish(visit, op, constant(lists[visit.pc]))
end

function operations.fill(visit, op)
  local list = visit:get(op.base).value
  for i, item in ipairs(operands(visit, op.base + 1, op.count)) do
    if not item.known or item.value == nil then
      visit:unsupported("makes a list of values that vary; " .. values.USE_LOCALS)
    end
    list.keys[i], list.fields[i] = i, item.value
  end
  visit:go(op.next)
end

-- The caller clears the results first, so a shorter return leaves the rest nil.
operations["return"] = function(visit, op)
  local frame, returned = visit.frame, operands(visit, op.base, op.count)
  local earlier = frame.results
  frame.results = earlier or {}
  for i = 1, math.max(#returned, #frame.results) do
    local old = frame.results[i] or earlier and constant(nil) or nil
    frame.results[i] = values.merge(old, returned[i] or constant(nil))
    if returned[i] then visit:write("%s = (Value){%s, %s};", frame:result(i), returned[i].tag, returned[i].n) end
  end
  visit:write("goto %s;", frame:label "end")
end

return operations
