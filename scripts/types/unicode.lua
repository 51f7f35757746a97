---@meta sower.unicode
-- host/os/unicode.c

---@class sower.Unicode
---@field decode fun(bytes: string, encoding: string, unit: integer): string
---@field width fun(text: string): integer
---@field unaccented fun(text: string, fold_case: boolean?): string
local unicode = {}

return unicode
