-- Prints the tables of docs/games.md, from the index and from what the tests say of each game.
local cases = dofile "tests/rules/cases.lua"
local lists = require "sower.base.lists"

local entries = load(require("sower.core").asset "index.lua")()
local has_examples = cases.with_examples(lists.map(entries, function(entry)
  return entry.id
end))
local departures = {}
for _, peer in ipairs(cases.peers()) do
  departures[peer.game] = lists.append(departures[peer.game] or {}, peer.changes)
end

local function row(...)
  local cells = lists.map({ ... }, function(cell)
    return (cell:gsub("[|<>*_`\\%[%]]", "\\%0"))
  end)
  return "| " .. table.concat(cells, " | ") .. " |"
end

local notes = {}
print "| Name | Also called | Board | People | Region | Checked against |\n|---|---|---|---|---|---|"
for _, entry in ipairs(entries) do
  local checks, note = { has_examples[entry.id] and "examples" or nil }, {}
  for _, claim in ipairs(cases.read(entry.id).claims) do
    local changes = claim.recorder == "Ludii" and departures[entry.id] or {}
    if claim.verdict ~= "differs" then
      checks[#checks + 1] = claim.recorder:gsub("^A ", "a ")
        .. (claim.reason and " in part" or "")
        .. (changes[1] and ", with departures" or "")
    end
    lists.append(note, changes)
    if claim.reason then
      local outcome = claim.verdict == "differs" and "do not replay" or "replay only in part"
      note[#note + 1] = ("The recorded games %s, since %s."):format(outcome, (claim.reason:gsub("%.$", "")))
    end
  end
  local board, aliases = ("%dx%d"):format(entry.rows, entry.columns), table.concat(entry.aliases, ", ")
  print(
    row(entry.id, aliases, board, entry.people, entry.region, checks[1] and table.concat(checks, "; ") or "nothing")
  )
  notes[#notes + 1] = note[1] and row(entry.id, table.concat(note, " "))
end
print "\n## Where Ludii plays differently\n\n| Game | What Ludii 1.3.12 does |\n|---|---|"
print(table.concat(notes, "\n"))
