-- Saves the game after every move, so that it survives a closed terminal.
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local system = require "sower.system"

local autosave = {}

local KEPT = 20
local started = 0

local function folder()
  local home = files.home "state"
  return home and home .. "/games"
end

---@return string[] paths the latest first
local function saved_games()
  local paths, times = {}, {}
  for _, name in ipairs(folder() and system.list(folder()) or {}) do
    local path = folder() .. "/" .. name
    local info = name:find "%.sower$" and system.stat(path)
    if info then
      paths[#paths + 1], times[path] = path, info.modified
    end
  end
  table.sort(paths, function(a, b) return times[a] > times[b] or times[a] == times[b] and a > b end)
  return paths
end

---The latest game, other than the one on the table.
---@param session sower.Session
---@return string?
function autosave.latest(session)
  local paths = saved_games()
  return paths[1] == session.file and paths[2] or paths[1] ~= session.file and paths[1] or nil
end

---Whether `write` made this file. Its tags then name players whom the user seated, never a record's.
---@param path string
---@return boolean
function autosave.is_own(path) return path:find "/%d+%-%d+%-%d+%-%d+%.sower$" ~= nil end

---Each game has a file of its own, so that neither a new game nor another terminal overwrites it.
---@param session sower.Session
function autosave.write(session)
  errors.check(files.private_folder(errors.check(folder(), "neither HOME nor XDG_STATE_HOME is set")))
  if not session.file then
    started = started + 1
    session.file = ("%s/%s-%d-%03d.sower"):format(folder(), os.date "!%Y%m%d-%H%M%S", system.pid(), started)
    for i, path in ipairs(saved_games()) do
      if i >= KEPT then os.remove(path) end
    end
  end
  errors.check(files.write(session.file, require("sower.records.record").write(session:record()), true, true))
end

return autosave
