-- sower draw GAME
local Game = require "sower.game.game"
local svg = require "sower.view.svg"

local draw = {}

---@param options table
function draw.run(options)
  local game = Game.load(options.game)
  io.write(svg.position(game, options.position and game:position(options.position) or game:start()))
end

return draw
