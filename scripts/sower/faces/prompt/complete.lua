-- What Tab offers.
local Game = require "sower.game.game"
local catalogue = require "sower.game.catalogue"
local commands = require "sower.faces.prompt.commands"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local lua = require "sower.faces.prompt.lua"
local spec = require "sower.game.spec"
local system = require "sower.system"
local text = require "sower.base.text"

-- `typed` is the whole path so far, of which readline replaces only `word`, after the last space.
local function paths(typed, word)
  local folder, found = typed:match "^.*/" or "", {}
  for _, name in ipairs(system.list(files.typed_path(folder == "" and "." or folder)) or {}) do
    local path = folder .. name
    if path:sub(1, #typed) == typed and (not name:find "^%." or #typed > #folder) and text.safe(name) == name then
      local info = system.stat(files.typed_path(path))
      found[#found + 1] = path:sub(#typed - #word + 1) .. (info and info.kind == "folder" and "/" or "")
    end
  end
  return found
end

local function options_of(word)
  local name, stem, found = word:match "^(.*):", word:match "^.*[:,]", {}
  for key, option in pairs(Game.load(name).options) do
    for _, value in ipairs(word:find "=[^,]*$" and (spec.choices(option) or { option.default }) or { "" }) do
      found[#found + 1] = stem .. key .. "=" .. spec.show(value)
    end
  end
  return found
end

---The caller keeps those that begin with the word.
---@param screen sower.Screen
---@param env table
---@param before string the line up to the word
---@param word string
---@return string[]
return function(screen, env, before, word)
  local name, rest = before:match "^%s*(%S*)%s*(.*)$"
  local takes = commands.named[name:lower()] and commands.named[name:lower()].takes or ""
  if takes:find "FILE" then return paths(rest .. word, word) end
  if takes:find "MOVE" then return screen.now.legal end
  if takes:find "GAME" and word:find ":" then return options_of(word) end
  if takes:find "GAME" then return word:find "[./]" and paths(word, word) or catalogue.names "rules" end
  if takes:find "COMMAND" then return lists.sorted_keys(commands.named) end
  if takes:find "WHERE" then
    local places = require("sower.faces.prompt.debugger").places(screen)
    return lists.map(places, function(place) return place:sub(1, #rest) == rest and place:sub(#rest + 1) or "" end)
  end
  if takes:find "WHO" then
    return word:find "[./]" and paths(word, word) or lists.append({ "human" }, catalogue.names "bots")
  end
  if name ~= "" then return lua.names(env, word) end
  local found = commands.and_moves(screen)
  for _, plain in ipairs(found) do
    if plain:sub(1, #word) == word then return found end
  end
  return lua.names(env, word)
end
