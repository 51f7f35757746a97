-- Commands for positions and saved games.
local Group = require "sower.faces.prompt.group"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local input = require "sower.faces.prompt.input"
local layout = require "sower.base.layout"
local out = require "sower.faces.out"
local system = require "sower.system"
local text = require "sower.base.text"

local group = Group.new "Saving and loading"

local function notations() return require "sower.records.notations" end

group:add("position [TEXT]", "print the position line, or start from one, or from a FEN", function(screen, rest)
  if rest == "" then return out.say(screen.now.board.line) end
  local line = files.typed_path(rest)
  if not require("sower.faces.prompt.pasted").position(screen, line) then
    screen:run { kind = "position", line = line }
  end
end)

local function list_notations(screen)
  local game, rows = screen.session.game, {}
  for _, notation in ipairs { notations().own, table.unpack(notations().all) } do
    if notations().suits(notation, game) then
      local is_shown = notation == notations().for_moves(screen.notation, game)
      rows[#rows + 1] = { (is_shown and "* " or "  ") .. notation.name, notation.about }
      rows[#rows + 1] = notation.write_position and { "", notation.write_position(game, screen.session.state) }
    end
  end
  out.say(layout.columns(rows))
  if rows[2] then out.say "You can type any of these. `notation NAME` shows and saves moves in one of them." end
end

group:add("notation [NAME]", "list this game's notations, or show and save moves in one", function(screen, rest)
  if rest == "" then return list_notations(screen) end
  local notation, game = notations().named(rest), screen.session.game
  if not notation.write then
    errors.fail("%s has no moves, only positions; `notation` shows this one", notation.name)
  end
  if not notations().suits(notation, game) then
    errors.fail("%s is a notation for %s, on its usual board", notation.name, text.series(notation.games, "or"))
  end
  screen.notation = notation ~= notations().own and notation.name or nil
  out.say("Moves are now shown and saved in the notation %s.", notation.name)
end)

-- A script that pipes in `save` means it; a person may have mistyped.
local function may_replace(path)
  local info = input.interactive and system.stat(path)
  local old = info and info.kind == "file" and info.size > 0 and (files.read(path, 16) or "")
  if not old or old:find "^%s*%[%a+ " or files.is_script(path) then return true end
  local answer = input.line(("%s is not a saved game. Replace it (y/n)? "):format(text.line(path)))
  return answer and answer:find "^%s*[yY]"
end

group:add("save FILE", "save the game, in your notation unless the name ends in .sower or .ogn", function(screen, rest)
  local path = files.typed_path(rest)
  if not may_replace(path) then errors.fail("not saved: %s was left alone", path) end
  screen:run { kind = "save", path = path, notation = screen.notation }
  out.say("Saved %s.", text.line(path))
end)

local function list_games(path)
  local count = 0
  for entry in require("sower.records.collection").of_file(path) do
    local ok, found = errors.try(require("sower.records.tagged").read, entry)
    if not ok and found.kind == "interrupted" then errors.throw(found) end
    count = count + 1
    local cells = { ("%5d"):format(count), not ok and "cannot be read" or nil }
    if ok then
      require("sower.records.header").name_players(found)
      local tags = found.tags
      local function cell(value, width) return layout.pad(text.excerpt(value or "?"), width) end
      table.move({ cell(tags.South, 18), cell(tags.North, 18), cell(tags.Date, 10) }, 1, 3, 2, cells)
      cells[5], cells[6] = cell(tags.Result or found.result or "*", 7), text.count(#found.moves, "move")
    end
    out.say((table.concat(cells, "  ")))
  end
  out.paragraph(("That file holds %d games. `load %s 1` opens the first."):format(count, text.line(path)))
end

group:add("load FILE", "open a saved game; `load FILE 3` opens the third of many", function(screen, rest)
  local path, number = files.typed_path(rest), nil
  local name, digits = rest:match "^(.*%S)%s+#?(%d%d?%d?%d?%d?%d?%d?%d?%d?)$"
  if name and not system.stat(path) and system.stat(files.typed_path(name)) then
    path, number = files.typed_path(name), tonumber(digits)
  end
  local ok, problem =
    errors.try(screen.run, screen, { kind = "load", path = path, number = number, notation = screen.notation })
  if not ok and problem.is_collection then return list_games(path) end
  if not ok then errors.throw(problem) end
  if screen.now.paused then out.say "It is a bot's turn: `go` lets it play." end
end)

group:add("resume", "go back to the last game that you left", Group.plain "resume")

return group
