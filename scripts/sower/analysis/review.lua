-- Goes through a game and finds how it swung, and its mistakes.
local certainty = require "sower.analysis.certainty"
local judge = require "sower.analysis.judge"
local numbers = require "sower.records.numbers"
local picture = require "sower.game.picture"

local review = {}

review.MISTAKE = 3 -- the least cost in seeds that counts

local NODES = 200000

---@class sower.Remark
---@field kind "lets go"|"loses"|"costs"|"unclear" the last is not counted as a mistake: the move
---loses a game that looked no worse than level, but all the other moves may lose too
---@field cost? number
---@field index integer of the move, in the game's list
---@field number integer as `history` shows it
---@field side string
---@field played sower.Choice
---@field best sower.Choice
---@field choices sower.Choice[] all the legal moves
---@field sound string[] those that are about as good as the best, which is first

---How the game stood at one position.
---@class sower.Point
---@field number integer of the move that is due
---@field lead number South's; it is never beyond the review's `scale`
---@field winner? string if the result is known

---@class sower.Review
---@field points sower.Point[] the start, and then the position after each move
---@field remarks sower.Remark[]
---@field scale number the lead at the edge of a graph
---@field in_seeds boolean false if a lead has no unit: the game keeps no scores, or is for more than two

-- To say that a move changed the result takes a proof for both moves. A search that finds no win
-- after a move has not shown that the win is gone, and one that finds no loss has not shown safety.
local function compare(best, played)
  if best.loses or played.wins then return nil end
  if best.wins then return played.proven and "lets go" or nil end
  if played.loses then return best.proven and "loses" or best.value > -review.MISTAKE and "unclear" or nil end
  local cost = best.value - played.value
  return cost >= review.MISTAKE and "costs" or nil, cost
end

local function remark_on(move, choices, in_seeds)
  local best, remark, sound = choices[1], nil, {}
  for _, choice in ipairs(choices) do
    local kind, cost = compare(best, choice)
    local is_sound = choice.wins or not (kind or best.wins) and (cost or 0) < review.MISTAKE / 2
    sound[#sound + 1] = is_sound and choice.move or nil
    if choice.move == move and kind and (in_seeds or choice.proven or choice.share) then
      remark = { kind = kind, cost = cost, played = choice, best = best, choices = choices, sound = sound }
    end
  end
  return remark
end

-- A value is the mover's. Among three or more, another's lead says nothing of South's.
local function point_for(best, side, game)
  local other = game.plan.players <= 2 and (side == "south" and "north" or "south") or nil
  if best.proven then return { lead = 0, winner = best.wins and side or not best.loses and "draw" or other } end
  return { lead = side == "south" and best.value or other and -best.value }
end

-- Fills in the positions that were not judged, and gives a known result the whole height of the graph.
local function scale_of(points, in_seeds)
  local scale = in_seeds and review.MISTAKE or 1
  for i = #points - 1, 1, -1 do
    if not points[i].lead then
      points[i].lead, points[i].winner = points[i + 1].lead, points[i + 1].winner
    end
    scale = math.max(scale, math.ceil(math.abs(points[i].lead)))
  end
  scale = math.max(scale, math.ceil(math.abs(points[#points].lead)))
  for _, point in ipairs(points) do
    if point.winner and point.winner ~= "draw" then point.lead = point.winner == "south" and scale or -scale end
  end
  return scale
end

---@param saved sower.Record
---@param progress fun(share: number)
---@return sower.Review
function review.run(saved, progress)
  local game, state, number, points, remarks = saved.game, saved.start:copy(), numbers(saved), {}, {}
  local in_seeds = picture.of(game, state).scores ~= nil and game.plan.players <= 2
  local bench <close> = judge.open(game, true)
  for i = 1, #saved.moves + 1 do
    progress(i / (#saved.moves + 1))
    local side, move = state:turn(), saved.moves[i]
    local winner = state:winner() or (certainty.of(game, state) or {}).winner
    if winner or side == "chance" or move == "pass" then
      points[i] = { lead = winner and 0, winner = winner }
    else
      local choices = bench.weigh(state, { nodes = NODES }).choices
      local remark = remark_on(move, choices, in_seeds)
      points[i], remarks[#remarks + 1] = point_for(choices[1], side, game), remark
      if remark then
        remark.index, remark.number, remark.side = i, number[i], side
      end
    end
    points[i].number, points[i].lead = number[i], points[i].lead or not move and 0 or nil
    if move then state:play(move) end
  end
  return { points = points, remarks = remarks, scale = scale_of(points, in_seeds), in_seeds = in_seeds }
end

return review
