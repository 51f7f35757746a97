-- The match file: a line of JSON that describes the match, then one for each finished game.
-- Lines are only ever added, so a kill or a full disk can spoil the last one at most.
local Repeats = require "sower.analysis.repeats"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local schedule = require "sower.analysis.match.schedule"
local system = require "sower.system"
local text = require "sower.base.text"

local journal = {}

journal.VERSION = 2 -- for more than two seats
local MAX_SIZE = 1024 -- MiB
local EDITED = {
  rules = "the rule file has been edited in between",
  scripts = "a bot's file has been edited in between",
  openings = "the files of openings differ",
}

---@class sower.Result
---@field game integer its number, from 1
---@field [string] any under each seat's name, the number of its bot
---@field winner string
---@field moves integer
---@field key? string what it shares with its repeats
---@field unfinished? boolean it was drawn for being too long
---@field forfeit? string
---@field forfeited? table<string, string> by seat: why. 0.1.0 did not write this
---@field time? table<string, number> by seat: mean milliseconds for a move
---@field nodes? table<string, integer> by seat: the mean of the positions visited for a move

local function path_in(folder) return folder:find "%.jsonl$" and folder or folder .. "/match.jsonl" end

---@param folder string
---@param game integer
---@return string
function journal.record_path(folder, game) return ("%s/games/%06d.sower"):format(folder, game) end

-- 0.1.0 stored no keys, but its records have the moves: each word after the tags, bar the numbers.
local function key_from_record(path, header, result)
  local source = files.read(journal.record_path(files.folder_of(path), result.game), MAX_SIZE)
  local moves = source and source:match "\n\n(.*)"
  return moves and Repeats.key(text.words((moves:gsub("%d+%.", ""))), header.opening, result.winner)
end

local function is_header(value)
  return value
    and value.sower_match
    and type(value.bots) == "table"
    and value.bots[2]
    and math.type(value.games) == "integer"
    and math.type(value.seed) == "integer"
    and math.type(value.opening) == "integer"
    and (not value.seats or type(value.seats) == "table" and value.seats[2])
    and (not value.clock or type(value.clock) == "table" and math.type(value.clock[1]) and math.type(value.clock[2]))
    and (not value.openings or type(value.openings) == "table" and math.type(value.openings.count) == "integer")
end

local function is_result(result, header)
  if not result or math.type(result.game) ~= "integer" then return false end
  local seats, seated = schedule.seats(header), {}
  for _, seat in ipairs(seats) do
    if not header.bots[result[seat]] then return false end
    seated[result[seat]] = true
  end
  return #lists.sorted_keys(seated) == schedule.size(header)
    and (result.winner == "draw" or lists.set(seats)[result.winner])
    and type(result.forfeited or {}) == "table"
end

---@param folder string
---@return table header
---@return sower.Result[]
---@return string? mended the text without its last line, if that was cut short
function journal.read(folder)
  local path = path_in(folder)
  local source = errors.check(files.read(path, MAX_SIZE))
  local results, seen, number = {}, {}, 0
  local header
  for at, line, ending in source:gmatch "()([^\n]*)(\n?)" do
    local value = json.decode(line)
    number = number + 1
    if not header and line:find "%S" then
      if not is_header(value) then errors.at("input", path, number) "this is not a match file" end
      if value.sower_match ~= 1 and value.sower_match ~= journal.VERSION then
        errors.at("input", path, number) "its format is newer than this Sower"
      end
      header = value
    elseif line:find "%S" and not is_result(value, header) then
      if ending == "" then return header, results, source:sub(1, at - 1) end
      errors.at("input", path, number) "this line is not a game's result"
    elseif value and not seen[value.game] then
      value.key = value.key or key_from_record(path, header, value)
      results[#results + 1], seen[value.game] = value, true
    end
  end
  if not header then errors.at("input", path) "this is not a match file" end
  return header, results, not source:find "\n$" and source .. "\n" or nil
end

local function text_of(header, results)
  return table.concat(lists.map(lists.append({ header }, results), json.encode), "\n") .. "\n"
end

---The first setting in which two headers differ, in words.
---@param one table
---@param other table
---@return string?
function journal.difference(one, other)
  for _, header in ipairs { one, other } do
    for _, key in ipairs(lists.sorted_keys(header)) do
      local a, b = json.encode { one[key] or "unset" }, json.encode { other[key] or "unset" }
      if a ~= b then
        return EDITED[key] or ("`%s` is %s in one and %s in the other"):format(key, a:sub(2, -2), b:sub(2, -2))
      end
    end
  end
end

local function same_file(one, other) return tostring(one):gsub("^%./", "") == tostring(other):gsub("^%./", "") end

---Begins a match in a folder, or takes up the same match that was begun there.
---@param folder string
---@param header table takes the stored match's seed, unless `has_seed`, and its spelling of paths
---@param has_seed boolean
---@return sower.Result[]? results nil for a new match
function journal.open(folder, header, has_seed)
  local path, mended = path_in(folder), text_of(header, {}) ---@type string, string?
  local old, results
  errors.check(files.make_folder(folder .. "/games"))
  if system.stat(path) then
    old, results, mended = journal.read(folder)
    if not has_seed then header.seed = old.seed end
    if same_file(old.game, header.game) then header.game = old.game end
    for i, name in ipairs(old.bots) do
      if same_file(name, header.bots[i]) then header.bots[i] = name end
    end
    -- A game's number does not depend on how many there are, so a match can be made longer.
    if header.games > old.games then
      old.games = header.games
      mended = text_of(old, results)
    end
    local difference = journal.difference(old, header)
    if difference then errors.fail("%s holds another match: %s", folder, difference) end
  end
  if mended then errors.check(files.write(path, mended)) end
  return results
end

---Raises unless a game could be saved.
---@param folder string
function journal.check_output(folder)
  files.check_output(path_in(folder))
  files.check_output(journal.record_path(folder, 0))
end

---@param folder string
---@param result sower.Result
---@param record string
function journal.append(folder, result, record)
  errors.check(files.write(journal.record_path(folder, result.game), record))
  local file <close>, problem = io.open(path_in(folder), "a")
  if file then problem = select(2, file:write(json.encode(result), "\n")) or select(2, system.sync(file)) end
  if problem then errors.raise("file", "%s: %s", path_in(folder), problem) end
end

return journal
