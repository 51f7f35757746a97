---@meta sower.terminal
-- host/os/terminal.c

---@class sower.Terminal
---@field guard fun(f: function, ...: any): boolean, ...
---@field read fun(prompt: string, complete: function): string|false|nil
---@field remember fun(entry: string)
---@field size fun(): integer?, integer?
local terminal = {}

return terminal
