-- The rules, for a program that cannot run them: it sends positions, and learns where each move leads.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"

local questions = {}

questions.MAX_POSITIONS = 10000

---A position as outside programs are told of it.
---@param game sower.Game
---@param state sower.State
---@return { position: string, turn: string?, winner: string?, scores: table<string, integer>, [string]: any }
function questions.describe(game, state)
  local scores = {}
  for _, seat in ipairs(game.plan.seats) do
    scores[seat] = state:score(seat)
  end
  return { position = tostring(state), turn = state:turn(), winner = state:winner(), scores = scores }
end

local function expand(game, line)
  if type(line) ~= "string" then errors.fail "a position is a line of text" end
  local state = line == "start" and game:start() or game:position(line)
  local answer = questions.describe(game, state)
  answer.moves = state:moves()
  answer.outcomes = lists.map(answer.moves, function(move)
    local outcome = questions.describe(game, state:copy():play(move))
    outcome.move, outcome.weight = move, answer.turn == "chance" and game.plan.lots[move] or nil
    return outcome
  end)
  return answer
end

---A bad position spoils only its own answer. Raises if the question as a whole is bad.
---@param game sower.Game
---@param question? table
---@param is_late? fun(): boolean true gives up
---@return table reply
---@return integer outcomes how many it holds
function questions.answer(game, question, is_late)
  local positions, answers, outcomes = (question or {}).positions, {}, 0
  if type(positions) ~= "table" or #positions == 0 and next(positions) then
    errors.fail 'a question looks like {"positions": ["start"]}'
  end
  if #positions > questions.MAX_POSITIONS then
    errors.fail("a question may hold %d positions at most", questions.MAX_POSITIONS)
  end
  for i = 1, #positions do
    if is_late and is_late() then break end
    local ok, answer = errors.try(expand, game, positions[i])
    if not ok and answer.kind == "interrupted" then errors.throw(answer) end
    answers[i], outcomes = ok and answer or { error = tostring(answer) }, outcomes + (ok and #answer.moves or 0)
  end
  return { type = "rules", positions = answers }, outcomes
end

return questions
