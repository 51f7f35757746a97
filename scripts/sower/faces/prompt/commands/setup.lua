-- Commands that choose the game and its players.
local Group = require "sower.faces.prompt.group"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local group = Group.new "Setting up"

group:add("new [GAME]", "start again, or start another game, such as moruba:holes=12", function(screen, rest)
  screen:run { kind = "new", game = rest ~= "" and files.typed_path(rest) or nil }
  out.say("A new game of %s.", screen.session.game.name)
end)

group:add("games [WORD]", "list the games", function(_, rest)
  local filter = text.words(rest)
  require("sower.faces.commands.list").run { filter = filter }
end, "list")

local function seat(screen, side, who)
  if not screen.now.seats[side] then errors.fail("%s has no %s", screen.session.game.name, text.capital(side)) end
  if who then screen:run { kind = "seat", side = side, who = who } end
  out.say("%s is played by %s.", text.capital(side), text.line(screen.now.seats[side]))
end

group:add("level [N]", "the computer's strength, from 1 for beginners to 8", function(screen, rest)
  local level = rest:match "^%d$" or rest ~= "" and errors.fail "write `level 1` to `level 8`"
  local bots = 0
  for _, side in ipairs(screen.session:sides()) do
    if screen.now.seats[side] ~= "human" then
      local name, given = spec.parse(screen.now.seats[side])
      given.level, bots = level or given.level, bots + 1
      seat(screen, side, level and spec.join(name, spec.list(given)))
    end
  end
  if bots == 0 then errors.fail "no bot is playing; `north expert:level=2` seats one" end
  if not level then out.say "`level 1` is for beginners, `level 8` is hard, and `level 0` is full strength." end
end)

for _, side in ipairs(sides.ALL) do
  local function run(screen, rest) seat(screen, side, rest ~= "" and files.typed_path(rest)) end
  group:add(side .. " [WHO]", "who plays that side: human, or a bot such as expert:level=4", run)
  group:only(function(now) return now.seats[side] ~= nil end)
end

group:add("players", "who plays each side", function(screen)
  local function who(side) return ("%s: %s."):format(text.capital(side), text.line(screen.now.seats[side])) end
  out.say(table.concat(lists.map(screen.session:sides(), who), " "))
  out.paragraph(
    table.concat(require("sower.game.catalogue").names "bots", ", ")
      .. "; expert takes level=1 to 8, and alphabeta and mcts 1 to 6.",
    "Bots: "
  )
end)

group:add("train [SECONDS]", "teach the bot `expert` this game, by self-play", function(screen, rest)
  local seconds = rest:find "^[1-9]%d?%d?%d?%d?%d?$" and tonumber(rest) or nil
  if rest ~= "" and not seconds then errors.fail "write `train`, or `train 120` to learn for 120 seconds" end
  screen.session:close() -- the bots are loaded again, with the new net, when they are next due
  local result = require("sower.faces.commands.train").train(screen.session.game, { seconds = seconds })
  out.say(require("sower.view.training").verdict(result, out.style()))
end)

group:add("go", "let the bots go on after a stop", Group.plain "go")

return group
