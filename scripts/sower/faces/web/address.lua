-- Where the board is served, and the names by which a request may call it.

---@class sower.Address
---@field name string the host, as links show it
---@field port string
---@field is_loopback boolean
---@field private names table<string, boolean>
---@field private is_everywhere boolean
local Address = {}
Address.__index = Address

local function as_host(name) return name:find ":" and ("[%s]"):format(name) or name:lower() end

---@param asked string the host that the user named
---@param bound string the numeric address that it came to
---@param port string
---@param machine string this machine's name
---@return sower.Address
function Address.new(asked, bound, port, machine)
  local self = setmetatable({ port = port, is_everywhere = bound == "0.0.0.0" or bound == "::" }, Address)
  self.is_loopback = bound:find "^127%." ~= nil or bound == "::1"
  self.name = as_host(self.is_everywhere and machine or asked)
  self.names = { [self.name] = true, [as_host(bound)] = true, localhost = self.is_loopback or self.is_everywhere }
  return self
end

---@param token string
---@return string
function Address:link(token) return ("http://%s:%s/%s/"):format(self.name, self.port, token) end

---What the user must be told, if other machines can connect.
---@return string?
function Address:warning()
  if self.is_loopback then return nil end
  return "The traffic is not encrypted: anyone who can watch this network can read a link and use it."
end

---A stranger's page gives itself away by its Origin, or by its Host if its name has been pointed at us.
---A numeric Host cannot have been.
---@param request sower.Request
---@return boolean
function Address:admits(request)
  local host = (request.host or ""):lower()
  local name, port = host:match "^(.*):(%d+)$"
  name, port = name or host, port or "80"
  local is_numeric = name:find "^%d+%.%d+%.%d+%.%d+$" or name:find "^%[[%x:.]+%]$"
  local is_ours = port == self.port and (self.names[name] or self.is_everywhere and is_numeric ~= nil)
  return is_ours and (request.origin == nil or request.origin:lower() == "http://" .. host)
end

return Address
