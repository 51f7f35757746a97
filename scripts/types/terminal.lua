---@meta sower.terminal
-- host/os/terminal.c

---@class sower.Terminal
---@field guard fun(f: function, ...: any): boolean, ...
---@field read fun(prompt: string, complete: function, descriptor: integer?, milliseconds: integer?): string|boolean|nil
---@field set_aside fun()
---@field has_input fun(): boolean
---@field remember fun(entry: string)
---@field size fun(): integer?, integer?
local terminal = {}

return terminal
