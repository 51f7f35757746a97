local errors = require "sower.base.errors"
local sower = require "sower"
local t = require "tests.support"

describe("an error is a value", function()
  local function problem_of(f, ...)
    return select(2, errors.try(f, ...))
  end

  it("with the kind, place, callers, position and move of a script's failure", function()
    local path = t.variant "local function helper(s) s:sow(99) end\nfunction game:play(s) helper(s) end"
    local state = sower.load(path):start()
    assert.same({
      kind = "script",
      message = "`sow` needs a hole from 1 to 12, not 99",
      file = path,
      line = 2,
      callers = { { file = path, line = 3 } },
      position = "4,4,4,4,4,4/4,4,4,4,4,4 0,0 s",
      move = "a1",
      in_rules = true,
    }, problem_of(state.play, state, "a1"))
  end)

  it("whose kind no script can fake with words", function()
    for _, words in ipairs { "interrupted", "ran out of time", "does not stop", "state kept outside the position" } do
      assert.equal("script", problem_of(sower.load, t.variant(("error(%q, 0)"):format(words))).kind)
    end
    local path = t.variant "error('interrupted', 0)"
    assert.equal(1, select(3, t.shell("sower rules " .. path)))
  end)

  it("but a string in users' scripts", function()
    local state = sower.load "kalah":start()
    assert.equal("illegal", problem_of(state.play, state, "a2").kind)
    assert.is_string(select(2, pcall(state.play, state, "a2")))
    assert.is_string(select(2, pcall(sower.load, "nothere")))
  end)
end)

describe("a message names the right line", function()
  local function bot_error(source)
    local game = sower.load "kalah"
    return select(
      2,
      pcall(function()
        sower.bot(t.write("bot.lua", source), game):move(game:start(), { nodes = 9 })
      end)
    )
  end

  it("of a tail call", function()
    t.raises(
      "tall.lua:2: ",
      sower.load,
      t.write("tall.lua", '\nreturn sower.rules { from = "kalah", board = { rows = 99 } }')
    )
    t.raises("variant.lua:3: ", sower.load, t.variant "local function f(x)\nreturn pairs(x) end\nf(1)")
    t.has(
      bot_error "return function(state)\n\n  return sower.alphabeta(state, { dept = 2 })\nend",
      "bot.lua:3: there is no limit"
    )
  end)

  it("of a division by zero", function()
    for _, operator in ipairs { "//", "%" } do
      local body = "local n = s:seeds(hole) - 4\nlocal x = 100 " .. operator .. " n\ns:sow(x)"
      local path = t.variant("function game:play(s, hole)\n" .. body .. " end")
      t.has(select(2, t.shell(("sower perft %s 1"):format(path))), "variant.lua:4: attempt to")
    end
  end)

  it("of a bot's bad option", function()
    local source =
      "return {\n  options = {\n    -- depth = 1\n    depth = { default = 9, max = 5 },\n  },\n  evaluate = function() return 0 end }"
    t.has(bot_error(source), "bot.lua:4: option `depth`")
  end)

  it("that returned an illegal move", function()
    local source =
      "local function other() return 1 end\nreturn function(state)\n  if other() == 1 then\n    return 'a2'\n  end\n  return 'a1'\nend"
    t.has(bot_error(source), "bot.lua:4: a2 is illegal")
  end)

  it("of an evaluation that gives no number", function()
    t.has(
      bot_error "return {\n  move = function(state) return sower.alphabeta(state) end,\n  evaluate = function() end }",
      "bot.lua:3: `evaluate`"
    )
  end)
end)

describe("a message never shows Sower's own source", function()
  local folder = t.folder()
  t.write("file", "", folder)
  t.write("huge.lua", (" "):rep(1 << 20) .. " ", folder)
  for _, command in ipairs {
    "echo load nothere.sower | sower kalah",
    "echo save file/x | sower kalah",
    "sower perft ./nothere.lua 1",
    "sower perft huge.lua 1",
    "sower run nothere.lua",
    "echo 'x = = 1' | sower run -",
    "sower merge nothere",
    "sower match kalah random random --out file/x",
    "sower study kalah --games 1 --csv /dev/full",
    'echo \'require("sower").load "nothere"\' | sower run -',
  } do
    it(command, function()
      local _, message = t.shell(command, nil, folder)
      assert.matches("%S", message)
      assert.is_nil(message:find "scripts/" or message:find "sower:%d", message)
    end)
  end
end)

describe("a limit is where the manual says", function()
  local function requiring(count)
    local folder = t.folder()
    for i = 1, count do
      t.write(("m%d.lua"):format(i), "return 1", folder)
    end
    return t.write(
      "game.lua",
      ('for i = 1, %d do require("m" .. i) end return sower.rules { from = "kalah", name = "Many" }'):format(count),
      folder
    )
  end

  it("on the files that a script requires", function()
    assert.equal(6, sower.load(requiring(64)):start():perft(1))
    t.raises("more than 64 files", sower.load, requiring(65))
  end)

  it("so a large table is no endless loop", function()
    local path =
      t.variant "local big = {} for i = 1, 200000 do big[-i] = i end function game:capture(s) return big[1] end"
    assert.equal("4,4,4,4,4,4/4,4,4,4,4,4 0,0 s", tostring(sower.load(path):start()))
  end)
end)
