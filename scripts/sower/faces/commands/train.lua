-- sower train GAME, and `train` at the prompt
local Game = require "sower.game.game"
local Process = require "sower.os.process"
local Training = require "sower.analysis.train"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local terminal = require "sower.terminal"
local view = require "sower.view.training"

local command = { about = "Teach the bot `expert` a game, by self-play." }

---@param parser table
function command.declare(parser)
  flags.game(parser)
  parser:mutex(
    parser
      :option("--seconds", "How long to learn: 60, unless --games is given.")
      :argname "N"
      :convert(flags.whole(1, 10000000)),
    parser
      :option("--games", "Learn from this many games; with --jobs 1 a seed then repeats the net.")
      :argname "N"
      :convert(flags.whole(1, 1 << 40))
  )
  parser:mutex(
    parser:option("--from", "Start from the net of this game, which has the same board."):argname "GAME",
    parser:flag("--fresh", "Start from nothing.")
  )
  parser
    :option("--jobs", "Threads to run at once; by default, one for each core.")
    :argname "N"
    :convert(flags.whole(1, 256))
  flags.seed(parser)
  flags.json(parser)
end

---The first Ctrl-C ends the learning, and a second the test.
---@param game sower.Game
---@param settings sower.TrainingSettings
---@return sower.Trained
---@return boolean interrupted
function command.train(game, settings)
  local training <close> = Training.new(game, settings)
  local progress = out.progress()
  out.warn_if_interpreted(game.unit)
  local finished, failure = terminal.guard(function()
    out.warn(view.opening(training))
    training:learn(function(share, stage)
      if not stage then return progress(share, ("%d games"):format(training.games)) end
      progress()
      out.warn(view.stage(stage))
    end)
  end)
  progress()
  if not finished and errors.from(failure).kind ~= "interrupted" then errors.throw(failure) end

  local tested, verdict = terminal.guard(function()
    out.warn "Testing the net against the best bot so far."
    return training:test(
      function(tally) progress(false, ("+%d -%d =%d"):format(tally.wins, tally.losses, tally.draws)) end,
      not finished
    )
  end)
  progress()
  if not tested then
    Process.stop_all()
    local problem = errors.from(verdict)
    if problem.kind == "interrupted" then
      problem.advice = "The net is saved but untested; training again goes on from it."
    end
    errors.throw(problem)
  end
  return verdict, not finished
end

---@param options table
function command.run(options)
  local settings = lists.copy(options, { from = options.from and Game.load(options.from) })
  local result, interrupted = command.train(Game.load(options.game), settings)
  if options.json then
    print(json.encode(result))
  else
    out.say(view.verdict(result, out.style()))
  end
  if interrupted then errors.raise("interrupted", "interrupted") end
end

return command
