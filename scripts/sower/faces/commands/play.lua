-- sower [GAME]
local Game = require "sower.game.game"
local Session = require "sower.session.session"
local errors = require "sower.base.errors"
local loop = require "sower.faces.prompt.loop"
local sides = require "sower.game.sides"
local spelling = require "sower.base.spelling"
local system = require "sower.system"

local play = {}

---@param options table
---@return boolean
function play.run(options)
  local ok, game = errors.try(Game.load, options.game)
  local command = not ok and game.kind == "unknown" and spelling.nearest(options.game, options.commands)
  if command then errors.fail("there is no game or command `%s`; did you mean `%s`?", options.game, command) end
  if not ok then error(game, 0) end

  local session = Session.new(options.seed or os.time() ~ system.pid() << 32, options.time)
  session:new_game(game)
  if options.resume then require("sower.faces.prompt.commands").named.resume.run(session, "") end
  if options.south and options.south ~= "human" and not options.north then options.north = "human" end
  for _, side in ipairs(sides.BOTH) do
    if options[side] then session:seat(side, options[side]) end
  end
  return loop.run(session)
end

return play
