-- Positions and events as plain data, which a view can draw without knowing the rules.
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"

local picture = {}

local SAMPLE = 100 -- moves

---@class sower.Picture
---@field line string the position line
---@field turn? string nil once the game is over
---@field winner? string
---@field holes string[] those that the board has, in order
---@field seeds table<string, integer> by hole
---@field marks table<string, table<string, any>> by hole, for those that have any
---@field counters table<string, any>
---@field scores? table<string, integer> by side, unless the game keeps none
---@field reserves? table<string, integer>
---@field pieces? table<string, table<string, integer>> by hole, and by side for its store: how many of each kind
---@field out? integer the seeds that have left the game

---A sower.Event with a picture in place of its state.
---@class sower.Step: sower.Event
---@field board sower.Picture

local function has_scored(state)
  for _, side in ipairs(state:sides()) do
    if state:score(side) > 0 then return true end
  end
  return false
end

local function scores_in_sample(game)
  local state = game:start()
  for i = 1, SAMPLE do
    local moves = state:moves()
    state = moves[1] and state:play(moves[(core.hash(tostring(state)) + i) % #moves + 1]) or game:start()
    if has_scored(state) then return true end
  end
  return false
end

-- A rule file does not say whether it keeps scores, so some random moves are tried, in silence.
-- If they miss a rare score, the stores appear as soon as one holds something.
local keeps_scores = lists.remembered(function(game)
  local _ <close> = game.script:override("print", nil)
  return game.plan.sow_stores or select(2, errors.try(scores_in_sample, game)) ~= false
end)

---@param game sower.Game
---@param state sower.State
---@return sower.Picture
function picture.of(game, state)
  local holes, seeds, marks = state:holes(), {}, {}
  for _, hole in ipairs(holes) do
    local own = game.plan.marks[1] and state:marks(hole)
    seeds[hole], marks[hole] = state:seeds(hole), own and next(own) and own or nil
  end
  local function by(names, count, found)
    for _, name in ipairs(names) do
      found[name] = count(state, name)
    end
    return found
  end
  local seats = game.plan.seats
  return {
    line = tostring(state),
    turn = state:turn(),
    winner = state:winner(),
    holes = holes,
    seeds = seeds,
    marks = marks,
    counters = state:counters(),
    scores = (keeps_scores(game) or has_scored(state)) and by(seats, state.score, {}) or nil,
    reserves = game.plan.reserves and by(seats, state.reserve, {}) or nil,
    pieces = game.plan.pieces[1] and by(holes, state.pieces, by(seats, state.pieces, {})),
    out = game.plan.discards and state:out() or nil,
  }
end

---An event's kind, as a player sees it. A rule captures part of a hole by moving it to a store.
---@param event sower.Event
---@return string
function picture.kind(event)
  local is_taken = event.kind == "move" and event.from:find "%d$" and event.to:find "store$"
  return is_taken and "capture" or event.kind
end

---@param game sower.Game
---@param events sower.Event[]
---@return sower.Step[]
function picture.steps(game, events)
  local steps = {}
  for i, event in ipairs(events) do
    steps[i] = lists.copy(event, { kind = picture.kind(event), board = picture.of(game, event.state) })
    steps[i].state = nil
  end
  return steps
end

---@class sower.Told one move, and what it did
---@field side string
---@field move string
---@field before sower.Picture
---@field steps sower.Step[]
---@field after sower.Picture
---@field [string] any

---@param game sower.Game
---@param state sower.State
---@param events sower.Event[] with `after`, the results of Game:events
---@param after sower.State
---@return sower.Told
function picture.move(game, state, events, after)
  local told = { side = state:turn(), move = after:last_move(), steps = picture.steps(game, events) }
  told.before, told.after = picture.of(game, state), picture.of(game, after)
  return told
end

return picture
