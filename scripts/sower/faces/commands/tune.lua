-- sower tune GAME BOT
local Game = require "sower.game.game"
local Tuning = require "sower.analysis.tune.tuning"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local spec = require "sower.game.spec"
local text = require "sower.base.text"
local view = require "sower.view.tuning"

local command = { about = "Find good values for a bot's weights, by self-play." }

local REPORTS = 10 -- lines of progress that stay on the screen

local function names(typed) return text.words((typed:lower():gsub(",", " "))) end

---@param parser table
function command.declare(parser)
  flags.game(parser)
  parser:argument("bot", "A name or a .lua file, then the values to start from.")
  parser
    :option("--games", "Games in all; the last tenth test the result.", "4000")
    :argname "N"
    :convert(flags.whole(2, 10000000))
  parser:option("--weights", "The options to tune, if not those that `evaluate` reads."):argname "A,B":convert(names)
  select(2, flags.budgets(parser)):default "4"
  flags.seed(parser)
  flags.jobs(parser, "Processes")
  parser
    :option("--out", "Keep the progress in this file, so that more --games can go on from it.")
    :argname "FILE"
    :convert(flags.output_file)
  flags.json(parser)
end

---The same work without a word, for `sower.tune`.
---@param options table
---@return sower.Tuned
function command.data(options)
  local tuning = Tuning.new(Game.load(options.game), options.bot, options)
  tuning:learn()
  return tuning:test()
end

local function tune(tuning, progress)
  local total = 2 * tuning.pairs + tuning.test_games
  tuning:learn(function()
    local done, values = #tuning.leads, spec.list(tuning.spsa:values())
    local words = ("%d games: %s"):format(2 * done, values)
    if done * REPORTS % tuning.pairs < REPORTS then
      progress()
      out.warn(words)
    end
    progress(2 * done / total, words)
  end)
  return tuning:test(function(played) progress((2 * tuning.pairs + played) / total, "testing the result") end)
end

---@param options table
function command.run(options)
  local tuning, progress = Tuning.new(Game.load(options.game), options.bot, options), out.progress()
  out.warn_if_interpreted(tuning.bots[1].evaluation)
  out.warn_if_interpreted(tuning.game.unit)
  out.warn(("Tuning %s."):format(text.series(tuning.header.weights, "and")))
  if tuning.leads[1] then out.warn(("Resuming after %d games."):format(2 * #tuning.leads)) end
  local finished, result = require("sower.terminal").guard(tune, tuning, progress)
  progress()
  if not finished then
    local problem = errors.from(result)
    if problem.kind == "interrupted" then
      tuning:save()
      problem.advice = ("The same command goes on from here. So far, untested: %s"):format(tuning:spec())
    end
    errors.throw(problem)
  end
  if options.json then return print(json.encode(result)) end
  out.say(view(result, tuning.spsa.weights, out.style()))
end

return command
