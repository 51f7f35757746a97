-- sower tables GAME --seeds N
local Game = require "sower.game.game"
local builder = require "sower.analysis.tables"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local system = require "sower.system"
local view = require "sower.view.tables"

local command = {}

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
