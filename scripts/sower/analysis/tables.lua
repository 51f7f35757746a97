-- Builds a game's endgame tables, one layer of seeds at a time, and keeps each as it is finished.
local endgames = require "sower.players.endgames"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local system = require "sower.system"
local text = require "sower.base.text"

local builder = {}

local SLICE = 0.1 -- seconds between reports
local TRIAL_GAMES, TRIAL_SECONDS, FEWEST_TRIED = 50, 0.5, 2

local OBSTACLES = {
  score = "a table holds only what is on the board, but what happens %s depends on the scores",
  refill = "seeds must only leave the board, but %s some come out of a store",
  details = "its counters and marks have too many settings",
  size = "a table would have too many positions",
  memory = "the system will not give enough memory",
}

local function refuse(game, why) errors.fail("%s cannot have tables: %s", game.spec, why) end

local function explain(step)
  if not step.position then return OBSTACLES[step.obstacle] end
  local place = ("%sin `%s`"):format(step.move and ("after `%s` "):format(step.move) or "", step.position)
  return OBSTACLES[step.obstacle]:format(place)
end

---Adds one layer in memory. The layers start again from none if the game proves to need another shape.
---@param tables sower.Tables
---@param jobs integer
---@param progress fun(step: table): boolean? returns true to give up
---@return table? step the last; with an `obstacle` if the layer cannot be built
function builder.add_layer(tables, jobs, progress)
  local before = tables:info()
  while true do
    local step, now = tables:work(jobs, SLICE), tables:info()
    if step.obstacle or now.seeds ~= before.seeds or now.shape ~= before.shape then return step end
    if progress(step) then return nil end
  end
end

local function ever_thins_out(game)
  for index = 1, TRIAL_GAMES do
    local state = game:start()
    for _, move in ipairs(game.handle:random_line(game.first, 1, index)) do
      if not state:play(move):over() and endgames.seeds(state) < endgames.seeds(game.first) then return true end
    end
  end
end

---@class sower.TableEstimate
---@field positions number
---@field disk number bytes still to write
---@field memory number
---@field seconds number

local function must_add_layer(game, tables, jobs, progress)
  local step = assert(builder.add_layer(tables, jobs, progress))
  if step.obstacle then refuse(game, explain(step)) end
  return step
end

-- Builds a few small layers, and takes time and scratch memory to grow with the positions. Raises
-- unless the layers from `first` to `last` fit this machine.
local function estimate(game, total, first, last, jobs)
  local trial <close> = endgames.open(game, total, -1)
  local seconds_each, scratch_each, tried
  repeat
    local began = system.now()
    local scratch = must_add_layer(game, trial, jobs, function() end).scratch
    tried = trial:info().seeds
    local positions = trial:size(math.max(tried, 0))
    seconds_each, scratch_each = (system.now() - began) / positions, scratch / positions
  until tried >= last or tried >= FEWEST_TRIED and seconds_each * trial:size(tried + 1) > TRIAL_SECONDS

  local disk, memory = system.room(endgames.folder(game) --[[@as string]])
  local needs, kept = { positions = 0.0, disk = 0.0, seconds = 0 }, 0.0
  for seeds = 0, last do
    local positions, bytes = trial:size(seeds)
    needs.positions, kept = needs.positions + positions, kept + bytes
    needs.memory = kept + math.max(bytes, scratch_each * positions)
    if seeds >= first then
      needs.disk, needs.seconds = needs.disk + bytes, needs.seconds + seconds_each * positions
    end
    local lacks = disk and (needs.disk > disk and "disk" or needs.memory > memory and "memory")
    if lacks then
      errors.fail(
        "tables for %s to %s would need %s of %s, and there is %s; use fewer seeds than that",
        game.spec,
        text.count(seeds, "seed"),
        text.bytes(needs[lacks]),
        lacks,
        text.bytes(lacks == "disk" and disk or memory --[[@as integer]])
      )
    end
  end
  return needs
end

---The JSON of `sower tables`.
---@class sower.TableReport
---@field game string
---@field folder string
---@field seeds integer
---@field positions integer
---@field exact integer
---@field bytes integer
---@field holds "margin"|"winner"|"distance"

---@param game sower.Game
---@param request { seeds: integer, jobs: integer }
---@param announce fun(needs: sower.TableEstimate) called before the work
---@param progress fun(seeds: integer, percent: integer, sweeps: integer)
---@return sower.TableReport
function builder.run(game, request, announce, progress)
  game:for_two "`tables`"
  game:without_lots "`tables`"
  if endgames.obstacle(game) then refuse(game, endgames.obstacle(game)) end
  local at_start, total = endgames.seeds(game.first)
  local seeds, folder = math.min(request.seeds, total), endgames.folder(game)
  if seeds < at_start and not ever_thins_out(game) then
    refuse(game, ("in %d random games, no seed left the board before the end"):format(TRIAL_GAMES))
  end
  if not folder then return errors.raise("file", "there is no place for tables: set XDG_DATA_HOME or HOME") end
  errors.check(files.make_folder(folder))
  local tables <close> = endgames.open(game, total, seeds)
  tables:verify()

  local saved = tables:info()
  if saved.seeds < seeds then announce(estimate(game, total, saved.seeds + 1, seeds, request.jobs)) end
  while saved.seeds < seeds do
    local before = saved
    must_add_layer(game, tables, request.jobs, function(step) progress(before.seeds + 1, step.percent, step.sweeps) end)
    saved = tables:info()
    for layer = saved.shape == before.shape and saved.seeds or 0, saved.seeds do
      errors.check(files.write(endgames.path(game, layer), tables:bytes(layer), true))
      collectgarbage()
    end
  end
  return {
    game = game.spec,
    folder = folder,
    seeds = saved.seeds,
    positions = saved.positions,
    exact = saved.exact,
    bytes = saved.bytes,
    holds = not saved.by_score and "distance" or saved.stops_early and "winner" or "margin",
  }
end

return builder
