-- sower match GAME A B...
local Game = require "sower.game.game"
local Match = require "sower.analysis.match.match"
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local files = require "sower.os.files"
local flags = require "sower.faces.flags"
local journal = require "sower.analysis.match.journal"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local system = require "sower.system"
local terminal = require "sower.terminal"
local text = require "sower.base.text"
local view = require "sower.view.match"

local command = { about = "Play bots against each other." }

local function error_rate(typed)
  local number = tonumber(typed)
  if number and number > 0 and number < 0.5 then return number end
  return nil, ("`%s` is not between 0 and 0.5"):format(text.excerpt(typed))
end

---@param parser table
function command.declare(parser)
  flags.game(parser)
  parser:argument("bots", "Two bots, or more for a round robin; uci:COMMAND is an outside engine."):args "2+"
  flags.shares(parser, "Games for each pairing: 100, or with --sprt at most 10000.")
  flags.budgets(parser)
  parser
    :option("--sprt", "Stop once one of two Elo differences is the likelier.")
    :argname "ELO0,ELO1"
    :convert(flags.pair_of(",", "0,20, the smaller first", function(a, b) return a < b end))
  parser:option("--alpha", "SPRT's error rate, each way.", "0.05"):argname "P":convert(error_rate)
  parser
    :option("--out", "The folder for the match file and the records; an unfinished match there is resumed.")
    :argname "DIR"
end

local function default_folder()
  local home = files.home "state"
  local base = home and files.private_folder(home .. "/matches") and home .. "/matches" or os.getenv "TMPDIR" or "/tmp"
  local folder = ("%s/match-%s-%d"):format(base, os.date "%Y%m%d-%H%M%S", system.pid())
  errors.check(files.private_folder(folder))
  return folder
end

---@param standings sower.Standings
---@param options table
function command.show(standings, options)
  if options.json then return print(json.encode(standings:summary())) end
  out.say(view(standings, out.style()))
end

---@param options table
function command.run(options)
  if options.sprt and (#options.bots > 2 or options.shard) then
    errors.raise("usage", "--sprt is for two bots, and one process that sees every game")
  end
  for _, line in ipairs(options.bots) do
    if line:lower() == "human" then
      errors.raise("usage", "a match is between bots; to play one yourself, use `sower GAME --north BOT`")
    end
  end
  local match = Match.new(Game.load(options.game), options.bots, options)
  for _, player in ipairs(match.players) do
    out.warn_if_interpreted(player.evaluation)
  end
  out.warn_if_interpreted(match.game.unit)

  local folder, progress = options.out or default_folder(), out.progress()
  local played, standings = match:keep_in(folder), match.standings
  if played then out.warn(("Resuming after %s."):format(text.count(played, "game"))) end
  out.warn(
    ("Games are saved in %s%s"):format(folder, options.out and "" or "; add `--out` with that folder to resume.")
  )

  local first, total = standings.pairings[1], standings.expected / (options.shard or { 1, 1 })[2]
  local finished, problem = terminal.guard(match.play, match, function(result, forfeit)
    if forfeit then
      progress()
      local loser, path =
        match.header.bots[result[sides.OTHER[result.winner]]], journal.record_path(folder, result.game)
      out.warn(("game %d: %s forfeits: %s\n  record: %s"):format(result.game, loser, failure.describe(forfeit), path))
    end
    local score = ("%d games, +%d -%d =%d"):format(standings.games, first.wins, first.losses, first.draws)
    progress(math.min(1, standings.games / total), score)
  end)
  progress()
  local kind = not finished and errors.from(problem).kind
  if finished or kind == "interrupted" or kind == "file" then command.show(standings, options) end
  if not finished then errors.throw(problem) end
end

return command
