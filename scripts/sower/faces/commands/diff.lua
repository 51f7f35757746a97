-- sower diff GAME GAME
local Game = require "sower.game.game"
local Lines = require "sower.view.lines"
local core = require "sower.core"
local difference = require "sower.analysis.difference"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local record = require "sower.records.record"
local text = require "sower.base.text"
local view = require "sower.view.difference"

local command = { about = "Find the shortest game in which two rulesets differ." }

---@param parser table
function command.declare(parser)
  parser:argument("games", "Two specs: oware oware:grand_slam=forbidden."):args(2)
  parser:option("--out", "Save the game in this file."):argname "FILE":convert(flags.output_file)
  parser
    :option("--positions", "How many to compare, at most.", "300000")
    :argname "N"
    :convert(flags.whole(100, 10000000))
  flags.seed(parser)
  flags.json(parser)
end

-- The record is of the first ruleset, and its last comment says what the second does.
local function save(games, found, path)
  local moves = text.words(found.moves)
  local comment = ("Here %s and %s differ: %s."):format(games[1].spec, games[2].spec, found.what)
  local saved =
    { game = games[1], start = games[1]:start(), moves = moves, tags = {}, comments = { [#moves] = comment } }
  path = path
    or errors.check(files.state_path("differences", ("%08x.sower"):format(core.hash(record.write(saved)) >> 32)))
  record.save(saved, path)
  return path
end

---@param options table
function command.run(options)
  if options.out then files.check_output(options.out) end
  local games, progress = lists.map(options.games, Game.load), out.progress()
  for _, game in ipairs(games) do
    progress(0, "compiling " .. text.line(game.spec))
    game:compile()
  end
  local function show_progress(share) progress(share, "comparing") end
  local comparison = difference(games[1], games[2], options.seed or 1, options.positions, show_progress)
  progress()
  local saved, path = true, nil
  if comparison.difference then
    saved, path = errors.try(save, games, comparison.difference, options.out)
  end
  if options.json then
    print(
      json.encode(
        lists.copy(comparison, { games = { games[1].given, games[2].given }, record = saved and path or nil })
      )
    )
  else
    local lines = Lines.new(out.style())
    view.add(lines, comparison, { games[1].given, games[2].given })
    if saved and path then lines:add("To step through it: sower %s", text.line(text.shell_word(path))) end
    out.say(tostring(lines))
  end
  if not saved then errors.throw(path) end
end

return command
