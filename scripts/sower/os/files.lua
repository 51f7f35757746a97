-- Reading text as people save it, writing it so that nothing is lost, and where Sower keeps things.
local system = require "sower.system"
local text = require "sower.base.text"

local files = {}

local WINDOWS_1252 = {
  [0x80] = 0x20AC,
  [0x85] = 0x2026,
  [0x8A] = 0x160,
  [0x91] = 0x2018,
  [0x92] = 0x2019,
  [0x93] = 0x201C,
  [0x94] = 0x201D,
  [0x96] = 0x2013,
  [0x97] = 0x2014,
  [0x9A] = 0x161,
  [0x9E] = 0x17E,
}

local function from_utf16(bytes, format)
  local out, high = {}, nil
  for i = 1, #bytes - 1, 2 do
    local unit = string.unpack(format, bytes, i)
    if unit >= 0xD800 and unit < 0xDC00 then
      high = unit
    else
      if unit >= 0xDC00 and unit < 0xE000 then
        unit = high and 0x10000 + (high - 0xD800 << 10) + unit - 0xDC00 or 0xFFFD
      end
      out[#out + 1], high = utf8.char(unit), nil
    end
  end
  return table.concat(out)
end

---UTF-8 with plain line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
---@param bytes string
---@return string
function files.decode(bytes)
  if bytes:find "^\xff\xfe" or bytes:find "^[^\0]\0[^\0]\0" then
    bytes = from_utf16(bytes, "<I2")
  elseif bytes:find "^\xfe\xff" or bytes:find "^\0[^\0]\0[^\0]" then
    bytes = from_utf16(bytes, ">I2")
  elseif not utf8.len(bytes) then
    bytes = bytes:gsub("[\x80-\xff]", function(c) return utf8.char(WINDOWS_1252[c:byte()] or c:byte()) end)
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
  local made, problem = system.mkdir(path, mode or tonumber("777", 8))
  if made or system.stat(path) then return true end
  return nil, ("%s: %s"):format(path, problem)
end

---Replaces a file whole or not at all. A link is followed, and the file keeps its permissions.
---@param path string
---@param bytes string
---@param hasty? boolean do not wait for the disk
---@return boolean? ok
---@return string? problem
function files.write(path, bytes, hasty)
  local old = system.stat(path)
  if old and old.kind == "folder" then return nil, path .. ": Is a directory" end
  local in_place = old and old.kind == "other"
  local target = system.realpath(path) or path
  local temporary = in_place and path or ("%s/.sower-%d.tmp"):format(files.folder_of(target), system.pid())
  local file, problem = io.open(temporary, "wb")
  if not file then return nil, ("%s: %s"):format(path, tostring(problem):match ".*: (.*)$") end
  local ok
  ok, problem = file:write(bytes)
  if ok and not hasty then
    ok, problem = system.sync(file)
  end
  local closed, close_problem = file:close()
  if ok then
    ok, problem = closed, close_problem
  end
  if not in_place then
    if ok and old then system.chmod(temporary, old.mode) end
    if ok then
      ok, problem = os.rename(temporary, target)
    end
    if not ok then os.remove(temporary) end
  end
  if not ok then return nil, ("%s: %s"):format(path, problem) end
  return true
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

---A path as typed at the prompt, where no shell takes off quotes or expands `~`.
---@param typed string
---@return string
function files.typed_path(typed)
  local path = text.trim(typed)
  path = path:match '^"(.*)"$' or path:match "^'(.*)'$" or path
  return path:find "^~/" and (os.getenv "HOME" or "~") .. path:sub(2) or path
end

return files
