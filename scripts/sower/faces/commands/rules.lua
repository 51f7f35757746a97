-- sower rules GAME
local Game = require "sower.game.game"
local about = require "sower.view.about"
local flags = require "sower.faces.flags"
local out = require "sower.faces.out"

local rules = { about = "Show a game's rules, readings and options.", declare = flags.game }

---@param options table
function rules.run(options) out.say(about.page(Game.load(options.game), out.style())) end

return rules
