-- Saved games: tags in the manner of PGN, then the moves. docs/formats.md describes the file.
local core = require "sower.core"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local header = require "sower.records.header"
local holes = require "sower.game.holes"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local numbers = require "sower.records.numbers"
local ogn = require "sower.records.ogn"
local spec = require "sower.game.spec"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local record = {}

local VERSION = 1
local MAX_SIZE = 16 -- MiB
local GLUE = "_\1" -- a space at which no line breaks: one column wide, and in no comment
local TAG_ORDER = text.words "Sower Game Options Rules Date South North Start Final Result Termination Checks"
local KNOWN_TAGS = lists.append({ "FEN", "Variant" }, TAG_ORDER)

---A game in progress, or one read from a file.
---@class sower.Record
---@field game sower.Game
---@field start sower.State
---@field moves string[]
---@field tags table<string, string> South, North, Date and any that we do not know
---@field comments table<integer, string> after each number of moves
---@field verdict? { winner: string, why: string, score: string? } a result that the board does not show
---@field notice? string what a reader should be told

local function check_of(state) return ("%02x"):format(core.hash(tostring(state)) & 0xFF) end

---The moves with their numbers and comments.
---@param saved sower.Record
---@param each? fun(state: sower.State) called with the position after each move
---@return string
---@return sower.State last
function record.movetext(saved, each)
  local words, number, state = { tagged.comment(saved.comments[0]) }, numbers(saved, each)
  for i, move in ipairs(saved.moves) do
    words[#words + 1] = number[i] ~= number[i - 1] and number[i] .. "." .. GLUE .. move or move
    words[#words + 1] = tagged.comment(saved.comments[i])
  end
  return layout.wrap(table.concat(words, " "), 79):gsub(GLUE, " "), state
end

---@param saved sower.Record
---@return string
function record.write(saved)
  local game, checks, tags = saved.game, { check_of(saved.start) }, lists.copy(saved.tags)
  local moves, last = record.movetext(saved, function(state) checks[#checks + 1] = check_of(state) end)
  local source = game.script.source
  tags.Sower, tags.Game = tostring(VERSION), source.bundled and game.id or source.absolute
  tags.Options, tags.Rules, tags.Checks = spec.list(game.settings), game.script:fingerprint(), table.concat(checks)
  tags.Start = tostring(saved.start) ~= tostring(game:start()) and tostring(saved.start) or nil
  tags.Final, tags.Result = tostring(last), saved.verdict and saved.verdict.winner or last:winner() or "*"
  tags.Termination = saved.verdict and text.line(saved.verdict.why)
  if saved.verdict and header.is_count(saved.verdict.score) then tags.Score = tags.Score or saved.verdict.score end
  return tagged.write(tags, TAG_ORDER, moves)
end

-- `c1 ccw` is one move, unless the game has a move of that name.
local function join_ways(found, game)
  local is_word = lists.set(lists.map(game.plan.words, function(word) return word.name end))
  for _, move in ipairs(found:withdraw()) do
    local last, word = found.moves[#found.moves], move.word
    local sign = not (word:find "^%a+%d" or is_word[word:lower()]) and holes.sign(word)
    if sign and found.moves[1] and last.word:find "%d$" then
      last.word = last.word .. sign
      last.comment = move.comment and lists.append(last.comment or {}, move.comment) or last.comment
    else
      found:add(move)
    end
  end
end

-- Keeps what no longer holds as a comment, so that saving again loses nothing.
local function strand(saved, found, why)
  local words, notes = {}, { saved.comments[#saved.moves] }
  for i = #saved.moves + 1, #found.moves do
    words[#words + 1], notes[#notes + 1], saved.comments[i] = found.moves[i].word, saved.comments[i], nil
  end
  local stored = ("%s; final position %s; result %s"):format(
    words[1] and table.concat(words, " ") or "no more moves",
    found.tags.Final or "?",
    found.tags.Result or found.result or "?"
  )
  local warning = "The rules have changed since this game was saved: %s.\nThe rest, as stored: %s"
  table.insert(found.warnings, warning:format(why, stored))
  saved.comments[#saved.moves] = ("%s Under earlier rules: %s"):format(table.concat(notes, " "), stored)
end

-- Returns the last position; or, if the rules have changed, nil and why the record stops holding.
local function replay(saved, found, changed)
  local state, checks = saved.start:copy(), changed and (found.tags.Checks or ""):lower() or ""
  local function differs(count)
    return #checks == 2 * #found.moves + 2 and checks:sub(2 * count + 1, 2 * count + 2) ~= check_of(state)
  end
  if differs(0) then return nil, "it starts from another position" end
  for i, move in ipairs(found.moves) do
    local before = move.gain and state:score "south" + state:score "north"
    local ok, problem = errors.try(state.play, state, move.word)
    if not ok and problem.kind == "interrupted" then errors.throw(problem) end
    if not ok or differs(i) then
      local number, why = numbers(saved)[i], ok and "it now leads to another position" or text.line(problem):sub(1, 300)
      if not changed then found:fail(move.at, "move %d: %s", number, why) end
      return nil, ("move %d, %s, no longer holds (%s)"):format(number, move.word, why)
    end
    saved.moves[i] = state:last_move()
    local taken = before and state:score "south" + state:score "north" - before
    if taken and (tonumber(move.gain) or taken) ~= taken and not state:over() then
      local doubt = "the file says that move %d, %s, captures %s, but it captures %d"
      found:warn(move.at, doubt, (i + 1) // 2, move.letter, text.excerpt(move.gain), taken)
    end
  end
  local read, final = errors.try(saved.game.position, saved.game, found.tags.Final)
  if not found.tags.Final or read and tostring(final) == tostring(state) then return state end
  if changed then return nil, "it now ends in another position" end
  found:fail(found.tag_at.Final, "the moves lead to `%s`, not to this final position", state)
end

-- A result stands as a verdict on an unfinished game, and must agree with a finished one.
local function settle(saved, found, last)
  local outcome = header.outcome(found)
  if not outcome then return end
  if not last:over() then
    local why = found.tags.Termination or "the record says so"
    saved.verdict = { winner = outcome.winner, score = outcome.score, why = why }
    if header.is_count(outcome.score) and found.tags.Score == outcome.score then found.tags.Score = nil end
  elseif outcome.winner ~= last:winner() then
    found:fail(outcome.at, "the moves give the result `%s`, not `%s`", last:winner(), outcome.winner)
  elseif
    header.is_count(outcome.score)
    and outcome.score ~= ogn.score(last)
    and outcome.score ~= ogn.unswept(saved)
  then
    found:warn(outcome.at, "the moves give the score %s, not %s", ogn.score(last), text.excerpt(outcome.score))
  end
end

---Replays and checks a record or an OGN file. Raises, naming the line, if it is bad.
---@param source string
---@param path string
---@return sower.Record
function record.read(source, path)
  local found = tagged.read(source, path, KNOWN_TAGS)
  local version = found.tags.Sower
  if version and tonumber(version) ~= VERSION then
    local problem = "this record has format %s, and this Sower reads format %d"
    found:fail(found.tag_at.Sower, problem, text.excerpt(version), VERSION)
  end
  local game = header.game(found)
  local changed = header.has_changed(found, game)
  local start_is_gone = changed and found.tags.Start and not errors.try(game.position, game, found.tags.Start)
  local start = start_is_gone and game:start() or header.start(found, game)
  local saved = { game = game, start = start, moves = {}, tags = found.tags, comments = {} }

  join_ways(found, game)
  ogn.name_holes(found, game, start)
  for i = 0, #found.moves do
    saved.comments[i] = found.moves[i].comment and text.line(table.concat(found.moves[i].comment, " "))
  end
  local last, why
  if not start_is_gone then
    last, why = replay(saved, found, changed)
  end
  if last then
    settle(saved, found, last)
  else
    strand(saved, found, why or ("its start, %s, no longer holds"):format(found.tags.Start))
  end
  saved.notice = found.warnings[1] and table.concat(found.warnings, "\n")
  return saved
end

---@param path string
---@return sower.Record
function record.load(path) return record.read(errors.check(files.read(path, MAX_SIZE)), path) end

---Writes OGN if the name ends in .ogn. Raises if the file cannot be written, and leaves any old one.
---@param saved sower.Record
---@param path string
---@param hasty? boolean
function record.save(saved, path, hasty)
  if files.is_script(path) then
    errors.fail("not saved: %s is the name of a script; try one that ends in .sower", path)
  end
  local writer = path:lower():find "%.ogn$" and ogn or record
  local ok, problem = files.write(path, writer.write(saved), hasty)
  if not ok then errors.fail("not saved: %s", problem) end
end

return record
