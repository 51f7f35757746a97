---@meta
-- What rule files and bots can use, for an editor with LuaLS. `sower new --types` writes a copy.

---@alias sower.Side "south"|"east"|"north"|"west"|"centre"

---@type sower.Side
SOUTH = "south"
---@type sower.Side
NORTH = "north"
---The seats of the game, in order of play.
---@type sower.Side[]
SIDES = { SOUTH, NORTH }
---Counterclockwise, as seen from above.
---@type integer
CCW = 1
---@type integer
CW = -1

---A pit's number, or a hole's name.
---@alias sower.Pit integer|string

---The position, as a step or an evaluation sees it. Counters and marks are its other fields.
---@class sower.S
---@field mover sower.Side the side to move
---@field opponent sower.Side the next to move, unless the rules say otherwise
---@field quiet integer turns since a score last rose
---@field [string] any
---@field seeds fun(s: sower.S, pit: sower.Pit?): integer
---@field pieces fun(s: sower.S, pit: sower.Pit, kind?: string): integer those of that kind, or the plain seeds
---@field after fun(s: sower.S, side?: sower.Side): sower.Side the next seat
---@field score fun(s: sower.S, side?: sower.Side): integer
---@field seeds_on fun(s: sower.S, side?: sower.Side): integer the seeds in a side's holes
---@field seeds_on_board fun(s: sower.S): integer
---@field fullest fun(s: sower.S, side?: sower.Side): integer the most that any of a side's holes holds
---@field hand fun(s: sower.S): integer the seeds now lifted
---@field laps fun(s: sower.S): integer
---@field crossed fun(s: sower.S): boolean whether a seed of this move has fallen into an enemy hole
---@field owner fun(s: sower.S, pit: sower.Pit): sower.Side?
---@field owns fun(s: sower.S, pit: sower.Pit): boolean
---@field is_enemy fun(s: sower.S, pit: sower.Pit): boolean
---@field is_store fun(s: sower.S, pit: sower.Pit): boolean
---@field is_inner fun(s: sower.S, pit: sower.Pit): boolean
---@field store fun(s: sower.S, side?: sower.Side): integer
---@field reserve fun(s: sower.S, side?: sower.Side): integer
---@field opposite fun(s: sower.S, hole: sower.Pit): integer
---@field behind fun(s: sower.S, hole: sower.Pit): integer on four rows, the same side's other hole in the column
---@field column fun(s: sower.S, hole: sower.Pit, side?: sower.Side): integer from 1 at that side's left
---@field row fun(s: sower.S, hole: sower.Pit, side?: sower.Side): integer from 1 at that side's edge
---@field hole fun(s: sower.S, column: integer, row: integer, side?: sower.Side): integer nil off the board
---@field next fun(s: sower.S, pit: sower.Pit, way?: integer, side?: sower.Side): integer
---@field holes fun(s: sower.S, side?: sower.Side): fun(): integer, integer each hole, and its seeds
---@field filled_holes fun(s: sower.S, side?: sower.Side): fun(): integer, integer those that hold seeds
---@field own_holes fun(s: sower.S): fun(): integer, integer
---@field enemy_holes fun(s: sower.S): fun(): integer, integer
---@field offer fun(s: sower.S, hole: sower.Pit, way?: integer)
---@field offer_take fun(s: sower.S, hole: sower.Pit)
---@field offer_word fun(s: sower.S, word: string)
---@field offer_carry fun(s: sower.S, from: sower.Pit, to: sower.Pit)
---@field offer_count fun(s: sower.S, hole: sower.Pit, count: integer)
---@field forbid fun(s: sower.S, hole: sower.Pit, why: string) the answer for a player who tries this hole
---@field sow fun(s: sower.S, pit: sower.Pit, way?: integer, skip?: sower.Pit): integer one lap; where it ended
---@field lift fun(s: sower.S, pit: sower.Pit, count?: integer): integer
---@field pick fun(s: sower.S, pit: sower.Pit, kind?: string, count?: integer): integer lifts only that kind
---@field discard fun(s: sower.S, pit: sower.Pit, why?: string): integer takes the pit's seeds out of the game
---@field seize fun(s: sower.S, pit: sower.Pit, why?: string): integer captures into the hand
---@field drop fun(s: sower.S, pit: sower.Pit, count?: integer)
---@field scatter fun(s: sower.S, pit: sower.Pit, way?: integer, skip?: sower.Pit): integer sows the hand after this pit
---@field capture fun(s: sower.S, pit: sower.Pit, why?: string): integer
---@field award fun(s: sower.S, pit: sower.Pit, side: sower.Side, why?: string): integer
---@field move fun(s: sower.S, from: sower.Pit, to: sower.Pit, count?: integer, why?: string): integer
---@field sweep fun(s: sower.S, why?: string) empties every hole into its owner's store
---@field put fun(s: sower.S, pit: sower.Pit, count: integer, kind?: string) in `setup` only
---@field again fun(s: sower.S, why?: string)
---@field turn_to fun(s: sower.S, side: sower.Side, why?: string)
---@field say fun(s: sower.S, sentence: string)
---@field refuse fun(s: sower.S, why?: string) makes the move illegal; does not return
---@field finish fun(s: sower.S, why?: string) the larger score wins; does not return
---@field win fun(s: sower.S, side: sower.Side, why?: string)
---@field draw fun(s: sower.S, why?: string)
---@field try fun(s: sower.S, step: function, ...: any): boolean, integer, any legal, the mover's gain, the step's result

---A game's table: its description, and its steps.
---@class sower.Rules
---@field opt table<string, any>
---@field [string] any

---@class sower.Description
---@field version? integer
---@field from? string|sower.Rules
---@field name? string a family, which is only a parent, has none
---@field aliases? string[]
---@field people? string
---@field region? string
---@field source? string
---@field rules? string[]
---@field changes? string[]
---@field readings? string[]
---@field options? table<string, any>
---@field defaults? table<string, any>
---@field board? { rows: any?, columns: any?, seeds: any?, way: any?, sow_stores: any?, reserve: any?, missing: any?, tracks: any?, owners: any?, players: any?, piece: any?, [string]: any }
---@field counters? table<string, any>
---@field marks? table<string, any>
---@field words? string[]
---@field quiet? integer|string|false|function
---@field facts? { asymmetric: boolean?, scores_only_count: boolean? }
---@field opponent? "alphabeta"|"mcts"
---@field lessons? { title: string, task: string, position: string?, answers: string[]?, reply: string?, nudge: string? }[]

---@class sower.State
---@field moves fun(state: sower.State): string[]
---@field play fun(state: sower.State, move: string): sower.State
---@field undo fun(state: sower.State): sower.State
---@field copy fun(state: sower.State): sower.State
---@field turn fun(state: sower.State): string?
---@field sides fun(state: sower.State): string[] in order of play
---@field odds fun(state: sower.State): table<string, number>? of each lot, if chance is to move
---@field pieces fun(state: sower.State, hole_or_side: string): table<string, integer>
---@field out fun(state: sower.State): integer
---@field over fun(state: sower.State): boolean
---@field winner fun(state: sower.State): string?
---@field score fun(state: sower.State, side: string?): integer
---@field reserve fun(state: sower.State, side: string): integer
---@field seeds fun(state: sower.State, hole: string): integer
---@field owner fun(state: sower.State, hole: string): string?
---@field shape fun(state: sower.State): integer, integer rows and columns
---@field holes fun(state: sower.State, side?: string): string[]
---@field counters fun(state: sower.State): table<string, any>
---@field marks fun(state: sower.State, hole: string): table<string, any>
---@field key fun(state: sower.State): integer
---@field last_move fun(state: sower.State): string?
---@field perft fun(state: sower.State, depth: integer, threads?: integer): integer
---@field playouts fun(state: sower.State, games: integer, seed?: integer, threads?: integer): table<string, integer>

---@class sower.Limits
---@field time? number milliseconds
---@field nodes? integer
---@field depth? integer
---@field all? boolean
---@field memory? integer MiB
---@field exploration? number
---@field net? sower.BotNet alpha-beta adds its value to the bot's `evaluate`
---@field tables? integer what sower.tables() gave
---@field evaluate? boolean false leaves the bot's `evaluate` out

---@class sower.BotNet
---@field evaluate fun(net: sower.BotNet, state: sower.State): integer for the side to move, in about hundredths of a seed

sower = {}

---In a rule file.
---@param description sower.Description
---@return sower.Rules
function sower.rules(description) end

---In a bot.
---@param state sower.State
---@param limits? sower.Limits
---@return string move
---@return table findings
function sower.alphabeta(state, limits) end

---In a bot.
---@param state sower.State
---@param limits? sower.Limits
---@return string move
---@return table findings
function sower.mcts(state, limits) end

---In a bot: the net for the game at hand, if one is bundled or has been trained.
---@return sower.BotNet?
function sower.net() end

---In a bot: how many seeds the game's endgame tables go up to, if it has any.
---@return integer?
function sower.tables() end
