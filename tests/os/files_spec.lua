local files = require "sower.os.files"
local t = require "tests.support"

describe("decoding", function()
  it("knows all of Windows-1252", function()
    assert.equal(
      "Œuvre Žofia Ÿ œil „x“ ™ \u{FFFD}",
      files.decode "\x8cuvre \x8eofia \x9f \x9cil \x84x\x93 \x99 \x81"
    )
  end)

  it("drops a byte-order mark before text that an old editor added to", function()
    assert.equal("café\n", files.decode "\xef\xbb\xbfcaf\xe9\r\n")
  end)

  it("reads UTF-16 both ways round, and marks half a pair", function()
    assert.equal("a😀", files.decode "\xff\xfea\0\x3d\xd8\x00\xde")
    assert.equal("a\u{FFFD}b", files.decode "\xfe\xff\0a\xd8\x3d\0b")
  end)
end)

describe("writing", function()
  it("leaves a read-only file as it is", function()
    -- Root may write anything, unless it gives that up.
    local plain_user = '$([ "$(id -u)" -ne 0 ] || echo setpriv --bounding-set=-dac_override --inh-caps=-dac_override)'
    local folder = t.folder()
    local path = t.write("kept.sower", "precious", folder)
    local _, errors = t.shell(("chmod 444 kept.sower; %s sower kalah"):format(plain_user), "save kept.sower\n", folder)
    t.has(errors, "kept.sower: Permission denied")
    assert.equal("precious", t.read(path))
  end)

  it("can be tried beforehand, and that leaves nothing behind", function()
    local folder = t.folder()
    files.check_output(folder .. "/new")
    for path, why in pairs { [folder] = "Is a directory", [folder .. "/no/new"] = "No such file or directory" } do
      local _, problem = pcall(files.check_output, path)
      assert.same({ "file", path .. ": " .. why }, { problem.kind, problem.message })
    end
    assert.equal("", (t.shell("ls -A", nil, folder)))
  end)
end)
