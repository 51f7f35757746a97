-- sower draw GAME
local Game = require "sower.game.game"
local flags = require "sower.faces.flags"
local svg = require "sower.view.svg"

local draw = { about = "Draw a position as SVG." }

---@param parser table
function draw.declare(parser)
  flags.game(parser)
  parser:option("--position", "The position line; by default the start."):argname "TEXT"
end

---@param options table
function draw.run(options)
  local game = Game.load(options.game)
  io.write(svg.position(game, options.position and game:position(options.position) or game:start()))
end

return draw
