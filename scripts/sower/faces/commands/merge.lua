-- sower merge SHARD...
local out = require "sower.faces.out"
local shards = require "sower.analysis.shards"

local command = {}

---@param options table
function command.run(options)
  local header, parts = shards.read(options.shards)
  if header.sower_study then return require("sower.faces.commands.study").conclude(header, parts, {}, options) end
  if options.csv or options.html then out.warn "No file is written: --csv and --html are for a study, not a match." end
  require("sower.faces.commands.match").show(shards.standings(header, parts), options)
end

return command
