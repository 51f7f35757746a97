-- Loads a bot file and asks it for moves. A bot with an `evaluate` is loaded twice: the second
-- copy is frozen, like rules, so that its evaluation can be compiled.
local host = ...
local frozen = host.import "frozen"
local library = host.import "library"
local files = host.import "files"
local meter = host.import "meter"

local bot = {}

local MEMORY = 16 -- MiB for each search, unless the bot says otherwise
local LIMITS = {
  time = true,
  nodes = true,
  depth = true,
  all = true,
  memory = true,
  threads = true,
  exploration = true,
  net = true,
  tables = true,
  evaluate = true,
}

local script, settings, current, seed
local searches = {}

local function time_within(allowed)
  local now, hurried = host.now()
  return hurried and 0 or math.max(0, allowed - (now - current.began) * 1000)
end

local function time_left() return time_within(current.allowed) end

local function report_of(found)
  local report = { nodes = found.nodes, depth = found.depth }
  for key in ("value visits line wins loses wins_in loses_in"):gmatch "%S+" do
    report[key] = found[1][key]
  end
  return report
end

local function tell_progress(found)
  local report = report_of(found)
  report.move = found[1].move
  host.ask("progress", report)
end

-- A search's memory lasts from move to move, and each evaluation has its own.
-- It keeps within the move's budget, whatever it asks for.
local function searcher(kind)
  return host.framed(function(state, given)
    if not current then error(("sower.%s works only while the bot is choosing a move"):format(kind), 0) end
    local limits = { seed = seed, progress = current.progress and tell_progress }
    for key, value in next, given or {} do
      if not LIMITS[key] then frozen.unknown("limit", key, LIMITS) end
      limits[key] = value
    end
    if current.nodes then limits.nodes = math.min(limits.nodes or current.nodes, current.nodes) end
    limits.depth = limits.depth or current.depth
    if current.time or not (limits.nodes or limits.depth and kind == "alphabeta") then
      limits.time = math.min(limits.time or time_left(), time_within(current.clock or current.allowed))
    end
    local key = kind == "alphabeta" and (limits.net and 1 or 0) + (limits.evaluate == false and 2 or 0) or kind
    searches[key] = searches[key] or host.search(kind, limits.memory or MEMORY, state)
    local found = searches[key]:run(state, limits)
    local best = found[1]
    meter.nodes = meter.nodes + found.nodes
    best.nodes, best.depth, best.moves =
      found.nodes, found.depth, limits.all and table.move(found, 1, #found, 1, {}) or nil
    if not current.report then
      current.report = report_of(found)
      current.report.moves = current.all and best.moves or nil
    end
    return best.move, best
  end)
end

local net -- false once it is known that there is none

local function load_net()
  if net == nil then
    local saved = host.ask "net"
    net = saved and host.net(saved) or false
  end
  return net or nil
end

local function load_tables() return host.ask "tables" end

library.sower = frozen.make_strict(
  { alphabeta = searcher "alphabeta", mcts = searcher "mcts", net = load_net, tables = load_tables },
  "function in `sower`"
)
library.sower.rules = host.framed(function() error("this is a rule file, not a bot", 0) end)
library.math.random = math.random

function bot.reseed(random_seed)
  seed = random_seed
  math.randomseed(seed)
end

---@return table description
function bot.load(path, text, random_seed)
  bot.reseed(random_seed)
  script = files.run(path, text)
  if type(script) == "function" then script = { move = script } end
  if type(script) ~= "table" or type(script.move or script.evaluate) ~= "function" then
    error("this is not a bot: it must return a function, or a table with a `move` or an `evaluate`", 0)
  end
  for _, name in ipairs { "move", "evaluate" } do
    local f = script[name]
    if f ~= nil and type(f) ~= "function" then error(("a bot's `%s` must be a function"):format(name), 0) end
    if f and debug.getlocal(f, 1) == "self" then
      files.blame(f, ("a bot's functions have no `self`: write `.%s`, with a dot"):format(name))
    end
  end
  host.script = script
  return {
    keys = frozen.keys(script),
    options = script.options,
    about = script.about,
    evaluate_line = script.evaluate and debug.getinfo(script.evaluate, "S").linedefined,
    line = debug.getinfo(script.move or script.evaluate, "S").linedefined,
    move_lines = script.move and debug.getinfo(script.move, "L").activelines,
  }
end

function bot.configure(given) settings = frozen.make_strict(given, "option") end

---Gives options new values. What the searches have learnt rested on the old ones.
function bot.adjust(changes)
  for name, value in next, changes do
    (frozen.shadows[settings] or settings)[name] = value
  end
  for key, search in next, searches do
    searches[key] = search:close()
  end
end

---Makes this copy the frozen one.
function bot.freeze(wrapper)
  local _, names = host.import "view"()
  library.math.random, library.sower = nil, nil
  local evaluate = assert(load(wrapper, "@scripts/referee.lua", "t", library))(script.evaluate, settings)
  local roots = { evaluate = evaluate, opt = settings }
  frozen.freeze(roots)
  host.keep("evaluate", roots.evaluate)
  return host.import "graph"(roots, names)
end

---@param state sower.State
---@param budget table a sower.Budget, with the milliseconds `allowed` and the `search` that suits the game
---@return any move
---@return any report
function bot.move(state, budget)
  current, budget.began = budget, host.now()
  local context = { opt = settings, time = budget.time, nodes = budget.nodes, time_left = time_left }
  context.all, context.search = budget.all, budget.search
  context.clock, context.increment = budget.clock, budget.increment
  function context.report(thought)
    if thought == context then error("write .report(...), with a dot", 0) end
    current.said = tostring(thought)
  end
  local move = (script.move or library.sower.alphabeta)(state, script.move and context or nil)
  local listed = current.report and current.report.moves
  if listed and listed[1] then listed[1].moves = nil end -- a table that holds itself cannot leave the sandbox
  return move, current.said or current.report
end

return bot
