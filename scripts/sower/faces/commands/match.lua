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
local system = require "sower.system"
local text = require "sower.base.text"
local view = require "sower.view.match"

local command = { about = "Play bots against each other." }

local FORFEITS_TOLD = 3 -- for each bot

local function error_rate(typed)
  local number = tonumber(typed)
  if number and number > 0 and number < 0.5 then return number end
  return nil, ("`%s` is not between 0 and 0.5"):format(text.excerpt(typed))
end

---@param parser table
function command.declare(parser)
  flags.game(parser)
  parser:argument("bots", "Two bots, or more for a round robin; exec:COMMAND and uci:COMMAND are programs."):args "2+"
  flags.shares(parser, "Games for each pairing: 100, or with --sprt at most 10000.")
  local time, opening = flags.budgets(parser)
  local clock = parser:option("--clock", "Seconds for the game, and added for each move: 10+0.1."):argname "BANK+INC"
  parser:mutex(time, clock:convert(flags.clock))
  parser:mutex(opening, parser:option("--openings", "Take the openings from this file, one a line."):argname "FILE")
  parser:flag("--strict", "A bot may not require another.")
  flags.html(parser)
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
  local name = ("match-%s-%d"):format(os.date "%Y%m%d-%H%M%S", system.pid())
  local folder = files.state_path("matches", name) or (os.getenv "TMPDIR" or "/tmp") .. "/" .. name
  errors.check(files.private_folder(folder))
  return folder
end

local function write_page(standings, path)
  if path then errors.check(files.write(path, require "sower.view.match_page"(standings))) end
end

---@param standings sower.Standings
---@param options table
function command.show(standings, options)
  if options.json then
    print(json.encode(standings:summary()))
  else
    out.say(view.terminal(standings, out.style()))
  end
  write_page(standings, options.html)
end

local function new_match(options)
  if options.sprt and (#options.bots > 2 or options.shard) then
    errors.raise("usage", "--sprt is for two bots, and one process that sees every game")
  end
  for _, line in ipairs(options.bots) do
    if line:lower() == "human" then
      errors.raise("usage", "a match is between bots; to play one yourself, use `sower GAME --north BOT`")
    end
  end
  if options.html then files.check_output(options.html) end
  return Match.new(Game.load(options.game), options.bots, options)
end

---Plays the match without a word, and saves it only if `out` is given.
---@param options table
---@return sower.MatchSummary
function command.data(options)
  local match <close> = new_match(options)
  if options.out then match:keep_in(options.out) end
  local summary = match:play()
  write_page(match.standings, options.html)
  return summary
end

local function tell_forfeits(match, result, failures)
  for _, seat in ipairs(match.game.plan.seats) do
    local player, count = match.players[result[seat]], match.standings.bots[result[seat]].forfeits
    if failures[seat] and not player.unfit and count <= FORFEITS_TOLD then
      local why, path = failure.describe(failures[seat]), journal.record_path(match.folder, result.game)
      out.warn(("game %d: %s forfeits: %s\n  record: %s"):format(result.game, player.spec, why, path))
      if count == FORFEITS_TOLD then out.warn "  Any further forfeits of this bot are told only in their records." end
    end
  end
end

---@param options table
function command.run(options)
  local match = new_match(options)
  for _, player in ipairs(match.players) do
    out.warn_if_interpreted(player.evaluation)
    if player.unfit then
      out.warn(("%s forfeits all its games: %s"):format(player.spec, failure.describe(player.unfit)))
    end
  end
  out.warn_if_interpreted(match.game.unit)

  local folder, progress = options.out or default_folder(), out.progress()
  local played, standings = match:keep_in(folder), match.standings
  if played then out.warn(("Resuming after %s."):format(text.count(played, "game"))) end
  out.warn(
    ("Games are saved in %s%s"):format(folder, options.out and "" or "; add `--out` with that folder to resume.")
  )

  local first, total = standings.bots[1], standings.expected / (options.shard or { 1, 1 })[2]
  local finished, problem = require("sower.terminal").guard(match.play, match, function(result, forfeit, failures)
    if forfeit then
      progress()
      tell_forfeits(match, result, failures)
    end
    local score = options.bots[3] and "" or (", +%d -%d =%d"):format(first.wins, first.losses, first.draws)
    progress(math.min(1, standings.games / total), text.count(standings.games, "game") .. score)
  end)
  progress()
  local kind = not finished and errors.from(problem).kind
  if finished or kind == "interrupted" or kind == "file" then command.show(standings, options) end
  if not finished then errors.throw(problem) end
end

return command
