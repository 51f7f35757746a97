-- Commands for learning a game, and for going through one that has been played.
local Group = require "sower.faces.prompt.group"
local errors = require "sower.base.errors"
local input = require "sower.faces.prompt.input"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local group = Group.new "Learning and reviewing"

local REVIEW_HEIGHT = 15 -- lines of a review besides its mistakes

local function count_in(rest, usage)
  local number = rest:find "^%d%d?%d?%d?%d?%d?$" and math.tointeger(tonumber(rest))
  return number or rest ~= "" and errors.fail("write %s", usage) or nil
end

group:add("learn [N]", "learn this game by doing; `learn list` names the lessons", function(screen, rest)
  if rest:lower() ~= "list" then
    return screen:await { kind = "learn", number = count_in(rest, "`learn`, `learn 3` for lesson 3, or `learn list`") }
  end
  for number, title in ipairs(screen:await { kind = "learn", list = true }.titles) do
    out.say("%3d. %s", number, title)
  end
end, "lesson", "lessons")

group:add(
  "puzzle [LEVEL]",
  "find the one best move; the puzzles get harder",
  function(screen, rest)
    screen:await { kind = "puzzle", level = count_in(rest, "`puzzle`, or `puzzle 3` to start at level 3") }
  end,
  "puzzles"
)

local function spelt(screen, remark)
  local function respell(choice)
    return lists.copy(choice, { move = screen:spell_line({ choice.move }, remark.index - 1)[1] })
  end
  return lists.copy(remark, { played = respell(remark.played), best = respell(remark.best) })
end

group:add("review [all]", "show how the game swung, and mark the mistakes", function(screen, rest)
  if rest ~= "" and rest ~= "all" then errors.fail "write `review`, or `review all` to list every mistake" end
  local review = screen:await { kind = "review" }.review
  review = lists.copy(review, { remarks = lists.map(review.remarks, function(each) return spelt(screen, each) end) })
  local most = rest == "" and out.height() and math.max(3, out.height() - REVIEW_HEIGHT) or nil
  out.say(require("sower.view.judgement").review(screen.session.game, review, out.style(), most))
  if not input.interactive then return end
  local first = review.remarks[1]
  local advice = first and "`retry` lets you find better moves, and `goto %d` goes to move %d."
    or "`goto %d` goes to move %d."
  out.say(out.paint("dim", advice:format(first and first.number or 1, first and first.number or 1)))
end)

-- The index of a move that is named as `review` names it. Of a turn's moves, a mistake comes first.
local function index_of(screen, rest, usage)
  local number, side = rest:lower():match "^(%d%d?%d?%d?%d?%d?)%.*%s*(%l*)$"
  if not number then errors.fail("write %s", usage) end
  local moves, marked, found = screen:await { kind = "history" }.moves, {}, nil
  for _, remark in ipairs(screen.now.review and screen.now.review.remarks or {}) do
    marked[remark.index] = true
  end
  for index, entry in ipairs(moves) do
    local fits = entry.number == tonumber(number) and entry.side:sub(1, #side) == side
    if fits and (not found or marked[index] and not marked[found]) then found = index end
  end
  local last = moves[1] and moves[#moves].number or 0
  return found or errors.fail("there is no move %s: the game has %s", rest, text.count(last, "numbered move"))
end

group:add("goto MOVE", "go to just before a move, as in `goto 12 north`, or to `start`", function(screen, rest)
  local ends = { start = 0, ["0"] = 0, ["end"] = #screen.session:whole().moves }
  local usage = "`goto 12`, `goto 12 north`, `goto start` or `goto end`"
  screen:run { kind = "visit", at = ends[rest:lower()] or index_of(screen, rest, usage) - 1 }
end)

for _, way in ipairs { { "back", -1 }, { "forward", 1 } } do
  local name, sign = table.unpack(way)
  group:add(
    name .. " [N]",
    ("look one move %s, or N; the game is kept"):format(name),
    function(screen, rest)
      screen:run { kind = "visit", by = sign * math.max(1, count_in(rest, ("`%s`, or `%s 5`"):format(name, name)) or 1) }
    end
  )
end

group:add("retry [MOVE]", "look for a better move than the next mistake", function(screen, rest)
  if not screen.now.review then screen:await { kind = "review" } end
  screen:await { kind = "retry", index = rest ~= "" and index_of(screen, rest, "`retry`, or `retry 12`") or nil }
end)

local function list_lines(screen)
  local rows = {}
  for i, line in ipairs(screen:await { kind = "history" }.lines) do
    local first = line.moves[1]
    local moves = screen:spell_line(lists.map(line.moves, function(entry) return entry.move end), line.from)
    local shown = table.concat(moves, " ", 1, math.min(#moves, 10)) .. (#moves > 10 and " ..." or "")
    rows[i] = { i .. ".", "move " .. first.number, text.capital(first.side), shown }
  end
  out.say(rows[1] and layout.columns(rows, "  ") or "There are no side lines. `back` and another move start one.")
end

group:add("lines [N]", "list the side lines, or go to one; `lines drop N` deletes it", function(screen, rest)
  if rest == "" then return list_lines(screen) end
  local dropped = rest:match "^drop%s+(.+)$"
  local number = count_in(dropped or rest, "`lines`, `lines 2` or `lines drop 2`")
  if dropped then return screen:run { kind = "forget", line = number } end
  local line = screen:await { kind = "history" }.lines[number] or errors.fail("there is no side line %d", number)
  screen:run { kind = "visit", line = number, at = line.from + 1 }
end)

group:add("next", "go on to the next lesson, puzzle or mistake", function(screen) screen:await { kind = "next" } end)
group:only(function(now) return now.exercise ~= nil end)

group:add("return", "go back to the game", Group.plain "leave")
group:only(function(now) return now.away ~= nil end)

return group
