local t = require "tests.support"

local function rule_file(fields, body)
  return t.write(
    "mine.lua",
    ('local game = sower.rules { name = "Mine", %s }\n%s\nreturn game'):format(fields, body or "")
  )
end

describe("an option that was added to a released game", function()
  local WINS = "position 9,0,0,0,0,1/4,0,0,0,0,1 23,10 s\nf1\nposition\n"
  local SWEPT, UNSWEPT = " 29,19 - result=s", " 25,10 - result=s"

  it("is inherited by a variant, which sets it in `defaults`", function()
    t.has(t.prompt(rule_file 'from = "oware"' .. ":sweep=off", WINS), UNSWEPT)
    t.has(t.prompt(rule_file 'from = "oware", defaults = { sweep = false }', WINS), UNSWEPT)
    t.has(
      select(2, t.shell("sower rules " .. rule_file 'from = "oware", defaults = { swep = false }')),
      "mine.lua:1:",
      "did you mean `sweep`"
    )
  end)

  it("does not capture a variant's own option of that name", function()
    for _, own in ipairs { "false", "{ default = false }", "3" } do
      local body = "function game:setup(s) if self.opt.sweep == 7 then s:put(1, 0) end end"
      local said = t.prompt(rule_file(('from = "oware", options = { sweep = %s }'):format(own), body), WINS)
      t.has(said, SWEPT)
      assert.not_matches("nothing reads", said)
    end
  end)

  it("is pointed out to a variant that hides it to no purpose", function()
    t.has(
      t.prompt(rule_file 'from = "oware", options = { sweep = false }', WINS),
      "mine.lua:1: `sweep` is a new",
      SWEPT
    )
  end)

  it("has its default in a game that only borrows the step", function()
    local fields = "version = 1, options = { holes = 6, seeds = 4, sweep = false }, board = { rows = 2, columns = 6 }"
    local body = 'local oware = require "oware" game.ending, game.count = oware.ending, oware.count'
    t.has(t.prompt(rule_file(fields, body), "position 9,0,0,0,0,0/4,0,0,0,0,0 25,10 n\nposition\n"), SWEPT)
  end)

  it("is kept by `sower new`", function()
    for _, flag in ipairs { "", "--copy" } do
      local folder = t.folder()
      t.shell("sower new mine --from oware:sweep=off,grand_slam=captures " .. flag, nil, folder)
      t.has(t.prompt("./mine.lua", WINS, folder), UNSWEPT)
    end
  end)
end)

describe("a hole that is given to both sides", function()
  local ROW =
    'version = 1, quiet = 20, board = { rows = 1, columns = 4, seeds = 2, owners = { south = "a1-d1", north = "%s" } }'

  it("is refused if South is left with no move", function()
    local _, errors, status = t.shell(("sower perft %s 1"):format(rule_file(ROW:format "a1-d1")))
    t.has(errors, "mine.lua:1: board.owners gives a1 to both sides")
    assert.equal(1, status)
  end)

  it("is otherwise North's, as in 0.1.0, with a warning", function()
    local output, errors = t.shell(("sower perft %s 1 --json"):format(rule_file(ROW:format "d1")))
    t.has(output, '"counts":[3]')
    t.has(errors, "mine.lua:1: board.owners gives d1 to both sides")
  end)
end)

describe("sower new", function()
  it("suggests a command that a shell runs", function()
    local folder = t.folder()
    for _, name in ipairs { "it's here", "$x;y" } do
      local command = t.shell("sower new " .. t.quote(name), nil, folder):match "Try it: ([^\n]*)"
      local _, errors, status = t.shell(command, nil, folder)
      assert.equal(0, status, errors)
    end
  end)
end)
