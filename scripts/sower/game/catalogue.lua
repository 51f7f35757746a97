-- Finds rule files and bots by name: the bundled ones first, then those in the user's folders.
-- But a user may already own a name that was bundled after 0.1.0, and then theirs comes first.
local core = require "sower.core"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local released = require "sower.game.released"
local spelling = require "sower.base.spelling"
local system = require "sower.system"

local catalogue = {}

local BUNDLED = { rules = "rules/", bots = "scripts/bots/" }
local MAX_SCRIPT = 1 -- MiB

---@alias sower.Kind "rules"|"bots"

---@class sower.Source
---@field path string as errors name it
---@field text string
---@field bundled? boolean
---@field absolute? string

---@param kind sower.Kind
---@return string[]
local function user_folders(kind)
  local folders = {}
  for folder in (os.getenv "SOWER_PATH" or ""):gmatch "[^:]+" do
    folders[#folders + 1] = folder .. "/" .. kind
  end
  local home = files.home "data"
  folders[#folders + 1] = home and home .. "/" .. kind
  return folders
end

---@param path string
---@return sower.Source?
---@return string? problem
function catalogue.read(path)
  local source, problem = files.read(path, MAX_SCRIPT)
  if not source then return nil, problem end
  -- "./" keeps a user's rules/kalah.lua apart from ours.
  return {
    path = core.asset(path) and "./" .. path or path,
    absolute = system.realpath(path) or path,
    text = source:gsub("^#![^\n]*", ""),
  }
end

local function read_if_file(path)
  local info = system.stat(path)
  if info and info.kind == "file" then return catalogue.read(path) end
end

local function bundled(kind, name)
  local path = BUNDLED[kind] .. name .. ".lua"
  return core.asset(path) and { path = path, text = core.asset(path), bundled = true }
end

---@param kind sower.Kind
---@param name string without ".lua"
---@param nearer? string a path that comes before the user's folders
---@param further? string one that comes after them
---@return sower.Source?
---@return string? problem nil if there is simply no such file
local function find(kind, name, nearer, further)
  local ours, paths = bundled(kind, name), { nearer }
  if ours and released.has(ours.path) then return ours end
  for _, folder in ipairs(user_folders(kind)) do
    paths[#paths + 1] = ("%s/%s.lua"):format(folder, name)
  end
  paths[#paths + 1] = further
  for _, path in ipairs(paths) do
    local source, problem = read_if_file(path)
    if source or problem then return source, problem end
  end
  return ours
end

---A path, or a name, which may also be that of a file in the current folder. "@NAME" is bundled.
---@param kind sower.Kind
---@param name string
---@return sower.Source?
---@return string? problem
function catalogue.locate(kind, name)
  if name:find "/" or files.is_script(name) then return catalogue.read(name) end
  local source, problem = find(kind, name, nil, name == name:lower() and name .. ".lua" or nil)
  if source or problem then return source, problem end
  return find(kind, name:lower(), nil, name .. ".lua") or bundled(kind, name:match "^@(.*)" or name)
end

---The name that gives a bundled file, whatever the user has.
---@param kind sower.Kind
---@param name string
---@return string
function catalogue.bundled_name(kind, name)
  local source = catalogue.locate(kind, name)
  return source and source.bundled and name or "@" .. name
end

---What `require(name)` means in the script at `from`: a file beside it, or else one found by name.
---@param kind sower.Kind
---@param name any
---@param from string
---@return sower.Source?
---@return string? problem
function catalogue.required(kind, name, from)
  if type(name) ~= "string" or not name:find "^[%w_\x80-\xff][-%w_.\x80-\xff]*$" or name:find "%.%." then
    return nil, '`require` takes a name such as "kalah" or "mechanics.base", not a path'
  end
  local relative = name:gsub("%.", "/")
  if core.asset(from) and bundled(kind, relative) then return bundled(kind, relative) end
  local beside = ("%s/%s.lua"):format(files.folder_of(from), relative)
  local source, problem = find(kind, relative, beside)
  -- A user's ovalhu.lua may be a variant of the Ovalhu that it hides.
  if source and source.absolute and source.absolute == system.realpath(from) then
    local hidden = find(kind, relative)
    source = hidden and hidden.absolute ~= source.absolute and hidden or bundled(kind, relative) or source
  end
  return source,
    problem or ("there is no `%s` to require%s"):format(name, spelling.suggest(name, catalogue.names(kind)))
end

---The names in the user's folders, except those that a released file keeps.
---@param kind sower.Kind
---@return string[] sorted
function catalogue.users_names(kind)
  local found = {}
  for _, folder in ipairs(user_folders(kind)) do
    for _, file in ipairs(system.list(folder) or {}) do
      local name = file:match "^(.+)%.lua$"
      if name and not released.has(BUNDLED[kind] .. file) then found[name] = true end
    end
  end
  return lists.sorted_keys(found)
end

---@param kind sower.Kind
---@return string[] sorted
function catalogue.names(kind)
  local found = lists.set(catalogue.users_names(kind))
  for _, path in ipairs(core.assets()) do
    found[path:match("^" .. BUNDLED[kind] .. "([^/]+)%.lua$") or ""] = true
  end
  found[""] = nil
  return lists.sorted_keys(found)
end

return catalogue
