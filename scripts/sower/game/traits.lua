-- Describes a loaded game for the index. Its mechanics are found from the board that it declares, the
-- shared files that it requires and what happens in some moves of play, so that no file has to list them.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"

local traits = {}

---@class sower.Listing
---@field id string what loads it
---@field name string
---@field aliases string[]
---@field people string
---@field region string
---@field source string
---@field rows integer
---@field columns integer
---@field players integer
---@field mechanics string[]
---@field files string[] the paths of the rule files that it is made of
---@field featured? boolean
---@field is_users? boolean

traits.MECHANICS = {
  ["one-lap"] = "a move is one handful of seeds",
  relay = "sowing goes on from the hole where the last seed fell",
  ["pussa-kanawa"] = "sowing goes on from the hole after the last seed",
  ["either-way"] = "a player may choose the direction",
  ["store-sowing"] = "seeds are sown into a store",
  ["extra-move"] = "a player may sow again in the same turn",
  chain = "a capture runs back along the holes just sown",
  fours = "a hole that reaches four is captured during a lap",
  resowing = "captured seeds are sown again",
  ["extra-takes"] = "a player chooses holes to capture",
  ["claimed-holes"] = "a player can claim a hole during play",
  rounds = "the holes are refilled for further rounds",
  ["closed-holes"] = "holes can drop out of play",
  ["won-holes"] = "holes change owner between rounds",
  reserve = "seeds wait off the board",
  pieces = "there is more than one kind of piece",
  chance = "lots are drawn",
  solitaire = "a game for one",
  ["more-players"] = "a game for three or more",
}

local MOVES_PLAYED = 200

local function are_neighbours(a, b) return #a == #b and a:sub(2) == b:sub(2) and math.abs(a:byte() - b:byte()) == 1 end

-- Counts what the events of one move show. Returns whether it sowed, and did not also fill holes.
local function notice(events, seen, is_board_cleared)
  local last, before, is_filling = nil, { hand = 0 }, false
  local function add(name) seen[name] = (seen[name] or 0) + 1 end
  for _, event in ipairs(events) do
    local kind = event.kind
    if kind == "seize" then
      add "resowing"
    elseif (kind == "lap" or kind == "lift") and last and before.hand == 0 then
      add(event.from == last and "relay" or "pussa-kanawa")
    elseif kind == "capture" and event.hand > 0 and event.count == 4 then
      add "fours"
    elseif kind == "capture" and before.kind == "capture" and before.from == last and not is_board_cleared then
      local is_alike = tostring(event.why):gsub("%d", "") == tostring(before.why):gsub("%d", "")
      if is_alike and are_neighbours(event.from, last) then add "chain" end
    end
    if kind == "lap" or kind == "drop" then last = event.to end
    if last and last:find "store" then add "store-sowing" end
    before, is_filling = event, is_filling or kind == "move" and event.from:find "store" ~= nil
  end
  return last ~= nil and not is_filling
end

local function is_cleared(events)
  for _, event in ipairs(events) do
    if event.kind == "finish" or event.kind == "capture" and tostring(event.state):find "^[0,/-]* " then return true end
  end
  return false
end

local function watch(game, found)
  local state, number, sower, seen = game:start(), 1, nil, {}
  game:interpret()
  for _ = 1, MOVES_PLAYED do
    if state:over() then state = game:start() end
    local moves, mover = state:moves(), state:turn()
    number = number * 48271 % 0x7fffffff
    local move, listed = moves[number % #moves + 1], table.concat(moves, " ") .. " "
    if listed:find "(%l+%d+)%+ .-%f[%l]%1%- " then found["either-way"] = true end
    if move:find "^x%l+%d" then found["extra-takes"] = true end
    local events
    events, state = game:events(state, move)
    local is_last = is_cleared(events)
    local has_sown = notice(events, seen, is_last)
    if has_sown and sower == mover and game.plan.players > 1 then found["extra-move"] = true end
    sower = has_sown and not is_last and state:turn() == mover and mover or nil
  end
  -- A lap of one kind can pass for the other by accident.
  local laps = (seen.relay or 0) + (seen["pussa-kanawa"] or 0)
  for name, count in pairs(seen) do
    found[name] = name ~= "relay" and name ~= "pussa-kanawa" or count * 20 > laps
  end
end

local function mechanics_of(game, files)
  local plan = game.plan
  local found = {
    ["store-sowing"] = plan.sow_stores,
    ["closed-holes"] = plan.closed ~= nil,
    reserve = plan.reserves,
    pieces = plan.pieces and #plan.pieces > 0,
    chance = plan.lots ~= nil,
    solitaire = plan.players == 1,
    ["more-players"] = plan.players > 2,
  }
  for _, path in ipairs(files) do
    local name = path:match "^rules/%l+/(.+)%.lua$"
    if name == "rounds" or name == "won-holes" then found[name] = true end
  end
  for _, mark in ipairs(plan.marks) do
    if mark.kind == "side" and mark.name ~= "holder" then found["claimed-holes"] = true end
  end
  -- A user's game may fail in play, and is listed all the same.
  local played, problem = errors.try(watch, game, found)
  if not played and problem.kind == "interrupted" then errors.throw(problem) end
  found["one-lap"] = played and not (found.relay or found["pussa-kanawa"])
  local names = {}
  for _, name in ipairs(lists.sorted_keys(found)) do
    names[#names + 1] = found[name] and name or nil
  end
  return names
end

---@param game sower.Game it stays in the interpreter after this
---@return sower.Listing
function traits.entry(game)
  local files = lists.sorted_keys(game.script.sources)
  return {
    id = game.id,
    name = game.name,
    aliases = game.about.aliases,
    people = game.about.people,
    region = game.about.region,
    source = game.about.source,
    rows = game.plan.rows,
    columns = game.plan.columns,
    players = game.plan.players,
    mechanics = mechanics_of(game, files),
    files = files,
    is_users = not game.script.source.bundled or nil,
  }
end

return traits
