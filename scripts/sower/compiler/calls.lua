-- Calls in compiled code: a script's own functions, the primitives, and a few from the library.
local core = require "sower.core"
local tables = require "sower.compiler.tables"
local values = require "sower.compiler.values"

local constant, computed = values.constant, values.computed
local NIL, BOOL, INT, OBJECT = values.NIL, values.BOOL, values.INT, values.OBJECT

local calls = {}

local PRIMITIVES = core.primitives()

-- The letters are those of core/board/primitives.h.
local WHEN_NIL = { C = "-1", N = "-1", W = "0", w = "board.way", p = "d.side" }
local RANGES = { c = { 1, "board.pits" }, h = { 1, "board.holes" }, n = { 0, "MAX_SEEDS" }, w = { -1, 1 } }

-- The C that says whether a value is wrong for an argument, and the C that converts it.
local function conversion(letter, value)
  if letter == "p" then return ("!is_side(%s, %s)"):format(value.tag, value.n), ("side_of(%s)"):format(value.n) end
  local low, high = table.unpack(RANGES[letter])
  local wrong = ("%s != INT || %s < %s || %s > %s"):format(value.tag, value.n, low, value.n, high)
  if letter == "w" then wrong = ("%s || %s == 0"):format(wrong, value.n) end
  return wrong, ("(int)%s%s"):format(value.n, low == 1 and " - 1" or "")
end

local function argument(visit, letter, value)
  if letter == "r" then
    local joined = visit.frame.program.builtins.joined.id
    return visit:bail_if("!is_reason(%s, %s, %d)", value.tag, value.n, joined)
  end
  visit:looked_at(value)
  local default = WHEN_NIL[letter]
  if default and value.kinds == NIL then return default end
  local wrong, converted = conversion(letter:lower(), value)
  if default and value.kinds & NIL ~= 0 then
    wrong = ("%s != NIL && (%s)"):format(value.tag, wrong)
    converted = ("%s == NIL ? %s : %s"):format(value.tag, default, converted)
  end
  visit:bail_if("%s", wrong)
  return converted
end

local RESULTS = {
  i = computed(INT, "scratch.n"),
  b = computed(BOOL, "scratch.n"),
  c = computed(INT, "scratch.n + 1"),
  C = computed(INT | NIL, "scratch.n + 1", "(scratch.n < 0 ? NIL : INT)"),
  P = values.side("scratch.n", true),
}

---The kinds of move on offer settle how many words a set of moves needs.
---@param visit sower.Visit
---@param kind string
function calls.note_offer(visit, kind)
  if visit.frame.mode ~= "moves" then visit:bail() end
  visit.frame.program.offered = math.max(visit.frame.program.offered, values.MOVE_KINDS[kind])
end

local function call_primitive(visit, name, arguments)
  local primitive, passed = PRIMITIVES[name], { "&d" }
  if primitive.effect == "OFFERS" then
    local sowing = name == "offer" and arguments[3] and "MOVE_CW" or "MOVE_SOW"
    calls.note_offer(visit, name == "offer_take" and "MOVE_TAKE" or sowing)
  elseif primitive.effect ~= "READS" and visit.frame.mode ~= "play" then
    visit:bail()
  end
  for i = 1, #primitive.arguments do
    passed[#passed + 1] = argument(visit, primitive.arguments:sub(i, i), arguments[i + 1] or constant(nil))
  end
  if primitive.effect == "ENDS" then
    local reason = arguments[#primitive.arguments + 1] or constant(nil)
    -- Endings are told apart by their reasons, so the interpreter has to join this one.
    if name ~= "refuse" and values.may_be(reason, "joined") then
      visit:write("if (%s == OBJECT) goto bail;", reason.tag)
    end
    visit:write("d.reason = %s;", reason.n)
  end
  visit:write("scratch.n = do_%s(%s);", name, table.concat(passed, ", "))
  if primitive.effect == "ENDS" then
    visit:write("goto %s;", visit.frame.exit)
    visit:stop()
  end
  visit:write("if (UNLIKELY(d.status)) goto %s;", visit.frame.exit)
  return { RESULTS[primitive.result] }
end

local function results_of(frame)
  local results = {}
  for i, fact in ipairs(frame.results or {}) do
    results[i] = values.held_in(fact, frame:result(i))
  end
  return results
end

---@type table<string, fun(visit: sower.Visit, arguments: sower.Value[]): sower.Value[]?>
local builtins = {}

local function holes_of(visit, side) return { constant(visit.frame.program.builtins.next_hole), computed(INT, side) } end

builtins["s.own_holes"] = function(visit) return holes_of(visit, "d.side") end
builtins["s.enemy_holes"] = function(visit) return holes_of(visit, "!d.side") end
builtins["s.filled_holes"] = function(visit, arguments)
  local side = argument(visit, "p", arguments[2] or constant(nil))
  return { constant(visit.frame.program.builtins.next_filled), computed(INT, ("(%s)"):format(side)) }
end
builtins["s.holes"] = function(visit, arguments)
  local side = arguments[2] or constant(nil)
  return holes_of(visit, ("%s == NIL ? EVERYBODY : (%s)"):format(side.tag, argument(visit, "p", side)))
end

builtins["s.offer_word"] = function(visit, arguments)
  calls.note_offer(visit, "MOVE_WORD")
  local word = visit:looked_at(arguments[2] or constant(nil))
  for i, field in ipairs(visit.frame.program.plan.words) do
    visit:write(
      "if (%s == STRING && %s == %s) do_offer_word(&d, %d); else",
      word.tag,
      word.n,
      constant(field.name).n,
      i - 1
    )
  end
  visit:write "goto bail;"
  return {}
end

builtins["s.try"] = function(visit, arguments)
  local program, callee = visit.frame.program, arguments[2] or constant(nil)
  if not (callee.known and callee.kinds == OBJECT and callee.value.proto) then
    visit:unsupported "picks a step to try as it runs"
  end
  local name = ("tried%d_%d"):format(visit.frame.id, visit.pc)
  program.tries = true
  visit:write("{ Tried %s; try_begin(&%s, &d);", name, name)
  local frame =
    visit:inline(callee.value, { constant(program.game or false), arguments[1], table.unpack(arguments, 3) }, true)
  visit:write("%s: if (UNLIKELY(d.status == FAILED)) goto bail;", frame.exit)
  visit:write("try_end(&%s, &d, &legal, &gain); }", name)
  local result = frame.results and frame.results[1]
  return {
    computed(BOOL, "legal"),
    computed(INT, "gain"),
    result and values.held_in(values.merge(result, constant(nil)), frame:result(1)) or constant(nil),
  }
end

for name, operator in pairs { ["math.max"] = "int_max", ["math.min"] = "int_min" } do
  builtins[name] = function(visit, arguments)
    local n = visit:integer(arguments[1] or constant(nil))
    for i = 2, #arguments do
      if arguments[i].kinds & NIL ~= 0 then visit:may_go_astray() end -- it may be a result that is not there
      n = ("%s(%s, %s)"):format(operator, n, visit:integer(arguments[i]))
    end
    return { computed(INT, n) }
  end
end

builtins["math.abs"] = function(visit, arguments)
  return { computed(INT, ("int_abs(%s)"):format(visit:integer(arguments[1] or constant(nil)))) }
end

function builtins.error(visit) visit:bail() end

function builtins.assert(visit, arguments)
  local truth = values.truth(arguments[1] or constant(nil))
  if not truth then visit:bail() end
  if truth ~= true then visit:bail_if("!%s", truth) end
  return arguments
end

function builtins.ipairs(visit, arguments)
  if not arguments[1] then visit:bail() end
  visit:write("scratch = (Value){%s, %s};", arguments[1].tag, arguments[1].n)
  return { constant(visit.frame.program.builtins.next_item), values.held_in(arguments[1], "scratch"), constant(0) }
end

calls.methods = {}
for name in pairs(PRIMITIVES) do
  calls.methods[name] = name ~= "hand_over" -- which is the referee's alone
end
for name in pairs(builtins) do
  if name:find "^s%." then calls.methods[name:sub(3)] = true end
end

---@param visit sower.Visit
---@param callee sower.Value
---@param arguments sower.Value[]
---@return sower.Value[] results
function calls.call(visit, callee, arguments)
  tables.refuse_metatables(visit, callee)
  if callee.kinds & OBJECT == 0 then visit:bail() end
  if not callee.known then visit:unsupported "picks a function to call as it runs" end
  local object = callee.value
  if object.fields or object.joined then visit:bail() end
  if object.proto then
    local frame = visit:inline(object, arguments)
    if not frame.results then visit:stop() end
    return results_of(frame)
  end
  local method = object.builtin:match "^s%.(.*)"
  if method and not (arguments[1] and arguments[1].value == visit.frame.program.builtins.s) then visit:bail() end
  if PRIMITIVES[method] then return call_primitive(visit, method, arguments) end
  if builtins[object.builtin] then
    return builtins[object.builtin](visit, arguments) --[[@as sower.Value[] ]]
  end
  if method then visit:bail() end
  return visit:unsupported(("calls `%s`, which is not compiled"):format(object.builtin))
end

return calls
