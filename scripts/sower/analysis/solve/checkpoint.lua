-- The file from which a long solve goes on: what it has proved, and the best of its memo.
local core = require "sower.core"
local endgames = require "sower.players.endgames"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local json = require "sower.base.json"
local system = require "sower.system"

local checkpoint = {}

local MAGIC, LAYOUT = "SOWERSOLVE1", "<s4s4s4" -- the problem, the progress as JSON, the digest; a checksum follows
local MAX_FILE = 80 -- MiB

-- The digest is in this machine's byte order.
local function problem_of(game, state) return ("=j"):pack(endgames.identity(game).rules) .. tostring(state) end

---Raises unless the file is absent, or is a sound checkpoint of this problem.
---@param path string
---@param game sower.Game
---@param state sower.State
---@return table? progress
---@return string? digest
function checkpoint.read(path, game, state)
  files.check_output(path)
  if not system.stat(path) then return nil end
  local bytes, complain = errors.check(files.read_bytes(path, MAX_FILE)), errors.at("input", path)
  if bytes:sub(1, #MAGIC) ~= MAGIC then complain "this is not a checkpoint of this version of `sower solve`" end
  if core.hash(bytes:sub(1, -9)) ~= ("<i8"):unpack(bytes, -8) then complain "this checkpoint is damaged" end
  local problem, progress, digest = LAYOUT:unpack(bytes, #MAGIC + 1)
  if problem ~= problem_of(game, state) then complain "this checkpoint is for other rules or another position" end
  return json.decode(progress), digest
end

---@param path string
---@param game sower.Game
---@param state sower.State
---@param progress table
---@param digest string
function checkpoint.write(path, game, state, progress, digest)
  local bytes = MAGIC .. LAYOUT:pack(problem_of(game, state), json.encode(progress), digest)
  errors.check(files.write(path, bytes .. ("<i8"):pack(core.hash(bytes))))
end

return checkpoint
