-- Oware Game Notation, the records of the program Aualé.
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local notation = require "sower.players.uci.notation"
local sides = require "sower.game.sides"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local ogn = {}

local ROSTER = { "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result" }
local OURS = lists.set(text.words "Sower Game Options Rules Start Final Checks FEN")

-- Case is the only mark of a move's side, but the turn says the same, so a file may be all in one.
local function movers_case(state, letter) return state:turn() == "north" and letter:lower() or letter:upper() end

---@param found sower.Tokens
---@return sower.Record
function ogn.read(found)
  local game, tags = Game.load "oware", found.tags
  if not (next(tags) or found.words[1]) then
    found.fail(nil, "this is not a game record: it has no tags and no moves")
  end
  local variant = text.fold(tags.Variant or "")
  if variant ~= "" and variant ~= "oware" and not variant:find "abapa" then
    found.fail(found.tag_at.Variant, "only the variant Oware Abapa is known, not `%s`", text.excerpt(tags.Variant))
  end
  local ok, start = pcall(function() return tags.FEN and notation.position(game, tags.FEN) or game:start() end)
  if not ok then found.fail(found.tag_at.FEN, "%s", start) end
  local saved = { game = game, start = start, moves = {}, tags = tags, comments = { [0] = found.comments[0] } }
  local state, letters = start:copy(), table.concat(found.words)
  local case_tells = letters:find "[A-F]" and letters:find "[a-f]"
  for i, word in ipairs(found.words) do
    if word:find "[^-+*%dA-Fa-f.]" then found.fail(found.word_at[i], "`%s` is not a move", text.excerpt(word)) end
    for letter, gain in word:gmatch "(%a)%+?(%d*)" do
      local before = state:score "south" + state:score "north"
      local legal, problem =
        pcall(state.play, state, notation.move(case_tells and letter or movers_case(state, letter)))
      if not legal then found.fail(found.word_at[i], "move %d, %s: %s", #saved.moves + 1, letter, problem) end
      saved.moves[#saved.moves + 1] = state:last_move()
      local taken = state:score "south" + state:score "north" - before
      if word:find "%a%+%d" and gain ~= "" and tonumber(gain) ~= taken and not state:over() and not saved.notice then
        saved.notice = ("The file says that move %d, %s, captures %s, but it captures %d."):format(
          #saved.moves,
          letter,
          text.excerpt(gain),
          taken
        )
      end
    end
    saved.comments[#saved.moves] = found.comments[i] or saved.comments[#saved.moves]
  end
  local south, north = (tags.Result or ""):match "^%s*(%d+)%s*%-%s*(%d+)%s*$"
  if south and not state:over() then
    local winner = sides.leader(tonumber(south) - tonumber(north))
    saved.verdict = { winner = winner, why = tags.Termination or "the record says so" }
  end
  return saved
end

---@param saved sower.Record
---@return string
function ogn.write(saved)
  if saved.game.spec ~= "oware" then errors.fail("not saved: OGN holds only Oware, with its usual options") end
  local state, words, tags, lines = saved.start:copy(), {}, {}, {}
  for i, move in ipairs(saved.moves) do
    local side = state:turn() --[[@as string]]
    local gain = -state:score(side) + state:play(move):score(side)
    words[#words + 1] = (i % 2 == 1 and (i + 1) // 2 .. ". " or "")
      .. notation.letter(move)
      .. (gain > 0 and "+" .. gain or "")
    -- Aualé cannot read a comment before the first move, so that one follows it.
    local comment = table.concat({ i == 1 and saved.comments[0] or "", saved.comments[i] or "" }, " ")
    words[#words + 1] = comment ~= " " and tagged.comment(comment) or nil
  end
  for name, value in pairs(saved.tags) do
    tags[name] = not OURS[name] and value or nil
  end
  tags.Variant, tags.Termination = "Oware Abapa", saved.verdict and tags.Termination
  tags.FEN = tostring(saved.start) ~= tostring(saved.game:start()) and notation.fen(saved.start) or nil
  if state:over() then
    tags.Result = ("%d-%d"):format(state:score "south", state:score "north")
  elseif not saved.verdict then
    tags.Result = "*"
  elseif not (tags.Result or ""):find "^%d+%-%d+$" then
    tags.Result, tags.Termination =
      ({ south = "48-0", north = "0-48", draw = "24-24" })[saved.verdict.winner], saved.verdict.why
  end
  words[#words + 1] = tags.Result ~= "*" and tags.Result or nil
  for _, name in ipairs(ROSTER) do
    lines[#lines + 1], tags[name] = tagged.tag(name, tags[name] or "?"), nil
  end
  for _, name in ipairs(lists.sorted_keys(tags)) do
    lines[#lines + 1] = tagged.tag(name, tags[name])
  end
  return ("%s\n\n%s\n"):format(table.concat(lines, "\n"), layout.wrap(table.concat(words, " "), 79))
end

return ogn
