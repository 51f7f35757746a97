-- Measures how rulesets play, in three steps so that shards can share the second: plan, play, report.
local Game = require "sower.game.game"
local bout = require "sower.analysis.match.bout"
local difference = require "sower.analysis.difference"
local effects = require "sower.analysis.study.effects"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local loops = require "sower.analysis.loops"
local pool = require "sower.os.pool"
local ranges = require "sower.analysis.ranges"
local rungs = require "sower.analysis.study.rungs"
local spec = require "sower.game.spec"
local summary = require "sower.analysis.study.summary"
local tally = require "sower.analysis.study.tally"

local study = {}

local CHUNK, SKILL_GAMES, BOT_NODES = 4096, 40, 1000
local COMPARED = 30000 -- positions, to find where two rulesets differ

local function tasks_of(header)
  local size, shard = header.bots and 1 or CHUNK, header.shard or { 1, 1 }
  local chunks = (header.games + size - 1) // size
  local ladder = header.ladder and header.ladder + 1 or 0
  local each = chunks + header.skill + ladder
  local number = shard[1] - 1 - shard[2]
  return function()
    number = number + shard[2]
    if number >= each * #header.specs then return nil end
    local ruleset, part = number // each + 1, number % each
    if part >= each - ladder then return { ruleset = ruleset, ladder = part - (each - ladder) } end
    if part >= chunks then return { ruleset = ruleset, skill = part - chunks } end
    return { ruleset = ruleset, first = part * size, count = math.min(size, header.games - part * size) }
  end,
    each * #header.specs / shard[2]
end

---@param specs string[] in which an option may have several values
---@param settings table the flags of `sower study`
---@return table header all that decides the games, as a shard's file has it
---@return sower.Game[]
function study.plan(specs, settings)
  local header = {
    sower_study = 1,
    specs = {},
    rules = {},
    players = {},
    games = settings.games,
    seed = settings.seed or os.time(),
    shard = settings.shard,
    skill = settings.skill or math.min(settings.games, SKILL_GAMES),
  }
  if (settings.ladder or 0) > 0 then
    header.ladder, header.prove, header.opening = settings.ladder, settings.prove, settings.opening
  end
  if settings.south or settings.north or settings.bots then
    header.bots = {}
    header.time, header.nodes = settings.time, settings.nodes or not settings.time and BOT_NODES or nil
    header.margin, header.memory, header.opening = settings.margin, settings.memory, settings.opening
  end
  local games = {}
  for i, line in ipairs(ranges(specs, "a study")) do
    games[i] = Game.load(line)
    header.specs[i], header.rules[i] = games[i].given, games[i].script:fingerprint()
    header.players[i] = games[i].plan.players
    for _, seat in ipairs(header.bots and games[i].plan.seats or {}) do
      header.bots[seat] = settings[seat] or settings.bots or "random"
    end
    if rungs.are_by_playouts(games[i]) then -- 0.1.0 had no such game, so its shards still match
      header.wide = header.wide or {}
      header.wide[tostring(i)] = games[i].plan.seats
      if not (settings.skill or header.too_long) and rungs.is_too_long(games[i]) then
        header.skill, header.too_long = 0, true
      end
    end
  end
  return header, games
end

---@param header table
---@param games sower.Game[]
---@param jobs integer
---@param progress fun(share: number, game: sower.Game, forfeit: sower.Problem?)
---@return table[] tallies one for each ruleset
function study.play(header, games, jobs, progress)
  local totals, seats, finished = {}, {}, 0
  for i, game in ipairs(games) do
    game:compile()
    totals[i], seats[i] = tally.new(), {}
    for _, seat in ipairs(header.bots and game.plan.seats or {}) do
      seats[i][seat] = bout.enter(header.bots[seat], game, header)
    end
  end
  local next_task, task_count = tasks_of(header)
  pool.run(jobs, next_task, function(task)
    local game = games[task.ruleset]
    if task.skill then return game.plan.players > 1 and rungs.skill(game, header.seed, task.skill) or {} end
    if task.ladder == 0 then return { perfect = rungs.perfect(game, header.prove) } end
    if task.ladder then return rungs.ladder(game, header, task.ladder) end
    if header.bots then return tally.played(game, seats[task.ruleset], header, task.first) end
    return tally.random(game, header, task.first, task.count)
  end, function(part, task)
    local game, total = games[task.ruleset], totals[task.ruleset]
    if (part.endless or 0) > 0 and not total.endless_example then
      part.endless_example = loops.endless_move(game, header.seed, task.first, task.count)
    end
    tally.add(total, part)
    finished = finished + 1
    progress(math.min(1, finished / task_count), game, part.forfeit and errors.from(part.forfeit))
  end)
  return totals
end

---Loads whichever of a study's rulesets `games` lacks. Raises if one has been edited since.
---@param header table
---@param games sower.Game[] added to
function study.load(header, games)
  for i, line in ipairs(header.specs) do
    games[i] = games[i] or Game.load(line)
    if games[i].script:fingerprint() ~= header.rules[i] then
      errors.fail("%s has changed since the study was run", line)
    end
  end
end

---@class sower.StudyReport
---@field seed integer
---@field bots? table<string, string> by side
---@field results table[] the figures of each ruleset
---@field effects? sower.Effect[] if the rulesets are a grid of one game's options
---@field difference? sower.Difference between two rulesets
---@field agree_to? integer with `same`, as in sower.Comparison
---@field same? boolean

---@param header table
---@param parts table[][] for each shard, a tally for each ruleset
---@param games sower.Game[] as for `load`
---@return sower.StudyReport
function study.report(header, parts, games)
  local results, totals = summary.of(header, parts)
  local report = { seed = header.seed, bots = header.bots, results = results }
  local rulesets = lists.map(header.specs, function(line) return { spec.parse(line) } end)
  if #header.specs == 2 then
    study.load(header, games)
    local found = difference(games[1], games[2], header.seed, COMPARED)
    report.difference, report.agree_to, report.same = found.difference, found.agree_to, found.same
    rulesets = lists.map(games, function(game) return { spec.parse(spec.join(game.id, spec.list(game.settings))) } end)
  end
  report.effects = effects(rulesets, totals, results)
  return report
end

return study
