local t = require "tests.support"

describe("the terminal", function()
  it("has its prompt and its keys back after Ctrl-Z and fg", function()
    local terminal <close> = t.terminal "PS1='shell> ' bash --norc -i"
    terminal:expect "shell>"
    terminal:enter("sower kalah --north human", "south>")
    terminal:enter("=6 * 7", "42")
    terminal:expect "south>"
    terminal:keys "C-z"
    terminal:expect "shell>"
    terminal:enter("fg", "south>")
    terminal:keys "Up"
    terminal:expect "=6 * 7"
  end)

  it("adds no blank lines after Ctrl-D at an inner prompt", function()
    local terminal <close> = t.terminal "sower kalah --north human"
    terminal:expect "south>"
    terminal:enter("for i = 1, 2 do", ">>")
    terminal:keys "C-d"
    terminal:expect "south>"
    assert.matches("=6 %* 7 *\n42", terminal:enter("=6 * 7", "42"))
  end)

  it("learns of a resize that came while Sower was busy", function()
    local terminal <close> = t.terminal "sower kalah --north human"
    terminal:expect "south>"
    terminal:enter("print('bu' .. 'sy') repeat until io.open 'resized'", "busy")
    terminal:tmux "resize-window -x 40"
    t.write("resized", "", terminal.folder)
    terminal:expect "south>"
    terminal:enter("=os.getenv 'COLUMNS'", '"40"')
  end)
end)
