---@meta sower.core
-- The C module behind scripts/sower/. It is not part of the public interface.

---@class sower.Box host/sandbox/border.c
---@field call fun(box: sower.Box, seconds: number?, service: string, ...: any): boolean, ...
---@field attach fun(box: sower.Box, game: sower.Handle)
---@field trace fun(box: sower.Box, on: boolean)
---@field evaluate_with fun(box: sower.Box, other: sower.Box, path: string?, weights: number[]?): boolean?, string?
---@field close fun(box: sower.Box)

---@class sower.Handle host/bind/
---@field position fun(game: sower.Handle, fields: table, is_start: boolean?): sower.State
---@field tell fun(game: sower.Handle, state: sower.State, move: string)
---@field now fun(game: sower.Handle): sower.State?, integer?
---@field owns fun(game: sower.Handle, value: any): boolean
---@field layout fun(game: sower.Handle): table<string, integer>, integer[]
---@field adopt fun(game: sower.Handle, path: string?): boolean?, string?
---@field tables fun(game: sower.Handle, plan: table): sower.Tables
---@field solver fun(game: sower.Handle, plan: table): sower.Solver
---@field survey fun(game: sower.Handle, state: sower.State, seed: integer, first: integer, count: integer): table
---@field endless_move fun(game: sower.Handle, state: sower.State): string?
---@field random_line fun(game: sower.Handle, state: sower.State, seed: integer, index: integer): string[]
---@field net fun(game: sower.Handle, saved: string): sower.Net?
---@field new_net fun(game: sower.Handle, start: sower.State, seed: integer): sower.Net
---@field habits fun(game: sower.Handle, start: sower.State): integer
---@field trainer fun(game: sower.Handle, net: sower.Net, threads: integer, seed: integer, most_experience: integer?): sower.Trainer, integer

---@class sower.Net host/bind/learning.c
---@field save fun(net: sower.Net): string
---@field facts fun(net: sower.Net): { width: integer, seeds: integer, experience: integer }

---@class sower.Trainer
---@field run fun(trainer: sower.Trainer, start: sower.State, seconds: number?, games: number?, rival: sower.Net?): integer, integer
---@field close fun(trainer: sower.Trainer)

---@class sower.Tables host/bind/endgames.c
---@field map fun(tables: sower.Tables, path: string): "mapped"|"absent"|"foreign"|"damaged"
---@field serve fun(tables: sower.Tables)
---@field verify fun(tables: sower.Tables)
---@field work fun(tables: sower.Tables, threads: integer, seconds: number): table
---@field info fun(tables: sower.Tables): table
---@field size fun(tables: sower.Tables, seeds: integer): integer, integer
---@field bytes fun(tables: sower.Tables, seeds: integer): string
---@field probe fun(tables: sower.Tables, state: sower.State): table?
---@field close fun(tables: sower.Tables)

---@class sower.Solver host/bind/solver.c
---@field ask fun(solver: sower.Solver, state: sower.State, question: table, progress: function): table
---@field records fun(solver: sower.Solver): integer
---@field digest fun(solver: sower.Solver, bytes: integer): string
---@field absorb fun(solver: sower.Solver, digest: string)
---@field close fun(solver: sower.Solver)

---@class sower.Search host/bind/searches.c
---@field run fun(search: sower.Search, state: sower.State, limits: table): table
---@field close fun(search: sower.Search)

---@class sower.Core
---@field asset fun(path: string): string nil if there is none
---@field assets fun(): string[]
---@field hash fun(text: string): integer
---@field primitives fun(): table<string, { arguments: string, result: string, effect: string }>
---@field raise fun(problem: sower.Problem)
---@field recall fun(raised: any): sower.Problem?
---@field words fun(problem: sower.Problem): string
---@field limits table<string, integer>
---@field sandbox fun(bytes: integer, handler: function): sower.Box
---@field game fun(box: sower.Box, plan: table, prepare: fun(wait: boolean): boolean): sower.Handle?, string?
---@field search fun(kind: string, mebibytes: integer, state: sower.State): sower.Search
local core = {}

return core
