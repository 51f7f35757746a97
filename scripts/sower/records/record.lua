-- Saved games: tags in the manner of PGN, then the moves. docs/formats.md describes the file.
local Game = require "sower.game.game"
local core = require "sower.core"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local spec = require "sower.game.spec"
local system = require "sower.system"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local record = {}

local VERSION = 1
local MAX_SIZE = 16 -- MiB
local TAG_ORDER =
  { "Sower", "Game", "Options", "Rules", "Date", "South", "North", "Start", "Final", "Result", "Termination", "Checks" }
local RESULTS = {
  south = "south",
  s = "south",
  ["1-0"] = "south",
  north = "north",
  n = "north",
  ["0-1"] = "north",
  draw = "draw",
  ["1/2-1/2"] = "draw",
  ["*"] = "*",
}

---A game in progress, or one read from a file.
---@class sower.Record
---@field game sower.Game
---@field start sower.State
---@field moves string[]
---@field tags table<string, string> South, North, Date and any that we do not know
---@field comments table<integer, string> after each number of moves
---@field verdict? { winner: string, why: string } a result that the board does not show
---@field notice? string what a reader should be told

local function check_of(state) return ("%02x"):format(core.hash(tostring(state)) & 0xFF) end

---The moves with their numbers, which count turns by South or by whoever began.
---@param saved sower.Record
---@param each? fun(state: sower.State) called with the position after each move
---@return string
---@return sower.State last
function record.movetext(saved, each)
  local state, words, number, last = saved.start:copy(), { tagged.comment(saved.comments[0]) }, 0, nil
  local first = state:turn()
  for i, move in ipairs(saved.moves) do
    local numbered = state:turn() == first and (last ~= first or saved.game.plan.players == 1)
    number, last = number + (numbered and 1 or 0), state:turn()
    words[#words + 1] = numbered and number .. ".\1" .. move or move
    words[#words + 1] = tagged.comment(saved.comments[i])
    state:play(move)
    if each then each(state) end
  end
  return layout.wrap(table.concat(words, " "), 79):gsub("\1", " "), state
end

---@param saved sower.Record
---@return string
function record.write(saved)
  local game, checks, tags, lines = saved.game, { check_of(saved.start) }, {}, {}
  local moves, last = record.movetext(saved, function(state) checks[#checks + 1] = check_of(state) end)
  for name, value in pairs(saved.tags) do
    tags[name] = value
  end
  local source = game.script.source
  tags.Sower, tags.Game = tostring(VERSION), source.bundled and game.id or source.absolute
  tags.Options, tags.Rules, tags.Checks = spec.list(game.settings), game.script:fingerprint(), table.concat(checks)
  tags.Start = tostring(saved.start) ~= tostring(game:start()) and tostring(saved.start) or nil
  tags.Final, tags.Result = tostring(last), saved.verdict and saved.verdict.winner or last:winner() or "*"
  tags.Termination = saved.verdict and text.line(saved.verdict.why)
  for _, names in ipairs { TAG_ORDER, lists.sorted_keys(tags) } do
    for _, name in ipairs(names) do
      lines[#lines + 1], tags[name] = tags[name] and tagged.tag(name, tags[name]), nil
    end
  end
  return ("%s\n\n%s\n"):format(table.concat(lines, "\n"), moves)
end

local function has_changed(game, found)
  return found.tags.Rules and found.tags.Rules:lower() ~= game.script:fingerprint()
end

-- A rule file that has moved is looked for beside the record. Options that are gone are dropped.
local function game_of(found, path, notices)
  local name, given = spec.parse(found.tags.Game)
  for key, value in pairs(select(2, spec.parse(":" .. (found.tags.Options or "")))) do
    given[key] = value
  end
  local beside = ("%s/%s"):format(files.folder_of(path), name:match "[^/\\]*$")
  if files.is_script(name) and (not name:find "^/" or not system.stat(name)) and system.stat(beside) then
    name = beside
  end
  local info = name:find "/" and system.stat(name)
  if info and info.kind ~= "file" then errors.fail("%s is not a file", name) end
  local game = Game.load(name)
  for key, value in pairs(has_changed(game, found) and given or {}) do
    if not pcall(spec.settle, game.options, { [key] = value }, name) then
      given[key], notices[#notices + 1] = nil, ("The option %s=%s no longer exists."):format(key, value)
    end
  end
  return next(given) and Game.load(spec.join(name, spec.list(given))) or game
end

local function attempt(found, name, f, ...)
  local ok, result = pcall(f, ...)
  if not ok then found.fail(found.tag_at[name], "%s", result) end
  return result
end

-- Keeps what no longer holds as a comment, so that saving again loses nothing.
local function strand(saved, found, index, why, notices)
  local rest = table.concat(found.words, " ", math.min(index, #found.words + 1))
  local stored = ("%s; final position %s; result %s"):format(
    rest ~= "" and rest or "no more moves",
    found.tags.Final or "?",
    found.tags.Result or "?"
  )
  notices[#notices + 1] = ("The rules have changed since this game was saved: %s.\nThe rest, as stored: %s"):format(
    why,
    stored
  )
  local notes = { found.comments[index - 1] }
  for i = index, #found.words do
    notes[#notes + 1] = found.comments[i]
  end
  saved.comments[index - 1] = ("%s Under earlier rules: %s"):format(table.concat(notes, " "), stored)
end

local function replay(saved, found, changed, notices)
  local state, checks = saved.start:copy(), changed and (found.tags.Checks or ""):lower() or ""
  local function differs(count)
    return #checks == 2 * #found.words + 2 and checks:sub(2 * count + 1, 2 * count + 2) ~= check_of(state)
  end
  if differs(0) then return strand(saved, found, 1, "it starts from another position", notices) end
  for i, word in ipairs(found.words) do
    local ok, problem = pcall(state.play, state, word)
    if not ok and not changed then found.fail(found.word_at[i], "move %d: %s", i, text.line(problem):sub(1, 300)) end
    if not ok or differs(i) then
      return strand(
        saved,
        found,
        i,
        ("move %d, %s, no longer holds (%s)"):format(i, word, ok and "it now leads to another position" or problem),
        notices
      )
    end
    saved.moves[i] = state:last_move()
  end
  local result = RESULTS[text.trim(found.tags.Result or "*"):lower()]
    or found.fail(found.tag_at.Result, "the result must be south, north, draw or *")
  local read, final = pcall(saved.game.position, saved.game, found.tags.Final)
  if found.tags.Final and not (read and tostring(final) == tostring(state)) then
    if changed then return strand(saved, found, #found.words + 1, "it now ends in another position", notices) end
    found.fail(found.tag_at.Final, "the moves lead to `%s`, not to this final position", state)
  end
  if result ~= "*" and not state:over() then
    saved.verdict = { winner = result, why = found.tags.Termination or "the record says so" }
  end
  if result ~= "*" and state:over() and result ~= state:winner() then
    found.fail(found.tag_at.Result, "the moves give the result `%s`, not `%s`", state:winner(), result)
  end
end

---Replays and checks a record. Raises, naming the line, if it is bad.
---@param source string
---@param path string
---@return sower.Record
function record.read(source, path)
  local found, notices = tagged.read(source, path, { "FEN", "Variant", table.unpack(TAG_ORDER) }), {}
  local tags = found.tags
  if not tags.Sower and (tags.Variant or path:lower():find "%.ogn$") then
    return require("sower.records.ogn").read(found)
  end
  if not tags.Game then found.fail(nil, 'this is not a game record: it has no [Game "..."] tag') end
  if tags.Sower and tonumber(tags.Sower) ~= VERSION then
    found.fail(
      found.tag_at.Sower,
      "this record has format %s, and this Sower reads format %d",
      text.excerpt(tags.Sower),
      VERSION
    )
  end
  local last = (found.words[#found.words] or ""):lower()
  if RESULTS[last] and not last:find "^%a" then
    tags.Result, found.words[#found.words] = tags.Result or last, nil
  end

  local game = attempt(found, "Game", game_of, found, path, notices)
  local changed = has_changed(game, found)
  local saved = { game = game, start = game:start(), moves = {}, tags = {}, comments = found.comments }
  if tags.Start and changed and not pcall(game.position, game, tags.Start) then
    strand(saved, found, 1, ("its start, %s, no longer holds"):format(tags.Start), notices)
  else
    if tags.Start then saved.start = attempt(found, "Start", game.position, game, tags.Start) end
    replay(saved, found, changed, notices)
  end
  saved.tags, saved.notice = tags, notices[1] and table.concat(notices, "\n")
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
  local writer = path:lower():find "%.ogn$" and require "sower.records.ogn" or record
  local ok, problem = files.write(path, writer.write(saved), hasty)
  if not ok then errors.fail("not saved: %s", problem) end
end

return record
