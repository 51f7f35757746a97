-- sower study GAME...
local failure = require "sower.view.failure"
local files = require "sower.os.files"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local notices = require "sower.base.notices"
local out = require "sower.faces.out"
local study = require "sower.analysis.study.study"
local text = require "sower.base.text"
local view = require "sower.view.study"

local command = { about = "Measure how one ruleset plays, or compare several." }

---@param parser table
function command.declare(parser)
  parser:argument("game", "One spec or more; an option may be a range or a list: holes=4..6,seeds=2,4."):args "+"
  flags.shares(parser, "How many games.", "10000")
  parser:option("--south", "A bot for South, in place of random play."):argname "BOT"
  parser:option("--north", "The same for North."):argname "BOT"
  parser:option("--bots", "A bot for every seat that has no other."):argname "BOT"
  parser
    :option("--skill", "Games between a stronger and a weaker bot, to see how much skill matters.")
    :argname "N"
    :convert(flags.whole(0, 1000000))
  parser
    :option("--ladder", "Games at each of three strengths of play, to see for whom the game is fair.")
    :argname "N"
    :convert(flags.whole(0, 1000000))
  parser
    :option("--prove", "Milliseconds in which --ladder tries to find the result of perfect play.", "3000")
    :argname "MS"
    :convert(flags.whole(0, 1 << 40))
  flags.budgets(parser)
  flags.reports(parser)
  parser:option("--out", "Where a shard is written."):argname "FILE":convert(flags.output_file)
end

-- A file that cannot be written must not cost the results, so this does not raise.
local function save(path, bytes)
  local ok, problem = files.write(path, bytes)
  if not ok then out.warn("sower: " .. problem) end
  return ok == true
end

local function save_reports(report, games, options)
  local written = not options.csv or save(options.csv, require "sower.view.study_csv"(report))
  return (not options.html or save(options.html, require "sower.view.study_page"(report, games))) and written
end

local function shard_of(header, tallies) return json.encode { header = header, tallies = tallies } .. "\n" end

local function check_outputs(options)
  for _, flag in ipairs { "out", "csv", "html" } do
    if options[flag] and options.shard and flag ~= "out" then
      out.warn(("A shard writes no report: give --%s to `sower merge`."):format(flag))
    elseif options[flag] then
      files.check_output(options[flag])
    end
  end
end

---Shows a whole study, and writes its reports.
---@param header table
---@param parts table[][] for each shard, a tally for each ruleset
---@param games sower.Game[] any that are loaded already
---@param options table
---@return boolean written
function command.conclude(header, parts, games, options)
  if options.html then study.load(header, games) end
  local report = study.report(header, parts, games)
  if options.json then
    print(json.encode(view.data(report)))
  else
    out.say(view.terminal(report, out.style()))
  end
  return save_reports(report, games, options)
end

---Runs a study in silence.
---@param options table
---@return table data what --json prints
function command.data(options)
  check_outputs(options)
  local header, games = study.plan(options.game, options)
  local tallies = study.play(header, games, options.jobs, function() end)
  local report = study.report(header, { tallies }, games)
  if options.out then save(options.out, shard_of(header, tallies)) end
  save_reports(report, games, options)
  return view.data(report)
end

---@param options table
---@return boolean
function command.run(options)
  check_outputs(options)
  local header, games = study.plan(options.game, options)
  local progress = out.progress()
  for _, game in ipairs(games) do
    progress(0, "compiling " .. text.line(game.spec))
    game:compile()
    progress()
    out.warn_if_interpreted(game.unit)
  end
  local tallies = study.play(header, games, options.jobs, function(share, game, forfeit)
    if forfeit then
      progress()
      notices.once("A bot forfeits: " .. failure.describe(forfeit):gsub("\n.*", ""))
    end
    progress(share, text.line(game.given))
  end)
  progress()
  local written = not options.out or save(options.out, shard_of(header, tallies))
  if not options.shard then return command.conclude(header, { tallies }, games, options) and written end
  if not written then
    out.warn "The shard follows on standard output instead."
    io.write(shard_of(header, tallies))
  end
  return written
end

return command
