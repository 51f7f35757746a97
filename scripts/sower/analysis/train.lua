-- Teaches a net a game by self-play, and tests it against the best bot so far:
--
--   local training = Training.new(game, { seconds = 60 })
--   training:learn()
--   print(training:test().kept)
--
-- `test` may also follow a `learn` that was interrupted.
local Bot = require "sower.players.bot"
local Match = require "sower.analysis.match.match"
local endgames = require "sower.players.endgames"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local nets = require "sower.players.nets"
local statistics = require "sower.base.statistics"
local system = require "sower.system"

---@class sower.TrainingSettings
---@field seconds? number
---@field games? integer of self-play, in place of `seconds`
---@field jobs? integer
---@field seed? integer
---@field from? sower.Game start from its net
---@field fresh? boolean start from nothing
---@field folder? string keep the net here, and test it against the stock search whatever nets there are

---@class sower.Stage
---@field seconds number of learning so far
---@field games integer of self-play so far
---@field elo integer gained so far, by the sum of each stage's games against the stage before

---@class sower.Training
---@field game sower.Game
---@field settings sower.TrainingSettings
---@field seed integer
---@field threads integer
---@field origin? sower.NetFile what it started from
---@field resumed? boolean whether that was made for these very rules
---@field net sower.Net
---@field games integer
---@field seconds number
---@field stages sower.Stage[]
---@field draft string
---@field path string
---@field private trainer sower.Trainer
local Training = {}
Training.__index = Training

Training.SECONDS = 60
local STEP, LONGEST_STAGE = 0.25, 60 -- seconds between reports of progress, and between saves
local STEP_GAMES = 1000 -- the same, if the budget is in games
local GAUGE_GAMES, GAUGE_SHARE = 2000, 0.04 -- the most that is spent on measuring a stage
local LONGEST_TEST = 60 -- seconds, unless it is close
local BORROWED = 200000 -- another game's net counts for this many positions, so that it learns quickly
local TEST = { games = 400, time = 2, opening = 4, margin = 5000 }

local function origin(game, settings, new)
  if settings.fresh then return end
  if settings.from then
    local saved, file = nets.find(settings.from, "net")
    if not saved then errors.fail("%s has no net to start from", settings.from.spec) end
    return game.handle:net(saved) or errors.fail("the net of %s is for another board", settings.from.spec), file
  end
  for _, kind in ipairs { "draft", "net" } do
    local saved, file = nets.find(game, kind)
    if saved then return game.handle:net(saved), file, true end
  end
  for saved, file in nets.of_relatives(game) do
    local net = assert(game.handle:net(saved))
    local seeds, wanted = net:facts().seeds, new:facts().seeds
    if seeds <= 2 * wanted and wanted <= 2 * seeds then return net, file end
  end
end

---Waits for the rules to be compiled. Raises now if the net could not be saved.
---@param game sower.Game
---@param settings sower.TrainingSettings
---@return sower.Training
function Training.new(game, settings)
  game:for_two "training"
  game:without_lots "training"
  if game.plan.players == 1 then errors.fail("%s is a solitaire: training needs two players", game.name) end
  if game.first:over() then errors.fail("%s is over before its first move", game.name) end
  local folder = settings.folder
    or nets.folder()
    or errors.fail "there is nowhere to keep a net: set HOME or XDG_DATA_HOME"
  errors.check(files.private_folder(folder))
  game:compile()
  local self = setmetatable({ game = game, settings = settings, games = 0, seconds = 0, stages = {} }, Training)
  self.draft, self.path = nets.path(game, "draft", folder), nets.path(game, "net", folder)
  files.check_output(self.draft)
  files.check_output(self.path)
  self.seed = settings.seed or os.time()
  local new = game.handle:new_net(game.first, self.seed)
  local net
  net, self.origin, self.resumed = origin(game, settings, new)
  self.net = net or new
  endgames.stored(game) -- which the trainer then uses
  self.trainer, self.threads =
    game.handle:trainer(self.net, settings.jobs or system.cores(), self.seed, not self.resumed and BORROWED or nil)
  return self
end

---Stages double in length, since strength rises fastest at first. Each ends with the net saved.
---@param progress? fun(share: number, stage: sower.Stage?) called often; given each stage as it ends
function Training:learn(progress)
  local game, by_games = self.game, self.settings.games
  local total, step = by_games or self.settings.seconds or Training.SECONDS, by_games and STEP_GAMES or STEP
  local began, done, elo = system.now(), 0, 0
  while done < total do
    local before, stage_began = game.handle:net(self.net:save()), system.now()
    local goal = done + math.max(4 * step, math.min(done, step * LONGEST_STAGE // STEP))
    if total - goal < (goal - done) / 2 then goal = total end
    while done < goal do
      local amount = math.min(step, goal - done)
      self.games = self.games + self.trainer:run(game.first, not by_games and amount or nil, by_games and amount)
      self.seconds = system.now() - began
      done = by_games and self.games or self.seconds
      if progress then progress(math.min(1, done / total)) end
    end
    nets.write(game, self.draft, self.net:save())
    local played, lead = self.trainer:run(game.first, GAUGE_SHARE * (system.now() - stage_began), GAUGE_GAMES, before)
    elo = elo + statistics.elo(0.5 + lead / (played + 2) / 2) -- as if with two more draws, to keep it finite
    local stage = { seconds = statistics.round(self.seconds, 1), games = self.games, elo = math.floor(elo + 0.5) }
    table.insert(self.stages, stage)
    if progress then progress(math.min(1, done / total), stage) end
  end
end

---@class sower.Trained
---@field game string
---@field kept boolean whether `expert` uses the net from now on
---@field score number its share of the test's points, from 0 to 1
---@field wins integer
---@field losses integer
---@field draws integer
---@field rival string "net" for `expert` with its earlier net, or else the name of the search that it used
---@field time integer milliseconds a move in the test
---@field file string the net, or the draft if it was not kept
---@field started_from? string
---@field seed integer
---@field jobs integer
---@field seconds number
---@field games integer of self-play
---@field positions integer that the net has learnt from, in all its runs
---@field width integer
---@field stages sower.Stage[]

---The match lasts a quarter as long as the training did, or up to three times that while it is close.
---@param progress? fun(tally: { wins: integer, losses: integer, draws: integer }) after each game
---@param briefly? boolean
---@return sower.Trained
function Training:test(progress, briefly)
  local game, saved = self.game, self.net:save()
  nets.write(game, self.draft, saved)
  local earlier = not self.settings.folder and nets.find(game, "net")
  local new <close> = Bot.load("@expert", game, 0, nil, saved)
  local old <close> = Bot.load("@expert", game, 0, nil, earlier or false)
  local settings = setmetatable({ seed = self.seed, jobs = self.settings.jobs or system.cores() }, { __index = TEST })
  local match = Match.new(game, { new, old }, settings)
  local began, allowed = system.now(), briefly and 1 or math.max(self.seconds / 4, 2)
  allowed = math.min(allowed, self.seconds, LONGEST_TEST)
  local result = match:play(function(_, forfeit)
    if forfeit then errors.throw(forfeit) end
    local tally, games, spent = match.standings.pairings[1], match.standings.games, system.now() - began
    local deviations = math.abs(tally.wins - tally.losses) / math.sqrt(tally.wins + tally.losses + 1)
    if progress then progress(tally) end
    return games % 2 == 0 and games >= 10 and spent > allowed * (deviations > 2.5 and 1 or 3)
  end)
  local kept, facts = result.wins > result.losses, self.net:facts()
  if kept then
    nets.write(game, self.path, saved)
    os.remove(self.draft)
  end
  return {
    game = game.spec,
    kept = kept,
    score = result.score,
    wins = result.wins,
    losses = result.losses,
    draws = result.draws,
    rival = earlier and "net" or game.about.opponent or "alphabeta",
    time = TEST.time,
    file = kept and self.path or self.draft,
    started_from = self.origin and self.origin.path,
    seed = self.seed,
    jobs = self.threads,
    seconds = statistics.round(self.seconds, 1),
    games = self.games,
    positions = facts.experience,
    width = facts.width,
    stages = self.stages,
  }
end

function Training:__close() self.trainer:close() end

return Training
