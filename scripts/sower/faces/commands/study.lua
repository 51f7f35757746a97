-- sower study GAME...
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local pool = require "sower.os.pool"
local reports = require "sower.view.study"
local spec = require "sower.game.spec"
local summary = require "sower.analysis.study.summary"
local tally = require "sower.analysis.study.tally"
local text = require "sower.base.text"

local study = {}

local CHUNK, SKILL_GAMES, BOT_NODES, MAX_RULESETS = 4096, 40, 1000, 200

-- The values from one to the other: numbers, or an option's words in the order of its choices.
local function range(before, from, to)
  local values = {}
  if from:find "^%d+$" and to:find "^%d+$" then
    for value = tonumber(from), math.min(tonumber(to) or 0, tonumber(from) + MAX_RULESETS) do
      values[#values + 1] = value
    end
    return values
  end
  local name, option = before:match "^(.*):.-([%w_]+)=$"
  local declared = Game.load(name).options[option]
  for _, choice in ipairs(declared and spec.choices(declared) or {}) do
    local word = spec.show(choice)
    if values[1] or word == from or word == to then values[#values + 1] = word end
    if #values > 1 and (word == from or word == to) then return values end
  end
  return {}
end

local function expand(line, specs)
  local before, from, to, after = line:match "^(.*:.-[%w_]+=)([%w_-]+)%.%.([%w_-]+)(.*)$"
  if not before then
    if line:find "=%d+%-%d" then errors.raise("usage", "write a range with two dots, as in holes=4..6") end
    if #specs == MAX_RULESETS then errors.raise("usage", "a study takes %d rulesets at most", MAX_RULESETS) end
    return table.insert(specs, line)
  end
  local values = range(before, from, to)
  if #values == 0 then errors.raise("usage", "the range %s..%s is empty", from, to) end
  for _, value in ipairs(values) do
    expand(before .. value .. after, specs)
  end
end

local function tasks_of(header)
  local size, shard = header.bots and 1 or CHUNK, header.shard or { 1, 1 }
  local chunks = (header.games + size - 1) // size
  local each = chunks + header.skill
  local number = shard[1] - 1 - shard[2]
  return function()
    number = number + shard[2]
    if number >= each * #header.specs then return nil end
    local ruleset, part = number // each + 1, number % each
    if part >= chunks then return { ruleset = ruleset, skill = part - chunks } end
    return { ruleset = ruleset, first = part * size, count = math.min(size, header.games - part * size) }
  end,
    each * #header.specs / shard[2]
end

local function gather(header, games, jobs)
  local totals, seats, progress, finished = {}, {}, out.progress(), 0
  for i, game in ipairs(games) do
    progress(0, "compiling " .. text.line(game.spec))
    game:compile()
    progress()
    out.warn_if_interpreted(game.unit)
    totals[i], seats[i] = tally.new(), {}
    for side, line in pairs(header.bots or {}) do
      seats[i][side] = Bot.load(line, game, 0, header.memory)
      seats[i][side]:prepare(true)
      if not seats[i][side].script then seats[i][side]:close() end
    end
  end
  local next_task, task_count = tasks_of(header)
  pool.run(jobs, next_task, function(task)
    local game = games[task.ruleset]
    if task.skill then return tally.skill(game, header.seed, task.skill) end
    if header.bots then return tally.played(game, seats[task.ruleset], header, task.first) end
    return tally.random(game, header.seed, task.first, task.count)
  end, function(part, task)
    tally.add(totals[task.ruleset], part)
    finished = finished + 1
    progress(math.min(1, finished / task_count), text.line(header.specs[task.ruleset]))
  end)
  progress()
  return totals
end

---Reports a whole study.
---@param header table
---@param parts table[][] for each shard, a tally for each ruleset
---@param options table
---@param games? sower.Game[]
function study.conclude(header, parts, options, games)
  local report = { seed = header.seed, bots = header.bots, results = {} }
  games = games or {}
  for i, line in ipairs(header.specs) do
    local total = tally.new()
    for _, part in ipairs(parts) do
      tally.add(total, part[i])
    end
    report.results[i] = summary.of(line, total)
    report.results[i].solitaire = header.players[i] == 1 or nil
    if header.bots then report.results[i].endless_moves = nil end -- only random play draws them
    games[i] = games[i] or (options.html or #header.specs == 2) and Game.load(line) or nil
    if games[i] and games[i].script:fingerprint() ~= header.rules[i] then
      errors.fail("%s has changed since the study was run", line)
    end
  end
  if #games == 2 then report.difference = require "sower.analysis.study.difference"(games[1], games[2], header.seed) end
  if options.csv then errors.check(files.write(options.csv, reports.csv(report))) end
  if options.html then errors.check(files.write(options.html, require "sower.view.study_page"(report, games))) end
  if not options.json then return reports.terminal(report) end
  -- One ruleset's figures stand at the top level.
  local single = #report.results == 1 and report.results[1]
  if single then
    single.seed, single.bots = report.seed, report.bots
  end
  print(json.encode(single or report))
end

---@param options table
function study.run(options)
  local header = {
    sower_study = 1,
    specs = {},
    rules = {},
    players = {},
    games = options.games,
    seed = options.seed or os.time(),
    shard = options.shard,
    skill = options.skill or math.min(options.games, SKILL_GAMES),
  }
  if options.south or options.north then
    header.bots = { south = options.south or "random", north = options.north or "random" }
    header.time, header.nodes = options.time, options.nodes or not options.time and BOT_NODES or nil
    header.margin, header.memory, header.opening = options.margin, options.memory, options.opening
  end
  local lines, games = {}, {}
  for _, line in ipairs(options.game) do
    expand(line, lines)
  end
  for i, line in ipairs(lines) do
    games[i] = Game.load(line)
    header.specs[i], header.rules[i] = games[i].given, games[i].script:fingerprint()
    header.players[i] = games[i].plan.players
  end
  local totals = gather(header, games, options.jobs)
  if options.out then
    errors.check(files.write(options.out, json.encode { header = header, tallies = totals } .. "\n"))
  end
  if not options.shard then study.conclude(header, { totals }, options, games) end
end

return study
