-- What the user should hear though nothing has failed. The face in use decides how it is shown.
local notices = {}

---@type fun(message: string)
notices.show = function() end

local told = {}

---@param message string
function notices.once(message)
  if not told[message] then notices.show(message) end
  told[message] = true
end

return notices
