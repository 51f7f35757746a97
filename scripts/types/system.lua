---@meta sower.system
-- host/os/system.c. A failure returns nil and a message.

---@class sower.System
---@field now fun(): number
---@field skip_time fun(seconds: number)
---@field sleep fun(milliseconds: integer)
---@field stat fun(path: string): { kind: string, size: integer, modified: integer, mode: integer, mine: boolean }?
---@field room fun(path: string): integer?, integer|string
---@field cores fun(): integer
---@field mkdir fun(path: string, mode: integer): boolean?, string?
---@field chmod fun(path: string, mode: integer): boolean?, string?
---@field writable fun(path: string): boolean?, string?
---@field realpath fun(path: string): string?
---@field list fun(path: string): string[]?
---@field sync fun(file: file*): boolean?, string?
---@field isatty fun(descriptor: integer): boolean
---@field close fun(descriptor: integer)
---@field dup2 fun(from: integer, to: integer)
---@field pipe fun(): integer, integer
---@field read fun(descriptor: integer): string?
---@field write fun(descriptor: integer, text: string, milliseconds: integer): boolean?
---@field poll fun(descriptors: integer[], milliseconds: integer): integer?
---@field pid fun(): integer
---@field fork fun(outlive: boolean?): integer?, string?
---@field setenv fun(name: string, value: string)
---@field exec fun(words: string[]): nil, string
---@field leave fun(status: integer)
---@field kill fun(pid: integer)
---@field hurry fun(pid: integer)
---@field calm fun()
---@field wait fun(pid: integer): integer?
local system = {}

return system
