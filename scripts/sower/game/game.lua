-- Loads a rule file into its sandbox and wraps it as a game.
local Script = require "sower.game.script"
local bytecode = require "sower.compiler.bytecode"
local catalogue = require "sower.game.catalogue"
local core = require "sower.core"
local declaration = require "sower.game.declaration"
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local plan = require "sower.game.plan"
local released = require "sower.game.released"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

---@class sower.Game
---@field id string the name or path that finds it
---@field spec string the id and any options that differ from their defaults
---@field given string the id and the options that were asked for
---@field name string
---@field about sower.About
---@field options table<string, sower.Option>
---@field settings sower.Settings
---@field facts table<string, boolean>
---@field plan sower.Plan
---@field script sower.Script
---@field handle sower.Handle
---@field first sower.State
---@field unit sower.Unit its steps, for the compiler
local Game = {}
Game.__index = Game
Game.__tostring = function(game) return game.spec end

local MEMORY = 64 -- MiB

---@param source sower.Source
---@param id string
---@param given table<string, string>
---@return sower.Game
local function build(source, id, given)
  local script = Script.new("rules", source, MEMORY)
  script.handlers.declare = declaration.problem
  function script.handlers.hides_option(...) declaration.check_hiding_option(script, ...) end
  local declared, steps, place, rules_of = script:call(nil, "rules.load", source.path, source.text, declaration.STEPS)
  local complain = errors.at("script", place.file, place.line)

  local game = setmetatable({ id = id, script = script, about = declaration.about(declared, rules_of, complain) }, Game)
  game.name, game.facts = game.about.name, declared.facts or {}
  game.options = spec.declare(declared.options, complain)
  game.settings = spec.settle(game.options, given, id)
  game.given = spec.join(id, spec.list(given))
  game.spec = spec.join(id, spec.list(game.settings, game.options))

  local board = plan.make(declared, script:call(nil, "rules.configure", game.settings), complain)
  if not source.bundled then
    declaration.check_step_names(script, steps, board)
    declaration.check_parent_calls(source, steps)
  end
  if #board.words > 0 and not steps.choose then
    complain("a game with `%s` needs a `choose` step", board.lots and "lots" or "words")
  end
  if board.carries and not steps.carry then complain "a board with `carries` needs a `carry` step" end
  if board.counts and not steps.place then complain "a board with `counts` needs a `place` step" end
  if board.players > 2 then game.about.opponent = "mcts" end
  board.file, board.stuck, board.endless, board.repeats = source.path, steps.stuck, steps.endless, steps.repeated
  local handle, problem = core.game(
    script.box,
    board,
    function(wait) return require("sower.compiler.native").prepare(game, wait) end
  )
  if not handle then complain("%s", problem) end
  game.plan, game.handle = board, assert(handle)

  script.box:attach(game.handle)
  function script.handlers.hole_name(hole)
    return board.holes[hole] and board.holes[hole].name or holes.off_board(board)[hole - #board.holes] or false
  end
  local roots, nodes = script:call(Script.FREEZING, "rules.bind", core.asset "scripts/referee.lua", {
    seats = board.seats,
    words = lists.map(board.words, function(word) return word.name end),
    store = board.carries and #board.holes + 1,
    counts = board.counts,
  })
  bytecode.forbid_upvalue_writes(nodes)
  game.unit = { game = game, roots = roots, nodes = nodes, use = function(path) return game.handle:adopt(path) end }
  game.first = game.handle:position(board.start, true)
  if board.contested then
    -- Such a file plays in 0.1.0, so it is refused only if that leaves South nothing to do.
    local clash = ("board.owners gives %s to both sides, but a hole has one owner, here %s; %s"):format(
      board.contested,
      text.capital(board.seats[board.owners[holes.number(board, board.contested)]] or "nobody"),
      "list the holes that all may play in board.shared"
    )
    if game.first:moves()[1] == "pass" then complain("%s", clash) end
    notices.once(("%s:%d: %s"):format(text.line(place.file), place.line, clash))
  end
  return game
end

---@param line string a spec
---@return sower.Game
function Game.load(line)
  local name, given = spec.parse(line)
  local source, problem = catalogue.locate("rules", name)
  errors.check(not problem, problem)
  if source and not source.bundled then return build(source, name, given) end
  local other
  if not source then
    other = require("sower.game.index").find(name, Game.load)
  elseif not (released.has(source.path) or name:find "^@") and catalogue.users_names("rules")[1] then
    other = require("sower.game.index").users_game(name, Game.load)
  end
  if other then return Game.load(spec.join(other, spec.list(given))) end
  ---@cast source -nil
  return build(assert(source), catalogue.bundled_name("rules", source.path:match "([^/]+)%.lua$"), given)
end

---@return sower.State
function Game:start() return self.first:copy() end

---The position that moves lead to from the start. Raises if one is illegal.
---@param moves string[]
---@param count? integer play only this many
---@return sower.State
function Game:after(moves, count)
  local state = self:start()
  for i = 1, count or #moves do
    state:play(moves[i])
  end
  return state
end

---Raises on bad text.
---@param line string
---@return sower.State
function Game:position(line) return self.handle:position(require("sower.game.position").read(self.plan, line)) end

---The lot that a random number draws, if chance is to move.
---@param state sower.State
---@param number integer
---@return string?
function Game:lot(state, number)
  local odds = self.plan.lots and state:odds()
  if not odds then return nil end
  local lots, ticket = lists.sorted_keys(odds), (core.hash(tostring(number)) >> 11) / (1 << 53)
  for i = 1, #lots - 1 do
    ticket = ticket - odds[lots[i]]
    if ticket < 0 then return lots[i] end
  end
  return lots[#lots]
end

---Raises if the game has more than two players.
---@param what string the job that needs that, such as "`solve`"
function Game:for_two(what)
  local players = self.plan.players
  if players > 2 then errors.fail("%s has %d players, and %s is only for two", self.name, players, what) end
end

---Raises if chance has a part in the game.
---@param what string the job that cannot allow for it
function Game:without_lots(what)
  if self.plan.lots then errors.fail("%s draws lots, and %s is only for games without chance", self.name, what) end
end

---Waits for the compiled rules.
---@return boolean
---@return string? reason why the game stays interpreted
function Game:compile() return require("sower.compiler.native").compile(self) end

---Keeps the rules in the interpreter, whatever is cached, until `compile` is called.
function Game:interpret() require("sower.compiler.native").interpret(self.unit) end

---@class sower.Event
---@field kind "lap"|"lift"|"drop"|"capture"|"seize"|"discard"|"move"|"mark"|"turn"|"say"|"finish"
---@field from? string
---@field to? string
---@field count integer
---@field way? integer
---@field mark? string
---@field piece? string the one kind that was lifted
---@field side string
---@field why? string
---@field lap integer
---@field hand integer
---@field state sower.State the board just after it

---Calls work(...), and returns the events that it caused and its result.
---@param each? fun(event: sower.Event) called as each one happens
---@param work function
---@return sower.Event[]
---@return any
function Game:listen(each, work, ...)
  local events = {}
  local function hear(event)
    -- The laps start again when a game's `endless` step takes over from a sowing.
    if #events > 0 and event.lap < events[#events].lap and events[#events].lap >= core.limits.laps then events = {} end
    event.why = event.why and text.line(event.why)
    events[#events + 1] = event
    if each then each(event) end
  end
  local _ <close> = self.script:override("event", hear)
  local result = work(...)
  return events, result
end

---What a move would do, in order. Raises if it is illegal, and leaves `state` as it is.
---@param state sower.State
---@param move string
---@param each? fun(event: sower.Event)
---@return sower.Event[] events
---@return sower.State after
function Game:events(state, move, each)
  local after = state:copy()
  return self:listen(each, self.handle.tell, self.handle, after, move), after
end

return Game
