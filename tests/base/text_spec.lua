local layout = require "sower.base.layout"
local t = require "tests.support"
local text = require "sower.base.text"

describe("text in any script", function()
  it("is measured in the columns that it takes", function()
    for words, width in pairs {
      ["播棋"] = 4,
      ["Ô ăn quan"] = 9,
      ["e\u{301}"] = 1,
      ["\27[1mab\27[0m"] = 2,
      ["\xe9t\xe9"] = 3,
    } do
      assert.equal(width, layout.width(words), words)
    end
  end)

  it("finds a game whatever its case and accents", function()
    local folder = t.folder()
    t.shell("mkdir rules", nil, folder)
    t.write(
      "rules/mine.lua",
      'return sower.rules { from = "kalah", name = "Тоғыз", aliases = { "Đá Straße" } }',
      folder
    )
    for _, name in ipairs { "тоғыз", "ТОҒЫЗ", "'đá straße'", "dastrasse" } do
      assert.matches("^mine ", (t.shell("SOWER_PATH=. sower list " .. name, nil, folder)))
    end
  end)

  it("goes through a shell unchanged, once quoted", function()
    for _, word in ipairs { "plain.lua", "it's here", "$HOME `id` \\ *", "" } do
      assert.equal(word .. "|", (t.shell(("printf '%%s|' %s"):format(text.shell_word(word)))))
    end
  end)
end)
