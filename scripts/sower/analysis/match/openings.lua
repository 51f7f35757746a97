-- Reads a file of openings. Each line has moves from the start, or a position, or a position, a
-- semicolon and moves from there.
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local text = require "sower.base.text"

local MAX_SIZE = 16 -- MiB

---@class sower.Opening
---@field position? string
---@field moves string[]

local function read_line(game, line)
  local first, rest = line:match "^([^;]*)(.*)$"
  local position = first:find "%s%d+%s*,%s*%d+[%s,]" and first or nil -- only a position has scores
  local state, moves = position and game:position(position) or game:start(), {}
  position = position and tostring(state)
  for word in (position and rest or line):gsub("%f[%w]%d+%.+", " "):gmatch "[^%s,;]+" do
    moves[#moves + 1] = state:play(word):last_move()
  end
  if state:over() then errors.fail "the game is over after this opening" end
  return { position = position, moves = moves }
end

---Raises, naming the line, if an opening cannot be played.
---@param game sower.Game
---@param path string
---@return sower.Opening[]
return function(game, path)
  local openings, number = {}, 0
  for line in errors.check(files.read(path, MAX_SIZE)):gmatch "([^\n]*)\n?" do
    -- A spreadsheet quotes a cell that has commas, and a web page pastes spaces that do not break.
    line, number = text.trim((line:gsub("#.*", ""):gsub('"', ""):gsub("\xc2\xa0", " "))), number + 1
    if line:find "[^%s,;]" then
      local ok, opening = errors.try(read_line, game, line)
      if not ok and (opening.in_rules or opening.kind == "interrupted") then errors.throw(opening) end
      if not ok then errors.at("input", path, number)("%s", text.line(opening.message:sub(1, 300))) end
      openings[#openings + 1] = opening
    end
  end
  if not openings[1] then errors.at("input", path) "there is no opening in this file" end
  return openings
end
