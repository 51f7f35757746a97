-- A bot in its sandbox, in this process.
local Script = require "sower.game.script"
local budgets = require "sower.players.budget"
local bytecode = require "sower.compiler.bytecode"
local catalogue = require "sower.game.catalogue"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local spec = require "sower.game.spec"
local spelling = require "sower.base.spelling"
local system = require "sower.system"
local text = require "sower.base.text"

---Anything that can be asked for a move.
---@class sower.Player
---@field spec string
---@field script? sower.Script an outside engine has none
---@field evaluation? sower.Unit
---@field nodes? integer the positions that its last move took, if they were counted
---@field shakes_hands? boolean an engine that can be tried out without a game
---@field reseed fun(self: any, seed: integer)
---@field prepare fun(self: any, wait: boolean)
---@field move fun(self: any, state: sower.State, budget?: sower.Budget): string, any
---@field close fun(self: any)

---@class sower.Bot: sower.Player
---@field game sower.Game
---@field script sower.Script
---@field about string
---@field options table<string, sower.Option>
---@field settings sower.Settings
---@field evaluate_line integer
---@field move_lines table<integer, boolean>
---@field evaluator? sower.Script the frozen copy that holds `evaluate`
---@field place { file: string, line: integer } where its move is defined
local Bot = {}
Bot.__index = Bot

Bot.MEMORY = 256 -- MiB
local WRAPPER = "local evaluate, opt = ... return function(s) return (evaluate(s, opt)) end"

---@return sower.Source
local function find(name)
  local source, problem = catalogue.locate("bots", name)
  if source or problem then return errors.check(source, problem) end
  if name:find "%." and system.stat(name) then
    local advice = "%s is no .lua file; a bot in another language is given as a command: 'exec:python3 bot.py'"
    errors.raise("unknown", advice, text.excerpt(name))
  end
  local names = catalogue.names "bots"
  local hint = spelling.suggest(name, { "human", table.unpack(names) })
  if hint == "" then hint = "; try " .. text.series(names, "or") end
  return errors.raise("unknown", "there is no bot `%s`%s", text.excerpt(name), hint)
end

-- A bot may then require only Sower's parts, and the files in a folder that has the bot's own name.
local function confine(script, source)
  local usual, name = script.handlers.require, source.path:match "([^/]+)%.[^.]*$" or ""
  local own = source.absolute:gsub("%.[^./]*$", "") .. "/"
  function script.handlers.require(wanted, from)
    local found = catalogue.required("bots", wanted, from)
    local is_part = found and found.bundled and found.path:find "/parts/"
    if not found or is_part or found.absolute and found.absolute:sub(1, #own) == own then return usual(wanted, from) end
    return nil,
      ("in a strict match this bot cannot require `%s`; its own files go in the folder %s/"):format(wanted, name)
  end
end

local function open(source, game, seed, limits, net)
  local script = Script.new("bots", source, limits and limits.memory or Bot.MEMORY)
  if limits and limits.strict and not source.bundled then confine(script, source) end
  function script.handlers.net()
    script.net = net == nil and require("sower.players.nets").in_use(game) or net or nil
    return script.net
  end
  function script.handlers.tables()
    local tables = require("sower.players.endgames").stored(game)
    script.tables = tables and tables:info().seeds
    return script.tables
  end
  script.box:attach(game.handle)
  return script, script:call(nil, "bot.load", source.path, source.text, seed)
end

local PROTOCOLS = { uci = "sower.players.uci.client", exec = "sower.players.exec" }

---Whether a spec starts an outside program. Such a spec must come from the user, never from a file.
---@param line any
---@return boolean
function Bot.is_program(line)
  local protocol, command = tostring(line):match "^(%l+):(.*)$"
  -- A user may already have had a bot called `exec`, with options.
  local is_users_bot = protocol == "exec" and command:find "^%s*[%w_]+%s*=" and catalogue.locate("bots", "exec")
  return PROTOCOLS[protocol] ~= nil and not is_users_bot
end

---@param line string a spec
---@param game sower.Game
---@param seed integer
---@param limits? { memory: integer?, strict: boolean? } MiB, and whether it is kept from requiring other bots
---@param net? string|false what `sower.net()` loads in place of the game's own
---@return sower.Player
function Bot.load(line, game, seed, limits, net)
  if Bot.is_program(line) then return require(PROTOCOLS[line:match "^%l+"]).new(line:match ":(.*)", game, seed) end
  local name, given = spec.parse(line)
  local source = find(name)
  local script, declared = open(source, game, seed, limits, net)
  local self = setmetatable({ game = game, script = script, place = { file = source.path, line = declared.line } }, Bot)
  self.move_lines = declared.move_lines or {}
  local complain = script:complainer "options"
  spec.known_keys(lists.set(declared.keys), { "move", "evaluate", "options", "about" }, "a bot", complain)
  local options = spec.declare(declared.options, complain)
  local settings = spec.settle(options, given, name)
  self.spec = spec.join(name, spec.list(settings, options))
  self.about, self.options, self.settings = text.line(declared.about or ""), options, settings
  script:call(nil, "bot.configure", settings)

  if declared.evaluate_line then
    self.evaluate_line = declared.evaluate_line
    self.evaluator = open(source, game, seed, limits, script.net or false)
    self.evaluator:call(nil, "bot.configure", settings)
    local roots, nodes = self.evaluator:call(Script.FREEZING, "bot.freeze", WRAPPER)
    bytecode.forbid_upvalue_writes(nodes)
    local function use(path, weights) return script.box:evaluate_with(self.evaluator.box, path, weights) end
    self.evaluation = { game = game, roots = roots, nodes = nodes, use = use }
    use()
  end
  return self
end

---The names of the numeric options that the evaluation mentions.
---@return string[]
function Bot:weights()
  local mentioned, names = bytecode.strings(self.evaluation and self.evaluation.nodes or {}), {}
  for _, name in ipairs(lists.sorted_keys(self.settings)) do
    names[#names + 1] = mentioned[name] and type(self.settings[name]) == "number" and name or nil
  end
  return names
end

---Changes numeric options, with no new compile. The searches forget what they had learnt.
---@param changes table<string, number>
function Bot:configure(changes)
  local given, name = {}, spec.parse(self.spec)
  for key, value in pairs(lists.copy(self.settings, changes)) do
    assert(type(self.settings[key]) == "number" or value == self.settings[key], "only a numeric option can change")
    given[key] = spec.show(value)
  end
  self.settings = spec.settle(self.options, given, name)
  self.spec = spec.join(name, spec.list(self.settings, self.options))
  self.script:call(nil, "bot.adjust", self.settings)
  if not self.evaluation then return end
  self.evaluator:call(nil, "bot.adjust", self.settings)
  require("sower.compiler.native").reweigh(self.evaluation, self.settings)
end

---Gets the rules and the evaluation compiled, before any clock starts.
---@param wait boolean if false, only takes what is in the cache
function Bot:prepare(wait)
  local native = require "sower.compiler.native"
  native.prepare(self.game, wait)
  if self.evaluation then native.obtain(self.evaluation, wait) end
end

---Raises, naming the file and line, if the bot errs, is too slow or chooses an illegal move.
---@param state sower.State
---@param budget? sower.Budget
---@return string move
---@return string|table|nil thought
function Bot:move(state, budget)
  budget = budget or {}
  local given =
    { time = budget.time, nodes = budget.nodes, depth = budget.depth, allowed = budgets.thinking_time(budget) }
  given.all, given.search = budget.all, self.game.about.opponent or "alphabeta"
  given.clock, given.increment = budget.clock, budget.increment
  if budget.metered then self.script:call(nil, "meter.start", state) end
  given.progress, self.script.handlers.progress = budget.progress and true, budget.progress
  local ok, move, thought =
    errors.try(self.script.call, self.script, budgets.allowance(budget), "bot.move", state, given)
  self.nodes = ok and budget.metered and self.script:call(nil, "meter.read") or nil
  local problem, returned = move, ok and move
  if ok and type(move) ~= "string" then
    problem = {
      kind = "script",
      message = ("returned %s instead of a move"):format(move == nil and "nothing" or "a " .. type(move)),
    }
  elseif ok then
    local after = state:copy()
    ok, problem = errors.try(after.play, after, move)
    if ok then return assert(after:last_move()), thought end
  end
  if not (problem.line or problem.in_rules) then
    local line = returned and self.script:return_line(self.move_lines, returned)
    problem.file, problem.line =
      self.place.file, problem.in_evaluation and self.evaluate_line or line or self.place.line
  end
  problem.position = problem.position or tostring(state)
  return errors.throw(problem)
end

---@param seed integer
function Bot:reseed(seed) self.script:call(nil, "bot.reseed", seed) end

function Bot:close()
  self.script.box:close()
  if self.evaluator then self.evaluator.box:close() end
end
Bot.__close = Bot.close

return Bot
