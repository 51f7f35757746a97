-- Freezing: a table's contents move to a hidden shadow, so that every write raises.
local host = ...

local frozen = {}

---@type table<table, table>
frozen.shadows = {}
---@type table<table, string> reading a missing key of these is an error; what their keys are
frozen.strict = {}
---@type table<table, boolean> these came with a script's own metatable
frozen.special = {}
---@type table<table, table> the metatable that each had before
frozen.metatables = {}

local RANK = { boolean = 1, number = 2, string = 3 }

local function in_order(a, b)
  local kind = type(a)
  if kind ~= type(b) then return (RANK[kind] or 4) < (RANK[type(b)] or 4) end
  if kind == "boolean" then return b and not a end
  return RANK[kind] ~= nil and a < b
end

---The keys of a table in an order that is the same in every run.
---@param t table
---@return any[]
function frozen.keys(t)
  local keys, is_list = {}, true
  for key in next, frozen.shadows[t] or t do
    keys[#keys + 1] = key
    is_list = is_list and key == #keys
  end
  if not is_list then table.sort(keys, in_order) end
  return keys
end

---Raises for an unknown name, with the nearest key of any of the tables.
---@param what string
---@param key any
---@param ... table
function frozen.unknown(what, key, ...)
  local names = {}
  for _, t in ipairs { ... } do
    for name in next, frozen.shadows[t] or t do
      names[#names + 1] = type(name) == "string" and name or nil
    end
  end
  local name = type(key) == "table" and "table" or tostring(key)
  error(("there is no %s `%s`%s"):format(what, name, host.ask("suggest", name, names)), 0)
end

---Makes reading a missing key of `t` an error.
---@generic T: table
---@param t T
---@param what string
---@return T
function frozen.make_strict(t, what)
  frozen.strict[t] = what
  return setmetatable(t, { __index = function(_, key) frozen.unknown(what, key, t) end, __metatable = what })
end

local function refuse_write(t, key)
  local remedy = frozen.strict[t] == "global" and "`local`" or "a counter or a mark"
  local name = type(key) == "string" and ("`%s`"):format(key) or "a table"
  local message = ("cannot change %s: state kept outside the position is not allowed; use %s"):format(name, remedy)
  host.raise { kind = "impure", message = message }
end

local function freeze_table(t)
  local shadow, meta, own = {}, {}, debug.getmetatable(t)
  for key, value in next, t do
    shadow[key] = value
  end
  for key in next, shadow do
    rawset(t, key, nil)
  end
  if own then
    frozen.special[t], frozen.metatables[t] = not frozen.strict[t], own
    for key, value in next, frozen.shadows[own] or own do
      meta[key] = value
    end
    local index = meta.__index
    setmetatable(shadow, { __index = type(index) == "function" and function(_, key) return index(t, key) end or index })
  end
  meta.__index, meta.__newindex, meta.__metatable, meta.__gc, meta.__mode = shadow, refuse_write, "frozen", nil, nil
  meta.__len = meta.__len or function() return #shadow end
  frozen.shadows[t] = shadow
  debug.setmetatable(t, meta)
  return own
end

---Whether a function comes from a script, rather than from C or from the sandbox itself.
---@param f function
---@return boolean
function frozen.is_script(f) return debug.getinfo(f, "S").source:sub(1, 1) == "@" end

---Freezes every table that can be reached from `root`.
---@param root any
function frozen.freeze(root)
  local queue, seen = {}, {}
  local function reach(value)
    if (type(value) == "table" or type(value) == "function") and not seen[value] then
      seen[value], queue[#queue + 1] = true, value
    end
  end
  reach(root)
  for _, value in ipairs(queue) do
    if type(value) == "table" then
      if not frozen.shadows[value] then reach(freeze_table(value)) end
      for key, field in next, frozen.shadows[value] do
        reach(key)
        reach(field)
      end
    elseif frozen.is_script(value) then
      for i = 1, debug.getinfo(value, "u").nups do
        reach((select(2, debug.getupvalue(value, i))))
      end
    end
  end
end

return frozen
