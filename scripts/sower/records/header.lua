-- What the tags of a file say: the game, where it starts, and how it ended.
local Game = require "sower.game.game"
local Reading = require "sower.records.reading"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local notations = require "sower.records.notations"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local spelling = require "sower.base.spelling"
local system = require "sower.system"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local header = {}

header.NO_REASON = "the record says so"

local PLAYERS = { South = { "White", "P1" }, North = { "Black", "P2" } }
local UNKNOWN = lists.set { "*", "?", "" }
local DECISIVE_TAGS = { "Game", "Options", "Start", "FEN", "Result" }

-- Calls f(...), and blames the tag's line for any error.
local function for_tag(found, name, f, ...)
  local ok, result = errors.try(f, ...)
  if ok then return result end
  if result.kind == "interrupted" then errors.throw(result) end
  found:fail(found.tag_at[name], "%s", result)
end

---What the Game tag calls a game.
---@param game sower.Game
---@return string
function header.game_tag(game) return not game.script.source.bundled and game.script.source.absolute or game.id end

---Whether the rule files differ from those that the record was saved with.
---@param found sower.Tokens
---@param game sower.Game
---@return boolean
function header.has_changed(found, game)
  return found.tags.Rules ~= nil and text.trim(found.tags.Rules):lower() ~= game.script:fingerprint()
end

-- The files that a path may mean. A record is UTF-8, so it has `?` for the odd bytes of a name that is not.
local function files_named(path)
  if system.stat(path) or files.folder_of(path) == path then return { path } end
  local name, paths = path:match "[^/]*$", {}
  for _, folder in ipairs(files_named(files.folder_of(path))) do
    for _, entry in ipairs(system.list(folder) or {}) do
      local fits = entry == name or entry:gsub("[\x80-\xff]", "?") == name or files.decode(entry) == name
      paths[#paths + 1] = fits and folder .. "/" .. entry or nil
    end
  end
  return paths
end

-- A rule file that has moved is looked for beside the record.
local function load_rules(found, name, wanted, load)
  if wanted.untrusted and wanted.game and name == header.game_tag(wanted.game) then return wanted.game end
  if not name:find "/" and not files.is_script(name) then return load(name) end
  if wanted.untrusted then
    errors.fail("`%s` is a rule file; start Sower with it to open this game", text.excerpt(name))
  end
  local beside = files_named(("%s/%s"):format(files.folder_of(found.path), name:match "[^/\\]*$"))
  local paths = files_named(name)
  if files.is_script(name) and beside[1] and not (name:find "^/" and paths[1]) then paths = beside end
  for _, path in ipairs(paths) do
    if (system.stat(path) or {}).kind ~= "file" then errors.fail("%s is not a file", path) end
    local ok, game = errors.try(load, path)
    if not paths[2] then return ok and game or errors.throw(game) end
    if ok and found.tags.Rules and not header.has_changed(found, game) then return game end
  end
  return paths[2] and errors.fail("%s could be any of %d files", name, #paths) or load(name)
end

local function with_options(found, game, given, load)
  for key, value in pairs(select(2, spec.parse(":" .. (found.tags.Options or "")))) do
    if given[key] and given[key] ~= value then errors.fail("the Game tag gives `%s` another value", key) end
    given[key] = value
  end
  for _, key in ipairs(header.has_changed(found, game) and lists.sorted_keys(given) or {}) do
    if not errors.try(spec.settle, game.options, { [key] = given[key] }, game.id) then
      table.insert(found.warnings, ("The option %s=%s no longer exists."):format(key, given[key]))
      given[key] = nil
    end
  end
  local line = spec.join(game.id, spec.list(given))
  return line == game.given and game or load(line)
end

-- The games whose notations have a move of the shape of the file's first.
local function likely_games(found)
  local ids, word = {}, found.moves[1] and found.moves[1].word
  for _, notation in ipairs(word and not word:find "^%l%d[-+]?$" and notations.all or {}) do
    for _, id in ipairs(notation.is_move and notation.is_move(word) and notation.games or {}) do
      ids[id] = true
    end
  end
  return lists.sorted_keys(ids)
end

-- Other programs write no Game tag. The spec that their tags imply, or else the game that is at hand.
local function implied_game(found, wanted)
  local at_hand = wanted.game
  for _, notation in ipairs(found.tags.Sower and {} or notations.all) do
    local line = notation.game_of and notation.game_of(found)
    if line then return wanted.is_named and at_hand and at_hand.id == spec.parse(line) and at_hand or line end
  end
  if found.tags.Variant and not (found.tags.Sower or wanted.is_named) then
    local known = "Oware, Oware Abapa, Togyzqumalaq and Bestemshe"
    found:fail(found.tag_at.Variant, "the variants are %s, not `%s`", known, text.excerpt(found.tags.Variant))
  end
  if at_hand and found.moves[1] and not found.tags.Sower then
    local whole, begun = Reading.candidates(at_hand, found.moves)
    if wanted.is_named or whole[1] or begun[1] then return at_hand end
  end
  local likely = found.tags.Sower and {} or likely_games(found)
  if not likely[1] then found:fail(nil, 'this is not a game record: it has no [Game "..."] tag') end
  local advice =
    "the file does not name its game, which may be %s: start that game first, or give it to `convert` as --game"
  return found:fail(found.moves[1].at, advice, text.series(likely, "or"))
end

-- Any tag may be given, so one that is misspelt would be kept and do nothing.
local function warn_of_near_misses(found, game)
  for _, name in ipairs(found.tags.Sower and {} or lists.sorted_keys(found.tags)) do
    local meant = game.options[name:lower()] and "Options" or name:lower() == "position" and "Start"
    meant = meant or spelling.nearest(name, DECISIVE_TAGS)
    if meant and (not found.tags[meant] or game.options[name:lower()]) then
      found:warn(found.tag_at[name], "the tag " .. name .. " has no effect; did you mean %s?", meant)
    end
  end
end

---@param found sower.Tokens
---@param wanted sower.Wanted
---@return sower.Game
function header.game(found, wanted)
  local load, line = wanted.load or Game.load, found.tags.Game or implied_game(found, wanted)
  if type(line) == "table" then return line end
  local game, given
  for_tag(found, "Game", function()
    line, given = spec.parse(line)
    game = load_rules(found, line, wanted, load)
  end)
  game = for_tag(found, found.tags.Options and "Options" or "Game", with_options, found, game, given, load)
  warn_of_near_misses(found, game)
  return game
end

---@param found sower.Tokens
---@param game sower.Game
---@return sower.State
function header.start(found, game)
  local tags = found.tags
  if tags.Start then return for_tag(found, "Start", game.position, game, tags.Start) end
  -- Sower writes a Start tag whenever one is needed, and keeps a FEN tag only as it keeps any other.
  if not tags.FEN or tags.Sower then return game:start() end
  return for_tag(found, "FEN", function() return game:position(notations.position(game, tags.FEN) or tags.FEN) end)
end

---Gives other programs' tags for the players the names that Sower has for them too.
---@param found sower.Tokens
function header.name_players(found)
  for seat, others in pairs(found.tags.Sower and {} or PLAYERS) do
    found.tags[seat] = found.tags[seat] or found.tags[others[1]] or found.tags[others[2]]
  end
end

---@class sower.Outcome
---@field winner string
---@field score? string such as "25-10"
---@field at? integer

local function outcome_of(word, at, seats)
  local south, north = word:match "^(%d+)%-(%d+)$"
  if south and #seats == 2 then
    return { winner = sides.leader(tonumber(south) - tonumber(north)), score = word, at = at }
  end
  for _, seat in ipairs(seats) do
    if word == seat or word == seat:sub(1, 1) then return { winner = seat, at = at } end
  end
  return (word == "draw" or word == "1/2-1/2") and { winner = "draw", at = at } or nil
end

---Whether a score counts seeds: "1-0" says only who won.
---@param score? string
---@return boolean
function header.is_count(score) return score ~= nil and score ~= "1-0" and score ~= "0-1" end

local function agree(a, b)
  return a.winner == b.winner and (a.score == b.score or not (header.is_count(a.score) and header.is_count(b.score)))
end

---The result, which may be in a tag, after the moves, or both.
---@param found sower.Tokens
---@param game sower.Game
---@return sower.Outcome?
function header.outcome(found, game)
  local seats = game.plan.seats
  local word, at = tagged.result(found.tags.Result or "*"), found.tag_at.Result
  local stated, closing = outcome_of(word, at, seats), outcome_of(found.result or "*", found.result_at, seats)
  if not (stated or UNKNOWN[word]) or not (closing or UNKNOWN[found.result or "*"]) then
    local forms = table.concat(seats, ", ") .. (#seats == 2 and ", draw, a score such as 25-10," or ", draw")
    found:fail(not stated and at or found.result_at, "the result must be %s or *", forms)
  elseif stated and closing and not agree(stated, closing) then
    found:fail(closing.at, "this result differs from the Result tag, which has %s", text.excerpt(word))
  end
  local outcome, scored = stated or closing, closing or outcome_of(found.tags.Score or "*", at, seats)
  return outcome and scored and header.is_count(scored.score) and agree(outcome, scored) and scored or outcome
end

return header
