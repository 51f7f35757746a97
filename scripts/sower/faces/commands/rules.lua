-- sower rules GAME
local Game = require "sower.game.game"
local about = require "sower.view.about"

return { run = function(options) about.show(Game.load(options.game)) end }
