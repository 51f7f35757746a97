-- Finds good values for a bot's numeric options by self-play, and tests them against the first ones:
--
--   local tuning = Tuning.new(game, "oware", { games = 4000 })
--   tuning:learn()
--   print(tuning:test().spec)
local Bot = require "sower.players.bot"
local Match = require "sower.analysis.match.match"
local Spsa = require "sower.analysis.tune.spsa"
local bout = require "sower.analysis.match.bout"
local chance = require "sower.analysis.chance"
local core = require "sower.core"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local journal = require "sower.analysis.match.journal"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local pool = require "sower.os.pool"
local schedule = require "sower.analysis.match.schedule"
local spec = require "sower.game.spec"
local spelling = require "sower.base.spelling"
local steps_for = require "sower.analysis.tune.steps"
local system = require "sower.system"
local text = require "sower.base.text"

---Each field is the flag of `sower tune` with that name.
---@class sower.TuningSettings: sower.MatchSettings
---@field games integer in all, with the test
---@field weights? string[]
---@field out? string

---@class sower.Tuning
---@field game sower.Game
---@field settings sower.TuningSettings
---@field bots sower.Bot[] two copies
---@field header table all that decides its games, as its file has it
---@field path string
---@field spsa sower.Spsa
---@field leads integer[] for each pair of games so far, the first rival's wins less its losses
---@field pairs integer how many there are to be
---@field test_games integer
local Tuning = {}
Tuning.__index = Tuning

local VERSION, MAX_SIZE = 1, 256 -- MiB
local NODES, OPENING = 1000, 4
local TEST_SHARE, LONGEST_TEST = 0.1, 2000
local SAVE_SECONDS = 2
local NO_WEIGHTS = { memory = true, depth = true }

local function chosen_names(bot, named)
  local numeric, names = {}, {}
  for _, name in ipairs(lists.sorted_keys(bot.options)) do
    local option = bot.options[name]
    numeric[#numeric + 1] = type(option.default) == "number" and option.min < option.max and name or nil
  end
  local is_numeric = lists.set(numeric)
  for _, name in ipairs(named or bot:weights()) do
    if named and not is_numeric[name] then
      errors.fail("%s has no numeric option `%s`%s", bot.spec, text.excerpt(name), spelling.suggest(name, numeric))
    end
    names[name] = is_numeric[name] and (named ~= nil or not NO_WEIGHTS[name]) or nil
  end
  if next(names) then return lists.sorted_keys(names) end
  if not numeric[1] then errors.fail("%s has no numeric options to tune", bot.spec) end
  local advice = "%s has no `evaluate` that reads a weight; say which options to tune with --weights (it has %s)"
  return errors.fail(advice, bot.spec, text.series(numeric, "and"))
end

-- Without --out, the same command finds the same file.
local function default_path(header)
  return errors.check(files.state_path("tunings", ("%016x.json"):format(core.hash(json.encode(header)))))
end

local function resume(self)
  local stored = json.decode(errors.check(files.read(self.path, MAX_SIZE))) or {}
  local complain = errors.at("input", self.path)
  if type(stored.header) ~= "table" or not stored.header.sower_tune then
    complain "this is not a file of `sower tune`"
  end
  if stored.header.sower_tune ~= VERSION then complain "its format is newer than this Sower" end
  self.header.seed = self.header.seed or math.tointeger(stored.header.seed)
  local difference = journal.difference(stored.header, self.header)
  if difference then complain("it holds another tuning: %s", difference) end
  local is_whole = self.header.seed and type(stored.steps) == "table" and type(stored.leads) == "table"
  for _, name in ipairs(self.header.weights) do
    is_whole = is_whole and math.type(stored.steps[name]) and stored.steps[name] > 0
  end
  for _, lead in ipairs(is_whole and stored.leads or {}) do
    is_whole = is_whole and math.type(lead) == "integer"
  end
  if not is_whole then complain "this file is damaged" end
  return stored.steps, stored.leads
end

---Waits for the compiler, and takes up the same tuning if it was begun.
---@param game sower.Game
---@param line string the bot's spec, with the values to start from
---@param settings sower.TuningSettings
---@return sower.Tuning
function Tuning.new(game, line, settings)
  if game.plan.players == 1 then errors.fail("%s is a solitaire: tuning needs two players", game.name) end
  if Bot.is_program(line) then errors.fail "only a bot written in Lua has options that Sower can tune" end
  local self = setmetatable({ game = game, settings = settings, leads = {} }, Tuning)
  local bot = bout.enter(line, game, settings) --[[@as sower.Bot]]
  local rival = bout.enter(line, game, settings) --[[@as sower.Bot]]
  self.bots = { bot, rival }
  self.header = {
    sower_tune = VERSION,
    game = game.spec,
    rules = game.script:fingerprint(),
    seats = game.plan.seats,
    bots = { bot.spec, bot.spec },
    scripts = { bot.script:fingerprint() },
    weights = chosen_names(bot, settings.weights),
    seed = settings.seed,
    time = settings.time,
    nodes = settings.nodes or not settings.time and NODES or nil,
    margin = settings.margin,
    opening = settings.opening or OPENING,
  }
  self.test_games = 2 * math.ceil(math.min(LONGEST_TEST, settings.games * TEST_SHARE) / 2)
  self.pairs, self.path = (settings.games - self.test_games) // 2, settings.out or default_path(self.header)
  files.check_output(self.path)

  local steps
  if system.stat(self.path) then
    steps, self.leads = resume(self)
  end
  steps, self.header.seed = steps or steps_for(bot, self.header.weights), self.header.seed or os.time()
  local function weight(name)
    local option, start = bot.options[name], bot.settings[name]
    local step, whole = tonumber(("%.3g"):format(steps[name])), math.type(start) == "integer"
    return { name = name, start = start, step = step, min = option.min, max = option.max, whole = whole }
  end
  self.spsa = Spsa.new(lists.map(self.header.weights, weight), self.header.seed)
  for _, lead in ipairs(self.leads) do
    self.spsa:learn(lead)
  end
  return self
end

function Tuning:save()
  local steps = {}
  for _, weight in ipairs(self.spsa.weights) do
    steps[weight.name] = weight.step
  end
  errors.check(files.write(self.path, json.encode { header = self.header, steps = steps, leads = self.leads } .. "\n"))
end

-- A short search would spend as long on fresh pages of a large table as on searching.
local function small_memory(bot, nodes)
  local memory = nodes and bot.settings.memory
  if math.type(memory) ~= "integer" then return nil end
  return math.max(bot.options.memory.min, math.min(memory, 1 + nodes // 2000))
end

-- A value that makes the bot fail is the author's to know of, so a forfeit raises.
local function play_pair(self, trial, rivals)
  local lead = 0
  for i, bot in ipairs(self.bots) do
    bot:configure(lists.copy({ memory = small_memory(bot, self.header.nodes) }, rivals[i]))
  end
  for shift = 0, 1 do
    local bots = schedule.seating(self.header, self.bots, trial, shift) ---@type table<string, sower.Bot>
    local played = bout.play(self.game, bots, self.header, trial, 2 * trial + shift)
    for seat, failure in pairs(played.failures) do
      failure.advice = "The bot was " .. bots[seat].spec
      errors.throw(failure)
    end
    lead = lead + (played.winner == "draw" and 0 or bots[played.winner] == self.bots[1] and 1 or -1)
  end
  return lead
end

---@param progress? fun() called after each pair of games
function Tuning:learn(progress)
  local issued, saved = #self.leads, system.now()
  local function next_trial()
    issued = issued + 1
    return issued <= self.pairs and { number = issued, rivals = self.spsa:rivals(issued) } or nil
  end
  local function work(trial) return play_pair(self, trial.number, trial.rivals) end
  pool.run(self.settings.jobs or 1, next_trial, work, function(lead)
    table.insert(self.leads, lead)
    self.spsa:learn(lead)
    if system.now() > saved + SAVE_SECONDS then
      self:save()
      saved = system.now()
    end
    if progress then progress() end
  end, Spsa.LAG)
  self:save()
end

---The bot with the best values so far, as `match` takes it.
---@return string
function Tuning:spec()
  local bot = self.bots[1]
  local settings = lists.copy(bot.settings, self.spsa:values())
  return spec.join((spec.parse(bot.spec)), spec.list(settings, bot.options))
end

---@class sower.Tuned
---@field game string
---@field spec string the bot with the values found
---@field from string the bot as it began
---@field weights table<string, number>
---@field games integer in all
---@field seed integer
---@field test sower.MatchSummary of `spec` against `from`

---Ends the tuning with a match on openings of its own.
---@param progress? fun(played: integer)
---@return sower.Tuned
function Tuning:test(progress)
  local header, tuned = self.header, self:spec()
  local settings = lists.copy(header, { games = self.test_games, seed = chance.seed(header.seed, "test") >> 33 })
  settings.jobs, settings.memory = self.settings.jobs, self.settings.memory
  local match <close> = Match.new(self.game, { tuned, header.bots[1] }, settings)
  local test = match:play(function(result, forfeit)
    if forfeit then errors.throw(forfeit) end
    if progress then progress(result.game) end
  end)
  if not self.settings.out then os.remove(self.path) end
  test.pairings = nil
  return {
    game = header.game,
    spec = tuned,
    from = header.bots[1],
    weights = self.spsa:values(),
    games = 2 * #self.leads + test.games,
    seed = header.seed,
    test = test,
  }
end

return Tuning
