-- sower solve GAME...
local Game = require "sower.game.game"
local Proof = require "sower.analysis.solve.proof"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local ranges = require "sower.analysis.ranges"
local terminal = require "sower.terminal"
local view = require "sower.view.solution"

local command = { about = "Find the result under perfect play." }

---@param parser table
function command.declare(parser)
  parser:argument("game", "One spec or more; an option may be a range, holes=3..5."):args "+"
  parser:flag("--all", "Give the value of every legal move.")
  parser:option("--checkpoint", "Keep the work in this file, and go on from it."):argname "FILE"
  flags.jobs(parser, "Threads")
  parser:option("--position", "Solve this position line."):argname "TEXT"
  parser:option("--memory", "The most MiB to use.", "896"):argname "MIB":convert(flags.whole(4, 1 << 20))
  parser:option("--time", "Give bounds after this many milliseconds."):argname "MS":convert(flags.whole(1, 1 << 40))
  flags.json(parser)
end

-- Ctrl-C ends the proof, whose bounds so far are then the answer.
local function solve(game, options)
  local state, progress = options.position and game:position(options.position) or game:start(), out.progress()
  if not state:over() and not game:compile() then out.warn_if_interpreted(game.unit) end
  local proof <close> = Proof.new(game, state, options)
  local ok, raised = terminal.guard(proof.run, proof, function(seconds, nodes, low, high)
    local so_far = "%.0f s, %.1f million positions; the value is from %d to %d"
    progress(false, so_far:format(seconds, nodes / 1e6, low, high))
  end)
  progress()
  local problem = not ok and errors.from(raised)
  if problem and problem.kind ~= "interrupted" then errors.throw(problem) end
  proof:save()
  return proof:result(), problem and "interrupted" or proof.halt
end

---@param options table
function command.run(options)
  local specs, results, stopped = ranges(options.game, "`solve`"), {}, nil
  local is_table = #specs > 1 or specs[1] ~= options.game[1]
  if is_table and (options.position or options.checkpoint) then
    errors.raise("usage", "--position and --checkpoint need one game, with no range")
  end
  for i, game in ipairs(lists.map(specs, Game.load)) do
    results[i], stopped = solve(game, options)
    if stopped == "interrupted" then break end
  end
  if options.json then
    print(json.encode(is_table and { solutions = results } or results[1]))
  else
    out.say(is_table and view.table(results) or view.one(results[1], stopped, out.style()))
  end
  if stopped == "interrupted" then errors.raise("interrupted", "interrupted") end
end

return command
