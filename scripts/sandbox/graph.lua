-- Describes everything that frozen functions can reach as plain data, for the compiler and for
-- the check on upvalues. A table or function becomes { id }, an index into the list of nodes.
local host = ...
local frozen = host.import "frozen"

---@class sower.Node
---@field keys? any[] a table's keys, and
---@field values? any[] its values
---@field strict? string
---@field special? boolean it has a metatable of the script's, which is
---@field metatable? any
---@field dump? string a script function's bytecode, and
---@field upvalues? table<integer, any> the values it closes over
---@field builtin? string any other function, or "s"
---@field indirect? boolean it is reached only through `metatable`, as what lies behind an `__index` is

---@param roots table<string, any>
---@param names table<any, string> what to call the values that C made
---@return table<string, any> roots
---@return sower.Node[]
return function(roots, names)
  local queue, ids, nodes = {}, {}, {}
  local function refer(value)
    local kind = type(value)
    if kind ~= "table" and kind ~= "function" and kind ~= "userdata" then return value end
    if not ids[value] then
      queue[#queue + 1] = value
      ids[value] = #queue
    end
    return { ids[value] }
  end

  local function describe(value)
    if type(value) == "table" then
      local node = { keys = {}, values = {}, strict = frozen.strict[value], special = frozen.special[value] }
      for i, key in ipairs(frozen.keys(value)) do
        node.keys[i], node.values[i] = refer(key), refer(value[key])
      end
      -- Metamethods are reached directly. Freezing has replaced `__index` and `__newindex`.
      local meta = node.special and debug.getmetatable(value) or {}
      for _, key in ipairs(frozen.keys(meta)) do
        if type(meta[key]) == "function" then refer(meta[key]) end
      end
      return node
    elseif type(value) == "function" and frozen.is_script(value) then
      local node = { dump = string.dump(value), upvalues = {} }
      for i = 1, debug.getinfo(value, "u").nups do
        node.upvalues[i] = refer((select(2, debug.getupvalue(value, i))))
      end
      return node
    end
    return { builtin = names[value] or host.library_names[value] or "?" }
  end

  local described = {}
  for _, name in ipairs(frozen.keys(roots)) do
    described[name] = refer(roots[name])
  end
  for id, value in ipairs(queue) do
    nodes[id] = describe(value)
  end
  for id, value in ipairs(queue) do
    if not nodes[id] then
      nodes[id] = describe(value)
      nodes[id].indirect = true
    end
    if nodes[id].special then nodes[id].metatable = refer(frozen.metatables[value]) end
  end
  return described, nodes
end
