-- `s` in compiled code: its primitives, counters and marks.
local core = require "sower.core"
local values = require "sower.compiler.values"

local constant, computed = values.constant, values.computed
local NIL, BOOL, INT, OBJECT = values.NIL, values.BOOL, values.INT, values.OBJECT

local position = {}

local PRIMITIVES = core.primitives()

local function find(list, name)
  for i, field in ipairs(list) do
    if field.name == name then return i - 1, field end
  end
end

-- The letters are those of core/board/primitives.h.
local WHEN_NIL = { k = "-1", C = "-1", N = "-1", W = "0", w = "board.way", p = "d.side" }
local RANGES = { c = { 1, "board.pits" }, h = { 1, "board.holes" }, n = { 0, "MAX_SEEDS" }, w = { -1, 1 } }

-- The C for the place of a string in a list of fields, from 0, or else -1.
local function place_in(list, value)
  local choices = {}
  for i, field in ipairs(list) do
    if value.known and value.value == field.name then return tostring(i - 1) end
    choices[i] = ("%s == %s ? %d : "):format(value.n, constant(field.name).n, i - 1)
  end
  return value.known and "-1" or ("(%s != STRING ? -1 : %s-1)"):format(value.tag, table.concat(choices))
end

-- A hole may be given by its name. A string that is none becomes 0, which is no pit.
local function numbered(visit, value)
  if value.kinds & values.STRING == 0 then return value end
  local number = ("(%s + 1)"):format(place_in(visit.frame.program.plan.holes, value))
  local is_name = ("%s == STRING"):format(value.tag)
  return {
    kinds = value.kinds & ~values.STRING | INT,
    n = ("(%s ? %s : %s)"):format(is_name, number, value.n),
    tag = ("(%s ? INT : %s)"):format(is_name, value.tag),
  }
end

-- The C that says whether a value is wrong for an argument, and the C that converts it.
local function conversion(visit, letter, value)
  if letter == "k" then
    local kind = place_in(visit.frame.program.plan.pieces, value)
    return kind .. " < 0", kind
  end
  if letter == "p" then return ("!is_side(%s, %s)"):format(value.tag, value.n), ("side_of(%s)"):format(value.n) end
  local low, high = table.unpack(RANGES[letter])
  local wrong = ("%s != INT || %s < %s || %s > %s"):format(value.tag, value.n, low, value.n, high)
  if letter == "w" then wrong = ("%s || %s == 0"):format(wrong, value.n) end
  return wrong, ("%s%s"):format(value.n, low == 1 and " - 1" or "")
end

local function argument(visit, letter, value)
  if letter == "r" then
    local joined = visit.frame.program.builtins.joined.id
    return visit:bail_if("!is_reason(%s, %s, %d)", value.tag, value.n, joined)
  end
  visit:looked_at(value)
  if letter:find "[cCh]" then value = numbered(visit, value) end
  local default = WHEN_NIL[letter]
  if default and value.kinds == NIL then return default end
  local wrong, converted = conversion(visit, letter:lower(), value)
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
function position.note_offer(visit, kind)
  if visit.frame.mode ~= "moves" then visit:bail() end
  visit.frame.program.offered = math.max(visit.frame.program.offered, values.MOVE_KINDS[kind])
end

local OFFERED = { offer_take = "MOVE_TAKE", offer_carry = "MOVE_WORD", offer_count = "MOVE_WORD" }

-- About how long the C compiler takes over a primitive, where an instruction of Lua costs 1.
local function cost_of(name, plan)
  if name == "sow" or name == "scatter" then return plan.closed and 450 or 180 end
  return (PRIMITIVES[name].effect == "CHANGES" or name == "next") and 10 or 0
end

local function call_primitive(visit, name, arguments)
  local primitive, passed = PRIMITIVES[name], { "&d" }
  if not visit.frame.visits[visit.pc] then visit.frame:charge(cost_of(name, visit.frame.program.plan)) end
  if primitive.effect == "OFFERS" then
    local sowing = name == "offer" and arguments[3] and "MOVE_CW" or "MOVE_SOW"
    position.note_offer(visit, OFFERED[name] or sowing)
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

---@type table<string, fun(visit: sower.Visit, arguments: sower.Value[]): sower.Value[]?>
local builtins = {}

local function holes_of(visit, side) return { constant(visit.frame.program.builtins.next_hole), computed(INT, side) } end

builtins["s.own_holes"] = function(visit) return holes_of(visit, "d.side") end
builtins["s.enemy_holes"] = function(visit) return holes_of(visit, "(ENEMIES + d.side)") end
builtins["s.filled_holes"] = function(visit, arguments)
  local side = argument(visit, "p", arguments[2] or constant(nil))
  return { constant(visit.frame.program.builtins.next_filled), computed(INT, ("(%s)"):format(side)) }
end
builtins["s.holes"] = function(visit, arguments)
  local side = arguments[2] or constant(nil)
  return holes_of(visit, ("%s == NIL ? EVERYBODY : (%s)"):format(side.tag, argument(visit, "p", side)))
end

builtins["s.offer_word"] = function(visit, arguments)
  position.note_offer(visit, "MOVE_WORD")
  local word = visit:looked_at(arguments[2] or constant(nil))
  visit:write("scratch.n = %s;", place_in(visit.frame.program.plan.words, word))
  visit:bail_if "scratch.n < 0"
  visit:write "do_offer_word(&d, (int)scratch.n);"
  return {}
end

builtins["s.try"] = function(visit, arguments)
  local program, callee = visit.frame.program, arguments[2] or constant(nil)
  local name = ("tried%d_%d"):format(visit.frame.id, visit.pc)
  program.tries = true
  visit:write("{ Tried %s; try_begin(&%s, &d);", name, name)
  local passed = { callee, constant(program.game or false), arguments[1], table.unpack(arguments, 3) }
  local frame = visit:inline(program.library.call, passed, true)
  visit:write("%s: if (UNLIKELY(d.status == FAILED)) goto bail;", frame.exit)
  visit:write("try_end(&%s, &d, &legal, &gain); }", name)
  local result = frame.results and frame.results[1]
  return {
    computed(BOOL, "legal"),
    computed(INT, "gain"),
    result and values.held_in(values.merge(result, constant(nil)), frame:result(1)) or constant(nil),
  }
end

position.methods = {}
for name in pairs(PRIMITIVES) do
  position.methods[name] = name ~= "hand_over" -- which is the referee's alone
end
for name in pairs(builtins) do
  if name:find "^s%." then position.methods[name:sub(3)] = true end
end

---@param visit sower.Visit
---@param method string
---@param arguments sower.Value[]
---@return sower.Value[] results
function position.call(visit, method, arguments)
  if not (arguments[1] and arguments[1].value == visit.frame.program.builtins.s) then visit:bail() end
  if find(visit.frame.program.plan.marks, method) then visit:bail() end
  if PRIMITIVES[method] then return call_primitive(visit, method, arguments) end
  if not builtins["s." .. method] then visit:bail() end
  return builtins["s." .. method](visit, arguments) --[[@as sower.Value[] ]]
end

local function builtin_of(value) return value.known and value.kinds == OBJECT and value.value.builtin or "" end

local function mark_of(visit, value) return find(visit.frame.program.plan.marks, builtin_of(value):match "^s%.(.*)") end

---The C for an integer that has to lie in a range.
---@param visit sower.Visit
---@param value sower.Value
---@param low integer|string
---@param high integer|string
---@return string
function position.ranged(visit, value, low, high)
  local n = visit:integer(value)
  visit:bail_if("%s < %s || %s > %s", n, low, n, high)
  return n
end

-- The value of a counter or a mark, from the C for its cell.
local function from_cell(visit, field, cell)
  visit:write("scratch.n = %s;", cell)
  if field.kind == "side" then return values.side("scratch.n - 1", true) end
  if field.kind == "hole" then return computed(INT | values.NIL, "scratch.n", "(scratch.n ? INT : NIL)") end
  return computed(field.kind == "switch" and BOOL or INT, "scratch.n")
end

local function to_cell(visit, field, value)
  if field.kind == "number" then return position.ranged(visit, value, field.min, field.max) end
  if field.kind == "switch" then
    visit:bail_if("%s != BOOL", value.tag)
    return value.n
  end
  if field.kind == "hole" then return ("(%s) + 1"):format(argument(visit, "C", value)) end
  visit:bail_if("%s != NIL && !is_side(%s, %s)", value.tag, value.tag, value.n)
  return ("%s == NIL ? 0 : side_of(%s) + 1"):format(value.tag, value.n)
end

local function field_of_s(visit, key)
  local program = visit.frame.program
  if not key.known then visit:unsupported "picks a field of `s` as it runs" end
  if key.value == "mover" then return values.side "d.side" end
  if key.value == "opponent" then return values.side "board_follower(&board, d.side)" end
  local index, counter = find(program.plan.counters, key.value)
  if index then return from_cell(visit, counter, ("d.at[board.counters_at + %d]"):format(index)) end
  if not (program.methods[key.value] or find(program.plan.marks, key.value)) then visit:bail() end
  return constant(program.builtins["s." .. key.value])
end

local function read_mark(visit, index, mark, key)
  local pit = position.ranged(visit, numbered(visit, key), 1, "board.pits")
  return from_cell(visit, mark, ("%s > board.holes ? 0 : d.at[board_mark(&board, %d, %s - 1)]"):format(pit, index, pit))
end

---@param visit sower.Visit
---@param from sower.Value
---@param key sower.Value
---@return sower.Value? field nil if `from` is neither `s` nor a mark
function position.read(visit, from, key)
  if builtin_of(from) == "s" then return field_of_s(visit, key) end
  local index, mark = mark_of(visit, from)
  return index and read_mark(visit, index, mark, key)
end

---@param visit sower.Visit
---@param into sower.Value
---@param key sower.Value
---@param value sower.Value
function position.write(visit, into, key, value)
  if visit.frame.mode ~= "play" then visit:bail() end
  local index, mark = mark_of(visit, into)
  if index then
    local hole = position.ranged(visit, numbered(visit, key), 1, "board.holes")
    return visit:write("do_set_mark(&d, %d, %s - 1, %s);", index, hole, to_cell(visit, mark, value))
  end
  if builtin_of(into) ~= "s" then visit:bail() end
  if not key.known then visit:unsupported "picks a field of `s` as it runs" end
  local number, counter = find(visit.frame.program.plan.counters, key.value)
  if not counter then return visit:bail() end
  visit:write("do_set_counter(&d, %d, %s);", number, to_cell(visit, counter, value))
end

return position
