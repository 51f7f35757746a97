-- sower solve GAME
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local json = require "sower.base.json"
local out = require "sower.faces.out"
local solve = require "sower.analysis.solve"
local view = require "sower.view.solution"

local command = {}

---@param options table
function command.run(options)
  local game, progress = Game.load(options.game), out.progress()
  local state = options.position and game:position(options.position) or game:start()
  if not state:over() and not game:compile() then out.warn_if_interpreted(game.unit) end
  local result, stopped = solve(game, state, options, function(seconds, nodes, low, high)
    local so_far = "%.0f s, %.1f million positions; the value is from %d to %d"
    progress(false, so_far:format(seconds, nodes / 1e6, low, high))
  end)
  progress()
  if options.json then
    print(json.encode(result))
  else
    out.say(view(result, stopped, out.style()))
  end
  if stopped == "interrupted" then errors.raise("interrupted", "interrupted") end
end

return command
