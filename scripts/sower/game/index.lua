-- Lists and finds games without loading the bundled ones, from the index that the build makes.
local catalogue = require "sower.game.catalogue"
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local released = require "sower.game.released"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"
local traits = require "sower.game.traits"

local index = { MECHANICS = traits.MECHANICS }

local FEATURED = text.words [[kalah oware bao congkak sungka toguz-kumalak omweso pallanguzhi mangala ayoayo
  uthi moruba]]

---@alias sower.Loader fun(spec: string): sower.Game

---@return sower.Listing[] sorted by id
local function bundled() return assert(load(core.asset "index.lua" or "return {}", "@index.lua", "t", {}))() end

local is_loading = false

-- What `describe` makes of each game in the user's folders that loads, and the errors of the others.
local function users_games(load_game, describe)
  local entries, problems = {}, {}
  -- Loading a file with an odd name, such as a:b.lua, can lead back here.
  if is_loading then return entries, problems end
  is_loading = true
  local _ <close> = setmetatable({}, { __close = function() is_loading = false end })
  for _, name in ipairs(catalogue.users_names "rules") do
    local ok, result = errors.try(function() return describe(load_game(name)) end)
    if not ok and result.kind == "interrupted" then errors.throw(result) end
    table.insert(ok and entries or problems, result)
  end
  return entries, problems
end

---Every game: the best known first, then the user's own, then the others by name.
---@param load_game sower.Loader for the user's games
---@return sower.Listing[]
---@return sower.Problem[] problems of those that do not load
function index.entries(load_game)
  local own, problems = users_games(load_game, traits.entry)
  local taken, featured, others, places = lists.set(catalogue.users_names "rules"), {}, {}, {}
  for place, id in ipairs(FEATURED) do
    places[id] = place
  end
  for _, entry in ipairs(bundled()) do
    local place = places[entry.id]
    if taken[entry.id] then entry.id = "@" .. entry.id end
    entry.featured = place and true
    if place then
      featured[place] = entry
    else
      others[#others + 1] = entry
    end
  end
  return lists.append(lists.append(featured, own), others), problems
end

local function names_of(game) return { id = game.id, name = game.name, aliases = game.about.aliases } end

local function is_among(folded, ...)
  for _, name in ipairs { ... } do
    if text.fold(name) == folded then return true end
  end
  return false
end

local function first_called(entries, folded)
  for _, entry in ipairs(entries) do
    if is_among(folded, entry.id, entry.name, table.unpack(entry.aliases)) then return entry.id end
  end
end

---The game in the user's folders that has this name or alias.
---@param name string
---@param load_game sower.Loader
---@return string? id
function index.users_game(name, load_game) return first_called(users_games(load_game, names_of), text.fold(name)) end

---The game that has this name or alias, in any case and with any accents. Raises if none has.
---@param name string
---@param load_game sower.Loader
---@return string id
function index.find(name, load_game)
  local folded, older, later = text.fold(name), users_games(load_game, names_of), {}
  for _, entry in ipairs(bundled()) do
    table.insert(released.has(("rules/%s.lua"):format(entry.id)) and older or later, entry)
  end
  -- A name means what it did in 0.1.0, if it meant anything then.
  table.sort(older, function(a, b) return a.id < b.id end)
  local id = first_called(older, folded)
  if id then return id end
  id = first_called(later, folded)
  if id then return "@" .. id end

  local names, owners = {}, {}
  for _, entry in ipairs(lists.append(older, later)) do
    for _, other in ipairs(lists.map({ entry.id, entry.name, table.unpack(entry.aliases) }, text.fold)) do
      names[#names + 1], owners[other] = not owners[other] and other or nil, owners[other] or entry.id
    end
  end
  local nearest = owners[spelling.nearest(folded, names)]
  return errors.raise(
    "unknown",
    "there is no game `%s`%s",
    text.excerpt(name),
    nearest and ("; did you mean `%s`?"):format(nearest) or "; `sower list` shows them all"
  )
end

---@param entry sower.Listing
---@return string such as "2x6"
function index.board(entry) return ("%dx%d"):format(entry.rows, entry.columns) end

local function mentions(word, ...)
  local folded = text.fold(word)
  for _, field in ipairs { ... } do
    if text.fold(field):find(folded, 1, true) then return true end
  end
  return false
end

---Whether a word fits one fact of a game.
---@type table<string, fun(entry: sower.Listing, word: string): boolean>
index.FILTERS = {
  name = function(entry, word) return mentions(word, entry.id, entry.name, table.unpack(entry.aliases)) end,
  people = function(entry, word) return mentions(word, entry.people) end,
  region = function(entry, word) return mentions(word, entry.region) end,
  mechanic = function(entry, word)
    for _, mechanic in ipairs(entry.mechanics) do
      if ("-" .. mechanic):find("-" .. word:lower():gsub(" ", "-"), 1, true) then return true end
    end
    return false
  end,
  -- "4x" is any board of four rows, but "2x4" is not 2x40.
  board = function(entry, word)
    return index.board(entry) == word:lower() or entry.rows .. "x" == word:lower():gsub("^%d+$", "%0x")
  end,
}

---Whether a word fits any fact of a game.
---@param entry sower.Listing
---@param word string
---@return boolean
function index.matches(entry, word)
  local by = index.FILTERS
  if word:find "^%d+[xX]%d*$" then return by.board(entry, word) end
  return by.name(entry, word)
    or by.people(entry, word)
    or by.region(entry, word)
    or by.board(entry, word)
    or lists.set(entry.mechanics)[word:lower()] == true
end

local function features(entry)
  local all = lists.append({ index.board(entry), entry.rows .. " rows", entry.name:match "^[^ ]*" }, entry.mechanics)
  for word in (entry.people .. " " .. entry.region):gmatch "%u%l+" do
    all[#all + 1] = "home " .. word
  end
  return lists.set(lists.append(all, entry.files))
end

---The bundled games that share most with a game: in its files, mechanics, board and home. A rare
---feature counts for more than a common one.
---@param game sower.Game
---@param count integer
---@return sower.Listing[]
function index.relatives(game, count)
  local path, others, sets, holders = game.script.source.path, {}, {}, {}
  local own = { name = game.name, people = game.about.people, region = game.about.region, mechanics = {} }
  own.rows, own.columns, own.files = game.plan.rows, game.plan.columns, lists.sorted_keys(game.script.sources)
  for _, entry in ipairs(bundled()) do
    if path == ("rules/%s.lua"):format(entry.id) then
      own = entry
    else
      others[#others + 1], sets[entry] = entry, features(entry)
      for feature in pairs(sets[entry]) do
        holders[feature] = (holders[feature] or 0) + 1
      end
    end
  end
  local wanted, likeness = features(own), {}
  for _, entry in ipairs(others) do
    local shared, unshared = 0, 0
    for feature in pairs(sets[entry]) do
      local weight = math.floor(100 * math.log(#others / holders[feature]))
      -- Neighbours often play quite different games, so a home counts for less.
      shared = shared + (wanted[feature] and weight // (feature:find "^home " and 2 or 1) or 0)
      unshared = unshared + (not wanted[feature] and index.MECHANICS[feature] and weight or 0)
    end
    likeness[entry] = 2 * shared - unshared
  end
  table.sort(others, function(a, b) return likeness[a] > likeness[b] or likeness[a] == likeness[b] and a.id < b.id end)
  local nearest = table.move(others, 1, count, 1, {})
  for _, entry in ipairs(nearest) do
    entry.id = catalogue.bundled_name("rules", entry.id)
  end
  return nearest
end

return index
