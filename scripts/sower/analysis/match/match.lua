-- A match between two players or more:
--
--   Match.new(game, { "mcts", loaded_bot }, { games = 200, time = 2, seed = 1, jobs = 2 }):play().score
local Standings = require "sower.analysis.match.standings"
local bout = require "sower.analysis.match.bout"
local errors = require "sower.base.errors"
local journal = require "sower.analysis.match.journal"
local pool = require "sower.os.pool"
local record = require "sower.records.record"
local text = require "sower.base.text"

---Each field is the flag of `sower match` with that name.
---@class sower.MatchSettings
---@field games? integer for each pairing
---@field time? integer milliseconds for a move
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
---@field players sower.Player[]
---@field settings sower.MatchSettings
---@field header table all that decides its games, as the match file has it
---@field standings sower.Standings
---@field folder? string
local Match = {}
Match.__index = Match

local TIME, GAMES, SPRT_GAMES, OPENING, ALPHA = 100, 100, 10000, 2, 0.05

---Waits for the rules and the evaluations to be compiled.
---@param game sower.Game
---@param players (string|sower.Player)[] specs, or players that have never moved
---@param settings sower.MatchSettings
---@return sower.Match
function Match.new(game, players, settings)
  if game.plan.players == 1 then errors.fail("%s is a solitaire: a match needs two players", game.name) end
  local header = {
    sower_match = journal.VERSION,
    game = game.spec,
    rules = game.script:fingerprint(),
    bots = {},
    scripts = {},
    games = settings.games or settings.sprt and SPRT_GAMES or GAMES,
    seed = settings.seed or os.time(),
    opening = settings.opening or OPENING,
    shard = settings.shard,
    time = settings.time or not settings.nodes and TIME or nil,
    nodes = settings.nodes,
    margin = settings.margin,
    memory = settings.memory,
    sprt = settings.sprt,
    alpha = settings.sprt and (settings.alpha or ALPHA),
  }
  local self = setmetatable({ game = game, players = {}, settings = settings, header = header }, Match)
  for i, given in ipairs(players) do
    local player = bout.enter(given, game, settings)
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

-- Games go in pairs, one from each seat; each opening is played by every pairing in turn.
local function schedule(header, standings)
  local number, shard, pairings = 0, header.shard or { 1, 1 }, standings.pairings
  return function()
    while not standings.accepted and number < (header.games + 1) // 2 * 2 * #pairings do
      local pair, swapped = number // 2, number % 2
      local round, pairing = pair // #pairings, pairings[pair % #pairings + 1]
      number = number + 1
      if not standings.done[number] and pair % shard[2] == shard[1] - 1 and 2 * round + swapped < header.games then
        local seats = { pairing.a, pairing.b }
        return { game = number, round = round, south = seats[1 + swapped], north = seats[2 - swapped] }
      end
    end
  end
end

---Raises if the rules fail or a game cannot be saved; `standings` then holds the games so far.
---@param progress? fun(result: sower.Result, forfeit: sower.Problem?): boolean? after each game; true ends the match
---@return sower.MatchSummary
function Match:play(progress)
  local game, header, standings = self.game, self.header, self.standings
  if self.folder and standings.games < standings.expected then journal.check_output(self.folder) end
  pool.run(self.settings.jobs or 1, schedule(header, standings), function(task)
    local seats = { south = self.players[task.south], north = self.players[task.north] }
    local played = bout.play(game, seats, header, task.round, task.game)
    local result = {
      game = task.game,
      south = task.south,
      north = task.north,
      winner = played.winner,
      moves = #played.record.moves,
      key = played.key,
      forfeit = played.forfeit and text.safe(played.forfeit),
      time = header.time and played.time, -- a budget of nodes gives the same bytes every time
    }
    return { result = result, forfeit = played.forfeit, record = self.folder and record.write(played.record) }
  end, function(reply)
    standings:add(reply.result)
    if self.folder then journal.append(self.folder, reply.result, reply.record) end
    return progress and progress(reply.result, reply.forfeit and errors.from(reply.forfeit))
      or standings.accepted ~= nil
  end)
  return standings:summary()
end

return Match
