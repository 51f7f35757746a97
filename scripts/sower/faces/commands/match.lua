-- sower match GAME A B...
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local Standings = require "sower.analysis.match.standings"
local bout = require "sower.analysis.match.bout"
local chance = require "sower.analysis.chance"
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local files = require "sower.os.files"
local journal = require "sower.analysis.match.journal"
local out = require "sower.faces.out"
local pool = require "sower.os.pool"
local record = require "sower.records.record"
local sides = require "sower.game.sides"
local system = require "sower.system"
local terminal = require "sower.terminal"
local text = require "sower.base.text"

local match = {}

local DEFAULT_TIME, DEFAULT_GAMES, DEFAULT_SPRT_GAMES = 100, 100, 10000

local function same_file(one, other) return tostring(one):gsub("^%./", "") == tostring(other):gsub("^%./", "") end

-- Returns the results so far. The same command in the same folder goes on where it stopped.
local function open_journal(folder, header, seed_given)
  errors.check(files.make_folder(folder .. "/games"))
  local path, results = journal.path(folder), {}
  local mended = journal.text(header, {}) ---@type string?
  if system.stat(path) then
    local old
    old, results, mended = journal.read(folder)
    if not seed_given then header.seed = old.seed end
    if same_file(old.game, header.game) then header.game = old.game end
    for i, name in ipairs(old.bots) do
      if same_file(name, header.bots[i]) then header.bots[i] = name end
    end
    -- A game's number does not depend on how many there are, so a match can be made longer.
    if header.games > old.games then
      old.games = header.games
      mended = journal.text(old, results)
    end
    local difference = journal.difference(old, header)
    if difference then errors.fail("%s holds another match: %s", folder, difference) end
    out.warn(("Resuming after %s."):format(text.count(#results, "game")))
  end
  if mended then errors.check(files.write(path, mended)) end
  return results
end

-- Games go in pairs, one from each seat; each opening is played by every pairing in turn.
local function schedule(header, pairings, done)
  local number, shard = 0, header.shard or { 1, 1 }
  return function()
    while number < (header.games + 1) // 2 * 2 * #pairings do
      local pair, swapped = number // 2, number % 2 == 1
      local round, pairing = pair // #pairings, pairings[pair % #pairings + 1]
      number = number + 1
      if not done[number] and pair % shard[2] == shard[1] - 1 and 2 * round + (swapped and 1 or 0) < header.games then
        return {
          game = number,
          round = round,
          south = swapped and pairing.b or pairing.a,
          north = swapped and pairing.a or pairing.b,
        }
      end
    end
  end
end

local function default_folder()
  local home = files.home "state"
  local base = home and files.make_folder(home .. "/matches") and home .. "/matches" or os.getenv "TMPDIR" or "/tmp"
  return ("%s/match-%s-%d"):format(base, os.date "%Y%m%d-%H%M%S", system.pid())
end

---@param options table
function match.run(options)
  if options.sprt and (#options.bots > 2 or options.shard) then
    errors.raise("usage", "--sprt is for two bots, and one process that sees every game")
  end
  local game, bots = Game.load(options.game), {}
  if game.plan.players == 1 then errors.fail("%s is a solitaire: a match needs two players", game.name) end
  local header = {
    sower_match = journal.VERSION,
    game = game.spec,
    rules = game.script:fingerprint(),
    bots = {},
    scripts = {},
    games = options.games or options.sprt and DEFAULT_SPRT_GAMES or DEFAULT_GAMES,
    seed = options.seed or os.time(),
    opening = options.opening,
    shard = options.shard,
    time = options.time or not options.nodes and DEFAULT_TIME or nil,
    nodes = options.nodes,
    margin = options.margin,
    memory = options.memory,
    sprt = options.sprt,
    alpha = options.sprt and options.alpha,
  }
  for i, line in ipairs(options.bots) do
    if line:lower() == "human" then
      errors.raise("usage", "a match is between bots; to play one yourself, use `sower GAME --north BOT`")
    end
    bots[i] = Bot.load(line, game, 0, options.memory)
    bots[i]:prepare(true)
    out.warn_if_interpreted(bots[i].evaluation)
    header.bots[i], header.scripts[i] = bots[i].spec, bots[i].script and bots[i].script:fingerprint() or ""
    if not bots[i].script then bots[i]:close() end -- each worker starts an engine of its own
  end

  out.warn_if_interpreted(game.unit)

  local folder, standings, done = options.out or default_folder(), Standings.new(header), {}
  for _, result in ipairs(open_journal(folder, header, options.seed)) do
    standings:add(result)
    done[result.game] = true
  end
  out.warn(
    ("Games are saved in %s%s"):format(folder, options.out and "" or "; add `--out` with that folder to resume.")
  )

  local function play(task)
    local opening = chance.opening(game, header.opening, chance.seed(header.seed, "opening", task.round))
    local seats = { south = bots[task.south], north = bots[task.north] }
    local played = bout.play(game, seats, opening, header, chance.seed(header.seed, task.game))
    return {
      winner = played.winner,
      moves = #played.record.moves,
      forfeit = played.forfeit and text.safe(played.forfeit),
      time = header.time and played.time, -- a budget of nodes gives the same bytes every time
      record = record.write(played.record),
    }
  end
  local progress, total = out.progress(), header.games * #standings.pairings / (header.shard or { 1, 1 })[2]
  local function collect(result, task)
    local path = ("%s/games/%06d.sower"):format(folder, task.game)
    errors.check(files.write(path, result.record))
    result.game, result.south, result.north, result.record = task.game, task.south, task.north, nil
    journal.append(folder, result)
    standings:add(result)
    if result.forfeit then
      progress()
      local loser = header.bots[task[sides.OTHER[result.winner]]]
      out.warn(
        ("game %d: %s forfeits: %s\n  record: %s"):format(task.game, loser, failure.describe(result.forfeit), path)
      )
    end
    local first = standings.pairings[1]
    progress(
      math.min(1, standings.games / total),
      ("%d games, +%d -%d =%d"):format(standings.games, first.wins, first.losses, first.draws)
    )
    return standings.accepted ~= nil
  end
  local finished, problem = true, nil
  if not standings.accepted then
    finished, problem =
      terminal.guard(pool.run, options.jobs, schedule(header, standings.pairings, done), play, collect)
  end
  progress()
  if finished or problem == "interrupted" then standings:report(options.json) end
  if not finished then error(problem, 0) end
end

return match
