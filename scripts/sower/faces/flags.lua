-- Arguments that several commands take. `command` is a command of argparse.
local text = require "sower.base.text"

local flags = {}

---@param low integer
---@param high integer
---@return fun(typed: string): integer?, string?
function flags.whole(low, high)
  return function(typed)
    local number = typed:find "^%-?%d+$" and math.tointeger(tonumber(typed))
    if number and number >= low and number <= high then return number end
    return nil, ("`%s` is not a whole number from %d to %d"):format(text.excerpt(typed), low, high)
  end
end

---@param separator string
---@param example string
---@param valid fun(a: number, b: number): boolean
---@return fun(typed: string): number[]?, string?
function flags.pair_of(separator, example, valid)
  return function(typed)
    local a, b = typed:match("^([-%d.]+)" .. separator .. "([-%d.]+)$")
    a, b = tonumber(a or ""), tonumber(b or "")
    if a and b and valid(a, b) then return { a, b } end
    return nil, ("`%s` should look like %s"):format(text.excerpt(typed), example)
  end
end

---@param command table
function flags.seed(command)
  command:option("--seed", "Repeats a run."):argname "N":convert(flags.whole(math.mininteger, math.maxinteger))
end

---@param command table
function flags.json(command) command:flag("--json", "Print one JSON object.") end

---@param command table
---@param what string
function flags.jobs(command, what)
  command:option("--jobs", what .. " to run at once.", "1"):argname "N":convert(flags.whole(1, 256))
end

---@param command table
function flags.game(command) command:argument("game", "A name or a .lua file, then options: uthi:holes=6.") end

---@param typed string "10+0.1", in seconds
---@return integer[]? milliseconds
---@return string? problem
function flags.clock(typed)
  local bank, increment = (typed:find "+" and typed or typed .. "+0"):match "^%s*([%d.]+)s?%s*%+%s*([%d.]+)s?%s*$"
  bank, increment = tonumber(bank or ""), tonumber(increment or "")
  if bank and increment and bank >= 0.001 and bank <= 86400 and increment <= 3600 then
    return { math.floor(bank * 1000 + 0.5), math.floor(increment * 1000 + 0.5) }
  end
  return nil,
    ("`%s` should look like 10+0.1: seconds for the game, up to a day, and for each move"):format(text.excerpt(typed))
end

---@param command table
---@return table time the option
---@return table opening
function flags.budgets(command)
  local time = command:option("--time", "Milliseconds a move."):argname "MS":convert(flags.whole(1, 3600000))
  command
    :option("--nodes", "Positions or playouts a move; the games then repeat exactly.")
    :argname "N"
    :convert(flags.whole(1, 1 << 40))
  command
    :option("--margin", "Milliseconds over time before a bot forfeits.", "500")
    :argname "MS"
    :convert(flags.whole(0, 3600000))
  local opening = command
    :option("--opening", "Random turns before the bots take over.", "2")
    :argname "N"
    :convert(flags.whole(0, 1000))
  command:option("--memory", "MiB for each bot.", "256"):argname "MIB":convert(flags.whole(1, 1 << 16))
  return time, opening
end

---@param command table
---@param games_help string
---@param games? string the default
function flags.shares(command, games_help, games)
  command:option("--games", games_help, games):argname "N":convert(flags.whole(1, 1000000000))
  flags.seed(command)
  flags.jobs(command, "Processes")
  command:option("--shard", "Do only share I of N, for `sower merge`."):argname "I/N":convert(
    flags.pair_of(
      "/",
      "2/8",
      function(i, n) return math.type(i + n) == "integer" and i >= 1 and i <= n and n <= 1000000 end
    )
  )
  flags.json(command)
end

---@param path string
---@return string?
---@return string? problem
function flags.output_file(path)
  if not require("sower.os.files").is_script(path) then return path end
  return nil, ("%s is the name of a script, which would be lost"):format(text.excerpt(path))
end

---@param command table
function flags.html(command)
  command:option("--html", "Write a report to this file."):argname "FILE":convert(flags.output_file)
end

---@param command table
function flags.reports(command)
  command:option("--csv", "Write a study's table to this file."):argname "FILE":convert(flags.output_file)
  flags.html(command)
end

return flags
