-- Hints, the value of every move, and a review of the game, all from alpha-beta on the score.
local Bot = require "sower.players.bot"
local Session = require "sower.session.session"
local core = require "sower.core"
local errors = require "sower.base.errors"
local layout = require "sower.base.layout"
local native = require "sower.compiler.native"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local analysis = {}

local MEMORY, REVIEW_NODES, MISTAKE = 32, 200000, 3

local function playable(session)
  if session:over() then errors.fail "the game is over" end
  return session.state
end

local function value_text(choice)
  if choice.wins_in then return "wins in " .. text.count(choice.wins_in, "move") end
  if choice.loses_in then return "loses in " .. text.count(choice.loses_in, "move") end
  return choice.proven and choice.value == 0 and "draws" or ("%+d"):format(choice.value)
end

---@param session sower.Session
function analysis.hint(session)
  local state, bot =
    playable(session), Bot.load(Session.best_bot(session.game) .. ":level=4", session.game, session.seed)
  bot:prepare(false)
  local move = bot:move(state, { time = 1000 })
  bot:close()
  out.say("Try %s. `preview %s` shows what it does.", out.paint("bold", move), move)
end

---@param session sower.Session
---@param rest string
function analysis.analyse(session, rest)
  local state, time = playable(session), rest == "" and 1000 or tonumber(rest)
  if not time or time <= 0 then errors.fail "write `analyse`, or `analyse 5000` to think for 5000 milliseconds" end
  native.prepare(session.game, true)
  local search = core.search("alphabeta", MEMORY, state)
  local found, rows = search:run(state, { time = time, all = true }), { { "Move", "Value", "Line" } }
  search:close()
  for i, choice in ipairs(found) do
    rows[i + 1] = { choice.move, value_text(choice), table.concat(choice.line, " ", 1, math.min(#choice.line, 12)) }
  end
  out.say(layout.columns(rows, "  "))
  if session.game.plan.players == 1 then
    return out.say("A bare number is the score after %s.", text.count(found.depth, "move"))
  end
  out.say(
    "A value is %s's lead in score after %s (%d positions).",
    text.capital(state:turn()),
    text.count(found.depth, "turn"),
    found.nodes
  )
end

local function mistake(best, played)
  if best.wins_in and not played.wins_in then return "?? lets a forced win go" end
  if played.loses_in and not best.loses_in then return "?? loses by force" end
  local cost = not (best.wins_in or best.loses_in) and best.value - played.value or 0
  return cost >= MISTAKE and ("%s costs %d"):format(cost >= 2 * MISTAKE and "??" or "?", cost)
end

---@param session sower.Session
function analysis.review(session)
  if #session.moves == 0 then errors.fail "no move has been played yet" end
  native.prepare(session.game, true)
  local state, progress, rows = session.start:copy(), out.progress(), {}
  local search = core.search("alphabeta", MEMORY, state)
  for i, move in ipairs(session.moves) do
    progress(i / #session.moves, "reviewing")
    local found = search:run(state, { nodes = REVIEW_NODES, all = true })
    for _, choice in ipairs(found) do
      local mark = choice.move == move and mistake(found[1], choice)
      if mark then
        rows[#rows + 1] = {
          "move " .. i,
          text.capital(state:turn() or ""),
          move,
          mark,
          ("better: %s (%s)"):format(found[1].move, value_text(found[1])),
        }
      end
    end
    state:play(move)
  end
  search:close()
  progress()
  if #rows > 0 then out.say(layout.columns(rows, "  ")) end
  out.say(
    "%s in %s.\nA mistake costs %d or more in score, or changes the result.",
    text.count(#rows, "mistake"),
    text.count(#session.moves, "move"),
    MISTAKE
  )
end

return analysis
