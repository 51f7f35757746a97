-- Compiles frozen Lua functions to C, in three passes that can each be printed:
--   objects  links the tables and functions that the sandbox described, and reads their bytecode;
--   flow     inlines calls and works out what is known at each instruction;
--   c        lays that out as a C file.
local Frame = require "sower.compiler.flow"
local bytecode = require "sower.compiler.bytecode"
local emit = require "sower.compiler.emit"
local errors = require "sower.base.errors"
local library = require "sower.compiler.library"
local link = require "sower.compiler.objects"
local lists = require "sower.base.lists"
local operations = require "sower.compiler.operations"
local position = require "sower.compiler.position"
local text = require "sower.base.text"
local values = require "sower.compiler.values"

local compiler = {}

---@class sower.Entry
---@field name string
---@field frame sower.Frame
---@field epilogue? string

-- Each entry point, with the C of its arguments after `s`.
local ENTRIES = {
  { name = "moves", mode = "moves" },
  {
    name = "play",
    mode = "play",
    "move_kind(&board, move)",
    "move_index(&board, move) + 1",
    "move_detail(&board, move)",
  },
  { name = "repeated", mode = "play", "-move" },
  { name = "evaluate", mode = "evaluate" },
}

-- A routine may learn more after its callers have finished, and they from it.
local function settle(program)
  repeat
    local was_busy = false
    for _, frame in ipairs(program.frames) do
      if not frame.caller and next(frame.pending) then
        frame:run()
        was_busy = true
      end
    end
  until not was_busy
end

local function analyse(game, shares, roots, builtins)
  local program = {
    plan = game.plan,
    builtins = builtins,
    game = roots.self,
    operations = operations,
    methods = position.methods,
    frames = {},
    library = library(builtins),
    routines = {},
    sites = {},
    rows = {},
    copies = {},
    shares = shares,
    size = 0,
    cost = 0,
    offered = 0,
  }
  local entries = {}
  for _, kind in ipairs(ENTRIES) do
    if roots[kind.name] then
      local frame = Frame.new(program, roots[kind.name], kind.mode)
      local arguments = { values.constant(builtins.s) }
      for i, code in ipairs(kind) do
        arguments[i + 1] = values.computed(values.INT, code)
      end
      frame:enter(arguments)
      local entry = { name = kind.name, frame = frame }
      if kind.mode == "evaluate" then entry.epilogue = ("scratch = %s;"):format(frame:result(1)) end
      if kind.mode == "moves" then entry.epilogue = ("if (%s.tag == OBJECT) goto bail;"):format(frame:result(1)) end
      entries[#entries + 1] = entry
    end
  end
  settle(program)
  return program, entries
end

local function show(value)
  if type(value) == "table" then return value.builtin or ("#" .. value.id) end
  return type(value) == "string" and ("%q"):format(text.excerpt(value)) or tostring(value)
end

local function show_operation(op)
  local words = { op.op }
  for _, key in ipairs(lists.sorted_keys(op)) do
    local operand = op[key]
    if key ~= "op" then
      words[#words + 1] = key
        .. "="
        .. (type(operand) == "table" and "(" .. show(operand[1]) .. ")" or tostring(operand))
    end
  end
  return table.concat(words, " ")
end

local function print_frames(program, with_facts)
  local lines, printed = {}, {}
  for _, frame in ipairs(program.frames) do
    local proto = frame.callee.proto
    if with_facts or not printed[proto] then
      printed[proto] = true
      lines[#lines + 1] = ("function #%d at %s:%d"):format(frame.callee.id, text.line(proto.source:sub(2)), proto.line)
      for pc = 1, #proto.code do
        local known = {}
        for register = 0, with_facts and frame.facts[pc] and proto.registers or -1 do
          local fact = frame.facts[pc][register]
          known[#known + 1] = fact and fact.known and ("r%d=%s"):format(register, show(fact.value)) or nil
        end
        if frame.facts[pc] then
          lines[#lines + 1] = ("%5d  %-60s %s"):format(
            pc,
            show_operation(bytecode.operation(proto, pc)),
            table.concat(known, " ")
          )
        end
      end
    end
  end
  return table.concat(lines, "\n") .. "\n"
end

local function run(unit, pass, shares)
  local program, entries = analyse(unit.game, shares, link(unit.roots, unit.nodes))
  if pass ~= "c" then return print_frames(program, pass == "flow") end
  local layout, tables = unit.game.handle:layout()
  if program.offered < values.MOVE_KINDS.MOVE_WORD then
    layout.offer_kinds, layout.offer_words = program.offered + 1, ((program.offered + 1) * layout.holes + 63) // 64
  end
  return emit.c(program, entries, layout, tables)
end

---@param unit sower.Unit
---@param pass "objects"|"flow"|"c" the last one to run
---@return string? output
---@return sower.Problem? obstacle why it cannot be compiled
function compiler.translate(unit, pass)
  local ok, result = errors.try(run, unit, pass, true)
  -- A function that is shared knows less of its arguments, and may reach lines that a copy would not.
  if not ok then
    ok, result = errors.try(run, unit, pass, false)
  end
  if ok then return result end
  return nil, result.kind == "uncompiled" and result or errors.throw(result)
end

return compiler
