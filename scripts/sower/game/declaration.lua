-- Checks what a rule file says of itself. Its board is checked in plan.lua.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local spec = require "sower.game.spec"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

local declaration = {}

---@class sower.About what a rule file says of itself, made safe to show
---@field name string
---@field aliases string[]
---@field people string
---@field region string
---@field source string
---@field rules string[]
---@field rules_of? string the ancestor whose rules those are
---@field changes string[] how it differs from that
---@field readings string[]
---@field opponent? string

local INTERFACE_VERSION = 1
local KEYS = text.words [[version from name aliases people region source rules changes readings options defaults board
  counters marks words quiet facts opponent lessons]]
declaration.STEPS = text.words "setup moves play take choose ending stalled count stuck repeated endless"
local FACTS = { "asymmetric", "scores_only_count" }

---What is wrong with a call of sower.rules, if anything.
---@param keys any[]
---@param version any
---@param has_parent boolean
---@return string?
function declaration.problem(keys, version, has_parent)
  local ok, problem = errors.try(spec.known_keys, lists.set(keys), KEYS, "sower.rules", errors.fail)
  if not ok then return problem.message end
  if version == nil and not has_parent then return "say which rule interface this file is for: `version = 1`" end
  if version ~= nil and version ~= INTERFACE_VERSION then
    return ("this file is for version %s of the rule interface, and this Sower knows version %d"):format(
      version,
      INTERFACE_VERSION
    )
  end
end

---@param declared table
---@param rules_of any
---@param complain fun(format: string, ...: any)
---@return sower.About
function declaration.about(declared, rules_of, complain)
  local function line(key)
    if declared[key] ~= nil and type(declared[key]) ~= "string" then complain("`%s` must be text in quotes", key) end
    return declared[key] and text.line(declared[key])
  end
  local function lines(key)
    local given, list = declared[key] or {}, {}
    for i, item in ipairs(type(given) == "table" and given or { given }) do
      if type(item) ~= "string" then complain("`%s` must be a list of texts", key) end
      list[i] = text.line(item)
    end
    return list
  end
  for _, key in ipairs { "board", "counters", "marks", "words", "facts" } do
    if type(declared[key] or key ~= "board" and {}) ~= "table" then complain("`%s` must be a table", key) end
  end
  if declared.opponent ~= nil and declared.opponent ~= "alphabeta" and declared.opponent ~= "mcts" then
    complain '`opponent` must be "alphabeta" or "mcts"'
  end
  spec.known_keys(declared.facts or {}, FACTS, "`facts`", complain)
  return {
    name = line "name" or complain "the game needs a `name`",
    aliases = lines "aliases",
    people = line "people" or "",
    region = line "region" or "",
    source = line "source" or "",
    rules = lines "rules",
    rules_of = rules_of and text.line(rules_of),
    changes = lines "changes",
    readings = lines "readings",
    opponent = declared.opponent,
  }
end

---A step that nothing calls, with a name close to one that is called, is a slip of the pen.
---@param script sower.Script
---@param steps table<any, boolean>
---@param board sower.Plan
function declaration.check_step_names(script, steps, board)
  local used, unused = { table.unpack(declaration.STEPS) }, {}
  local is_called = { carry = board.carries, place = board.counts }
  for _, name in ipairs(lists.sorted_keys(steps)) do
    local mentions = 0
    for _, source in pairs(type(name) == "string" and name:find "^[%w_]+$" and script.sources or {}) do
      mentions = mentions + select(2, source:gsub("[.:\"']" .. name .. "%f[^%w_]", ""))
    end
    table.insert(mentions == 1 and not is_called[name] and unused or used, tostring(name))
  end
  for _, name in ipairs(unused) do
    local meant, at = spelling.nearest(name, used), script.source.text:find("[.:]" .. name .. "%f[^%w_]")
    if at and meant and meant ~= name and math.abs(#meant - #name) <= 1 then
      local line = text.line_number(script.source.text, at)
      errors.at("script", script.source.path, line)("nothing ever calls the step `%s`; did you mean `%s`?", name, meant)
    end
  end
end

---A variant's own option that hides an added one, and that its file never reads, was meant to set that one.
---@param script sower.Script
---@param name string
---@param file string
---@param line integer
function declaration.check_hiding_option(script, name, file, line)
  if (script.sources[file] or ""):find("[.\"']" .. name .. "%f[^%w_]") then return end
  local advice = "%s:%d: `%s` is a new option here, which nothing reads; to set the parent's, move it to `defaults`"
  notices.once(advice:format(text.line(file), line, name))
end

---`kalah:play(s, ...)` would run the parent's step with the parent's other steps, and with no options.
---@param source sower.Source
---@param steps table<any, boolean>
function declaration.check_parent_calls(source, steps)
  local code = source.text:gsub("%-%-[^\n]*", "")
  local parent = code:match "%f[%w]from%s*=%s*[\"']?([%a_][%w_]*)"
  if not parent or #parent > 64 then return end
  for at, name in code:gmatch("()%f[%w_]" .. parent .. ":([%w_]+)%(%s*s%f[^%w_]") do
    if steps[name] and not code:sub(math.max(1, at - 20), at - 1):find "function%s+$" then
      local line = text.line_number(code, at --[[@as integer]])
      errors.at("script", source.path, line)(
        "call the parent's step with a dot and `self`: %s.%s(self, s, ...)",
        parent,
        name
      )
    end
  end
end

return declaration
