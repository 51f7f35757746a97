-- Net files: what they hold, and which belongs to a game. A file is named LABEL.SETUP.HABITS.net.
-- SETUP is a hash of the start and the options, and HABITS one of how some random games go. Neither
-- depends on how the rules are written, so a net outlives new comments and new versions of Sower.
local core = require "sower.core"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local spec = require "sower.game.spec"
local system = require "sower.system"
local text = require "sower.base.text"

local nets = {}

local MAGIC, VERSION, MAX_FILE = "SOWERNET", 1, 16 -- MiB
local LAYOUT = "<c8I4s1s4" -- the magic, the version, SETUP.HABITS and the weights; a checksum follows

---@class sower.NetFile
---@field path string
---@field bundled? boolean
---@field label string the game's name and options, for people and for finding a variant's parent
---@field key string SETUP.HABITS
---@field kind "net"|"draft" a draft is training that has not yet won its match

local function name_of(path) return (path:gsub(".*/", ""):gsub("%.[lL][uU][aA]$", ""):gsub("[^%w-]", "_"):sub(1, 60)) end

local function options_of(game) return spec.join("", spec.list(game.settings, game.options)) end

local function label_of(game)
  return name_of(game.script.source.path) .. options_of(game):gsub(":", ","):gsub("[^%w=,-]", "_"):sub(1, 120)
end

local function setup_of(game) return ("%08x"):format(core.hash(tostring(game.first) .. options_of(game)) >> 32) end

local key_of = lists.remembered(function(game)
  local _ <close> = game.script:override("print", nil)
  return ("%s.%016x"):format(setup_of(game), game.handle:habits(game.first))
end)

---@return string? folder where the user's nets are kept, which need not exist
function nets.folder()
  local home = files.home "data"
  return home and home .. "/nets"
end

-- The user's files come first.
---@return sower.NetFile[]
local function all_files()
  local found, folder = {}, nets.folder()
  local function add(path, bundled)
    local label, key, kind = path:match "([^/.]+)%.(%x+%.%x+)%.(%l+)$"
    if kind == "net" or kind == "draft" then
      found[#found + 1] = { path = path, bundled = bundled, label = label, key = key, kind = kind }
    end
  end
  local names = folder and system.list(folder) or {}
  table.sort(names)
  for _, name in ipairs(names) do
    add(folder .. "/" .. name)
  end
  for _, path in ipairs(core.assets()) do
    if path:find "^scripts/bots/nets/" then add(path, true) end
  end
  return found
end

---@return string? saved
---@return string? fault
local function unwrap(bytes, key)
  if bytes:sub(1, #MAGIC) ~= MAGIC or #bytes < 32 then return nil, "is not a net, or is damaged" end
  local version = string.unpack("<I4", bytes, #MAGIC + 1)
  local whole = core.hash(bytes:sub(1, -9)) == string.unpack("<i8", bytes, -8)
  if whole and version ~= VERSION then return nil, "was made by another version of Sower" end
  local ok, _, _, made_for, saved = errors.try(string.unpack, LAYOUT, bytes)
  if not (whole and ok) then return nil, "is damaged" end
  if made_for ~= key then return nil, "was made for other rules" end
  return saved
end

local function pass_over(game, file, fault)
  notices.once(
    ("The net %s %s, so it is not used. `sower train %s` makes a new one."):format(
      text.line(file.path),
      fault,
      text.shell_word(game.spec)
    )
  )
end

-- A file that is unsound is reported. One for other rules may simply not fit the board.
---@return string? saved
local function read(game, file, is_its_own)
  local bytes, problem
  if file.bundled then
    bytes = core.asset(file.path)
  else
    bytes, problem = files.read_bytes(file.path, MAX_FILE)
  end
  local saved, fault = unwrap(bytes or "", file.key)
  if saved and game.handle:net(saved) then return saved end
  if problem then fault = ("cannot be read (%s)"):format(problem:sub(#file.path + 3)) end
  if fault or is_its_own then pass_over(game, file, fault or "was made for another board") end
end

-- The random games are played only if some file could be the game's. Rules that fail in them have no net.
local function is_for(game, file)
  if file.key:match "%x+" ~= setup_of(game) then return false end
  local ok, key = errors.try(key_of, game)
  if not ok and key.kind == "interrupted" then errors.throw(key) end
  return key == file.key
end

---The net that was made for these rules and options.
---@param game sower.Game
---@param kind "net"|"draft"
---@return string? saved for game.handle:net
---@return sower.NetFile?
function nets.find(game, kind)
  for _, file in ipairs(all_files()) do
    local saved = file.kind == kind and is_for(game, file) and read(game, file, true)
    if saved then return saved, file end
  end
end

---The net that bots play with. If the user has edited the rules since training, they are told.
---@param game sower.Game
---@return string? saved
function nets.in_use(game)
  local saved = nets.find(game, "net")
  for _, file in ipairs(saved and {} or all_files()) do
    if file.kind == "net" and not file.bundled and file.label == label_of(game) and not is_for(game, file) then
      return nil, pass_over(game, file, "was trained for other rules")
    end
  end
  return saved
end

---The nets that fit a game's board and were made for its relatives. Nearest first, those are its own
---rules before an edit, the same file with other options, and the rule files that it requires.
---@param game sower.Game
---@return fun(): string?, sower.NetFile?
function nets.of_relatives(game)
  local required, all = {}, all_files()
  for path in pairs(game.script.sources) do
    required[name_of(path)] = true
  end
  local function distance(file)
    local name = file.label:match "[^,]*"
    return file.label == label_of(game) and 1 or name == name_of(game.script.source.path) and 2 or required[name] and 3
  end
  return coroutine.wrap(function()
    for wanted = 1, 3 do
      for _, file in ipairs(all) do
        local saved = distance(file) == wanted and read(game, file)
        if saved then coroutine.yield(saved, file) end
      end
    end
  end)
end

---Where a game's net or draft is to be written: over the one that is there, whatever its label.
---@param game sower.Game
---@param kind "net"|"draft"
---@param folder string
---@return string
function nets.path(game, kind, folder)
  for _, file in ipairs(all_files()) do
    if file.key == key_of(game) and file.kind == kind and files.folder_of(file.path) == folder then return file.path end
  end
  return ("%s/%s.%s.%s"):format(folder, label_of(game), key_of(game), kind)
end

---@param game sower.Game
---@param path string
---@param saved string
function nets.write(game, path, saved)
  local bytes = LAYOUT:pack(MAGIC, VERSION, key_of(game), saved)
  errors.check(files.write(path, bytes .. ("<i8"):pack(core.hash(bytes))))
end

return nets
