-- sower referee GAME: answers another program's questions about the rules.
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local libraries = require "sower.base.libraries"
local questions = require "sower.players.questions"

local command = { about = "Tell another program where moves lead, in lines of JSON." }

command.declare = flags.game

---@param options table
function command.run(options)
  local game = Game.load(options.game)
  game:compile()
  for line in io.lines() do
    if line:find "%S" then
      local ok, reply = errors.try(questions.answer, game, json.decode(line))
      if not ok and reply.kind ~= "input" then errors.throw(reply) end
      print(libraries.dkjson.encode(ok and reply or { type = "error", error = reply.message }))
      io.stdout:flush()
    end
  end
end

return command
