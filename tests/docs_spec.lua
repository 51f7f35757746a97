-- Runs every command in the manual, with fewer games and less time, after saving its Lua files.
local system = require "sower.system"
local t = require "tests.support"

local function run(command, folder)
  local target = command:match "^make([^#]*)"
  if target then
    assert.equal(0, select(3, t.shell("make -n MAKE=true " .. target, nil, t.root)), command)
    return
  end
  command = command
    :gsub("%-%-games %d+", "--games 2")
    :gsub("%-%-seconds %d+", "--games 2")
    :gsub("%-%-time %d+", "--time 5")
    :gsub("%-%-clock %S+", "--clock 0.02")
    :gsub("%-%-nodes %d+", "--nodes 20")
    :gsub("(sower tables .*%-%-seeds) %d+", "%1 3")
    :gsub("%-%-ladder %d+", "--ladder 1")
    :gsub("sower study", "%0 --skill 0")
  command = command:gsub("sower solve [km]%S*", "%0 --time 50")
  local _, errors, status = t.shell(
    ("export HOME=$PWD; %s%s"):format(command:find "compile" and "" or "export SOWER_NATIVE=off; ", command),
    nil,
    folder
  )
  assert.equal(0, status, command .. "\n" .. errors)
  assert.is_nil(errors:find "%.lua:%d", errors)
end

describe("the manual", function()
  local pages = { "README.md" }
  for _, name in ipairs(system.list "docs") do
    pages[#pages + 1] = name:find "%.md$" and "docs/" .. name or nil
  end

  for _, page in ipairs(pages) do
    it(page .. " has commands that run and links that lead somewhere", function()
      local folder, source = t.folder(), t.read(page)
      t.shell(("ln -s %s/examples ."):format(t.quote(t.root)), nil, folder)
      for language, code in source:gmatch "```(%l+)\n(.-)```" do
        local added, file = code:match "^%-%- (.-)(%S+%.lua)\n"
        if language == "lua" and added == "add to " then
          t.write(
            file,
            t.read(folder .. "/" .. file):gsub("\nreturn %l+\n$", function(last)
              return "\n" .. code .. last
            end),
            folder
          )
        elseif code:find "^# %S+%.%l+\n" and language ~= "sh" then
          t.write(code:match "%S+%.%l+", code, folder)
        elseif language == "lua" then
          t.write(file, code, folder)
        end
        for command in (language == "sh" and code or ""):gmatch "[^\n]+" do
          run(command, folder)
        end
      end
      for link in source:gmatch "%]%(([^)#]+)" do
        assert(system.stat((page:match "^docs/" or "") .. link), link)
      end
    end)
  end

  it("names every primitive, state method and command", function()
    local rules, types = t.read "docs/rules.md" .. t.read "docs/wider.md", t.read "scripts/types/sower.lua"
    for name in pairs(require "sower.core".primitives()) do
      assert(
        name == "hand_over" or rules:find("`s:" .. name .. "(", 1, true) and types:find("@field " .. name .. " "),
        name
      )
    end
    for name in pairs(debug.getregistry()["sower.state"].__index) do
      t.has(t.read "docs/lua.md", "`state:" .. name .. "(")
    end
    for name in pairs(require "sower") do
      t.has(t.read "docs/lua.md", "`sower." .. name)
    end
    for _, command in ipairs(require "sower.faces.prompt.commands".list) do
      t.has(t.read "docs/playing.md", "`" .. command.name)
    end
  end)
end)
