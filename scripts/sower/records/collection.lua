-- A file of any number of games, read a game at a time, so that its length costs no memory.
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local lpeg = require("sower.base.libraries").lpeg

local collection = {}

local BLOCK = 1 << 18
local MAX_GAME = 16 -- MiB

local P, S = lpeg.P, lpeg.S
local gap = (S " \t" + "\u{a0}") ^ 0
local TAG = gap * "[" * gap * lpeg.C((lpeg.R("az", "AZ", "09") + "_") ^ 1) * gap * (P '"' + "“" + "”")
local BLANK = gap * -1
local FIRST_MOVE = gap * "1" * gap * S ".:" * -P "."
-- What a line leaves open: it captures "{" if it ends inside a comment, after any moves that it holds.
local LINE = lpeg.Ct(
  (
    S " \t"
    + "[" * (P "\\" * 1 + 1 - lpeg.B '"' * "]") ^ 0 * P "]" ^ -1
    + "{" * (1 - P "}") ^ 0 * ("}" + lpeg.Cg(lpeg.Cc(true), "in_comment"))
    + S ";#" * P(1) ^ 0
    + lpeg.Cg((1 - S "{;[") ^ 1 * lpeg.Cc(true), "has_moves")
  ) ^ 0
)

-- A block ends after a space or a line, so that it splits neither a character nor a line's end.
local function blocks_of(file, path)
  local mark
  return function()
    local bytes, problem = file:read(BLOCK)
    if not bytes then return problem and errors.raise("file", "%s: %s", path, problem) end
    local parts = { mark or "", bytes }
    mark = mark
      or (bytes:find "^\xff\xfe" or bytes:find "^[^\0]\0[^\0]\0") and "\xff\xfe"
      or (bytes:find "^\xfe\xff" or bytes:find "^\0[^\0]\0[^\0]") and "\xfe\xff"
      or ""
    repeat
      local unit = file:read(math.max(#mark, 1))
      parts[#parts + 1] = unit
    until not unit or unit:find "^\0?[ \n]\0?$" or #parts > 4096
    return files.decode(table.concat(parts))
  end
end

local function check_size(size, path)
  if size > MAX_GAME << 20 then errors.raise("file", "%s: too large (the limit is %d MiB a game)", path, MAX_GAME) end
end

local function lines_of(next_block, path)
  local block, at = "", 1
  return function()
    while block do
      local stop = block:find("\n", at, true)
      if stop then
        local line = block:sub(at, stop - 1)
        at = stop + 1
        return line
      end
      local rest, more = block:sub(at), next_block()
      check_size(#rest, path)
      block, at = more and rest .. more, 1
      if not more then return rest end
    end
  end
end

-- A game begins with a tag after moves. Where there are no tags, it begins with move 1 after an empty line.
local function begins_another(game, line, tag)
  local is_set_off = game[1] and BLANK:match(game[#game])
  if tag then return game.has_moves and (is_set_off or not game.in_comment) or is_set_off and tag == game.first_tag end
  return is_set_off and game.has_moves and not (game.first_tag or game.in_comment) and FIRST_MOVE:match(line)
end

-- Where files were joined, a game's first tag may follow the end of the last game on the same line.
local function split_at_tag(line)
  local moves, tags = line:match '^([^[;#]*[%d*}])[ \xef\xbb\xbf]*(%[%w+ ".*)$'
  if moves and not LINE:match(moves).in_comment then return moves, tags end
  return line
end

local function games_of(next_line, path)
  local number, line = 1, next_line()
  return function()
    if not line then return nil end
    local game, first, size = {}, number, 0
    while line do
      line = line:gsub("^\u{feff}", "") -- files that were joined keep their marks
      local tag = TAG:match(line)
      if begins_another(game, line, tag) then break end
      local following
      if not game.in_comment and line:find("[", 2, true) then
        line, following = split_at_tag(line)
      end
      local rest = not game.in_comment and line or line:match "}(.*)"
      local state = rest and LINE:match(rest) or game
      game.in_comment, game.has_moves = state.in_comment, game.has_moves or state.has_moves and not BLANK:match(line)
      game.first_tag, game[#game + 1], size = game.first_tag or tag, line, size + #line + 1
      check_size(size, path)
      number, line = number + (following and 0 or 1), following or next_line()
    end
    return { text = table.concat(game, "\n"), path = path, line = first, is_last = not line }
  end
end

---The text of one game, and where it stands.
---@class sower.GameText
---@field text string
---@field path string
---@field line integer
---@field is_last? boolean

---For a `for` loop over the games of a file, which closes it. There is always one, though it may be empty.
---@param path string
---@return fun(): sower.GameText?
---@return nil
---@return nil
---@return file*
function collection.of_file(path)
  local file = errors.check(io.open(path, "rb"))
  return games_of(lines_of(blocks_of(file, path), path), path), nil, nil, file
end

---@param source string
---@param path string what messages call it
---@return fun(): sower.GameText?
function collection.of_text(source, path)
  local blocks = { source }
  return games_of(lines_of(function() return table.remove(blocks) end, path), path)
end

return collection
