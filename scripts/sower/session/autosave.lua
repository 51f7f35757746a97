-- Saves the game after every move, so that it survives a closed terminal.
local files = require "sower.os.files"
local system = require "sower.system"

local autosave = {}

local KEPT = 20
local started = 0

local function folder() return (files.home "state" or "/nonexistent") .. "/games" end

---@return string[] paths the latest first
local function saved_games()
  local paths, times = {}, {}
  for _, name in ipairs(system.list(folder()) or {}) do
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
  return paths[1] == session.autosave and paths[2] or paths[1] ~= session.autosave and paths[1] or nil
end

---Each game has a file of its own, so that neither a new game nor another terminal overwrites it.
---@param session sower.Session
---@param save fun(path: string)
function autosave.write(session, save)
  if not session.autosave then
    files.make_folder(folder(), tonumber("700", 8))
    started = started + 1
    session.autosave = ("%s/%s-%d-%03d.sower"):format(folder(), os.date "!%Y%m%d-%H%M%S", system.pid(), started)
    for i, path in ipairs(saved_games()) do
      if i >= KEPT then os.remove(path) end
    end
  end
  save(session.autosave)
end

return autosave
