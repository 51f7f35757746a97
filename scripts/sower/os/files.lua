-- Reading text as people save it, writing it so that nothing is lost, and where Sower keeps things.
local errors = require "sower.base.errors"
local system = require "sower.system"
local text = require "sower.base.text"
local unicode = require "sower.unicode"

local files = {}

local ANYONE, OWNER, OWNERS_FILE = tonumber("777", 8), tonumber("700", 8), tonumber("600", 8)

---UTF-8 with plain line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
---@param bytes string
---@return string
function files.decode(bytes)
  if bytes:find "^\xff\xfe" or bytes:find "^[^\0]\0[^\0]\0" then
    bytes = unicode.decode(bytes, "UTF-16LE", 2)
  elseif bytes:find "^\xfe\xff" or bytes:find "^\0[^\0]\0[^\0]" then
    bytes = unicode.decode(bytes, "UTF-16BE", 2)
  elseif not utf8.len(bytes) then
    bytes = unicode.decode(bytes:gsub("^\xef\xbb\xbf", ""), "WINDOWS-1252", 1)
  end
  return (bytes:gsub("^\xef\xbb\xbf", ""):gsub("\r\n?", "\n"):gsub("\x1a$", ""))
end

---@param path string
---@param limit integer in MiB
---@return string? bytes
---@return string? problem
function files.read_bytes(path, limit)
  local file <close>, problem = io.open(path, "rb")
  if not file then return nil, problem end
  local info = system.stat(path)
  local bytes, failure = file:read(math.min(limit << 20, info and info.kind == "file" and info.size or math.huge) + 1)
  if failure then return nil, ("%s: %s"):format(path, failure) end
  if bytes and #bytes > limit << 20 then return nil, ("%s: too large (the limit is %d MiB)"):format(path, limit) end
  return bytes or ""
end

---@param path string
---@param limit integer in MiB
---@return string? text
---@return string? problem
function files.read(path, limit)
  local bytes, problem = files.read_bytes(path, limit)
  return bytes and files.decode(bytes), problem
end

---@param path string
---@return string
function files.folder_of(path) return path:match "^(.+)/[^/]*$" or path:match "^/" or "." end

---Whether a path has the name of a rule file or a bot.
---@param path string
---@return boolean
function files.is_script(path) return path:lower():find "%.lua$" ~= nil end

---@param path string
---@param mode? integer
---@return boolean? ok
---@return string? problem
function files.make_folder(path, mode)
  if system.stat(path) then return true end
  if files.folder_of(path) ~= path then files.make_folder(files.folder_of(path), mode) end
  local made, problem = system.mkdir(path, mode or ANYONE)
  if made or system.stat(path) then return true end
  return nil, ("%s: %s"):format(path, problem)
end

---Makes a folder, and any above it, that only the user can open.
---@param path string
---@return boolean? ok
---@return string? problem
function files.private_folder(path) return files.make_folder(path, OWNER) end

---@param path string
function files.remove_tree(path)
  if os.remove(path) then return end
  for _, name in ipairs(system.list(path) or {}) do
    files.remove_tree(path .. "/" .. name)
  end
  os.remove(path)
end

-- A file is written beside its place and then renamed, unless it is a device or a pipe.
local function draft_of(path)
  local old = system.stat(path)
  if old and old.kind == "folder" then return nil, "Is a directory" end
  if old and not system.writable(path) then return system.writable(path) end
  if old and old.kind == "other" then return { path = path } end
  local target = system.realpath(path) or path
  local draft = { path = ("%s/.sower-%d.tmp"):format(files.folder_of(target), system.pid()), target = target }
  local file <close>, problem = io.open(draft.path, "wb")
  draft.mode = old and old.mode
  return file and draft, problem and problem:sub(#draft.path + 3)
end

---Raises now if `write` would fail later, so that no long work is done for nothing.
---@param path string
function files.check_output(path)
  local draft, problem = draft_of(path)
  if not draft then return errors.raise("file", "%s: %s", path, problem) end
  if draft.target then os.remove(draft.path) end
end

local function fill(draft, bytes, hasty, private)
  local file <close>, problem = io.open(draft.path, "wb")
  if not file then return nil, problem end
  if draft.target and (draft.mode or private) then system.chmod(draft.path, draft.mode or OWNERS_FILE) end
  local ok, failure = file:write(bytes)
  if not ok then return nil, failure end
  ok, failure = (hasty and file.flush or system.sync)(file)
  if not (ok and draft.target) then return ok, failure end
  return os.rename(draft.path, draft.target)
end

---Replaces a file whole or not at all. A link is followed, and the file keeps its permissions.
---@param path string
---@param bytes string
---@param hasty? boolean do not wait for the disk
---@param private? boolean only the user may read it, if it is new
---@return boolean? ok
---@return string? problem
function files.write(path, bytes, hasty, private)
  local draft, problem = draft_of(path)
  if draft then
    local ok
    ok, problem = fill(draft, bytes, hasty, private)
    if ok then return true end
    if draft.target then os.remove(draft.path) end
  end
  return nil, ("%s: %s"):format(path, problem)
end

local XDG = { cache = ".cache", data = ".local/share", state = ".local/state" }

---Sower's folder of one kind under the XDG rules, which need not exist yet.
---@param kind "cache"|"data"|"state"
---@return string?
function files.home(kind)
  local base, home = os.getenv(("XDG_%s_HOME"):format(kind:upper())), os.getenv "HOME"
  if not (base and base:find "^/") then base = home and home ~= "" and home .. "/" .. XDG[kind] or nil end
  return base and base .. "/sower"
end

---Where Sower keeps a file for the user. Its folder is made.
---@param folder string
---@param name string
---@return string? path
---@return string? problem
function files.state_path(folder, name)
  local home = files.home "state"
  if not home then return nil, "there is nowhere to save: neither HOME nor XDG_STATE_HOME is set" end
  local made, problem = files.private_folder(home .. "/" .. folder)
  return made and ("%s/%s/%s"):format(home, folder, name) or nil, problem
end

---A path as typed at the prompt, where no shell takes off quotes or expands `~`.
---@param typed string
---@return string
function files.typed_path(typed)
  local path = text.trim(typed)
  path = path:match '^"(.*)"$' or path:match "^'(.*)'$" or path
  return path:find "^~/" and (os.getenv "HOME" or "~") .. path:sub(2) or path
end

return files
