-- What 0.1.0 bundled. Those names keep their meaning, and those files keep their hashes.
local core = require "sower.core"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local released = {}

local NAMES = {
  ["rules/"] = lists.set(text.words [[altiev ayoayo bao bao-ki-arabu-zanzibar-1 bao-ki-arabu-zanzibar-2 chongka
    chungcajon congkak das-bohnenspiel en-gehe french-wari gamacha-nobility giuthi halusa hus kalah kapana-bona
    leyla-gobale-somaliland mangala mangala-turkey mankala moruba muvalavala-luena nchayo ntyenge omweso oware
    pallanguzhi shono sulus-aidi sungka tchoukaillon tchuka-ruma toguz-kumalak tsoro tsoro-reentered-captures
    um-el-bagara um-el-bil um-el-tuweisat uthi vai-lung-thlan waurie yovodi]]),
  ["rules/mechanics/"] = lists.set(text.words "across base chain endings moves relay rounds"),
  ["scripts/bots/"] = lists.set(text.words "alphabeta greedy mcts oware random"),
}

---Whether 0.1.0 had this bundled file. A user may already own the name of any other.
---@param path string
---@return boolean
function released.has(path)
  local folder, name = path:match "^(.*/)([^/]+)%.lua$"
  return (NAMES[folder] or {})[name] == true
end

-- Records, matches and studies name their rules and bots by a hash of the files. A bundled file that
-- has been edited without changing how it plays keeps the hash that it was released with.
-- `edited` is the hash of the file as it is now, so a further edit counts as a change until it is entered here.
-- `needed` names the files that it required then and no longer does. A family that has taken their place adds 0.
-- stylua: ignore
local EDITS = {
  ["scripts/bots/greedy.lua"] = { released = 0x0242d149fcd83b24, edited = 0x05bfc73b0b59f6e7 },
  ["rules/oware.lua"] = { released = 0xaf8e0878215f8bea, edited = 0xb023150da7404bd1 },
  ["rules/toguz-kumalak.lua"] = { released = 0x15235fa56202c45e, edited = 0x043f7068853bb6f0 },
}

---The sum of the hashes of a script's files.
---@param sources table<string, string> their texts, by path
---@return integer
function released.hash(sources)
  local hashes, sum = {}, 0
  local function add(path, source)
    local hash, edit = core.hash(source), EDITS[path]
    if not (edit and edit.edited == hash) then edit = { released = hash } end
    hashes[path] = edit.released
    for _, name in ipairs(text.words(edit.needed or "")) do
      add(("rules/%s.lua"):format(name), core.asset(("rules/%s.lua"):format(name)))
    end
  end
  for path, source in pairs(sources) do
    add(path, source)
  end
  for _, hash in pairs(hashes) do
    sum = sum + hash
  end
  return sum
end

return setmetatable(released, { __call = function(_, path, source) return released.hash { [path] = source } end })
