-- The commands that need a search. Each starts work in the background, and its event comes from `advance`.
local errors = require "sower.base.errors"
local judge = require "sower.analysis.judge"
local lists = require "sower.base.lists"

---@type table<string, fun(session: sower.Session, command: table)>
local commands = {}

local function choice_is_due(session)
  local game, state = session:unfinished()
  if state:turn() == "chance" then errors.fail "lots are due, so there is no move to choose" end
  return game, state
end

----> hinted { move, side, reasons: sower.Reason[] }. In an exercise it gives the answer.
function commands.hint(session)
  local game, state = choice_is_due(session)
  local function tell(hint) session:emit(lists.copy(hint, { kind = "hinted", side = state:turn() })) end
  local exercise = session.exercise
  if exercise and not exercise.task.solved then
    exercise.helped = true
    return tell { move = exercise.answers[1], reasons = exercise.reasons or {} }
  end
  session:start_work("hint", function()
    local choice = judge.hint(game, state, session.seed)
    return { move = choice.move, reasons = require("sower.analysis.reasons").of(game, state, choice) }
  end, tell)
end

---{ time? } -> analysed: a sower.Analysis
function commands.analyse(session, command)
  local game, state = choice_is_due(session)
  session:start_work("analyse", function()
    local bench <close> = judge.open(game, true)
    return bench.weigh(state, { time = command.time or 1000 })
  end, function(analysis) session:emit(lists.copy(analysis, { kind = "analysed" })) end)
end

----> reviewed { review: sower.Review }
function commands.review(session)
  local function tell(review)
    session.review = review
    session:emit { kind = "reviewed", review = review }
  end
  if #session:whole().moves == 0 then errors.fail "no move has been played yet" end
  if session.review then return tell(session.review) end
  local function job(progress) return require("sower.analysis.review").run(session:record(), progress) end
  session:start_work("review", job, tell, true)
end

----> skipped { count }. Plays the rest of a game whose result is certain.
function commands.finish(session)
  local game, state = session:unfinished()
  if not session.decided then errors.fail "the result is not certain yet" end
  local function job() return require("sower.analysis.certainty").play_out(game, state, session.seed) end
  session:start_work("finish", job, function(moves)
    local last = state:copy()
    for _, move in ipairs(moves) do
      last:play(move)
    end
    session:dismiss(session.thinking)
    session:branch(#session.moves)
    session.comments[#session.moves] = session.comments[#session.moves]
      or "The result is certain; Sower played the rest."
    session.state, session.moves, session.changed, session.review = last, lists.append(session.moves, moves), true, nil
    session:emit { kind = "skipped", count = #moves }
  end)
end

return commands
