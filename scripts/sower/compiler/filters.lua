-- Finds loops that only filter holes by their seeds, or by those of the next hole, such as
--   for hole in s:own_holes() do if s:seeds(hole) > 1 then s:offer(hole) end end
-- These become one vector comparison, with no branch for the processor to guess.
-- The body is run here on a range of counts, which each comparison splits.
local bytecode = require "sower.compiler.bytecode"

local HOLE, COUNT, NEXT, NEXT_COUNT, UNKNOWN = {}, {}, {}, {}, {}
local MOST = 32767

-- The ranges of counts for which `count OPERATOR n` is true, and false.
local function split(operator, n)
  n = math.max(-1, math.min(MOST + 1, n))
  if operator == "==" then return { { n, n } }, { { 0, n - 1 }, { n + 1, MOST } } end
  local edge = (operator == "<" or operator == ">=") and n or n + 1
  local below, above = { { 0, edge - 1 } }, { { edge, MOST } }
  if operator == "<" or operator == "<=" then return below, above end
  return above, below
end

local MIRRORED = { ["<"] = ">", ["<="] = ">=", [">"] = "<", [">="] = "<=", ["=="] = "==" }

local function is_table(value) return type(value) == "table" and value.fields and not value.special end

local function known(value)
  if value.known then return value.value end
  return UNKNOWN
end

local METHODS = { seeds = true, next = true, offer = true, offer_take = true, forbid = true }

-- What a call gives: a symbol, a kind of move to offer, false for nothing, or nil if we cannot tell.
local function meaning(s, callee, receiver, hole, extra)
  local name = type(callee) == "table" and receiver == s and callee.builtin
  if name == "s.seeds" and hole == NEXT then return NEXT_COUNT end
  if hole ~= HOLE then return nil end
  if name == "s.seeds" then return COUNT end
  if name == "s.next" and extra == nil then return NEXT end
  if name == "s.forbid" and type(extra) == "string" then return false end
  if name == "s.offer_take" then return "MOVE_TAKE" end
  if name == "s.offer" and extra == nil then return "MOVE_SOW" end
  if name == "s.offer" and math.type(extra) == "integer" then return ({ "MOVE_CCW", [-1] = "MOVE_CW" })[extra] end
end

local function narrowed(ranges, symbol, range)
  local own = { [COUNT] = ranges[COUNT], [NEXT_COUNT] = ranges[NEXT_COUNT] }
  own[symbol] = { math.max(own[symbol][1], range[1]), math.min(own[symbol][2], range[2]) }
  return own[symbol][1] <= own[symbol][2] and own
end

---@param visit sower.Visit at the start of the loop
---@param loop sower.Operation
---@param least integer the loop skips holes with fewer seeds
---@return { seeds: integer[], next: integer[], kind: string }[]? offers nil if the loop does anything else
---@return boolean? uses_next
return function(visit, loop, least)
  local callee, builtins = visit.frame.callee, visit.frame.program.builtins
  local offers, first_local, patience, uses_next = {}, loop.base + 4, 200, false

  local function follow(pc, locals, ranges)
    local function get(operand)
      if type(operand) == "table" then return operand[1] end
      if operand >= first_local then return locals[operand] end
      return known(visit:get(operand))
    end
    while pc ~= loop.next do
      local op = bytecode.operation(callee.proto, pc)
      patience = patience - 1
      if patience < 0 or pc > loop.next or pc <= visit.pc or (op.to or first_local) < first_local then return false end
      if op.op == "move" then
        locals[op.to] = get(op.a)
      elseif op.op == "upvalue" then
        locals[op.to] = known(visit:upvalue(op.upvalue))
      elseif op.op == "index" then
        local from, key = op.upvalue and known(visit:upvalue(op.upvalue)) or op.a and get(op.a) or UNKNOWN, get(op.b)
        if not is_table(from) or from.fields[key] == nil then return false end
        locals[op.to] = from.fields[key]
      elseif op.op == "method" then
        local name = get(op.b)
        if get(op.a) ~= builtins.s or not METHODS[name] then return false end
        locals[op.to], locals[op.to + 1] = builtins["s." .. name], builtins.s
      elseif op.op == "call" and op.results <= 1 then
        -- Arguments "up to the last call's results" end with our one result.
        local count, extra = op.count < 0 and locals.top - op.base or op.count, nil
        if count < 2 or count > 3 then return false end
        if count == 3 then extra = get(op.base + 3) end
        local result = meaning(builtins.s, get(op.base), get(op.base + 1), get(op.base + 2), extra)
        if result == nil then return false end
        locals[op.base], locals.top, uses_next =
          type(result) == "table" and result or nil, op.base, uses_next or result == NEXT
        if type(result) == "string" then
          offers[#offers + 1] = { seeds = ranges[COUNT], next = ranges[NEXT_COUNT], kind = result }
        end
      elseif op.op == "test" and op.b then
        local a, b, operator = get(op.a), get(op.b), op.operator
        if ranges[b] then
          a, b, operator = b, a, MIRRORED[operator]
        end
        if not ranges[a] or math.type(b) ~= "integer" then return false end
        for i, outcome in ipairs { split(operator, b) } do
          for _, range in ipairs(outcome) do
            local own, within =
              table.move(locals, first_local, callee.proto.registers, first_local, {}), narrowed(ranges, a, range)
            if within and not follow((i == 1) == op.when and op.jump or op.next, own, within) then return false end
          end
        end
        return true
      elseif op.op ~= "skip" then
        return false
      end
      pc = op.next
    end
    return true
  end

  local any = { [COUNT] = { least, MOST }, [NEXT_COUNT] = { 0, MOST } }
  local is_filter = visit.frame.mode == "moves"
    and follow(visit.pc + 1, { [first_local] = HOLE, [first_local + 1] = COUNT }, any)
  if is_filter and not (uses_next and visit.frame.program.plan.closed) then return offers, uses_next end
end
