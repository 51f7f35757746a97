-- An analysis and a review, as text.
local layout = require "sower.base.layout"
local review = require "sower.analysis.review"
local solution = require "sower.view.solution"
local text = require "sower.base.text"

local judgement = {}

local MAX_LINE = 12 -- moves

local function worth(choice)
  if choice.wins_in then return "wins in " .. text.count(choice.wins_in, "move") end
  if choice.loses_in then return "loses in " .. text.count(choice.loses_in, "move") end
  if choice.wins or choice.loses then
    return (choice.wins and "wins" or "loses") .. (choice.by and " by " .. choice.by or "")
  end
  return choice.proven and "draws" or ("%+.1f"):format(choice.value)
end

---@param game sower.Game
---@param board sower.Picture
---@param choices sower.Choices
---@return string
function judgement.analysis(game, board, choices)
  local rows = { { "Move", "Value", "Line" } }
  for i, choice in ipairs(choices) do
    local value = (board.scores or choice.proven) and worth(choice) or "open"
    rows[i + 1] = { choice.move, value, table.concat(choice.line, " ", 1, math.min(#choice.line, MAX_LINE)) }
  end
  local reach = ("%s (%d positions)"):format(text.count(choices.depth, "turn"), choices.nodes)
  local key = ("A value estimates %s's lead in seeds, after %s."):format(text.capital(board.turn or ""), reach)
  if not board.scores then
    key = ("A move is open if no forced result was found in %s."):format(reach)
  elseif game.plan.players == 1 then
    key = ("A bare number estimates the score after %s."):format(text.count(choices.depth, "move"))
  end
  local known = choices.verdict
  local head = known and known.winner and solution.outcome(known) .. " with best play.\n" or ""
  return ("%s%s\n%s\nOnly `wins`, `loses` and `draws` are proven."):format(head, layout.columns(rows, "  "), key)
end

local MARKS = { ["lets go"] = "?? lets a forced win go", loses = "?? loses by force" }

---@param remarks sower.Remark[]
---@param moves integer how many were reviewed
---@return string
function judgement.review(remarks, moves)
  local rows, mistakes = {}, 0
  for i, remark in ipairs(remarks) do
    local mark, other = MARKS[remark.kind], ("better: %s (%s)"):format(remark.best.move, worth(remark.best))
    if remark.kind == "costs" then
      mark = ("%s costs %.1f"):format(remark.cost >= 2 * review.MISTAKE and "??" or "?", remark.cost)
    elseif remark.kind == "unclear" then
      mark, other = worth(remark.played), ("%s (%s) may or may not hold"):format(remark.best.move, worth(remark.best))
    end
    rows[i] = { "move " .. remark.number, text.capital(remark.side), remark.played.move, mark, other }
    mistakes = mistakes + (remark.kind == "unclear" and 0 or 1)
  end
  return ("%s%s in %s.\nA mistake is proven to change the result, or seems to cost %d seeds or more."):format(
    rows[1] and layout.columns(rows, "  ") .. "\n" or "",
    text.count(mistakes, "mistake"),
    text.count(moves, "move"),
    review.MISTAKE
  )
end

return judgement
