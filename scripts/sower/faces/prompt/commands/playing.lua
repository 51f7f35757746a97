-- Commands for playing the game on the table.
local Group = require "sower.faces.prompt.group"
local input = require "sower.faces.prompt.input"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local story = require "sower.view.story"
local system = require "sower.system"

local group = Group.new "Playing"

group:add("moves", "list the legal moves", function(screen)
  local moves = lists.map(screen.session.state:moves(), function(move) return screen:spell(move) end)
  out.paragraph(moves[1] and table.concat(moves, " ") or "There are none: the game is over.")
end)

-- The moves that lead to a haul follow the suggested one, or are played instead of it.
local function spelt(screen, hint, reason)
  if not reason.via then return reason end
  local line = lists.append({ reason.kind == "prepares" and hint.move or nil }, reason.via)
  local words = screen:spell_line(lists.append(line, { reason.haul.move }))
  local haul = lists.copy(reason.haul, { move = table.remove(words) })
  return lists.copy(reason, { haul = haul, via = { table.unpack(words, #words - #reason.via + 1) } })
end

group:add("hint", "suggest a move, and say why", function(screen)
  local hint = screen:await { kind = "hint" }
  local move = screen:spell(hint.move)
  out.say("Try %s. `preview %s` shows what it does.", out.paint("bold", move), move)
  local reasons = lists.map(hint.reasons, function(reason) return spelt(screen, hint, reason) end)
  for _, sentence in ipairs(require("sower.view.judgement").reasons(screen.session.game, reasons)) do
    out.paragraph(sentence, "  ")
  end
end)

group:add("preview MOVE", "show what a move would do", function(screen, rest)
  local move = screen:move_from(rest)
  if not move then return end
  local turn = screen:run { kind = "preview", move = move }
  local words, is_abridged = story.turn(screen.session.game, screen:spelt(turn), "would play", out.style())
  out.say(words)
  screen:draw(turn[1].after, { before = turn[1].before })
  out.say "That was a preview: nothing has been played."
  screen.offered = is_abridged and turn or screen.offered
end, "try")

local function each_scene(screen, rest, pause)
  local move = rest ~= "" and screen:move_from(rest) or nil
  if rest ~= "" and not move then return end
  local turn = not move and screen.offered[1] and screen.offered or screen:run { kind = "preview", move = move }
  local scenes = {}
  for _, told in ipairs(turn) do
    local before = told.before
    for _, scene in ipairs(story.scenes(screen.session.game, told.steps)) do
      local heading = scene.lap and ("%s, lap %d: "):format(told.move, scene.lap) or ""
      scenes[#scenes + 1], before = { scene = scene, heading = heading, before = before }, scene.board
    end
  end
  for i, each in ipairs(scenes) do
    out.paragraph(each.scene.text, each.heading)
    screen:draw(each.scene.board, { before = each.before, mid_move = true })
    if i < #scenes and not pause(#scenes) then break end
  end
  if turn[1].before.line == screen.now.board.line then out.say "That was a preview: nothing has been played." end
end

group:add("watch [MOVE]", "show the last turn, or this move, lap by lap", function(screen, rest)
  each_scene(screen, rest, function(count)
    io.stdout:flush()
    system.sleep(input.interactive and math.max(60, math.min(800, 15000 // count)) or 0)
    return true
  end)
end)

group:add("step [MOVE]", "the same, waiting for Enter after each lap", function(screen, rest)
  each_scene(screen, rest, function()
    local answer = input.line "Enter for the next lap, q to stop: "
    if answer and not answer:find "^%s*[qQ]?%s*$" then input.push_back(answer) end
    return answer and not answer:find "%S"
  end)
end)

group:add("undo", "go back to your last turn", Group.plain "undo")
group:add("redo", "play again what was taken back", Group.plain "redo")
group:add("resign", "give up the game", Group.plain "resign")
group:add("finish", "skip to the end of a game whose result is certain", Group.plain "finish")
group:only(function(now) return now.decided ~= nil and not now.over end)

return group
