-- sower check GAME
local Game = require "sower.game.game"
local Inspection = require "sower.analysis.check.inspection"
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local check = {}

-- The game with one option at a time moved to each end of its range.
local function other_settings(game)
  local others = {}
  for _, name in ipairs(lists.sorted_keys(game.options)) do
    local option = game.options[name]
    for _, value in ipairs(spec.choices(option) or { option.min, option.max }) do
      local settings = {}
      for key, usual in pairs(game.settings) do
        settings[key] = usual
      end
      settings[name] = value
      if value ~= game.settings[name] then
        others[#others + 1] = { option = name, spec = spec.join(game.id, spec.list(settings, game.options)) }
      end
    end
  end
  return others
end

local function plays_alike(one, other, seed, games)
  if tostring(one:start()) ~= tostring(other:start()) then return false end
  for index = 0, games - 1 do
    local function tally(game) return json.encode(game.handle:survey(game:start(), seed, index, 1)) end
    if tally(one) ~= tally(other) then return false end
  end
  return true
end

local function inspect(line, options, report, faults, lines)
  local ok, game = errors.try(Game.load, line)
  if not ok then
    if not game.file then errors.throw(game) end
    return Inspection.note(faults, "script error", line, {}, game)
  end
  local first = report.settings == 0
  if first then
    report.compiled, report.interpreted_because = game:compile()
  end
  local found =
    Inspection.run(game, options.seed or 1, first and options.games or options.games // 10 + 1, faults, lines)
  report.settings, report.games = report.settings + 1, report.games + found.games
  if found.endless > 0 then
    table.insert(report.endless, { game = game.spec, moves = found.endless, games = found.games })
  end
  return game
end

-- Each further setting would spend its whole budget on finding the same again.
local function is_hopeless(faults)
  local failed = faults["script error"]
  return faults["never ending"]
    or faults["stuck without a result"]
    or failed and (failed.length <= 1 or failed.detail.kind == "budget")
end

local function show(report)
  for _, fault in ipairs(report.faults) do
    out.say("%s %s, in %s", out.paint("bad", "Fault:"), fault.kind, text.line(fault.game))
    out.paragraph(fault.moves == "" and "none: it shows at the start" or fault.moves, "  moves: ")
    out.say("  " .. text.safe(failure.describe(errors.from(fault.detail))):gsub("\n", "\n  "))
  end
  if #report.never_ran > 0 then out.say "These lines never ran in the games played:" end
  for _, line in ipairs(report.never_ran) do
    out.say("  %s:%d: %s", text.line(line.file), line.line, line.text)
  end
  for _, name in ipairs(report.idle_options) do
    out.say("The option `%s` made no difference in the games played.", name)
  end
  for _, endless in ipairs(report.endless) do
    out.say(
      "%s: %s met in %s.",
      text.line(endless.game),
      text.count(endless.moves, "endless move"),
      text.count(endless.games, "game")
    )
  end
  if report.interpreted_because then out.say("It is not compiled: %s.", text.line(report.interpreted_because)) end
  out.say(
    "%s in %s, over %s of the options.",
    #report.faults == 0 and "No faults" or text.count(#report.faults, "fault"),
    text.count(report.games, "game"),
    text.count(report.settings, "setting")
  )
end

---@param options table
---@return boolean
function check.run(options)
  local report =
    { game = options.game, settings = 0, games = 0, faults = {}, never_ran = {}, idle_options = {}, endless = {} }
  local faults, lines, progress = {}, {}, out.progress()
  progress(0, text.line(options.game))
  local game = inspect(options.game, options, report, faults, lines)
  local others = game and other_settings(game) or {}
  local matters = {}
  for i, other in ipairs(others) do
    progress(i / (#others + 1), text.line(other.spec))
    local changed = not is_hopeless(faults) and inspect(other.spec, options, report, faults, lines)
    matters[other.option] = matters[other.option]
      or not changed
      or next(faults) ~= nil
      or not plays_alike(game, changed, options.seed or 1, options.games // 10 + 1)
  end
  progress()
  for _, name in ipairs(lists.sorted_keys(matters)) do
    if not matters[name] then table.insert(report.idle_options, name) end
  end

  for i, kind in ipairs(lists.sorted_keys(faults)) do
    report.faults[i] = faults[kind]
  end
  local path = game and game.script.source.path or ""
  for number, source in ipairs(game and failure.source_lines(path, { game.script }) or {}) do
    if lines[number] == false then
      table.insert(report.never_ran, { file = path, line = number, text = text.line(source) })
    end
  end
  if options.json then
    for _, fault in ipairs(report.faults) do
      fault.detail = tostring(fault.detail)
    end
    print(json.encode(report))
  else
    show(report)
  end
  return #report.faults == 0
end

return check
