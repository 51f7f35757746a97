-- What a session's events and snapshots mean, as plain sentences that every face can show.
-- Moves are told by story.lua.
local judgement = require "sower.view.judgement"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"
local story = require "sower.view.story"
local text = require "sower.base.text"

local news = {}

---@type table<string, fun(event: table, game: sower.Game, now: sower.Snapshot): string[]>
local tell = {}

function tell.undone(event)
  return { event.count == 0 and "The game goes on." or ("Took back %s."):format(text.count(event.count, "move")) }
end

function tell.settled(event, game) return (story.lines(game, event.steps, "")) end

function tell.loaded(event, game, now)
  return {
    ("Loaded %s of %s."):format(text.count(#now.moves, "move"), game.name),
    event.notice and text.safe(event.notice),
  }
end

function tell.reloaded(event, game)
  local parting, sentences = event.parting, { ("Reloaded %s."):format(game.name) }
  if not parting then return sentences end
  local where = parting.move and ("at move %d, %s: %s"):format(parting.number, parting.move, text.safe(parting.why))
    or "before move 1: they start from another position"
  local advice = "The game stands just before that; `redo` plays on under the new rules, with %s to come."
  sentences[2] = ("The new rules part from this game %s."):format(where)
  sentences[3] = advice:format(text.count(event.left, "move"))
  return sentences
end

function tell.decided(event)
  local sentence = "%s is certain to win, with a lead of %d and only %d left to take."
  return { sentence:format(sides.title(event.winner), event.lead, event.left) }
end

function tell.skipped(event) return { ("Sower played the last %s."):format(text.count(event.count, "move")) } end

function tell.branched(event) return { ("That starts side line %d. The game itself is kept."):format(event.line) } end

function tell.forgotten(event) return { ("Side line %d is deleted."):format(event.line) } end

function tell.returned() return { "Back to the game." } end

function tell.hinted(event, game)
  return lists.append({ ("Try %s."):format(event.move) }, judgement.reasons(game, event.reasons))
end

function tell.solved(event, game)
  local reply = event.reply or table.concat(judgement.reasons(game, event.reasons or {}), " ")
  if event.best then reply = ("That is about as good as %s, which the search likes best."):format(event.best) end
  return { text.trim("Well done. " .. reply) }
end

function tell.missed(event, game)
  local choice, fault = event.choice, "That is not the move that is wanted here."
  if choice then
    local answer = choice.line[2]
      and event.after.turn ~= event.side
      and ("The answer would be %s. "):format(choice.line[2])
    fault = ("%s%s"):format(answer or "", judgement.outlook(game, event.side, choice, event.after.scores ~= nil))
  end
  return { event.nudge or fault .. " Try again." }
end

function tell.completed(event, game)
  local lessons = ("That was the last lesson, so you are ready to play %s."):format(game.name)
  return { event.what == "lesson" and lessons or "That was the last mistake." }
end

---@param game sower.Game
---@param event table
---@param now sower.Snapshot
---@return string[] sentences none, for an event that needs no words
function news.sentences(game, event, now) return tell[event.kind] and tell[event.kind](event, game, now) or {} end

---"Lesson 2 of 9: Sowing"
---@param task sower.Task
---@return string
function news.heading(task)
  if task.kind == "puzzle" then return ("Puzzle, level %d"):format(task.number) end
  return ("%s %d of %d: %s"):format(task.kind == "retry" and "Mistake" or "Lesson", task.number, task.count, task.title)
end

---Where in the game or its side lines the position on the table is, and what was played from it.
---@param now sower.Snapshot
---@param spelt? string that move, in another notation than Sower's
---@return string? sentence nil if the game itself, a lesson or a puzzle is on the table
function news.whereabouts(now, spelt)
  local away, move = now.away, spelt or now.ahead[1]
  if not (away and away.line) then return nil end
  local place = ("Move %d of %s"):format(away.number, away.line == 0 and "the game" or "side line " .. away.line)
  if not move then return place .. "." end
  local note = ""
  for _, remark in ipairs(away.line == 0 and now.review and now.review.remarks or {}) do
    if remark.index == #now.moves + 1 then note = (" (%s)"):format((judgement.remark(remark))) end
  end
  return ("%s. From here %s played %s%s."):format(place, sides.title(now.board.turn), move, note)
end

return news
