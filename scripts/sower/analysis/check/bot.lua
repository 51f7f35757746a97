-- Tries a bot as a tournament would, so that its author meets its faults first.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local Match = require "sower.analysis.match.match"
local errors = require "sower.base.errors"

local GAMES, TIME = 10, 20

---@class sower.BotReport
---@field game string
---@field bot string
---@field faults { kind: string, detail: sower.Problem|string, [any]: any }[] it stops at the first
---@field games integer
---@field match? sower.MatchSummary against `random`
---@field not_strict? string why a strict match would refuse it
---@field interpreted_because? string

---@param game_spec string
---@param line string the bot's spec
---@param settings { games: integer?, time: integer?, seed: integer? }
---@param progress fun(share: number, words: string)
---@return sower.BotReport
return function(game_spec, line, settings, progress)
  local game, games = Game.load(game_spec), settings.games or GAMES
  local report = { game = game.spec, bot = line, faults = {}, games = 0 }
  local loads, bot = errors.try(Bot.load, line, game, 0)
  if not loads and not Match.is_unfit(line, bot) then errors.throw(bot) end
  if not loads then
    report.faults[1] = { kind = "it does not load", detail = bot }
    return report
  end
  local is_allowed, strict = errors.try(Bot.load, line, game, 0, { strict = true })
  if is_allowed then strict:close() end
  report.not_strict = not is_allowed and tostring(strict) or nil

  local match <close> = Match.new(
    game,
    { bot, "random" },
    { games = games, time = settings.time or TIME, seed = settings.seed or 1 }
  )
  report.match = match:play(function(result, _, failures)
    for seat, failure in pairs(failures) do
      if result[seat] == 1 then report.faults[1] = { kind = "it forfeits", detail = failure } end
    end
    progress(result.game / games, line)
    return report.faults[1] ~= nil
  end)
  local obstacle = bot.evaluation and bot.evaluation.obstacle
  report.games, report.interpreted_because = report.match.games, obstacle and obstacle.line and tostring(obstacle)
  return report
end
