-- Lua at the prompt: values are shown, input may run over several lines, and locals last.
local input = require "sower.faces.prompt.input"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local lua = {}

local KEYWORDS =
  lists.set(text.words [[and break do else elseif end false for function goto if in local nil not or repeat return
  then true until while]])

---@param word string
---@return boolean
function lua.is_keyword(word) return KEYWORDS[word] ~= nil end

---@param value any
---@param depth? integer
---@return string
function lua.show(value, depth)
  depth = depth or 0
  if type(value) == "string" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
  local meta = type(value) == "table" and debug.getmetatable(value)
  if type(value) ~= "table" or meta and rawget(meta, "__tostring") then
    local ok, shown = pcall(tostring, value)
    return ok and shown or "<" .. type(value) .. ">"
  end
  if depth >= 3 then return "{...}" end
  local items, listed = {}, 0
  for i = 1, math.min(rawlen(value), 200) do
    items[i], listed = lua.show(rawget(value, i), depth + 1), i
  end
  for _, key in ipairs(lists.sorted_keys(value)) do
    if #items >= 200 then
      items[#items + 1] = "..."
      break
    elseif math.type(key) ~= "integer" or key < 1 or key > listed then
      local name = type(key) == "string" and key:find "^[%a_][%w_]*$" and key or "[" .. lua.show(key, 3) .. "]"
      items[#items + 1] = name .. " = " .. lua.show(value[key], depth + 1)
    end
  end
  local flat = table.concat(items, ", ")
  if #flat + 2 * depth < 72 or listed == #items and not flat:find "[{\n]" then
    return flat == "" and "{}" or "{ " .. flat .. " }"
  end
  return "{\n  " .. table.concat(items, ",\n"):gsub("\n", "\n  ") .. "\n}"
end

local function compile(source, env)
  local expression = load("return " .. source, "=prompt", "t", env)
  if expression then return expression end
  return load(source, "=prompt", "t", env)
end

-- A chunk's locals die with it, so a call added at its end copies them out.
local function keeping_locals(source, env)
  return source:find "%f[%w]local%f[%W]" and load(source .. "\n;(...)()", "=prompt", "t", env)
end

---Reads the rest of an unfinished statement, runs it and shows its values.
---@param source string
---@param env table
---@param entry string as it was typed, for the history
function lua.run(source, env, entry)
  local chunk, problem = compile(source, env)
  while not chunk and tostring(problem):find "<eof>$" do
    local more = input.line ">> "
    if more == false then return end
    if not more then break end
    source, entry = source .. "\n" .. more, entry .. "\n" .. more
    chunk, problem = compile(source, env)
  end
  input.remember(entry)
  if not chunk then error(problem, 0) end
  local keeper = not load("return " .. source) and keeping_locals(source, env)
  local results = table.pack((keeper or chunk)(keeper and function()
    for i = 1, math.maxinteger do
      local name, value = debug.getlocal(2, i)
      if not name then break end
      if not name:find "^%(" then env[name] = value end
    end
  end or nil))
  for i = 1, results.n do
    results[i] = lua.show(results[i])
  end
  if results.n > 0 then out.say(text.safe(table.concat(results, "\t"))) end
end

---Names that complete a word such as `state:mo`.
---@param env table
---@param word string
---@return string[]
function lua.names(env, word)
  local lead, path = word:match "^(.-)([%a_][%w_.:]*)$"
  local found = {}
  local value = env ---@type any
  local stem = path and (path:match "^.*[.:]" or "")
  for name in (stem or ""):gmatch "[%w_]+" do
    value = type(value) == "table" and value[name] or nil
  end
  for _ = 1, stem and 4 or 0 do
    for key in next, type(value) == "table" and value or {} do
      if type(key) == "string" and not key:find "^__" then found[#found + 1] = lead .. stem .. key end
    end
    value = (debug.getmetatable(value) or {}).__index
  end
  return found
end

return lua
