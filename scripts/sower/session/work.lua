-- A job that runs in a process of its own, so that a face can show its progress, go on with other
-- things, and stop it. The job sees the session as it was at the start, and returns plain data.
local Process = require "sower.os.process"
local errors = require "sower.base.errors"
local libraries = require "sower.base.libraries"
local notices = require "sower.base.notices"
local system = require "sower.system"

---@alias sower.Job fun(progress: fun(share: number)): any

---@class sower.Work
---@field kind string the command that started it
---@field share? number how much is done, from 0 to 1, if the job says
---@field done fun(result: any) what to do with the result
---@field is_wanted fun(): boolean
---@field private process sower.Process
local Work = {}
Work.__index = Work

---@param job sower.Job
---@param fields { kind: string, done: function, is_wanted: function }
---@return sower.Work
function Work.start(job, fields)
  local process = Process.fork(function(parent)
    local function send(report)
      parent:send(libraries.dkjson.encode(report) --[[@as string]])
    end
    local function relay(line) send { notice = line } end
    notices.show = relay
    local ok, result = errors.try(job, function(share) send { share = share } end)
    send { [ok and "result" or "failure"] = result, ended = true }
  end)
  process.lasting = true
  local work = setmetatable(fields --[[@as sower.Work]], Work)
  work.process = process
  return work
end

---The next thing that the job has to say, besides its progress.
---@param seconds number how long to wait for it
---@return { ended: boolean?, result: any, failure: sower.Problem?, notice: string? }? report
function Work:poll(seconds)
  local deadline = system.now() + seconds
  while true do
    local line, trouble = self.process:receive(deadline)
    if trouble == "late" then return nil end
    local report = line and libraries.dkjson.decode(line) --[[@as table?]]
    if not report then return { ended = true, failure = { kind = "internal", message = self.kind .. " crashed" } } end
    if not report.share then return report end
    self.share = report.share
  end
end

function Work:stop() self.process:stop() end

return Work
