local levels = require "parts.levels"
local net, tables = sower.net(), sower.tables()

return {
  about = "The strongest bot for the game at hand: it searches with the net from `sower train`, if there is one.",
  options = {
    level = { default = 0, min = 0, max = 8, about = "1 is for beginners; 0 is full strength" },
    threads = { default = 1, min = 1, max = 256, about = "threads for alpha-beta" },
    memory = { default = 32, min = 1, max = 65536, about = "MiB for the table or the tree" },
  },
  -- For the levels, and for a game that has no net.
  evaluate = function(s) return 100 * (s:score() - s:score(s.opponent)) + 10 * (s:seeds_on() - s:seeds_on(s.opponent)) end,
  move = function(state, context)
    local opt = context.opt
    if #state:sides() > 2 then
      local playouts = opt.level > 0 and 1 << 2 * opt.level or nil
      return sower.mcts(state, { nodes = playouts, all = context.all, memory = opt.memory })
    end
    if opt.level > 0 then return levels(state, opt.level) end
    if not net and context.search == "mcts" and not context.all then
      return sower.mcts(state, { tables = tables, memory = opt.memory })
    end
    return sower.alphabeta(state, {
      net = net,
      tables = tables,
      evaluate = not net,
      all = context.all,
      threads = opt.threads,
      memory = opt.memory,
    })
  end,
}
