-- A match between two players or more:
--
--   Match.new(game, { "mcts", loaded_bot }, { games = 200, time = 2, seed = 1, jobs = 2 }):play().score
local Standings = require "sower.analysis.match.standings"
local bout = require "sower.analysis.match.bout"
local core = require "sower.core"
local errors = require "sower.base.errors"
local journal = require "sower.analysis.match.journal"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local pool = require "sower.os.pool"
local record = require "sower.records.record"
local schedule = require "sower.analysis.match.schedule"
local system = require "sower.system"
local text = require "sower.base.text"

---Each field is the flag of `sower match` with that name.
---@class sower.MatchSettings
---@field games? integer at each table
---@field time? integer milliseconds for a move
---@field clock? integer[] a bank and an increment, in milliseconds
---@field strict? boolean
---@field openings? string a path
---@field nodes? integer
---@field seed? integer
---@field jobs? integer
---@field opening? integer
---@field margin? integer
---@field memory? integer
---@field shard? integer[]
---@field sprt? number[]
---@field alpha? number

---@class sower.Match
---@field game sower.Game
---@field players any[] each a sower.Player, or { spec, unfit } with the reason why it could not be loaded
---@field openings? sower.Opening[]
---@field settings sower.MatchSettings
---@field header table all that decides its games, as the match file has it
---@field standings sower.Standings
---@field folder? string
local Match = {}
Match.__index = Match

local TIME, GAMES, SPRT_GAMES, OPENING, ALPHA = 100, 100, 10000, 2, 0.05

local NOT_THE_AUTHORS = lists.set { "unknown", "input", "internal", "interrupted" }

---Whether a bot did not load through its author's fault, and not a mistyped name or option.
---@param line string its spec
---@param problem sower.Problem
---@return boolean
function Match.is_unfit(line, problem)
  return not NOT_THE_AUTHORS[problem.kind] and (problem.kind ~= "file" or system.stat(line) ~= nil)
end

-- In a tournament, a bot that does not load forfeits.
local function enter(given, game, settings, is_tournament)
  local ok, player = errors.try(bout.enter, given, game, settings)
  if ok then return player end
  if not (is_tournament and Match.is_unfit(given, player)) then errors.throw(player) end
  return { spec = given, unfit = player }
end

---Waits for the rules and the evaluations to be compiled.
---@param game sower.Game
---@param players (string|sower.Player)[] specs, or players that have never moved
---@param settings sower.MatchSettings
---@return sower.Match
function Match.new(game, players, settings)
  if game.plan.players == 1 then errors.fail("%s is a solitaire: a match needs two players", game.name) end
  local seats = game.plan.seats
  local openings = settings.openings and require "sower.analysis.match.openings"(game, settings.openings)
  local size = math.min(#players, #seats)
  local header = {
    sower_match = seats[3] and journal.VERSION or 1, -- which 0.1.0 can read
    seats = seats[3] and seats,
    game = game.spec,
    rules = game.script:fingerprint(),
    bots = {},
    scripts = {},
    games = settings.games or settings.sprt and SPRT_GAMES or GAMES + -GAMES % size,
    seed = settings.seed or os.time(),
    opening = openings and 0 or settings.opening or OPENING,
    openings = openings and { count = #openings, hash = ("%016x"):format(core.hash(json.encode(openings))) },
    shard = settings.shard,
    time = settings.time or not (settings.nodes or settings.clock) and TIME or nil,
    clock = settings.clock,
    strict = settings.strict or nil,
    nodes = settings.nodes,
    margin = settings.margin,
    memory = settings.memory,
    sprt = settings.sprt,
    alpha = settings.sprt and (settings.alpha or ALPHA),
  }
  local self = setmetatable({ game = game, players = {}, settings = settings, header = header }, Match)
  self.openings = openings
  for i, given in ipairs(players) do
    local player = enter(given, game, settings, #players > 2)
    self.players[i], header.bots[i] = player, player.spec
    header.scripts[i] = player.script and player.script:fingerprint() or ""
  end
  self.standings = Standings.new(header, {})
  return self
end

---Has every game saved in a folder. If this match was begun there, it goes on from where it stopped.
---@param folder string
---@return integer? played how many games the folder held, if it was begun
function Match:keep_in(folder)
  local results = journal.open(folder, self.header, self.settings.seed ~= nil)
  self.folder, self.standings = folder, Standings.new(self.header, results or {})
  return results and #results
end

local function play_game(self, task)
  local header, openings, bots = self.header, self.openings, {}
  for seat, number in pairs(task.bots) do
    bots[seat] = self.players[number]
  end
  local opening = openings and openings[task.round % #openings + 1]
  local played = bout.play(self.game, bots, header, task.round, task.game, opening)
  local result = lists.copy(task.bots, {
    game = task.game,
    winner = played.winner,
    moves = #played.record.moves,
    key = played.key,
    unfinished = played.record.verdict and not played.forfeit or nil,
    forfeit = played.forfeit and text.safe(played.forfeit),
    forfeited = played.forfeit and {},
    -- A budget of nodes gives the same bytes every time.
    time = (header.time or header.clock) and next(played.time) and played.time,
    nodes = next(played.nodes) and played.nodes,
  })
  for seat, failure in pairs(played.failures) do
    result.forfeited[seat] = text.safe(failure)
  end
  return { result = result, failures = played.failures, record = self.folder and record.write(played.record) }
end

---Raises if the rules fail or a game cannot be saved; `standings` then holds the games so far.
---@param progress? fun(result: sower.Result, forfeit: sower.Problem?, failures: table<string, sower.Problem>): boolean?
---is called after each game, and ends the match if it returns true
---@return sower.MatchSummary
function Match:play(progress)
  local standings, games = self.standings, schedule.games(self.header)
  if self.folder and standings.games < standings.expected then journal.check_output(self.folder) end
  local function next_game()
    for task in games do
      if standings.accepted then return nil end
      if not standings.done[task.game] then return task end
    end
  end
  local function collect(reply)
    standings:add(reply.result)
    if self.folder then journal.append(self.folder, reply.result, reply.record) end
    local forfeit
    for _, seat in ipairs(self.game.plan.seats) do
      reply.failures[seat] = reply.failures[seat] and errors.from(reply.failures[seat])
      forfeit = forfeit or reply.failures[seat]
    end
    return progress and progress(reply.result, forfeit, reply.failures) or standings.accepted ~= nil
  end
  pool.run(self.settings.jobs or 1, next_game, function(task) return play_game(self, task) end, collect)
  return standings:summary()
end

function Match:__close()
  for _, player in ipairs(self.players) do
    if not player.unfit then player:close() end
  end
end

return Match
