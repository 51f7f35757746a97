-- PlayStrategy's PGN and FEN. A move is the hole lifted and the hole of the last seed.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local text = require "sower.base.text"

local playstrategy = {
  name = "playstrategy",
  about = "PlayStrategy's PGN and FEN: c1f2",
  games = { "oware", "toguz-kumalak", "bestemshe" },
}

local MOVE = "^(%a[12])(%a[12])$"
local VARIANTS = { oware = "Oware", ["toguz-kumalak"] = "Togyzqumalaq", bestemshe = "Bestemshe" }
local GAMES = {
  oware = "oware:repetition=playstrategy,sweep=off",
  togyzqumalaq = "toguz-kumalak:sweep=off",
  togyzkumalak = "toguz-kumalak:sweep=off",
  bestemshe = "bestemshe",
}

function playstrategy.fits(plan) return plan.rows == 2 and plan.columns <= 26 end

function playstrategy.is_move(word) return word:find(MOVE) end

local function last_hole(game, state, move)
  local last
  for _, event in ipairs((game:events(state, move))) do
    last = event.kind == "lap" and event.to or last
  end
  return last or ""
end

function playstrategy.read(word, reading)
  local hole, stated = word:lower():match(MOVE)
  local last = last_hole(reading.game, reading.state, hole)
  reading:play(hole)
  if last ~= stated then reading:doubt("ends in %s, but it ends in %s", stated, last) end
end

function playstrategy.write(game, before, after) return after:last_move() .. last_hole(game, before, after:last_move()) end

local function seeds_at_start(game)
  local start, total = game:start(), 0
  for _, hole in ipairs(start:holes()) do
    total = total + start:seeds(hole)
  end
  return total
end

-- `7S` is seven seeds, a bare number is so many empty holes, and `t` is the other player's tuzdyk.
local function read_row(cells, row, tuzdyks)
  local counts = {}
  for cell in (cells .. ","):gmatch "([^,]*)," do
    local seeds, empty = cell:match "^(%d*)s$", tonumber(cell:match "^%d%d?$" or cell == "t" and 1 or "")
    if not (seeds or empty) then errors.fail("bad position: `%s` is not a hole of a FEN", text.excerpt(cell)) end
    if cell == "t" then tuzdyks[#tuzdyks + 1] = ("%c%d:%s"):format(97 + #counts % 26, row, row == 1 and "n" or "s") end
    for _ = 1, empty or 1 do
      counts[#counts + 1] = empty and 0 or seeds == "" and 1 or seeds
    end
  end
  return table.concat(counts, ",")
end

function playstrategy.read_position(game, typed)
  local top, bottom, south, north, side =
    typed:lower():gsub("%s*([,/])%s*", "%1"):match "^([%w,]+)/([%w,]+)%s+(%d+)%s+(%d+)%s+([sn])%f[%A]%s*%d*$"
  if not top then return nil end
  local tuzdyks = {}
  local rows = read_row(top, 2, tuzdyks) .. "/" .. read_row(bottom, 1, tuzdyks)
  -- At the end of a game the site adds the rows to the scores, and still shows them.
  if tonumber(south) + tonumber(north) == seeds_at_start(game) then rows = rows:gsub("%d+", "0") end
  return ("%s %s,%s %s %s"):format(
    rows,
    south,
    north,
    side,
    tuzdyks[1] and "tuzdyk=" .. table.concat(tuzdyks, ",") or ""
  )
end

local function write_row(plan, state, row)
  local cells = {}
  for column = 1, plan.columns do
    local hole = holes.name(plan, (row - 1) * plan.columns + column)
    local cell = state:marks(hole).tuzdyk and "t" or state:seeds(hole) > 0 and state:seeds(hole) .. "S" or 1
    if cell == 1 and math.type(cells[#cells]) then cell = table.remove(cells) + 1 end
    cells[#cells + 1] = cell
  end
  return table.concat(cells, ",")
end

function playstrategy.write_position(game, state)
  local rows = write_row(game.plan, state, 2) .. "/" .. write_row(game.plan, state, 1)
  return ("%s %d %d %s 1"):format(
    rows,
    state:score "south",
    state:score "north",
    state:turn() == "north" and "N" or "S"
  )
end

-- OGN may have the variant Oware too.
function playstrategy.game_of(found)
  local variant, first = text.fold(found.tags.Variant or ""), found.moves[1]
  local is_theirs = variant ~= "oware" or found.tags.P1 or first and first.word:find(MOVE)
  return is_theirs and GAMES[variant] or nil
end

function playstrategy.layout(saved) return { players = { "P1", "P2" }, tags = { Variant = VARIANTS[saved.game.id] } } end

return playstrategy
