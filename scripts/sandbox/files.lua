-- Running a script, and the files that it requires.
local host = ...
local library = host.import "library"

local files = {}

local results, running = {}, {}

---Runs source text. `path` names it in errors.
---@param path string
---@param text string
---@return any
function files.run(path, text)
  local chunk, problem = load(text, "@" .. path, "t", library)
  if not chunk then
    local line, complaint = tostring(problem):match "^.-:(%d+): (.*)$"
    host.raise { kind = "script", file = path, line = tonumber(line), message = complaint or problem }
  end
  running[#running + 1] = path
  local result = assert(chunk)()
  running[#running] = nil
  return result
end

---Raises, naming the line where a script's function is defined.
---@param f function
---@param message string
function files.blame(f, message)
  local info = debug.getinfo(f, "S")
  host.raise { kind = "script", file = info.source:sub(2), line = info.linedefined, message = message }
end

library.require = host.framed(function(name)
  if name == "sower" then return library.sower end
  if #running == 0 then error("`require` works only while the file is loading", 0) end
  local path, text = host.ask("require", name, running[#running])
  if not path then error(text, 0) end
  for _, outer in ipairs(running) do
    if outer == path then error(("%s requires itself"):format(path), 0) end
  end
  if results[path] == nil then results[path] = files.run(path, text) or false end
  return results[path]
end)

return files
