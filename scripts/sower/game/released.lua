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
  ["rules/bao-ki-arabu-zanzibar-2.lua"] = { released = 0x6c0f116d5691e0e3, edited = 0x90d9464c71c487c8 },
  ["rules/congkak.lua"] = { released = 0x3bbce6981f91c98c, edited = 0x86714de047880fe0 },
  ["rules/en-gehe.lua"] = { released = 0x2588f326fd690c82, edited = 0x5f26d5f455610cd2, needed = "french-wari" },
  ["rules/families/four-rows.lua"] = { released = 0, edited = 0x7f0ed627e56c9e8b },
  ["rules/families/one-lap.lua"] = { released = 0, edited = 0xfe5b84cefc366106 },
  ["rules/families/relay.lua"] = { released = 0, edited = 0x373c2a4d08dbcb20 },
  ["rules/families/two-rows.lua"] = { released = 0, edited = 0xa9fb3be276174161 },
  ["rules/french-wari.lua"] = { released = 0x2433b531f84418cf, edited = 0x815a01916ccc9102 },
  ["rules/giuthi.lua"] = { released = 0xda936be50509ebb1, edited = 0x735638b654a62943 },
  ["rules/halusa.lua"] = { released = 0x622704db3779ab3f, edited = 0x4cdd444e3c99fc0e, needed = "das-bohnenspiel mankala" },
  ["rules/kapana-bona.lua"] = { released = 0xda0d9a286209fca5, edited = 0xe8882fd2501e031e, needed = "mankala mechanics/chain mechanics/endings" },
  ["rules/mangala-turkey.lua"] = { released = 0xe81afc68890a08f2, edited = 0x36e24fab43490ad6, needed = "mankala" },
  ["rules/mangala.lua"] = { released = 0x96368592c22a7d79, edited = 0x0cf043337b34bb8b },
  ["rules/mankala.lua"] = { released = 0x5553cc65dba24a8f, edited = 0xfd0509f8a02b5cfb },
  ["rules/mechanics/chain.lua"] = { released = 0x29dc01ba5db36208, edited = 0x51afc66a8bb1116a },
  ["rules/mechanics/layout.lua"] = { released = 0, edited = 0xeae4054a4f97b22f },
  ["rules/mechanics/rounds.lua"] = { released = 0xc2113291aee7fe6c, edited = 0x3ad1afff14a5ec75 },
  ["rules/muvalavala-luena.lua"] = { released = 0x69fb7f7aeb26ac01, edited = 0x3336eb0c8ecfc4dd, needed = "bao-ki-arabu-zanzibar-2" },
  ["rules/nchayo.lua"] = { released = 0xe0dda1f62c7526b2, edited = 0x58e0391ef38e86e1 },
  ["rules/ntyenge.lua"] = { released = 0xfb7f8ca0e944d999, edited = 0x530f8b9688b5a3df, needed = "mankala" },
  ["rules/omweso.lua"] = { released = 0x3dde1c309d42c3b7, edited = 0x628768739acb775f },
  ["rules/oware.lua"] = { released = 0xaf8e0878215f8bea, edited = 0xb023150da7404bd1 },
  ["rules/pallanguzhi.lua"] = { released = 0xaeb4cd46617ca9d2, edited = 0xe405f30b09038062 },
  ["rules/shono.lua"] = { released = 0x036759dcf70ff04f, edited = 0x9a4921f8c7777ca6, needed = "das-bohnenspiel mankala" },
  ["rules/sungka.lua"] = { released = 0xfa8e7eddad7afe65, edited = 0x2bd2593f5b87ac39 },
  ["rules/toguz-kumalak.lua"] = { released = 0x15235fa56202c45e, edited = 0x043f7068853bb6f0 },
  ["rules/tsoro-reentered-captures.lua"] = { released = 0x3f5cc44c30beac13, edited = 0x0671bbb82415b5d6, needed = "nchayo" },
  ["rules/tsoro.lua"] = { released = 0xed5334ada34e69e5, edited = 0x0c9013905db59a1d, needed = "nchayo" },
  ["rules/um-el-bagara.lua"] = { released = 0x8311968e54a88a93, edited = 0x991ef4f7ba6ad4d7, needed = "mankala" },
  ["rules/um-el-bil.lua"] = { released = 0xbf602af837fc4271, edited = 0xb6d3d05ced4105b4, needed = "mankala ntyenge" },
  ["rules/vai-lung-thlan.lua"] = { released = 0xd325baf6d9dbd1b7, edited = 0xf546ff65af80278e, needed = "mankala" },
  ["rules/yovodi.lua"] = { released = 0xff9fdb5c17ccc835, edited = 0x834c405eb8987021, needed = "french-wari" },
  ["scripts/bots/greedy.lua"] = { released = 0x0242d149fcd83b24, edited = 0x05bfc73b0b59f6e7 },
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

return released
