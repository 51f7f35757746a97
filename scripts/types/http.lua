---@meta sower.http
-- host/os/http.c

---@class sower.Request
---@field id integer
---@field method string
---@field path string
---@field host? string
---@field origin? string
---@field body? string nil if it is past the limit

---@class sower.Server
---@field wait fun(self: sower.Server, descriptor: integer, milliseconds: integer): sower.Request[]
---@field answer fun(self: sower.Server, id: integer, status: integer, headers: table<string, string>, body: string)

---@class sower.Http
---@field listen fun(host: string, port: integer, limits: table): sower.Server?, string, string
---@field machine_name fun(): string
local http = {}

return http
