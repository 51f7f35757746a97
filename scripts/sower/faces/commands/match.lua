-- sower match GAME A B...
local Game = require "sower.game.game"
local Match = require "sower.analysis.match.match"
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local files = require "sower.os.files"
local journal = require "sower.analysis.match.journal"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local system = require "sower.system"
local terminal = require "sower.terminal"
local text = require "sower.base.text"
local view = require "sower.view.match"

local command = {}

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
