-- How the lead goes during a game: how often it changes, and how early the winner has it.
local estimates = require "sower.analysis.study.estimates"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"

local course = {}

local TENTHS, MAX_MOVES = 10, 10000

local function score(state, seat) return state:score(seat) end

-- What a seat leads by: its score or, in a game that keeps none, the seeds in its holes and reserve.
local measure_of = lists.remembered(function(game)
  local owned = {}
  for _, seat in ipairs(game.plan.seats) do
    owned[seat] = game:start():holes(seat)
  end
  local function holding(state, seat)
    local seeds = state:reserve(seat)
    for _, hole in ipairs(owned[seat]) do
      seeds = seeds + state:seeds(hole)
    end
    return seeds
  end
  return picture.of(game, game:start()).scores and score or holding
end)

-- Who leads after each turn, or false for nobody. After the last, that is the winner.
local function leaders_of(game, moves)
  local state, measure, seats, leaders = game:start(), measure_of(game), game.plan.seats, {}
  local mover = state:turn()
  for _, move in ipairs(moves) do
    local turn = state:play(move):turn()
    if turn == "chance" then turn = mover end -- lots are part of the turn before them
    if turn and turn ~= mover and mover ~= "chance" then
      local leader, most = false, -math.huge ---@type string|false, number
      for i = 1, #seats do
        local own = measure(state, seats[i])
        if own >= most then
          leader, most = own > most and seats[i], own
        end
      end
      leaders[#leaders + 1] = leader
    end
    mover = turn
  end
  leaders[#leaders + 1] = state:winner() ~= "draw" and state:winner()
  return state:over() and leaders
end

---One game's counts, all whole numbers so that they add up alike in any order. An unfinished game
---and a solitaire have none.
---@param game sower.Game
---@param moves string[]
---@return table
function course.of(game, moves)
  local leaders = game.plan.players > 1 and #moves <= MAX_MOVES and leaders_of(game, moves)
  if not leaders then return {} end
  local turns, winner, changes, last, undecided = #leaders, leaders[#leaders], 0, nil, 0
  for turn, leader in ipairs(leaders) do
    changes, last = changes + (leader and last and leader ~= last and 1 or 0), leader or last
    if leader ~= winner then undecided = turn end
  end
  local counts = { games = 1, changes = changes, changes_squared = changes * changes }
  if not winner then return counts end
  local halfway = leaders[(turns + 1) // 2]
  counts.won, counts.comebacks = 1, halfway and halfway ~= winner and 1 or 0
  counts.decided = 1000 * (undecided + 1) // turns -- thousandths of the game
  counts.decided_squared = counts.decided * counts.decided
  for tenth = 1, TENTHS - 1 do
    counts["ahead " .. tenth] = leaders[(turns * tenth + TENTHS - 1) // TENTHS] == winner and 1 or 0
  end
  return counts
end

---@class sower.Course
---@field games integer how many were followed
---@field lead_changes { value: number, low: number?, high: number? } in a game
---@field comebacks? { value: number, low: number, high: number } the share of winners who were behind at halfway
---@field decided? { value: number, low: number?, high: number? } the share of the game gone when the winner took the lead for good
---@field winner_ahead? number[] the share of winners who led after each tenth of the game

---@param counts table the sum of some games' counts
---@param weight number what each is worth as evidence
---@return sower.Course?
function course.figures(counts, weight)
  if not counts.games then return nil end
  local figures = { games = counts.games }
  figures.lead_changes = estimates.mean(counts.changes, counts.changes_squared, counts.games, weight)
  if not counts.won then return figures end
  local value, low, high = estimates.share(counts.comebacks, counts.won, weight)
  figures.comebacks, figures.winner_ahead = { value = value, low = low, high = high }, {}
  figures.decided = estimates.mean(counts.decided / 1e3, counts.decided_squared / 1e6, counts.won, weight)
  figures.decided.high = figures.decided.high and math.min(1, figures.decided.high)
  for tenth = 1, TENTHS do
    figures.winner_ahead[tenth] = estimates.share(counts["ahead " .. tenth] or counts.won, counts.won, weight)
  end
  return figures
end

return course
