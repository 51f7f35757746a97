-- sower perft GAME DEPTH
local Game = require "sower.game.game"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local out = require "sower.faces.out"

local perft = { about = "Count the sequences of legal moves." }

---@param parser table
function perft.declare(parser)
  flags.game(parser)
  parser:argument("depth", "How many moves."):convert(flags.whole(0, 200))
  parser:option("--position", "Start from this position line."):argname "TEXT"
  flags.jobs(parser, "Threads")
  flags.json(parser)
end

---@param options table
function perft.run(options)
  local game, counts = Game.load(options.game), {}
  local state = options.position and game:position(options.position) or game:start()
  for depth = math.min(1, options.depth), options.depth do
    counts[#counts + 1] = state:perft(depth, options.jobs)
    if not options.json then out.say("%d %d", depth, counts[#counts]) end
    io.stdout:flush()
  end
  if options.json then print(json.encode { game = game.spec, position = tostring(state), counts = counts }) end
end

return perft
