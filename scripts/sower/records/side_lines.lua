-- Reads the side lines of a record: moves in parentheses, in place of the move before them.
local Reading = require "sower.records.reading"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local MAX_DEPTH, MAX_MOVES = 32, 1000000

local function read_side(found, source, reading, state)
  local inner = tagged.read { text = source, path = found.path, line = 1 }
  if next(inner.tags) then errors.fail "it holds a tag" end
  inner:join_ways(reading.game)
  local side = Reading.best({ reading.notation }, reading.game, state, inner.moves)
  return side.problem and errors.fail("%s", side:complaint()) or side
end

---Gives `saved` its comments and side lines. A side line that cannot be played is kept as a comment.
---@param saved sower.Record
---@param found sower.Tokens
---@param main sower.Reading
---@param last integer the last word that holds
return function(saved, found, main, last)
  local room = MAX_MOVES

  -- `line` is the game or a side line, and its first `offset` moves came before those of `reading`.
  local function annotate(line, offset, reading, start, depth, outer_at)
    local function add_comment(i, words)
      local count = offset + reading.ends[i]
      line.comments[count] = text.line((line.comments[count] or "") .. " " .. words)
    end
    local count = depth == 0 and last or #reading.words
    for i = 0, count do
      if reading.words[i].comment then add_comment(i, table.concat(reading.words[i].comment, " ")) end
    end
    for i = 0, count do
      for _, source in ipairs(reading.words[i].lines or {}) do
        local at, state, shared = outer_at or source.at, reading.forks[i] or start, offset + (reading.ends[i - 1] or 0)
        if depth == MAX_DEPTH then found:fail(at, "side lines are nested more than %d deep", MAX_DEPTH) end
        local ok, side = errors.try(read_side, found, source.text, reading, state)
        if ok and side.moves[1] then
          room = room - shared - #side.moves
          if room < 0 then found:fail(at, "the side lines hold more than %d moves", MAX_MOVES) end
          local branch = { moves = lists.append(table.move(line.moves, 1, shared, 1, {}), side.moves), comments = {} }
          saved.lines = lists.append(saved.lines or {}, { branch })
          annotate(branch, shared, side, state, depth + 1, at)
        elseif source.text:find "%S" then
          if not ok and side.kind == "interrupted" then errors.throw(side) end
          if not ok then found:warn(at, "this side line is kept as a comment: %s", side.message) end
          add_comment(i, "(" .. source.text:gsub("[{}]", "") .. ")")
        end
      end
    end
  end
  annotate(saved, 0, main, saved.start, 0)
end
