-- Saved games: tags in the manner of PGN, then the moves. docs/formats.md describes the file.
local Reading = require "sower.records.reading"
local collection = require "sower.records.collection"
local core = require "sower.core"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local header = require "sower.records.header"
local lists = require "sower.base.lists"
local movetext = require "sower.records.movetext"
local notations = require "sower.records.notations"
local numbers = require "sower.records.numbers"
local spec = require "sower.game.spec"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local record = {}

local VERSION = 1

---A game in progress, or one read from a file.
---@class sower.Record
---@field game sower.Game
---@field start sower.State
---@field moves string[]
---@field tags table<string, string> South, North, Date and any that we do not know
---@field comments table<integer, string> after each number of moves
---@field lines? { moves: string[], comments: table<integer, string>? }[] side lines, each whole from the start
---@field verdict? { winner: string, why: string, score: string? } a result that the board does not show
---@field notice? string what a reader should be told

---How to read a file.
---@class sower.Wanted
---@field game? sower.Game the one at hand, for a file that does not name its own
---@field is_named? boolean the user named that game for this file, so its options hold too
---@field notation? string the one to take where the moves fit two
---@field number? integer which game, in a file of many
---@field untrusted? boolean the file may name no rule file but that of `game`
---@field load? fun(spec: string): sower.Game in place of Game.load

local function check_of(state) return ("%02x"):format(core.hash(tostring(state)) & 0xFF) end

---The moves with their numbers, comments and side lines.
---@param saved sower.Record
---@param notation? string
---@return string
function record.movetext(saved, notation) return (movetext(saved, notations.for_moves(notation, saved.game))) end

local function write_own(saved)
  local game, checks, tags = saved.game, { check_of(saved.start) }, lists.copy(saved.tags)
  local moves, last =
    movetext(saved, notations.own, { each = function(state) checks[#checks + 1] = check_of(state) end })
  tags.Sower, tags.Game = tostring(VERSION), header.game_tag(game)
  tags.Options, tags.Rules, tags.Checks = spec.list(game.settings), game.script:fingerprint(), table.concat(checks)
  tags.Start = tostring(saved.start) ~= tostring(game:start()) and tostring(saved.start) or nil
  tags.Final, tags.Result = tostring(last), saved.verdict and saved.verdict.winner or last:winner() or "*"
  tags.Termination = saved.verdict and text.line(saved.verdict.why)
  if saved.verdict and header.is_count(saved.verdict.score) then tags.Score = tags.Score or saved.verdict.score end
  local players = table.concat(lists.map(game.plan.seats, text.capital), " ")
  local order = text.words("Sower Game Options Rules Date " .. players .. " Start Final Result Termination Checks")
  return tagged.write(tags, order, moves)
end

---@param saved sower.Record
---@param name? string of a notation, if not Sower's own
---@return string
function record.write(saved, name)
  local notation = name and notations.named(name) or notations.own
  if notation == notations.own then return write_own(saved) end
  local written = require "sower.records.export"(saved, notation)
  -- A variant may have a move that the notation has no word for.
  local ok, again = errors.try(record.read, written, "", { game = saved.game, untrusted = true })
  if ok and table.concat(again.moves, " ") == table.concat(saved.moves, " ") then return written end
  return errors.fail(
    "not saved: the notation %s cannot hold this game as it stands; use a name that ends in .sower",
    name
  )
end

-- Keeps what no longer holds as a comment, so that saving again loses nothing.
local function strand(saved, found, kept, why)
  local words, notes = {}, { saved.comments[#saved.moves] }
  for i = kept + 1, #found.moves do
    local written = found.moves[i]
    words[#words + 1] = written.word
    lists.append(notes, written.comment or {})
    lists.append(notes, lists.map(written.lines or {}, function(line) return "(" .. line.text .. ")" end))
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

local function reading_of(found, game, start, wanted)
  local stated = not found.tags.Sower and notations.for_moves(found.tags.Notation, game)
  local whole, begun = Reading.candidates(game, stated and found.moves or {})
  local candidates = stated and stated ~= notations.own and { stated } or whole[1] and whole or begun[1] and begun
  local reading = Reading.best(candidates or { notations.own }, game, start, found.moves, wanted)
  if not reading.rival then return reading end
  local written, clash = reading:clash()
  local advice = "%s; choose with `notation NAME` at the prompt, --notation NAME or a Notation tag"
  return found:fail(written.at, advice, clash)
end

-- How many moves hold under rules that have changed, and why no more do.
local function what_holds(saved, found, reading)
  local state, checks = saved.start:copy(), (found.tags.Checks or ""):lower()
  local function parting(count, why)
    local number = numbers(saved)[count + 1]
    return count, ("move %d, %s, no longer holds (%s)"):format(number, found.moves[count + 1].word, why)
  end
  for i = 0, #checks == 2 * #found.moves + 2 and #reading.ends or -1 do
    if checks:sub(2 * i + 1, 2 * i + 2) ~= check_of(i > 0 and state:play(reading.moves[i]) or state) then
      if i == 0 then return 0, "it starts from another position" end
      return parting(i - 1, "it now leads to another position")
    end
  end
  if reading.problem then return parting(#reading.ends, reading:complaint()) end
  return #reading.ends
end

local function warn_of_doubts(saved, found, reading)
  local number, leap = reading.doubts[1] and numbers(saved), found.leap
  for _, doubt in ipairs(reading.doubts) do
    local word = text.excerpt(doubt.word.word)
    found:warn(doubt.word.at, "the file says that move %d, %s, %s", number[doubt.count], word, doubt.claim)
  end
  -- Where moves are numbers too, one with a full stop after it would be lost in silence.
  if leap and reading.notation ~= notations.own then
    found:warn(leap.at, "the move number %s comes after %d; is a move missing?", text.excerpt(leap.to), leap.from)
  end
end

local function ends_as_stated(found, game, last)
  if not found.tags.Final then return true end
  local ok, final = errors.try(game.position, game, found.tags.Final)
  return ok and tostring(final) == tostring(last)
end

-- A result stands as a verdict on an unfinished game, and must agree with a finished one.
local function settle(saved, found, last)
  local outcome = header.outcome(found, saved.game)
  if not outcome then return end
  if not last:over() then
    local why = found.tags.Termination or header.NO_REASON
    saved.verdict = { winner = outcome.winner, score = outcome.score, why = why }
    if header.is_count(outcome.score) and found.tags.Score == outcome.score then found.tags.Score = nil end
  elseif outcome.winner ~= last:winner() then
    found:fail(outcome.at, "the moves give the result `%s`, not `%s`", last:winner(), outcome.winner)
  elseif header.is_count(outcome.score) then
    local score = ("%d-%d"):format(last:score "south", last:score "north")
    if outcome.score ~= score and outcome.score ~= require("sower.records.notations.ogn").score(saved) then
      found:warn(outcome.at, "the moves give the score %s, not %s", score, text.excerpt(outcome.score))
    end
  end
end

---Replays and checks one game, in any notation. Raises, naming the line, if it is bad.
---@param entry sower.GameText
---@param wanted sower.Wanted
---@return sower.Record
function record.replay(entry, wanted)
  local found = tagged.read(entry)
  local version = found.tags.Sower
  if version and tonumber(version) ~= VERSION then
    local problem = "this record has format %s, and this Sower reads format %d"
    found:fail(found.tag_at.Sower, problem, text.excerpt(version), VERSION)
  end
  local game = header.game(found, wanted)
  local changed = header.has_changed(found, game)
  local start_is_gone = changed and found.tags.Start and not errors.try(game.position, game, found.tags.Start)
  local start = start_is_gone and game:start() or header.start(found, game)
  header.name_players(found)
  found:join_ways(game)

  local reading = reading_of(found, game, start, wanted)
  local saved = { game = game, start = start, moves = reading.moves, tags = found.tags, comments = {} }
  local kept, why = #reading.ends, nil
  if start_is_gone then
    kept, why = 0, ("its start, %s, no longer holds"):format(found.tags.Start)
  elseif changed then
    kept, why = what_holds(saved, found, reading)
  elseif reading.problem then
    found:fail(found.moves[kept + 1].at, "move %d: %s", numbers(saved)[#saved.moves + 1], reading:complaint())
  end
  if not (why or ends_as_stated(found, game, reading.state)) then
    why = changed and "it now ends in another position"
      or found:fail(found.tag_at.Final, "the moves lead to `%s`, not to this final position", reading.state)
  end
  warn_of_doubts(saved, found, reading)
  saved.moves = table.move(reading.moves, 1, reading.ends[kept], 1, {})
  require "sower.records.side_lines"(saved, found, reading, kept)
  if why then
    strand(saved, found, kept, why)
  else
    settle(saved, found, reading.state)
  end
  saved.notice = found.warnings[1] and table.concat(found.warnings, "\n")
  return saved
end

-- For a file of many games and no number, the error has the field `is_collection`.
local function pick(path, wanted, ...)
  local count = 0
  for entry in ... do
    count = count + 1
    if not (wanted.number or entry.is_last) then
      local message = ("%s holds more than one game; `load` at the prompt lists them"):format(text.line(path))
      errors.throw { kind = "input", message = message, is_collection = true }
    end
    if count == (wanted.number or 1) then return record.replay(entry, wanted) end
  end
  return errors.fail("there is no game %d: %s holds %s", wanted.number, text.line(path), text.count(count, "game"))
end

---@param source string
---@param path string
---@param wanted? sower.Wanted
---@return sower.Record
function record.read(source, path, wanted) return pick(path, wanted or {}, collection.of_text(source, path)) end

---@param path string
---@param wanted? sower.Wanted
---@return sower.Record
function record.load(path, wanted) return pick(path, wanted or {}, collection.of_file(path)) end

---The name of the notation that a file is saved in: the chosen one, unless the file's name says another.
---@param path string
---@param game sower.Game
---@param chosen? string
---@return string
function record.notation_for(path, game, chosen)
  local extension = path:lower():match "%.(%l+)$"
  return (extension == "ogn" or extension == "sower") and extension or notations.for_moves(chosen, game).name
end

---Raises if the file cannot be written, and leaves any old one.
---@param saved sower.Record
---@param path string
---@param options? { notation: string? }
function record.save(saved, path, options)
  if files.is_script(path) then
    errors.fail("not saved: %s is the name of a script; try one that ends in .sower", path)
  end
  local notation = record.notation_for(path, saved.game, options and options.notation)
  local ok, problem = files.write(path, record.write(saved, notation))
  if not ok then errors.fail("not saved: %s", problem) end
end

return record
