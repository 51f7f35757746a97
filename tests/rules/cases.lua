-- Reads tests/rules/games/NAME.txt, which says how the game NAME has been checked. A line such as
--
--   Ludii: replays
--
-- is a claim about another program's recorded games, which `make replay` tests. In place of `replays` it may
-- say `replays in part, since ...` or `differs, since ...`. Any other line at the margin states a rule, and
-- the indented lines below it are examples of that rule, each in one of three forms:
--
--   POSITION | MOVES | POSITION          where the moves lead; the second position may stop short, with ...
--   POSITION | MOVES | offers MOVES      the legal moves after them
--   POSITION | MOVES | refuses WORDS     the last move is illegal, for a reason with those words
--
-- The first POSITION may be `start`, and may follow options, as in `:holes=3,seeds=2 start`.
local cases = {}

cases.FOLDER, cases.PEERS = "tests/rules/games/", "tests/peers/ludii/"

local RECORDERS = { Ludii = true, OpenSpiel = true, ["A second program"] = true }
local VERDICTS = { replays = false, ["replays in part"] = true, differs = true } -- whether it needs a reason

function cases.read(name)
  local path, found, number = cases.FOLDER .. name .. ".txt", { claims = {}, rules = {} }, 0
  local file <close> = io.open(path)
  for line in (file and file:read "a" or ""):gmatch "([^\n]*)\n?" do
    number = number + 1
    local place, recorder, claim = ("%s:%d"):format(path, number), line:match "^(%u[%a ]+): (.*)$"
    if RECORDERS[recorder] then
      local verdict, reason = claim:match "^(.-), since (.+)$"
      assert(VERDICTS[verdict or claim] == (reason ~= nil), place .. ": that is no claim")
      table.insert(found.claims, { recorder = recorder, verdict = verdict or claim, reason = reason })
    elseif line:find "^%S" then
      table.insert(found.rules, { title = line, place = place })
    elseif line:find "%S" then
      local start, moves, expected = line:match "^%s+(.-)%s*|%s*(.-)%s*|%s*(.-)%s*$"
      assert(start and found.rules[1], place .. ": expected a rule, and below it POSITION | MOVES | RESULT")
      local options, position = start:match "^(:%S+) (.*)$"
      table.insert(found.rules[#found.rules], {
        spec = name .. (options or ""),
        position = position or start,
        moves = moves,
        expected = expected,
        place = place,
      })
    end
  end
  return found
end

-- Raises unless the game does what an example says.
function cases.try(example, game)
  local verb, words = example.expected:match "^(%l+) ?(.*)$"
  local earlier, last = example.moves:match "^(.-)(%S*)$"
  local state = example.position == "start" and game:start() or game:position(example.position)
  for move in (verb == "refuses" and earlier or example.moves):gmatch "%S+" do
    state:play(move)
  end
  local found = tostring(state)
  if verb == "offers" then
    found = "offers " .. table.concat(state:moves(), " ")
  elseif verb == "refuses" then
    local ok, message = pcall(state.play, state, last)
    found = ok and last .. " was allowed" or message:find(words, 1, true) and example.expected or message
  end
  local start = example.expected:match "^(.*)%.%.%.$"
  if found ~= example.expected and not (start and found:sub(1, #start) == start) then
    error(("%s\n  expected %s\n     found %s"):format(example.place, example.expected, found), 0)
  end
end

-- The variant that plays as Ludii does under this name, if there is one: its path, the bundled game that it
-- comes from, and the departures that it states.
function cases.peer(slug)
  local path = cases.PEERS .. slug .. ".lua"
  local file <close> = io.open(path)
  if not file then return nil end
  local source, Game = file:read "a", require "sower.game.game"
  local parent = source:match '%f[%w]from = "([^"]+)"' or source:match 'require "([^".]+)"'
  local changes, inherited = Game.load(path).about.changes, #Game.load("@" .. parent).about.changes
  return { path = path, game = parent, changes = table.move(changes, inherited + 1, #changes, 1, {}) }
end

function cases.peers()
  local peers = {}
  for _, file in ipairs(require("sower.system").list(cases.PEERS)) do
    peers[#peers + 1] = file:find "%.lua$" and cases.peer(file:sub(1, -5)) or nil
  end
  table.sort(peers, function(a, b)
    return a.path < b.path
  end)
  return peers
end

-- The games that have examples, here or in a spec of their own.
function cases.with_examples(names)
  local specs, found = {}, {}
  for _, name in ipairs(require("sower.system").list "tests/rules") do
    if name:find "_spec%.lua$" and not name:find "games_spec" then
      local file <close> = assert(io.open("tests/rules/" .. name))
      specs[#specs + 1] = file:read "a"
    end
  end
  local all = table.concat(specs)
  for _, name in ipairs(names) do
    found[name] = #cases.read(name).rules > 0 or all:find('"' .. name:gsub("%-", "%%-") .. '[":]') ~= nil
  end
  return found
end

return cases
