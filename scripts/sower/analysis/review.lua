-- Goes through a game and finds its mistakes.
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

-- To say that a move changed the result takes a proof for both moves. A search that finds no win
-- after a move has not shown that the win is gone, and one that finds no loss has not shown safety.
local function compare(best, played)
  if best.loses or played.wins then return nil end
  if best.wins then return played.proven and "lets go" or nil end
  if played.loses then return best.proven and "loses" or best.value > -review.MISTAKE and "unclear" or nil end
  local cost = best.value - played.value
  return cost >= review.MISTAKE and "costs" or nil, cost
end

---@param saved sower.Record
---@param progress fun(share: number)
---@return sower.Remark[]
function review.run(saved, progress)
  local state, number, remarks = saved.start:copy(), numbers(saved), {}
  local keeps_scores = picture.of(saved.game, state).scores
  local bench <close> = judge.open(saved.game)
  for i, move in ipairs(saved.moves) do
    progress(i / #saved.moves)
    local choices = bench.weigh(state, { nodes = NODES })
    for _, played in ipairs(choices) do
      local remark = { index = i, number = number[i], side = state:turn(), played = played, best = choices[1] }
      remark.kind, remark.cost = compare(choices[1], played)
      if played.move == move and remark.kind and (keeps_scores or played.proven) then remarks[#remarks + 1] = remark end
    end
    state:play(move)
  end
  return remarks
end

return review
