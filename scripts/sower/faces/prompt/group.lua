-- Commands of the prompt that `help` lists under one title.

---@class sower.Command
---@field name string
---@field aliases string[]
---@field takes? string its argument, as `help` shows it; in brackets if it may be left out
---@field help string
---@field run fun(screen: sower.Screen, rest: string): any
---@field applies? fun(now: sower.Snapshot): boolean when `help` and Tab offer it; without this, always

---@class sower.Group
---@field title string
---@field [integer] sower.Command
local Group = {}
Group.__index = Group

---@param title string
---@return sower.Group
function Group.new(title) return setmetatable({ title = title }, Group) end

---@param usage string the name, and then what it takes
---@param help string
---@param run fun(screen: sower.Screen, rest: string): any
---@param ... string other names
function Group:add(usage, help, run, ...)
  local name, takes = usage:match "^(%S+) ?(.*)$"
  self[#self + 1] = { name = name, aliases = { ... }, takes = takes ~= "" and takes or nil, help = help, run = run }
end

---Has the command that was last added offered only when it applies.
---@param applies fun(now: sower.Snapshot): boolean
function Group:only(applies) self[#self].applies = applies end

---A command that the session does as it stands.
---@param kind string
---@return fun(screen: sower.Screen)
function Group.plain(kind)
  return function(screen) screen:await { kind = kind } end
end

return Group
