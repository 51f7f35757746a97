-- What the solver works with: its memo, endgame tables, and a net that orders moves. Each starts as
-- next to nothing and grows with the nodes searched, so a small problem pays for no set-up, and a
-- large one spends a steady share of its time on it.
local builder = require "sower.analysis.tables"
local endgames = require "sower.players.endgames"
local errors = require "sower.base.errors"
local system = require "sower.system"

---@class sower.Equipment
---@field game sower.Game
---@field state sower.State
---@field limits sower.SolveLimits
---@field plan { total: integer, by_margin: boolean, blind: boolean, bounded: boolean?, uses_quiet: boolean, memory: integer? }
---@field solver? sower.Solver
---@field carried? string a digest that the next solver starts from
---@field tables? sower.Tables
---@field worth integer of all the pieces, which no margin can exceed
---@field can_build boolean
---@field thins_out? boolean the search has seen seeds leave the board
---@field guide? sower.Net
---@field trained_at integer nodes
local Equipment = {}
Equipment.__index = Equipment

local FIRST_MEMO, GROWTH, NODES_A_RECORD = 4, 4, 4 -- MiB at first
local TABLES_SHARE = 1 / 3 -- of the memory
local SCRATCH = 3 -- times its own size that a layer may take while it is built
local FIRST_TABLES, FIRST_GUIDE = 20000, 2000000 -- nodes
local FIRST_GAMES, GUIDE_GROWTH = 30000, 32 -- of training, which doubles when the nodes grow so many times
local MOST_DIGEST = 64 -- MiB
local MOST_WORTH = 15000 -- with kinds of piece; the memo holds the difference of two margins

-- The pieces in a position, and no less than they would add up to in one store.
local function count_pieces(game, state)
  local aside = state:reserve "south" + state:reserve "north" + state:out()
  local total = select(2, endgames.seeds(state)) + aside
  local worth = total
  for _, kind in ipairs(game.plan.pieces) do
    local stored, loose = state:pieces("south")[kind.name] + state:pieces("north")[kind.name], aside
    for _, hole in ipairs(state:holes()) do
      loose = loose + state:pieces(hole)[kind.name]
    end
    total, worth = total - (kind.value - 1) * stored, worth + math.max(0, kind.value - 1) * loose
  end
  return total, worth
end

---@param game sower.Game
---@param state sower.State
---@param limits sower.SolveLimits
---@return sower.Equipment
function Equipment.new(game, state, limits)
  local total, worth = count_pieces(game, state)
  if game.plan.pieces[1] and worth > MOST_WORTH then
    errors.fail(
      "the pieces of %s may be worth %d in all, and `solve` can count only to %d",
      game.name,
      worth,
      MOST_WORTH
    )
  end
  local plan = { total = total, by_margin = game.plan.players == 2, blind = true, memory = 0 }
  plan.bounded, plan.uses_quiet = game.facts.scores_only_count, endgames.identity(game).uses_quiet
  local self = setmetatable({ game = game, state = state, limits = limits, plan = plan, trained_at = 0 }, Equipment)
  self.worth, self.can_build = worth, not endgames.obstacle(game)
  if self.can_build then
    local tables, damaged = endgames.open(game, total, (endgames.seeds(state)))
    tables:verify()
    endgames.warn(game, damaged or tables:info().damaged)
    self.tables = tables
  end
  return self
end

---What the memo would take longest to find again.
---@return string
function Equipment:digest()
  if not self.solver then return self.carried or "" end
  return self.solver:digest(math.min(self.plan.memory << 17, MOST_DIGEST << 20))
end

---Gives up an assumption of the plan, and all that rested on it.
---@param assumption "by_margin"|"blind"
function Equipment:drop(assumption)
  local old = self.solver
  self.solver, self.carried = nil, nil
  self.plan[assumption] = false
  if old then old:close() end
end

-- Each part has a function that gives the nodes at which it is due to grow, and one that grows it.

local function most_memo(self) return math.max(1, math.floor(self.limits.memory * (1 - TABLES_SHARE))) end

local function memo_due(self)
  if not self.solver then return 0 end
  return self.plan.memory < most_memo(self) and self.solver:records() * NODES_A_RECORD or nil
end

local function grow_memo(self)
  local old = self.solver
  self.carried, self.solver = self:digest(), nil
  if old then old:close() end
  self.plan.memory = math.min(most_memo(self), math.max(FIRST_MEMO, self.plan.memory * (old and GROWTH or 1)))
  local solver = self.game.handle:solver(self.plan)
  solver:absorb(self.carried)
  self.solver, self.carried = solver, nil
  collectgarbage()
end

local function tables_due(self)
  local built = self.can_build and self.thins_out and self.tables:info()
  if not built or built.seeds >= math.min(endgames.seeds(self.state), endgames.MOST_SEEDS) then return nil end
  local positions, bytes = self.tables:size(built.seeds + 1)
  local needs = built.bytes + bytes * (bytes > 2 * positions and 1.0 + SCRATCH or 1)
  return needs <= self.limits.memory * TABLES_SHARE * (1 << 20) and math.max(FIRST_TABLES, built.positions + positions)
    or nil
end

-- Tables cover positions that play never reaches, so rules that fail in them are no reason to give up.
local function grow_tables(self, _, until_time)
  local ok, step = errors.try(
    builder.add_layer,
    self.tables,
    self.limits.jobs,
    function() return system.now() > until_time end
  )
  if not ok and step.kind == "interrupted" then errors.throw(step) end
  self.can_build = ok and not (step and step.obstacle)
end

local function games_for(nodes) return FIRST_GAMES * (nodes / FIRST_GUIDE) ^ math.log(2, GUIDE_GROWTH) end

local function guide_due(self)
  return self.game.plan.players == 2 and math.max(FIRST_GUIDE, self.trained_at * GUIDE_GROWTH) or nil
end

local function grow_guide(self, nodes, until_time)
  local handle, games = self.game.handle, math.floor(games_for(nodes) - games_for(self.trained_at))
  self.guide = self.guide or handle:new_net(self.state, 1)
  local trainer = handle:trainer(self.guide, self.limits.jobs, 1)
  trainer:run(self.state, until_time < math.huge and until_time - system.now() or nil, games)
  trainer:close()
  self.trained_at = nodes
end

---@type function[][]
local PARTS = { { memo_due, grow_memo }, { tables_due, grow_tables }, { guide_due, grow_guide } }

---Grows whatever is due after so many nodes.
---@param nodes integer
---@param until_time number
---@return integer next the count of nodes at which to call this again
function Equipment:grow(nodes, until_time)
  local soonest = math.maxinteger
  for _, part in ipairs(PARTS) do
    local due = part[1](self)
    while due and due <= nodes and (system.now() < until_time or not self.solver) do
      part[2](self, nodes, until_time)
      due = part[1](self)
    end
    soonest = math.min(soonest, due or soonest)
  end
  return soonest
end

---The tables, if the plan can use them.
---@return sower.Tables?
---@return boolean? sees_score their values may depend on the scores
function Equipment:usable_tables()
  local built = self.tables and self.tables:info()
  if built and (built.by_score or not self.plan.by_margin) then return self.tables, built.sees_score end
end

function Equipment:close()
  if self.solver then self.solver:close() end
  if self.tables then self.tables:close() end
end

return Equipment
