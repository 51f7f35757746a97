-- Running the C compiler: finding it, its failures, and what it leaves behind.
local system = require "sower.system"
local t = require "tests.support"

-- Each command has a cache of its own, so it has to build.
local function cold(command, folder)
  return t.shell("export XDG_CACHE_HOME=$PWD/cache; " .. command, nil, folder)
end

local function program(name, script, folder)
  local path = t.write(name, "#!/bin/sh\n" .. script .. "\n", folder)
  assert(system.chmod(path, tonumber("755", 8)))
  return path
end

local function times(text, words)
  return select(2, text:gsub(words, ""))
end

describe("the C compiler", function()
  it("may be a command of several words, whose own flags come last", function()
    local folder = t.folder()
    program("wrapper", 'echo "$@" >words; exec "$@"', folder)
    assert.same({ "kalah is compiled.\n", "", 0 }, { cold("CC='./wrapper cc -O0' sower compile kalah", folder) })
    assert.matches("^cc .*%-O3.* %-O0 ", t.read(folder .. "/words"))
    assert.equal("700", ("%o"):format(system.stat(folder .. "/cache/sower").mode & 511))
  end)

  it("is never taken from the current folder because of PATH, and nor are its tools", function()
    local folder = t.folder()
    for _, name in ipairs { "cc", "as", "ld" } do
      program(name, "echo >planted; exit 1", folder)
    end
    local output = cold("PATH=:.:$PATH SOWER_CC='cc -O0' sower compile kalah", folder)
    assert.is_nil(system.stat(folder .. "/planted"))
    t.has(output, "is compiled")
  end)

  for title, case in pairs {
    ["it fails"] = {
      'echo "$@" | sed "s/ -lm$//; s/.* //; s/$/: error: no way/"; exit 1',
      "failed: rules.c: error: no way",
    },
    -- The same path as a cache on a `noexec` mount, which a test cannot make.
    ["its library cannot be loaded"] = { 'while [ "$1" != -o ]; do shift; done; echo junk >"$2"', "noexec" },
  } do
    it("is reported once when " .. title, function()
      local compiler = "SOWER_CC=" .. program("cc", case[1])
      local output, errors, status =
        cold(compiler .. " sower match kalah alphabeta greedy --games 4 --nodes 50 --jobs 2")
      t.has(output, "alphabeta")
      assert.same({ 0, 1, 1 }, { status, times(errors, "much slower"), times(errors, case[2]) })
      output, errors, status = cold(compiler .. " sower compile kalah")
      assert.same({ "", 1, 1 }, { output, status, times(errors, case[2]) })
    end)
  end

  it("is reported when it is not there", function()
    t.has(select(2, cold "SOWER_CC=no-such-cc sower study kalah --games 5"), "much slower", "no-such-cc")
  end)

  it("is reported once at the prompt when it fails in the background", function()
    local terminal <close> = t.terminal(("XDG_CACHE_HOME=$PWD SOWER_CC=false %s kalah --north human"):format(t.sower))
    terminal:expect "south>"
    local screen = terminal:enter("a1", "north>")
    for _ = 1, 300 do
      if screen:find "much slower" then break end
      screen = terminal:enter("", "north>")
    end
    t.has(screen, "much slower")
    terminal:enter("analyse 10", "north>")
    assert.equal(1, times(terminal:enter("quit", "status 0"), "the C compiler, false, failed"))
  end)

  it("leaves nothing behind after Ctrl-C", function()
    local folder = t.folder()
    -- Like gcc, it keeps files in TMPDIR. Its parent is Sower, which gets what Ctrl-C sends.
    program("cc", 'touch "$TMPDIR/cc1.s"; kill -INT $PPID; sleep 60', folder)
    for _, cache in ipairs { "$PWD/tmp", "/dev/null" } do
      local command =
        "mkdir -p tmp; XDG_CACHE_HOME=%s TMPDIR=$PWD/tmp SOWER_CC=./cc sower compile kalah; echo $?; find tmp -name '*-*' -o -type f"
      assert.equal("130\n", (t.shell(command:format(cache), nil, folder)))
    end
  end)
end)
