-- Which lines of a rule file's steps never ran.
local bytecode = require "sower.compiler.bytecode"
local laws = require "sower.analysis.check.laws"

local coverage = {}

-- All that the steps can reach. The functions in the game's `board` and `counters` run only while it loads.
local function in_play(unit)
  local found = {}
  local function reach(value)
    if type(value) ~= "table" or found[value[1]] then return end
    local node = unit.nodes[value[1]]
    found[value[1]] = node
    for i, key in ipairs(node.keys or {}) do
      if value[1] ~= unit.roots.self[1] or key ~= "board" and key ~= "counters" then reach(node.values[i]) end
    end
    reach(node.metatable)
    for _, upvalue in pairs(node.upvalues or {}) do
      reach(upvalue)
    end
  end
  for _, root in pairs(unit.roots) do
    reach(root)
  end
  return found
end

local function add_lines(proto, lines)
  for pc, line in ipairs(proto.lines) do
    local op = bytecode.operation(proto, pc)
    if op.op ~= "skip" and not (op.op == "return" and op.count <= 0) then lines[line] = lines[line] or false end
  end
  for _, inner in ipairs(proto.protos) do
    add_lines(inner, lines)
  end
end

---Each line of a game's own file that can run during play, as a key whose value is false.
---@param game sower.Game
---@param lines? table<integer, boolean> added to
---@return table<integer, boolean>
function coverage.lines(game, lines)
  lines = lines or {}
  for _, node in pairs(in_play(game.unit)) do
    local proto = node.dump and bytecode.read(node.dump)
    if proto and proto.source == "@" .. game.script.source.path then add_lines(proto, lines) end
  end
  return lines
end

---Runs `work` on an interpreted game, and notes the lines of its own file that ran.
---@param game sower.Game
---@param lines table<integer, boolean>
---@param work fun()
function coverage.measure(game, lines, work)
  local script, source = game.script, "@" .. game.script.source.path
  coverage.lines(game, lines)
  script:call(nil, "debugger.cover")
  script.box:trace(true)
  laws.try(function()
    game.handle:position(game.plan.start, true)
    work()
  end)
  script.box:trace(false)
  for line in pairs(script:call(nil, "debugger.covered")[source] or {}) do
    lines[line] = true
  end
end

return coverage
