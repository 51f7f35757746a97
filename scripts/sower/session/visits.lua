-- Going about in a game without losing it. While another position is on the table the game waits in
-- `session.away`, and a move that leaves every known line of play starts a side line.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local numbers = require "sower.records.numbers"

---A way that the game went, or could have gone.
---@class sower.Line
---@field moves string[] from the start
---@field comments? table<integer, string>

---@class sower.Away
---@field game table the session's fields, as the game left them
---@field trunk sower.Line the game's own moves; in a lesson or a puzzle, none
---@field lines sower.Line[] the side lines of the trunk
---@field line sower.Line the one that is being followed
---@field live? boolean the bots reply

---@class sower.Whereabouts
---@field line? integer 0 for the game's own moves, or the number of a side line; nil in a lesson or a puzzle
---@field number integer of the move that is due, as `history` numbers it

local visits = { commands = {} }
local commands = visits.commands

local SET_ASIDE = { "start", "moves", "state", "comments", "verdict", "undone", "paused", "decided" }

local function begins_with(line, moves) return lists.shared(line.moves, moves) == #moves end

-- The game may have been played on along a side line, which is then no longer one.
local function side_lines(session)
  for i = #session.lines, 1, -1 do
    if begins_with(session:whole(), session.lines[i].moves) then table.remove(session.lines, i) end
  end
  return session.lines
end

local function follow(session, line)
  session.away.line, session.comments, session.undone = line, line.comments or {}, {}
  for i = #line.moves, #session.moves + 1, -1 do
    table.insert(session.undone, line.moves[i])
  end
end

---Sets the game aside, and puts a position on the table.
---@param session sower.Session
---@param line sower.Line the game itself, or one of its side lines
---@param count integer how many of its moves have been played
---@param start? sower.State another start than the game's; the moves from there are not kept
function visits.show(session, line, count, start)
  local game = session.away and session.away.game or {}
  for _, field in ipairs(session.away and {} or SET_ASIDE) do
    game[field] = session[field]
  end
  local moves, state = table.move(line.moves, 1, count, 1, {}), (start or game.start):copy()
  for _, move in ipairs(moves) do
    state:play(move)
  end
  line = line.moves == game.moves and game or line
  session:dismiss(session.thinking)
  session.away =
    { game = game, trunk = start and line or game, lines = start and {} or side_lines(session), line = line }
  session.start, session.moves, session.state = start or game.start, moves, state
  session.verdict, session.decided, session.exercise, session.paused, session.passes = nil, nil, nil, true, {}
  follow(session, line)
end

---Puts the game back on the table, if it is not there.
---@param session sower.Session
function visits.come_back(session)
  if not session.away then return end
  session:dismiss(session.thinking)
  for _, field in ipairs(SET_ASIDE) do
    session[field] = session.away.game[field]
  end
  session.away, session.exercise, session.passes = nil, nil, {}
  session:emit { kind = "returned" }
end

local function is_at_end_of_game(session)
  local away = session.away
  return away.line == away.game and #session.moves == #away.game.moves
end

local function number_of(away)
  for i, line in ipairs(away.lines) do
    if line == away.line then return i end
  end
  return 0
end

---Finds the line for the moves on the table, after some have been played; or makes one.
---@param session sower.Session
function visits.keep_moves(session)
  local away, moves = assert(session.away), session.moves
  local known = lists.append({ away.trunk, away.line }, away.lines)
  for _, line in ipairs(known) do
    if begins_with(line, moves) then
      follow(session, line)
      return is_at_end_of_game(session) and visits.come_back(session)
    end
  end
  local line, is_kept = away.line, away.trunk == away.game
  local is_new = line == away.trunk or not begins_with({ moves = moves }, line.moves)
  if is_new then
    line = { moves = {} }
    table.insert(away.lines, line)
  end
  line.moves, session.changed = lists.copy(moves), session.changed or is_kept
  follow(session, line)
  if is_new and is_kept then session:emit { kind = "branched", line = #away.lines } end
end

---@param session sower.Session
---@return sower.Whereabouts?
function visits.whereabouts(session)
  local away = session.away
  return away
    and { line = away.trunk == away.game and number_of(away) or nil, number = numbers(session)[#session.moves + 1] }
end

-- The count of moves that lies some choices further along a line. Passes and lots are no choices.
local function count_after(session, line, steps)
  local state, count = session.state:copy(), #session.moves
  for _ = 1, math.min(math.abs(steps), #line.moves) do
    repeat
      if steps < 0 and count == 0 or steps > 0 and count == #line.moves then break end
      count = count + (steps < 0 and -1 or 1)
      state = steps < 0 and state:undo() or state:play(line.moves[count])
    until line.moves[count + 1] ~= "pass" and state:turn() ~= "chance"
  end
  return count
end

local function step(session, steps)
  local away, exercise = session.away, session.exercise
  local line = away and away.line or session
  local count = count_after(session, line, steps)
  if count == #session.moves then errors.fail("this is the %s of the line", steps < 0 and "start" or "end") end
  if steps == 1 and away and not exercise then
    away.live = nil
    for i = #session.moves + 1, count do
      session:play(line.moves[i], "person")
    end
    return
  end
  local is_exercise = away and away.trunk ~= away.game
  visits.show(session, line, count, is_exercise and session.start or nil)
  session.exercise = is_exercise and exercise or nil
end

local function line_numbered(session, number)
  return side_lines(session)[number] or errors.fail("there is no side line %s", number)
end

---{ at, line? } or { by } -> visited, or returned at the end of the game; one step forward gives moved
---Goes to the position after `at` moves of the game or of a side line, or `by` choices along this line.
function commands.visit(session, command)
  if command.by then
    step(session, command.by)
  else
    local line = (command.line or 0) == 0 and session:whole() or line_numbered(session, command.line)
    if not (command.at == 0 or line.moves[command.at]) then errors.fail "there is no such move" end
    visits.show(session, line, command.at)
  end
  if not session.away then return end
  if is_at_end_of_game(session) then return visits.come_back(session) end
  session:emit { kind = "visited" }
end

----> returned
function commands.leave(session)
  if not session.away then errors.fail "you are in the game already" end
  visits.come_back(session)
end

---{ line } -> forgotten { line }
function commands.forget(session, command)
  local line = line_numbered(session, command.line)
  if session.away and session.away.line == line then
    local game = session:whole()
    commands.visit(session, { at = math.min(#session.moves, lists.shared(line.moves, game.moves)) })
  end
  table.remove(session.lines, command.line)
  session.changed = true
  session:emit { kind = "forgotten", line = command.line }
end

---@class sower.Entry
---@field move string
---@field number integer
---@field side string
---@field comment? string

local function entries(session, line, from)
  local start, list = session:whole().start, {}
  local movers = { start:turn() }
  local function note(state) movers[#movers + 1] = state:turn() end
  local number = numbers({ game = session.game, start = start, moves = line.moves }, note)
  for i = from + 1, #line.moves do
    list[i - from] = { move = line.moves[i], number = number[i], side = movers[i], comment = (line.comments or {})[i] }
  end
  return list
end

----> listed { moves: sower.Entry[], lines: { from, moves: sower.Entry[] }[] }
---A side line leaves the game after `from` moves, and only its own moves are listed.
function commands.history(session)
  local game = session:whole()
  local lines = lists.map(side_lines(session), function(line)
    local from = lists.shared(line.moves, game.moves)
    return { from = from, moves = entries(session, line, from) }
  end)
  session:emit { kind = "listed", moves = entries(session, game, 0), lines = lines }
end

return visits
