-- The Lua libraries that Sower stands on, each loaded when it is first used. `require` would also
-- look in the current folder, and so run a stranger's lpeg.lua outside any sandbox.
local errors = require "sower.base.errors"

local function absolute_only(paths)
  return (paths:gsub("[^;]+", function(path) return path:match "^/.*" or "" end))
end

local SCRIPTS, BINARIES = absolute_only(package.path), absolute_only(package.cpath)

---@param name string
---@return function loader
local function find(name)
  local script, binary = package.searchpath(name, SCRIPTS), package.searchpath(name, BINARIES)
  if script then
    return function() return dofile(script) end
  end
  return binary and package.loadlib(binary, "luaopen_" .. name)
    or errors.raise("file", "the library `%s` for Lua 5.4 is not installed; in Debian it is lua-%s", name, name)
end

---@class sower.Libraries
---@field argparse any
---@field dkjson any
---@field lpeg any
local libraries = {}

---Raises, naming the library, if one is missing.
function libraries.check()
  for _, name in ipairs { "argparse", "dkjson", "lpeg" } do
    find(name)
  end
end

return setmetatable(libraries, {
  __index = function(_, name)
    libraries[name] = find(name)()
    return libraries[name]
  end,
})
