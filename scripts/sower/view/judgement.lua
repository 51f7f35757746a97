-- The reasons for a move, an analysis and a review, as text.
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local review = require "sower.analysis.review"
local solution = require "sower.view.solution"
local swings = require "sower.view.swings"
local text = require "sower.base.text"

local judgement = {}

local MAX_LINE = 12 -- moves

local function worth(choice)
  if choice.share and not choice.proven then return ("%.0f%%"):format(100 * choice.share) end
  if choice.wins_in then return "wins in " .. text.count(choice.wins_in, "move") end
  if choice.loses_in then return "loses in " .. text.count(choice.loses_in, "move") end
  if choice.wins or choice.loses then
    return (choice.wins and "wins" or "loses") .. (choice.by and " by " .. choice.by or "")
  end
  return choice.proven and "draws" or ("%+.1f"):format(choice.value)
end

local function haul_words(game, haul)
  local from = #haul.from > 4 and text.count(#haul.from, "hole") or text.series(haul.from, "and")
  return ("%s from %s"):format(text.count(haul.count, game.plan.piece), from)
end

local function because(why) return why and (" (%s)"):format(why) or "" end

---@type table<string, fun(reason: sower.Reason, game: sower.Game): string>
local REASONS = {}

function REASONS.only() return "It is the only legal move." end

function REASONS.quiet() return "It captures nothing yet, but it leaves the best position that the search found." end

function REASONS.wins(reason)
  if reason.count == 1 then return "It wins the game at once." end
  return ("It wins by force%s."):format(reason.count and ", in " .. text.count(reason.count, "move") or "")
end

function REASONS.loses() return "Every move loses against best play, and this one resists the most." end

function REASONS.captures(reason, game)
  return ("It captures %s%s."):format(haul_words(game, reason.haul), because(reason.haul.why))
end

function REASONS.gains(reason) return ("It adds %d to the score."):format(reason.count) end

function REASONS.again(reason) return ("It earns another move%s."):format(reason.why and ": " .. reason.why or "") end

function REASONS.saves(reason, game)
  local haul, side = assert(reason.haul), text.capital(reason.haul.side)
  return ("It saves %ss: after %s, %s could capture %s with %s, but after this move %s."):format(
    game.plan.piece,
    reason.via[1],
    side,
    haul_words(game, haul),
    haul.move,
    reason.count == 0 and "nothing" or "at most " .. reason.count
  )
end

function REASONS.prepares(reason, game)
  local lead = reason.via[1] and ("if play goes %s, then"):format(table.concat(reason.via, " ")) or "next"
  return ("It prepares a capture: %s %s takes %s."):format(lead, reason.haul.move, haul_words(game, reason.haul))
end

---@param game sower.Game
---@param reasons sower.Reason[]
---@return string[] sentences
function judgement.reasons(game, reasons)
  return lists.map(reasons, function(reason) return REASONS[reason.kind](reason, game) end)
end

---A sentence on where a move that is not the best would lead.
---@param game sower.Game
---@param side string
---@param choice sower.Choice
---@param in_seeds boolean
---@return string
function judgement.outlook(game, side, choice, in_seeds)
  if choice.proven then return ("With best play %s %s."):format(choice.move, worth(choice)) end
  if not in_seeds or game.plan.players == 1 or choice.share then return "There is a better move." end
  local lead = math.floor(math.abs(choice.value) + 0.5)
  local standing = lead == 0 and "level"
    or ("%s %s"):format(text.count(lead, game.plan.piece), choice.value > 0 and "ahead" or "behind")
  return ("%s would be about %s, and can do better."):format(text.capital(side), standing)
end

---@param game sower.Game
---@param board sower.Picture
---@param found sower.Analysis
---@return string
function judgement.analysis(game, board, found)
  local rows = { { "Move", "Value", "Line" } }
  for i, choice in ipairs(found.choices) do
    local value = (board.scores or choice.proven or choice.share) and worth(choice) or "open"
    rows[i + 1] = { choice.move, value, table.concat(choice.line, " ", 1, math.min(#choice.line, MAX_LINE)) }
  end
  local reach = ("%s (%d positions)"):format(text.count(found.depth, "turn"), found.nodes)
  local key = ("A value estimates %s's lead in seeds, after %s."):format(text.capital(board.turn or ""), reach)
  if found.choices[1].share then
    return ("%s\nA value estimates the chance that %s wins."):format(
      layout.columns(rows, "  "),
      text.capital(board.turn or "")
    )
  elseif not board.scores then
    key = ("A move is open if no forced result was found in %s."):format(reach)
  elseif game.plan.players == 1 then
    key = ("A bare number estimates the score after %s."):format(text.count(found.depth, "move"))
  end
  local known = found.verdict
  local head = known and known.winner and solution.outcome(known) .. " with best play.\n" or ""
  return ("%s%s\n%s\nOnly `wins`, `loses` and `draws` are proven."):format(head, layout.columns(rows, "  "), key)
end

local MARKS = { ["lets go"] = "?? lets a forced win go", loses = "?? loses by force" }

---@param remark sower.Remark
---@return string mark such as "? costs 4.1"
---@return string alternative such as "better: c1 (+2.0)"
function judgement.remark(remark)
  local best = ("%s (%s)"):format(remark.best.move, worth(remark.best))
  if remark.kind == "unclear" then return worth(remark.played), best .. " may or may not hold" end
  if MARKS[remark.kind] then return MARKS[remark.kind], "better: " .. best end
  local cost = remark.best.share and "leaves " .. worth(remark.played) or ("costs %.1f"):format(remark.cost)
  return (remark.cost >= 2 * review.MISTAKE and "?? " or "? ") .. cost, "better: " .. best
end

-- The gravest, in the order of the game.
local function worst_of(remarks, most)
  local function gravity(remark) return remark.kind == "costs" and remark.cost or MARKS[remark.kind] and math.huge or 0 end
  local sorted = lists.copy(remarks)
  table.sort(
    sorted,
    function(a, b) return gravity(a) > gravity(b) or gravity(a) == gravity(b) and a.index < b.index end
  )
  sorted = table.move(sorted, 1, math.min(most, #sorted), 1, {})
  table.sort(sorted, function(a, b) return a.index < b.index end)
  return sorted
end

---@param game sower.Game
---@param found sower.Review
---@param style sower.Style
---@param most? integer mistakes to list
---@return string
function judgement.review(game, found, style, most)
  local rows, mistakes = {}, 0
  for _, remark in ipairs(found.remarks) do
    mistakes = mistakes + (remark.kind == "unclear" and 0 or 1)
  end
  for i, remark in ipairs(worst_of(found.remarks, most or math.huge)) do
    rows[i] = { "move " .. remark.number, text.capital(remark.side), remark.played.move, judgement.remark(remark) }
  end
  return ("%s\n%s%s in %s.%s\n%s"):format(
    swings.draw(found, ({ "", "North" })[game.plan.players] or "Others", style),
    rows[1] and "\n" .. layout.columns(rows, "  ") .. "\n" or "",
    text.count(mistakes, "mistake"),
    text.count(#found.points - 1, "move"),
    #rows < #found.remarks and " These are the worst; `review all` lists them all." or "",
    game.plan.players > 2 and "A mistake seems to lower the mover's prospects by 15 points or more."
      or ("A mistake is proven to change the result, or seems to cost %d seeds or more."):format(review.MISTAKE)
  )
end

return judgement
