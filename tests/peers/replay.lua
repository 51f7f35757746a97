-- sower run tests/peers/replay.lua FOLDER [NAME...]
-- Replays the traces in or below a folder, or those of these names, and fails unless each does what
-- tests/rules/games/ claims. Ludii's are replayed with the variant in tests/peers/ludii/, where there is one.
local cases = dofile "tests/rules/cases.lua"
local lists = require "sower.base.lists"
local sower = require "sower"
local system = require "sower.system"
local trace = dofile "tests/peers/trace.lua"

local folder, only = arg[1] or "", lists.set { table.unpack(arg, 2) }
if folder == "" then
  print(("%d variants in %s load. Give TRACES=FOLDER to replay recorded games."):format(#cases.peers(), cases.PEERS))
  return
end

local function traces_in(path, found)
  for _, name in ipairs(system.list(path) or {}) do
    local slug = name:match "^(.+)%.txt$"
    if slug and (only[slug] or not next(only)) then found[#found + 1] = path .. "/" .. name end
    if not name:find "%." then traces_in(path .. "/" .. name, found) end
  end
  table.sort(found)
  return found
end

local function claim_of(name, is_ludiis)
  for _, claim in ipairs(cases.read(name).claims) do
    if (claim.recorder == "Ludii") == is_ludiis then return claim.verdict end
  end
end

-- Only Ludii ends games in its own way, and that tells its traces from the others.
local function replay(path)
  local recorded = trace.read(path)
  local peer = recorded.has_own_ending and cases.peer(recorded.spec) or nil
  local game = sower.load(peer and peer.path or recorded.spec)
  game:interpret()
  local verdict, where = trace.replay(recorded, game)
  local claim = claim_of(peer and peer.game or game.spec:match "^[^:]*", recorded.has_own_ending)
  return verdict .. (peer and peer.changes[1] and verdict ~= "differs" and ", with departures" or ""),
    where,
    claim,
    verdict
end

local paths, counts, is_as_claimed = traces_in(folder, {}), {}, true
for _, path in ipairs(paths) do
  local ok, outcome, where, claim, verdict = pcall(replay, path)
  if not ok then
    outcome, where, verdict = "fails", outcome, "fails"
  end
  -- A game may claim less than is found here: its records may reach only a small part of its rules, or be known to
  -- differ after the point where the replay gives up. It is then counted as it claims.
  if claim == "replays in part" and verdict == "replays" or claim == "differs" and verdict == "replays in part" then
    outcome, verdict = claim, claim
  end
  counts[outcome], is_as_claimed = (counts[outcome] or 0) + 1, is_as_claimed and claim == verdict
  if where or claim ~= verdict then
    local mismatch = claim ~= verdict and ok and (" [but %s claims: %s]"):format(cases.FOLDER, claim or "nothing") or ""
    print(("%s %s%s%s"):format(path, outcome, where and ": " .. where or "", mismatch))
  end
end
for _, outcome in ipairs(lists.sorted_keys(counts)) do
  print(("%4d %s"):format(counts[outcome], outcome))
end
if #paths == 0 then io.stderr:write(("There are no such traces in %s.\n"):format(folder)) end
os.exit(is_as_claimed and #paths > 0)
