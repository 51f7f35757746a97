-- sower merge SHARD...
local flags = require "sower.faces.flags"
local out = require "sower.faces.out"
local shards = require "sower.analysis.shards"

local command = { about = "Add up the shards of a match or a study." }

---@param parser table
function command.declare(parser)
  parser:argument("shards", "Match folders, or the files of a study's shards."):args "+"
  flags.reports(parser)
  flags.json(parser)
end

---@param options table
function command.run(options)
  local header, parts = shards.read(options.shards)
  if header.sower_study then return require("sower.faces.commands.study").conclude(header, parts, {}, options) end
  if options.csv then out.warn "No file is written: --csv is for a study, not a match." end
  require("sower.faces.commands.match").show(shards.standings(header, parts), options)
end

return command
