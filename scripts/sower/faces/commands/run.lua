-- sower run FILE [ARG...]
local errors = require "sower.base.errors"
local files = require "sower.os.files"

local run = {}

-- The script's own calls, without ours below them.
local function traceback(message)
  return debug.traceback(tostring(message), 2):match "^(.-)\n%s*%[C%]: in function 'xpcall'" or message
end

---@param args string[] the whole command line
function run.run(args)
  local path = args[2]
  local source = errors.check(files.read(path == "-" and "/dev/stdin" or path, 64))
  local chunk = assert(load(source:gsub("^#[^\n]*", ""), "@" .. path, "t"))
  _G.arg = table.move(args, 0, #args, -2, {})
  local ok, failure = xpcall(chunk, traceback, table.unpack(args, 3))
  if not ok then error(failure, 0) end
end

return run
