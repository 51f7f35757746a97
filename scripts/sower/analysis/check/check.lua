-- Looks for faults in a ruleset: as given, and with each option at each end of its range.
local Game = require "sower.game.game"
local Inspection = require "sower.analysis.check.inspection"
local errors = require "sower.base.errors"
local json = require "sower.base.json"
local laws = require "sower.analysis.check.laws"
local lists = require "sower.base.lists"
local loops = require "sower.analysis.loops"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local check = {}

-- The game with one option at a time moved to each end of its range.
local function other_settings(game)
  local others = {}
  for _, name in ipairs(lists.sorted_keys(game.options)) do
    local option = game.options[name]
    for _, value in ipairs(spec.choices(option) or { option.min, option.max }) do
      local settings = lists.copy(game.settings, { [name] = value })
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

local function inspect(line, seed, games, report, faults, lines)
  local ok, game = laws.try(Game.load, line)
  if not ok then
    if not game.file or game.kind == "file" then errors.throw(game) end
    return Inspection.note(faults, "script error", line, {}, game)
  end
  if report.settings == 0 then
    report.compiled, report.interpreted_because = game:compile()
  end
  local found = Inspection.run(game, seed, games, faults, lines)
  report.settings, report.games = report.settings + 1, report.games + found.games
  report.circle = report.circle or found.circle
  if found.endless > 0 then
    local example = not next(faults) and loops.endless_move(game, seed, 0, found.games) or nil
    table.insert(report.endless, { game = game.spec, moves = found.endless, games = found.games, example = example })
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

---@class sower.CheckReport
---@field game string
---@field faults sower.Fault[]
---@field never_ran { file: string, line: integer, text: string }[]
---@field idle_options string[]
---@field endless { game: string, moves: integer, games: integer, example: table? }[]
---@field circle? { game: string, position: string, moves: string }
---@field games integer
---@field settings integer
---@field compiled? boolean
---@field interpreted_because? string

---@param line string a spec
---@param games integer the effort, in random games
---@param seed integer
---@param progress fun(share: number, spec: string)
---@return sower.CheckReport
function check.run(line, games, seed, progress)
  local report = { game = line, settings = 0, games = 0, faults = {}, never_ran = {}, idle_options = {}, endless = {} }
  local faults, lines, matters, fewer = {}, {}, {}, games // 10 + 1
  progress(0, line)
  local game = inspect(line, seed, games, report, faults, lines)
  local others = game and other_settings(game) or {}
  for i, other in ipairs(others) do
    progress(i / (#others + 1), other.spec)
    local changed = not is_hopeless(faults) and inspect(other.spec, seed, fewer, report, faults, lines)
    matters[other.option] = matters[other.option]
      or not changed
      or next(faults) ~= nil
      or not plays_alike(game, changed, seed, fewer)
  end
  for _, name in ipairs(lists.sorted_keys(matters)) do
    if not matters[name] then table.insert(report.idle_options, name) end
  end
  report.faults = lists.map(lists.sorted_keys(faults), function(kind) return faults[kind] end)
  local number, source = 0, game and game.script.source or { text = "" }
  for code in source.text:gmatch "([^\n]*)\n?" do
    number = number + 1
    if lines[number] == false then
      table.insert(report.never_ran, { file = source.path, line = number, text = text.line(code) })
    end
  end
  return report
end

return check
