-- Runs tasks in worker processes, and hands back their results in order. Since each task has its
-- own seed, the outcome does not depend on how many workers there are.
local Process = require "sower.os.process"
local errors = require "sower.base.errors"
local json = require("sower.base.libraries").dkjson

local pool = {}

local MAX_AHEAD = 1000 -- results kept while an earlier one is still being worked on
local PARTING_SECONDS = 10 -- for a worker to see off the programs that it has started

local function serve(work)
  return function(parent)
    for line in parent:lines() do
      local ok, result = errors.try(work, (json.decode(line)))
      parent:send(json.encode(ok and { result = result } or { failure = result }) --[[@as string]])
    end
    Process.stop_all(true)
  end
end

---@param jobs integer
---@param next_task fun(): any? plain data, or nil when there is no more
---@param work fun(task: any): any runs in a worker, and returns plain data
---@param collect fun(result: any, task: any): boolean? true stops the run
---@param ahead? integer a task is not asked for until the one this many before it has been collected
function pool.run(jobs, next_task, work, collect, ahead)
  local busy, idle, finished, issued, collected, stop = {}, {}, {}, 0, 0, false
  local function dismiss()
    for _, worker in ipairs(busy) do
      worker:stop()
    end
    for _, worker in ipairs(idle) do
      worker.grace = PARTING_SECONDS
      worker:stop()
    end
  end
  local _ <close> = setmetatable({}, { __close = dismiss })
  while not stop do
    while #busy < jobs and issued - collected < (ahead or MAX_AHEAD) do
      local task = next_task()
      if task == nil then break end
      local worker = table.remove(idle) or Process.fork(serve(work))
      issued = issued + 1
      busy[#busy + 1], worker.number, worker.task = worker, issued, task
      worker:send(json.encode(task) --[[@as string]])
    end
    if #busy == 0 then break end
    local index = Process.any(busy)
    local reply = json.decode(busy[index]:receive() or errors.fail "a worker process died") --[[@as table]]
    if reply.failure then errors.throw(reply.failure) end
    local worker = table.remove(busy, index)
    idle[#idle + 1], finished[worker.number] = worker, { reply.result, worker.task }
    while finished[collected + 1] and not stop do
      collected = collected + 1
      stop, finished[collected] = collect(table.unpack(finished[collected])) or false, nil
    end
  end
end

return pool
