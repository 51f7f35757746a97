-- Writes a game as the players of another notation expect a file to be.
local header = require "sower.records.header"
local lists = require "sower.base.lists"
local movetext = require "sower.records.movetext"
local numbers = require "sower.records.numbers"
local spec = require "sower.game.spec"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

---@class sower.Layout
---@field tags? table<string, string> that it always has
---@field order? string[] the tags that come first
---@field players? string[] the tags that name South and North
---@field is_strict? boolean its readers know none of Sower's tags, nor a comment before the first move

local OURS = text.words "Sower Game Options Rules Notation Start Final Checks FEN Variant White Black P1 P2"
local RESULTS = { south = "1-0", north = "0-1", draw = "1/2-1/2" }

local function opening_comment_moved(saved)
  if not (saved.moves[1] and saved.comments[0]) then return saved end
  local comments = lists.copy(saved.comments)
  comments[0], comments[1] = nil, table.concat({ comments[0], comments[1] }, " ")
  return lists.copy(saved, { comments = comments })
end

---@param saved sower.Record
---@param notation sower.Notation
---@return string
return function(saved, notation)
  local game, verdict, tags, _, last = saved.game, saved.verdict, lists.copy(saved.tags), numbers(saved)
  local layout = notation.layout and notation.layout(saved, last) or {}
  local south, north = table.unpack(layout.players or { "South", "North" })
  for _, name in ipairs(OURS) do
    tags[name] = nil
  end
  tags.South, tags.North = nil, nil
  tags[south], tags[north] = saved.tags.South, saved.tags.North
  tags.Result = RESULTS[verdict and verdict.winner or last:winner()] or "*"
  tags.Termination = verdict and (verdict.why ~= header.NO_REASON and verdict.why or nil)
  if not layout.is_strict then
    tags.Game, tags.Notation = header.game_tag(game), notation.name
    tags.Options = game.spec ~= game.id and spec.list(game.settings, game.options) or nil
    tags.Score = tags.Score or verdict and header.is_count(verdict.score) and verdict.score or nil
  end
  if tostring(saved.start) ~= tostring(game:start()) then
    tags.FEN = notation.write_position and notation.write_position(game, saved.start)
    tags.Start = not layout.is_strict and tostring(saved.start) or nil
  end
  tags = lists.copy(tags, layout.tags)
  local closing = { result = tags.Result ~= "*" and tags.Result or nil }
  local moves = movetext(layout.is_strict and opening_comment_moved(saved) or saved, notation, closing)
  return tagged.write(tags, layout.order or { "Event", "Site", "Date", "Round", south, north, "Result" }, moves)
end
