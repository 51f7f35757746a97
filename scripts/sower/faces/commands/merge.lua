-- sower merge SHARD...
local Standings = require "sower.analysis.match.standings"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local journal = require "sower.analysis.match.journal"
local json = require "dkjson"
local lists = require "sower.base.lists"
local system = require "sower.system"

local merge = {}

local function read(path)
  local info = system.stat(path)
  if info and info.kind == "folder" or path:find "%.jsonl$" then return journal.read(path) end
  local ok, shard = pcall(json.decode, (errors.check(files.read(path, 256))))
  local header = ok and type(shard) == "table" and type(shard.tallies) == "table" and shard.header
  if type(header) ~= "table" or header.sower_study ~= 1 then
    errors.fail("%s is neither a match's folder nor a study's shard", path)
  end
  return shard.header, shard.tallies
end

---@param options table
function merge.run(options)
  local first, seen, parts = nil, {}, {}
  for i, path in ipairs(options.shards) do
    local header, part = read(path)
    local shard = header.shard or { 1, 1 }
    header.shard, header.shards = nil, shard[2]
    first = first or header
    local difference = journal.difference(first, header)
    if difference then errors.fail("%s and %s are not shards of one run: %s", options.shards[1], path, difference) end
    if seen[shard[1]] then errors.fail("%s and %s are both shard %d", seen[shard[1]], path, shard[1]) end
    seen[shard[1]], parts[i] = path, part
  end
  for index = 1, first.shards do
    if not seen[index] then errors.fail("shard %d/%d is missing", index, first.shards) end
  end
  if first.sower_study then return require("sower.faces.commands.study").conclude(first, parts, options) end

  local standings, results = Standings.new(first), {}
  for _, part in ipairs(parts) do
    lists.append(results, part)
  end
  table.sort(results, function(a, b) return a.game < b.game end)
  for _, result in ipairs(results) do
    standings:add(result)
  end
  local expected = first.games * #standings.pairings
  if #results < expected and not standings.accepted then
    errors.fail("only %d of %d games have been played; run the unfinished shards again", #results, expected)
  end
  standings:report(options.json)
end

return merge
