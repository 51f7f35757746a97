-- Fails if a file uses one from a later layer, or if files use each other in a circle.
-- Usage: lua5.4 .ci/layers.lua [ROOT]

-- In each tree, a folder may use itself and the folders before it. All of host may use core.
local LAYERS = {
  "core/board core/rules core/search host/os host/sandbox host/game host/bind host",
  "base os compiler game players records analysis session view faces",
}
-- These know nothing of games, so of core they may use only the clock.
local GAMELESS, CLOCK = { ["host/os"] = true, ["host/sandbox"] = true }, "core/rules/watch"
-- The C modules, as if they lay in a folder.
local BUILT_IN = { core = "base/core", system = "base/system", unicode = "base/unicode", terminal = "faces/terminal" }
BUILT_IN.http = "faces/http"

local root, rank, uses, faults = arg[1] or ".", {}, {}, {}
for _, layers in ipairs(LAYERS) do
  for at, folder in layers:gmatch "()(%S+)" do
    rank[folder] = at
  end
end

---A C module is a .c file and its header.
---@param path string
---@return string module
---@return string folder
local function module_of(path)
  local module = path:gsub("^scripts/sower/", ""):gsub("%.%a+$", "")
  return module, module:match "^core/%a+" or module:match "^(host/%a+)/" or module:match "^[^/]+"
end

---@param line string
---@return string? path of the file that it includes or requires
local function used_on(line)
  local header, name = line:match '^%s*#%s*include "(.-)"', line:match '"sower%.([%w_.]+)"'
  if header then return (rank["core/" .. header:match "^%a*"] and "core/" or "host/") .. header end
  return name and not line:find "^%s*%-%-" and (BUILT_IN[name] or name:find "%." and name:gsub("%.", "/")) or nil
end

local list = "cd '%s' && find core host scripts/sower -name '*.[ch]' -o -name '*.lua' | sort"
for path in assert(io.popen(list:format(root))):lines() do
  local module, folder = module_of(path)
  local number = 0
  uses[module] = uses[module] or {}
  if not rank[folder] then table.insert(faults, path .. ": is in no layer") end
  for line in io.lines(root .. "/" .. path) do
    number = number + 1
    local used = (path:find "%.lua$" or line:find "^%s*#") and used_on(line)
    local other, its_folder = module_of(used or path)
    local knows_games = GAMELESS[folder] and other:find "^core/" and other ~= CLOCK
    if rank[folder] and ((rank[its_folder] or math.huge) > rank[folder] or knows_games) then
      table.insert(faults, ("%s:%d: %s may not use %s"):format(path, number, folder, other))
    elseif other ~= module then
      table.insert(uses[module], other)
    end
  end
end

local done = {}
---@param module string
---@param way string the modules that led here, each followed by an arrow
local function visit(module, way)
  local at = way:find(" " .. module .. " ", 1, true)
  if at then return table.insert(faults, "a circle:" .. way:sub(at) .. " " .. module) end
  for _, other in ipairs(not done[module] and uses[module] or {}) do
    visit(other, ("%s %s ->"):format(way, module))
  end
  done[module] = true
end
for module in pairs(uses) do
  visit(module, "")
end

for _, fault in ipairs(faults) do
  print(fault)
end
os.exit(#faults == 0)
