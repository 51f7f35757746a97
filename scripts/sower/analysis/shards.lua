-- Puts the shards of a match or a study together again.
local Standings = require "sower.analysis.match.standings"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local journal = require "sower.analysis.match.journal"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local summary = require "sower.analysis.study.summary"
local system = require "sower.system"

local shards = {}

local MAX_SIZE = 256 -- MiB
local DAMAGED = "this shard is damaged; run it again"

local function is_whole(value) return type(value) == "number" and math.tointeger(value) end

local function read(path)
  local info = system.stat(path)
  if info and info.kind == "folder" or path:find "%.jsonl$" then return journal.read(path) end
  local shard = json.decode(errors.check(files.read(path, MAX_SIZE))) or {}
  if type(shard.header) ~= "table" or shard.header.sower_study ~= 1 then
    errors.fail("%s is neither a match's folder nor a study's shard", path)
  end
  if not errors.try(summary.of, shard.header, { shard.tallies or false }) then errors.at("input", path)(DAMAGED) end
  return shard.header, shard.tallies
end

---Raises unless the paths hold every shard of one run, once each.
---@param paths string[]
---@return table header
---@return table[] parts for each shard, a match's results or a study's tallies
function shards.read(paths)
  local first, seen, parts = nil, {}, {}
  for i, path in ipairs(paths) do
    local header, part = read(path)
    local shard = header.shard or { 1, 1 }
    if type(shard) ~= "table" or not (is_whole(shard[1]) and is_whole(shard[2]) and is_whole(header.seed)) then
      errors.at("input", path)(DAMAGED)
    end
    header.shard, header.shards = nil, shard[2]
    first = first or header
    local difference = journal.difference(first, header)
    if difference then errors.fail("%s and %s are not shards of one run: %s", paths[1], path, difference) end
    if seen[shard[1]] then errors.fail("%s and %s are both shard %d", seen[shard[1]], path, shard[1]) end
    seen[shard[1]], parts[i] = path, part
  end
  for index = 1, first.shards do
    if not seen[index] then errors.fail("shard %d/%d is missing", index, first.shards) end
  end
  return first, parts
end

---Raises if games are missing, unless the match has an SPRT, which may end it at any game.
---@param header table
---@param parts sower.Result[][]
---@return sower.Standings
function shards.standings(header, parts)
  local results = {}
  for _, part in ipairs(parts) do
    lists.append(results, part)
  end
  table.sort(results, function(a, b) return a.game < b.game end)
  local standings = Standings.new(header, results)
  if #results < standings.expected and not header.sprt then
    errors.fail("only %d of %d games have been played; run the unfinished shards again", #results, standings.expected)
  end
  return standings
end

return shards
