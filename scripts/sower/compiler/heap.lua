-- The tables and closures that compiled code makes, and the cells through which closures share locals.
-- Nothing is allocated. Each instruction that makes one is a site, with room of its own in C, and what is
-- known of a field is all that is ever stored there. Whatever does not fit bails out.
local lists = require "sower.base.lists"
local values = require "sower.compiler.values"

local constant = values.constant
local INT, STRING = values.INT, values.STRING

local heap = {}

local LONGEST, MOST, SITE_ITEMS = 1024, 256, 8192 -- the highest key, tables of one site, and items among them
local LONGEST_OF_MANY = 128
local VALUE_BYTES, MAX_BYTES = 24, 1 << 20 -- for one C function

---@class sower.Site: sower.Object
---@field visit sower.Visit the last that made one
---@field pc integer
---@field births table<integer, table> by the instruction that makes one: the facts of the registers in use
---@field slots table<any, { index: integer, fact: sower.Fact }> by key, except for a table's integer keys
---@field names any[] the keys of `slots`
---@field items? sower.Fact what it may hold at an integer key
---@field longest number the highest such key
---@field readers sower.Readers
---@field declaration? string
---@field shared? boolean more than one C function can reach it
---@field bytes? integer

---@param site sower.Object
---@param n string
---@return sower.Value
function heap.reference(site, n) return { kinds = values.OBJECT, objects = { [site] = true }, tag = "OBJECT", n = n } end

local function site_of(reference)
  return next(assert(reference.objects)) --[[@as sower.Site]]
end

---@param visit sower.Visit
---@param name string tells the sites of a frame apart
---@param pc? integer where it comes to be, if not at this instruction
---@return sower.Value
---@return sower.Site
function heap.make(visit, name, pc)
  local site = visit.frame.program.builtins[visit.frame:label(name)] --[[@as sower.Site]]
  if not site.made then
    site.builtin, site.made, site.pc, site.longest = nil, true, pc or visit.pc, 0
    site.births, site.slots, site.names, site.readers = {}, {}, {}, {}
    table.insert(visit.frame.program.sites, site)
  end
  site.visit, site.births[visit.pc] = visit, lists.copy(visit.facts)
  local variable = visit:temporary()
  visit:write("MAKE(%d, %s);", site.id, variable)
  return heap.reference(site, variable .. ".n"), site
end

---The site of a reference, by an instruction that must be visited again if the site grows.
---@param visit sower.Visit
---@param reference sower.Value
---@return sower.Site
function heap.inspect(visit, reference)
  local site = site_of(reference)
  visit:join(site.readers)
  return site
end

local function grow(visit, site, old, value)
  local fact = values.merge(old, value)
  if fact ~= old then visit:wake(site.readers) end
  return fact
end

local function field(site, reference, key)
  return ("MADE(%d, %s).fields[%d]"):format(site.id, reference.n, site.slots[key].index)
end

---@param visit sower.Visit
---@param reference sower.Value
---@param key any
---@return sower.Value
function heap.get(visit, reference, key)
  local site = heap.inspect(visit, reference)
  return values.held_in(site.slots[key].fact, field(site, reference, key))
end

---@param visit sower.Visit
---@param reference sower.Value
---@param key any
---@param value sower.Value
function heap.set(visit, reference, key, value)
  local site = site_of(reference)
  if not site.slots[key] then
    site.slots[key] = { index = #site.names }
    table.insert(site.names, key)
  end
  site.slots[key].fact = grow(visit, site, site.slots[key].fact, value)
  visit:write("%s = %s;", field(site, reference, key), values.in_c(value))
end

---The constants that a key may be, other than numbers and nil.
---@param visit sower.Visit
---@param key sower.Value
---@return any[]
function heap.names_for(visit, key)
  if values.may_be(key, "made") then visit:unsupported "uses a table or a function that it has made as a key" end
  local strings = lists.copy(key.strings or {})
  if strings[values.ANY_SIDE] then strings = lists.copy(strings, lists.set(visit.frame.program.plan.seats)) end
  strings[values.ANY_SIDE] = nil
  local names = lists.append(lists.sorted_keys(strings), values.objects(key))
  if key.kinds & values.FALSE ~= 0 then table.insert(names, false) end
  if key.kinds & values.TRUE ~= 0 then table.insert(names, true) end
  return names
end

local function when_integer(key) return key.kinds ~= INT and key.tag .. " == INT" or nil end
local function when_named(key, name) return not key.known and values.is(key, name) or nil end

---@param visit sower.Visit
---@param from sower.Value a table of one site
---@param key sower.Value
---@return sower.Value
function heap.read(visit, from, key)
  local site, cases = heap.inspect(visit, from), {}
  local function or_nil(fact) return values.merge(fact, constant(nil)) end
  if key.kinds & INT ~= 0 and site.items then
    local function work()
      return { visit:keep(or_nil(site.items), "list_get(LIST(%d, %s), %s)", site.id, from.n, key.n) }
    end
    cases[1] = { when = when_integer(key), work = work }
  end
  for _, name in ipairs(site.names) do
    local function work() return { visit:keep(or_nil(site.slots[name].fact), "%s", field(site, from, name)) } end
    if key.known and key.value == name or not key.known and key.kinds & constant(name).kinds ~= 0 then
      cases[#cases + 1] = { when = when_named(key, name), work = work }
    end
  end
  cases[#cases + 1] = { work = function() return { constant(nil) } end }
  return visit:choose(cases)[1]
end

---@param visit sower.Visit
---@param into sower.Value a table of one site
---@param key sower.Value
---@param value sower.Value
function heap.write(visit, into, key, value)
  local site, cases = site_of(into), {}
  local function set_item()
    if key.known and (key.value < -1 or key.value > LONGEST) then
      visit:unsupported(("gives a table that it has made a key outside -1 to %d"):format(LONGEST))
    end
    local longest = math.max(site.longest, key.value or math.huge)
    if longest > site.longest then visit:wake(site.readers) end
    site.items, site.longest = grow(visit, site, site.items, value), longest
    visit:bail_if("!list_set(LIST(%d, %s), room%d, %s, %s)", site.id, into.n, site.id, key.n, values.in_c(value))
  end
  if key.kinds & INT ~= 0 then cases[1] = { when = when_integer(key), work = set_item } end
  for _, name in ipairs(heap.names_for(visit, key)) do
    cases[#cases + 1] = { when = when_named(key, name), work = function() heap.set(visit, into, name, value) end }
  end
  if key.kinds & values.FLOAT ~= 0 or key.kinds & STRING ~= 0 and not key.strings then visit:may_go_astray() end
  visit:choose(cases)
end

---The highest integer key. Lua's length of a list with gaps depends on how it grew.
---@param visit sower.Visit
---@param of sower.Value a table of one site
---@param gaps_allowed? boolean
---@return sower.Value
function heap.length(visit, of, gaps_allowed)
  local list = ("MADE(%d, %s).list"):format(site_of(of).id, of.n)
  if not gaps_allowed then visit:bail_if("%s.gaps", list) end
  return values.computed(INT, list .. ".top")
end

-- Adds every site that can be reached from these facts to `found`.
local function reach(facts, found)
  for _, fact in pairs(facts) do
    for site in pairs(type(fact) == "table" and fact.objects or {}) do
      if site.made and not found[site] then
        found[site] = true
        reach({ site.items }, found)
        reach(lists.map(site.names, function(name) return site.slots[name].fact end), found)
      end
    end
  end
  return found
end

local function is_in_loop(frame, pc)
  for first, last in pairs(frame.loops) do
    if first <= pc and pc <= last then return true end
  end
  return frame.call and is_in_loop(frame.caller, frame.call.pc)
end

-- Whether one may be made while an earlier one is still in use.
local function needs_many(site)
  local frame, in_use = site.visit.frame, {}
  if site.shared and frame.root.parameters then return true end
  if not is_in_loop(frame, site.pc) then return false end
  for _, facts in pairs(site.births) do
    reach(facts, in_use)
  end
  while frame.call do
    reach(frame.waiting, in_use)
    frame = frame.call.frame
  end
  return in_use[site]
end

---Gives each site its room, once the analysis is over.
---@param program sower.Program
---@return string[] declarations those of the shared sites
function heap.place(program)
  local shared, declarations = {}, {}
  for _, routine in pairs(program.routines) do
    reach(routine.results or {}, reach(routine.parameters, shared))
  end
  for _, site in ipairs(program.sites) do
    site.shared = shared[site]
    local is_many = needs_many(site)
    local longest = site.longest <= LONGEST and site.longest or is_many and LONGEST_OF_MANY or LONGEST
    local most, named = is_many and math.min(MOST, SITE_ITEMS // (longest + 2)) or 1, math.max(1, #site.names)
    local storage = site.shared and "static _Thread_local" or ""
    site.declaration = ("SITE(%s, %d, %d, %d, %d);"):format(storage, site.id, most, named, longest)
    site.bytes = most * (longest + named + 3) * VALUE_BYTES
    declarations[#declarations + 1] = site.shared and site.declaration
  end
  return declarations
end

---The first lines of a C function: its own sites, and for an entry point, emptying the shared ones.
---@param root sower.Frame
---@return string[]
function heap.locals(root)
  local lines, bytes = {}, 0
  for _, site in ipairs(root.program.sites) do
    if site.shared and not root.parameters then lines[#lines + 1] = ("used%d = 0;"):format(site.id) end
    if site.visit.frame.root == root then
      lines[#lines + 1], bytes = not site.shared and site.declaration or nil, bytes + site.bytes
      if bytes > MAX_BYTES then site.visit:unsupported "makes more tables than there is room for" end
    end
  end
  if root.parameters and bytes > 0 then lines[#lines + 1] = ("depth += %d / BYTES_A_LEVEL;"):format(bytes) end
  return lines
end

return heap
