-- Records, matches and studies name their rules and bots by a hash of the files. A bundled file that
-- has been edited without changing how it plays keeps the hash that it was released with.
local core = require "sower.core"

-- `edited` is the hash of the file as it is now, so a further edit counts as a change until it is entered here.
local EDITS = {
  ["rules/oware.lua"] = { released = 0xaf8e0878215f8bea, edited = 0xb023150da7404bd1 },
  ["rules/toguz-kumalak.lua"] = { released = 0x15235fa56202c45e, edited = 0x043f7068853bb6f0 },
}

---@param path string
---@param text string
---@return integer hash
return function(path, text)
  local hash, edit = core.hash(text), EDITS[path]
  return edit and edit.edited == hash and edit.released or hash
end
