-- sower rules GAME
local Game = require "sower.game.game"
local about = require "sower.view.about"
local out = require "sower.faces.out"

return { run = function(options) out.say(about.page(Game.load(options.game), out.style())) end }
