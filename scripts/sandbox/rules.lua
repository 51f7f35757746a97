-- Loads a rule file, in three calls: `load` runs it, `configure` applies the options, and `bind`
-- freezes it and hands its functions to C. scripts/sower/game/game.lua checks the data in between.
local host = ...
local frozen = host.import "frozen"
local library = host.import "library"
local files = host.import "files"

local rules = {}

-- These tables merge with the parent's key by key; a game's own identity is not inherited.
local MERGED = { "board", "options", "counters", "marks" }
local IDENTITY = { "name", "aliases", "people", "region" }

local made = {} -- for each game: where it was declared, its parent, and the parent's fields as they were then
local game

local function copy(from, to)
  for key, value in next, from or {} do
    to[key] = value
  end
  return to
end

local function is_added(option) return type(option) == "table" and option.added end

-- A variant changes an option's default, or a counter's start, by giving the bare value. It may be older
-- than an `added` option, so under that name it declares one of its own.
local function merge(inherited, own, value_key, place)
  local merged = copy(inherited, {})
  for key, value in next, own do
    if place and is_added(merged[key]) then
      host.ask("hides_option", key, place.file, place.line)
    elseif value_key and type(merged[key]) == "table" and type(value) ~= "table" then
      value = copy({ [value_key] = value }, copy(merged[key], {}))
    end
    merged[key] = value
  end
  return merged
end

local function new_rules(own)
  if type(own) ~= "table" then error("sower.rules needs a table: sower.rules { name = ... }", 0) end
  local parent = type(own.from) == "string" and library.require(own.from)
    or own.from
    or library.require "mechanics.base"
  if own.from ~= nil and not made[parent] then error('`from` must be a game, such as `require "kalah"`', 0) end
  local info = debug.getinfo(3, "Sl")
  local place = { file = info.source:sub(2), line = info.currentline }
  local problem = host.ask("declare", frozen.keys(own), own.version, own.from ~= nil)
  if problem then error(problem, 0) end

  local new = copy(parent, {})
  for _, key in ipairs(IDENTITY) do
    new[key] = nil
  end
  copy(own, new)
  for _, key in ipairs(MERGED) do
    if type(own[key]) == "table" and type(parent[key]) == "table" then
      new[key] = merge(parent[key], own[key], key == "options" and "default" or key == "counters" and "start", place)
    end
  end
  if own.defaults ~= nil then
    if type(own.defaults) ~= "table" then error("`defaults` must be a table", 0) end
    for name in next, own.defaults do
      if (new.options or {})[name] == nil then frozen.unknown("option", name, new.options or {}) end
    end
    new.options = merge(new.options, own.defaults, "default")
  end
  if own.from ~= nil and not own.rules then
    new.changes = {}
    for _, changes in ipairs { parent.changes or {}, own.changes } do
      for _, sentence in ipairs(type(changes) == "table" and changes or { changes }) do
        new.changes[#new.changes + 1] = sentence
      end
    end
  else
    new.changes = own.changes
  end
  -- Lessons are for one game, and are kept apart: a step or a field may have that name too.
  new.from, new.lessons = nil, parent.lessons
  made[new] = { place = place, parent = parent, inherited = copy(parent, {}), lessons = own.lessons, own = own }
  return new
end

-- A game takes its parent's steps when it is made, so replacing one of the parent's later does nothing.
local function refuse_late_steps(heir)
  local parent, inherited = made[heir].parent, made[heir].inherited
  for _, name in ipairs(frozen.keys(parent)) do
    local step = parent[name]
    if type(step) == "function" and step ~= inherited[name] and heir[name] == inherited[name] then
      local message = "this gives `%s` to the parent, not to the variant; write the variant's name before the colon"
      files.blame(step, message:format(name))
    end
  end
end

-- A parent with no name is a family. Its readings hold for all its games, and follow a game's own.
local function with_family_readings(heir)
  local own, shared = nil, {}
  while made[heir] do
    local readings = made[heir].own.readings
    if heir.name ~= nil then
      own = own or readings
    elseif type(readings) == "table" then
      table.move(readings, 1, #readings, #shared + 1, shared)
    end
    heir = made[heir].parent
  end
  own = type(own) == "table" and copy(own, {}) or { own }
  return #shared > 0 and table.move(shared, 1, #shared, #own + 1, own)
end

library.sower = frozen.make_strict({ rules = host.framed(new_rules) }, "function in `sower`")

---@return table description the game's table without its functions
---@return table<string, boolean> steps
---@return { file: string, line: integer } place where it was declared
---@return any rules_of the name of the ancestor whose `rules` it has, if they are not its own
function rules.load(path, text, standard_steps)
  game = files.run(path, text)
  if not made[game] then
    error("this is not a rule file: it must end with `return` and the game made by sower.rules", 0)
  end
  refuse_late_steps(game)
  game.readings = with_family_readings(game) or game.readings
  host.script = game
  local steps = {}
  for key, value in next, game do
    steps[key] = type(value) == "function" or nil
  end
  for _, name in ipairs(standard_steps) do
    if steps[name] and debug.getlocal(game[name], 1) == "s" then
      files.blame(game[name], ("define a step with a colon, as in `function game:%s(s, ...)`"):format(name))
    end
  end
  local author = game
  while author.rules == made[author].parent.rules and made[made[author].parent] do
    author = made[author].parent
  end
  return game, steps, made[game].place, author ~= game and author.name or nil
end

-- A step may be borrowed by a game that lacks its `added` options, or has its own under their names.
-- So it reads them from its own game, as `oware.opt.sweep`, and they then have their defaults.
local function give_added_options(author, settings)
  local added = {}
  for name, option in next, type(author.options) == "table" and author.options or {} do
    if is_added(option) then added[name] = option.default end
    if is_added(option) and is_added((game.options or {})[name]) then added[name] = settings[name] end
  end
  if next(added) then author.opt = frozen.make_strict(added, "added option") end
end

---@return any lessons as the game gave them to sower.rules
function rules.lessons() return made[game].lessons end

---A figure may be given as itself, as an option's name, or as a function of the options.
---@return { board: table, counters: table, quiet: any }
function rules.configure(options)
  for author in next, made do
    give_added_options(author, options)
  end
  game.opt = frozen.make_strict(options, "option")
  local function figure(value)
    if type(value) == "function" then return value(options) end
    if type(value) == "string" and rawget(options, value) ~= nil then return options[value] end
    return value
  end
  local board, counters = {}, {}
  for key, value in next, game.board do
    board[key] = figure(value)
  end
  for name, counter in next, game.counters or {} do
    if type(counter) ~= "table" then counter = { start = counter } end
    counters[name] = {}
    for key, value in next, counter do
      counters[name][key] = (key == "about" or key == "kind") and value or figure(value)
    end
  end
  game.quiet = figure(game.quiet)
  return { board = board, counters = counters, quiet = game.quiet }
end

function rules.bind(referee_text, plan)
  if #plan.seats > 2 then table.move(plan.seats, 1, #plan.seats, 1, library.SIDES) end
  local _, names, hand_over = host.import "view"()
  local roots = assert(load(referee_text, "@scripts/referee.lua", "t", library))(game, hand_over, plan)
  frozen.freeze { roots, library }
  for _, name in ipairs(frozen.keys(roots)) do
    host.keep(name, roots[name])
  end
  return host.import "graph"(roots, names)
end

return rules
