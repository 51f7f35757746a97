local t = require "tests.support"

describe("the build says what it needs", function()
  local function complaint(object, headers)
    local folder = t.folder()
    t.shell("mkdir readline", nil, folder)
    for name, source in pairs(headers) do
      t.write(name, source, folder)
    end
    local command = ("MAKEFLAGS= make -s BUILD=%s CC='cc -I%s' %s/host/%s"):format(folder, folder, folder, object)
    return select(2, t.shell(command, nil, t.root)):match "error[^\n]*"
  end

  it("given another version of Lua", function()
    local later = "#include_next <lua.h>\n#undef LUA_VERSION_NUM\n#define LUA_VERSION_NUM 505\n"
    t.has(complaint("sandbox/border.o", { ["lua.h"] = later }), "Sower needs Lua 5.4")
  end)

  it("given libedit for readline", function()
    local libedit = { ["readline/readline.h"] = "#define RL_READLINE_VERSION 0x0402\n", ["readline/history.h"] = "" }
    t.has(complaint("os/terminal.o", libedit), "Sower needs GNU Readline")
  end)
end)
