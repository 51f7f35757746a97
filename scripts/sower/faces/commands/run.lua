-- sower run FILE [ARG...]
local errors = require "sower.base.errors"
local files = require "sower.os.files"

local run = { about = "Run a trusted Lua script." }

---@param parser table
function run.declare(parser) parser:argument("file", "The script, then its arguments."):args "+" end

-- Adds the script's own calls, without ours above or below them.
local function with_traceback(raised)
  local problem = errors.from(raised)
  local calls = debug.traceback(nil, 2):match "^(.-)\n%s*%[C%]: in function 'xpcall'"
  problem.advice = calls
    and calls:gsub("\n%s*scripts/sower/[^\n]*", ""):gsub("\n%s*%[C%]: in function 'sower%.[^\n]*", "")
  return problem
end

---@param args string[] the whole command line
function run.run(args)
  local path = args[2]
  local source = errors.check(files.read(path == "-" and "/dev/stdin" or path, 64))
  local chunk, complaint = load(source:gsub("^#[^\n]*", ""), "@" .. path, "t")
  if not chunk then return errors.throw(errors.from(complaint)) end
  _G.arg = table.move(args, 0, #args, -2, {})
  local ok, failure = xpcall(chunk, with_traceback, table.unpack(args, 3))
  if not ok then errors.throw(failure) end
end

return run
