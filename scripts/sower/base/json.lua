-- JSON, as Sower prints and stores it.
local dkjson = require("sower.base.libraries").dkjson
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local json = {}

---One JSON object with its keys in order, so that equal results are equal bytes.
---@param value table
---@return string
function json.encode(value)
  local function tidy(item)
    if type(item) == "string" then return text.safe(item) end
    if type(item) ~= "table" then return item end
    local copy = {}
    for key, field in pairs(item) do
      copy[key] = tidy(field)
    end
    return setmetatable(copy, { __jsonorder = #item == 0 and lists.sorted_keys(item) or nil })
  end
  return dkjson.encode(tidy(value)) --[[@as string]]
end

---@param source string
---@return any value nil unless the text holds an object or an array
function json.decode(source)
  local ok, value = pcall(dkjson.decode, source)
  return ok and type(value) == "table" and value or nil
end

return json
