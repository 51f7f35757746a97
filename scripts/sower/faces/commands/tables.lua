-- sower tables GAME --seeds N
local Game = require "sower.game.game"
local builder = require "sower.analysis.tables"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local system = require "sower.system"
local view = require "sower.view.tables"

local command = { about = "Work out every position with few seeds left, for bots and `solve` to use." }

---@param parser table
function command.declare(parser)
  flags.game(parser)
  parser:option("--seeds", "The most seeds on the board."):argname "N":count(1):convert(flags.whole(0, 120))
  parser
    :option("--jobs", "Threads to run at once; by default one for each core.")
    :argname "N"
    :convert(flags.whole(1, 256))
  flags.json(parser)
end

---@param options table
function command.run(options)
  local game, progress = Game.load(options.game), out.progress()
  local _ <close> = setmetatable({}, { __close = function() progress() end })
  if not game:compile() then out.warn_if_interpreted(game.unit) end
  local request = { seeds = options.seeds, jobs = options.jobs or system.cores() }
  local report = builder.run(game, request, function(needs)
    progress()
    out.warn(view.estimate(needs))
  end, function(seeds, percent, sweeps)
    local words = ("%d of %d seeds"):format(seeds, options.seeds)
    progress(percent / 100, sweeps > 0 and ("%s, sweep %d"):format(words, sweeps) or words)
  end)
  progress()
  if options.json then return print(json.encode(report)) end
  out.say(view.report(report, out.style()))
end

return command
