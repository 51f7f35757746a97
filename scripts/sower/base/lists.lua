-- Small tools for lists and sets.
local lists = {}

---@generic T, U
---@param list T[]
---@param f fun(item: T): U
---@return U[]
function lists.map(list, f)
  local mapped = {}
  for i, item in ipairs(list) do
    mapped[i] = f(item)
  end
  return mapped
end

---A new table with the fields of `t`, and those of `changes` over them.
---@param t table
---@param changes? table
---@return table
function lists.copy(t, changes)
  local copy = {}
  for key, value in pairs(t) do
    copy[key] = value
  end
  for key, value in pairs(changes or {}) do
    copy[key] = value
  end
  return copy
end

---Adds the items of `more` to the end of `list`.
---@generic T
---@param list T[]
---@param more T[]
---@return T[] list
function lists.append(list, more) return table.move(more, 1, #more, #list + 1, list) end

---How many items two lists have in common at their start.
---@param a any[]
---@param b any[]
---@return integer
function lists.shared(a, b)
  local count = 0
  while a[count + 1] and a[count + 1] == b[count + 1] do
    count = count + 1
  end
  return count
end

---@param items any[]
---@return table<any, boolean>
function lists.set(items)
  local set = {}
  for _, item in ipairs(items) do
    set[item] = true
  end
  return set
end

---@generic K
---@param t table<K, any>
---@return K[]
function lists.sorted_keys(t)
  local keys = {}
  for key in pairs(t) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b) return tostring(a) < tostring(b) end)
  return keys
end

---A function that does `work` once for each object, such as a game, and keeps the result while that lives.
---@generic T, R
---@param work fun(object: T): R
---@return fun(object: T): R
function lists.remembered(work)
  local known = setmetatable({}, { __mode = "k" })
  return function(object)
    known[object] = known[object] or { work(object) }
    return known[object][1]
  end
end

return lists
