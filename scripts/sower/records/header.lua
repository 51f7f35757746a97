-- What the tags of a record or an OGN file say: the game, where it starts, and how it ended.
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local notation = require "sower.players.uci.notation"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local spelling = require "sower.base.spelling"
local system = require "sower.system"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local header = {}

local WINNERS = { south = "south", s = "south", north = "north", n = "north", draw = "draw", ["1/2-1/2"] = "draw" }
local UNKNOWN = lists.set { "*", "?", "" }
local DECISIVE_TAGS = { "Game", "Options", "Start", "FEN", "Result" }

-- Calls f(...), and blames the tag's line for any error.
local function for_tag(found, name, f, ...)
  local ok, result = errors.try(f, ...)
  if ok then return result end
  if result.kind == "interrupted" then errors.throw(result) end
  found:fail(found.tag_at[name], "%s", result)
end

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
local function load_rules(found, name)
  if not name:find "/" and not files.is_script(name) then return Game.load(name) end
  local beside = files_named(("%s/%s"):format(files.folder_of(found.path), name:match "[^/\\]*$"))
  local paths = files_named(name)
  if files.is_script(name) and beside[1] and not (name:find "^/" and paths[1]) then paths = beside end
  for _, path in ipairs(paths) do
    if (system.stat(path) or {}).kind ~= "file" then errors.fail("%s is not a file", path) end
    local ok, game = errors.try(Game.load, path)
    if not paths[2] then return ok and game or errors.throw(game) end
    if ok and found.tags.Rules and not header.has_changed(found, game) then return game end
  end
  return paths[2] and errors.fail("%s could be any of %d files", name, #paths) or Game.load(name)
end

local function with_options(found, game, given)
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
  return next(given) and Game.load(spec.join(game.id, spec.list(given))) or game
end

-- OGN has no Game tag.
local function implied_game(found)
  local variant = text.fold(found.tags.Variant or "")
  if found.tags.Sower or not (found.tags.Variant or found.path:lower():find "%.ogn$") then
    found:fail(nil, 'this is not a game record: it has no [Game "..."] tag')
  elseif not (next(found.tags) or found.moves[1]) then
    found:fail(nil, "this is not a game record: it has no tags and no moves")
  elseif variant ~= "" and variant ~= "oware" and not variant:find "abapa" then
    found:fail(
      found.tag_at.Variant,
      "only the variant Oware Abapa is known, not `%s`",
      text.excerpt(found.tags.Variant)
    )
  end
  return "oware"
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
---@return sower.Game
function header.game(found)
  local line = found.tags.Game or implied_game(found)
  local game, given
  for_tag(found, "Game", function()
    line, given = spec.parse(line)
    game = load_rules(found, line)
  end)
  game = for_tag(found, found.tags.Options and "Options" or "Game", with_options, found, game, given)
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
  if tags.FEN and not tags.Sower then return for_tag(found, "FEN", notation.position, game, tags.FEN) end
  return game:start()
end

---@class sower.Outcome
---@field winner string
---@field score? string such as "25-10"
---@field at? integer

local function outcome_of(word, at)
  local south, north = word:match "^(%d+)%-(%d+)$"
  local winner = south and sides.leader(tonumber(south) - tonumber(north)) or WINNERS[word]
  return winner and { winner = winner, score = south and word, at = at }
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
---@return sower.Outcome?
function header.outcome(found)
  local word, at = tagged.result(found.tags.Result or "*"), found.tag_at.Result
  local stated, closing = outcome_of(word, at), outcome_of(found.result or "*", found.result_at)
  if not stated and not UNKNOWN[word] then
    found:fail(at, "the result must be south, north, draw, a score such as 25-10, or *")
  elseif stated and closing and not agree(stated, closing) then
    found:fail(closing.at, "this result differs from the Result tag, which has %s", text.excerpt(word))
  end
  local outcome, scored = stated or closing, closing or outcome_of(found.tags.Score or "*", at)
  return outcome and scored and header.is_count(scored.score) and agree(outcome, scored) and scored or outcome
end

return header
