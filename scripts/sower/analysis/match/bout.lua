-- Plays one game between bots. Each gets a process of its own for the game, forked from a copy
-- that has been loaded and compiled but has never played.
local Bot = require "sower.players.bot"
local Repeats = require "sower.analysis.repeats"
local Thinker = require "sower.players.thinker"
local chance = require "sower.analysis.chance"
local errors = require "sower.base.errors"
local notices = require "sower.base.notices"
local sides = require "sower.game.sides"
local statistics = require "sower.base.statistics"
local system = require "sower.system"

local bout = {}

local MAX_MOVES = 10000

---Loads a player, and gets it ready to be seated in any number of games and processes.
---@param player string|sower.Player a spec, or a player that has never moved
---@param game sower.Game
---@param settings { nodes: integer?, memory: integer? }
---@return sower.Player
function bout.enter(player, game, settings)
  if type(player) == "string" then player = Bot.load(player, game, 0, settings.memory) end
  player:prepare(true)
  if player.script then return player end
  player:close() -- each worker starts an engine of its own
  if settings.nodes then
    notices.once(
      ("%s may ignore a budget of nodes, or count them in its own way; --time alone is fairer."):format(player.spec)
    )
  end
  return player
end

-- Raises unless the failure is the player's own. The rules may be what failed inside a bot's
-- search: if they fail again alone, they are.
local function blame(game, failure)
  if failure.kind == "internal" or failure.kind == "interrupted" then errors.throw(failure) end
  if not failure.in_rules then return failure end
  local ok, problem = errors.try(function()
    local state = game:position(failure.position)
    return failure.move and state:play(failure.move) or state:moves()
  end)
  return not ok and problem.in_rules and errors.throw(problem) or failure
end

local Seat = {}
Seat.__index = Seat

-- An engine is started here, before its clock runs.
function Seat.new(player, seed)
  local self = setmetatable({ player = player, seconds = 0, moves = 0 }, Seat)
  if player.script then
    self.thinker = Thinker.new(player, seed)
  else
    self.failure = select(2, errors.try(player.prepare, player, true))
  end
  return self
end

---@return sower.Report
function Seat:ask(played, budget)
  local began, report = system.now(), { failure = self.failure }
  if self.thinker then
    self.thinker:ask(played, budget)
    report = self.thinker:wait()
  elseif not self.failure then
    local ok, answer = errors.try(self.player.move, self.player, played.state, budget)
    report[ok and "move" or "failure"] = answer
  end
  self.seconds, self.moves = self.seconds + system.now() - began, self.moves + 1
  return report
end

function Seat:mean_time() return statistics.round(1000 * self.seconds / math.max(1, self.moves), 2) end

function Seat:__close()
  if self.thinker then self.thinker:stop() end
end

---@class sower.Bout
---@field record sower.Record
---@field winner string
---@field forfeit? sower.Problem what the loser did wrong
---@field key string what it shares with its repeats
---@field time table<string, number> by side: mean milliseconds for a move

---Raises if the rules fail.
---@param game sower.Game
---@param bots table<string, sower.Player> by side, from `enter`
---@param header table a match's or a study's
---@param round integer games of one round share an opening
---@param number integer the game's own, which seeds the bots
---@return sower.Bout
function bout.play(game, bots, header, round, number)
  local budget = { time = header.time, nodes = header.nodes, margin = header.margin }
  local moves = chance.opening(game, header.opening, chance.seed(header.seed, "opening", round))
  local start, state, seed, verdict, forfeit =
    game:start(), game:after(moves), chance.seed(header.seed, number), nil, nil
  local south <close> = Seat.new(bots.south, chance.seed(seed, "south"))
  local north <close> = Seat.new(bots.north, chance.seed(seed, "north"))
  while not state:over() and not verdict do
    local side, report = state:turn(), { move = "pass" }
    if state:moves()[1] ~= "pass" then
      report = (side == "south" and south or north):ask({ start = start, moves = moves, state = state }, budget)
    end
    if report.failure then
      forfeit = blame(game, report.failure)
      verdict = { winner = sides.OTHER[side], why = "forfeit: " .. tostring(forfeit) }
    else
      moves[#moves + 1] = state:play(report.move):last_move()
      if #moves >= MAX_MOVES and not state:over() then
        verdict = { winner = "draw", why = ("unfinished after %d moves"):format(MAX_MOVES) }
      end
    end
  end
  local winner = verdict and verdict.winner or assert(state:winner())
  local tags = { South = bots.south.spec, North = bots.north.spec }
  return {
    record = { game = game, start = start, moves = moves, tags = tags, comments = {}, verdict = verdict },
    winner = winner,
    key = Repeats.key(moves, header.opening, winner),
    forfeit = forfeit,
    time = { south = south:mean_time(), north = north:mean_time() },
  }
end

return bout
