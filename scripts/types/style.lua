---@meta

---How a view should draw. A face supplies it.
---@class sower.Style
---@field paint fun(colour: string, text: string): string
---@field width integer columns
---@field unicode boolean whether it may go beyond ASCII
