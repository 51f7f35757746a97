-- The first pass: links the sandbox's description of frozen tables and functions into objects.
local bytecode = require "sower.compiler.bytecode"
local errors = require "sower.base.errors"

---@param roots table<string, any>
---@param nodes sower.Node[]
---@return table<string, any> roots
---@return table<string, sower.Object> builtins by name, made on demand
return function(roots, nodes)
  local objects, count = {}, #nodes
  for id, node in ipairs(nodes) do
    objects[id] = setmetatable({ id = id }, { __index = node })
  end
  local function resolve(value) return type(value) == "table" and objects[value[1]] or value end

  for id, node in ipairs(nodes) do
    local object = objects[id]
    if node.keys then
      object.keys, object.fields = {}, {}
      for i, key in ipairs(node.keys) do
        object.keys[i] = resolve(key)
        object.fields[resolve(key)] = resolve(node.values[i])
      end
    elseif node.dump then
      object.proto = bytecode.read(node.dump)
        or errors.raise("uncompiled", "this Lua's bytecode is of a version we do not know")
      object.upvalues = {}
      for i, value in pairs(node.upvalues) do
        object.upvalues[i] = resolve(value)
      end
    end
  end

  local linked, builtins = {}, {}
  for name, value in pairs(roots) do
    linked[name] = resolve(value)
  end
  for _, object in ipairs(objects) do
    builtins[object.builtin or "?"] = object
  end
  local function make(_, name)
    count = count + 1
    builtins[name] = { id = count, builtin = name, joined = name == "joined" }
    return builtins[name]
  end
  return linked, setmetatable(builtins, { __index = make })
end
