// What the server sends. scripts/sower/faces/web/display.lua makes it.

/**
 * A hole, store or reserve. Its centre and size are in units of one hole.
 * @typedef {object} Place
 * @property {"hole" | "store" | "reserve"} kind
 * @property {string} name
 * @property {string} title
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {string} [seat]
 * @property {string} [label]
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} value
 * @property {string} [about]
 * @property {string[]} [choices]
 * @property {number} [min]
 * @property {number} [max]
 */

/**
 * @typedef {object} Game
 * @property {string} [id] of a bundled game
 * @property {string} name
 * @property {string} home
 * @property {string} source
 * @property {string[]} aliases
 * @property {string[]} rules
 * @property {string[]} readings
 * @property {Option[]} options
 * @property {string[]} notations in which it can be saved, besides Sower's
 * @property {string} piece what a seed is called
 * @property {{ name: string, value: number, colour?: string }[]} kinds the other pieces
 * @property {Place[]} places
 */

/**
 * @typedef {object} Pit
 * @property {number} count of all its pieces
 * @property {number} [bonus] what a store's pieces are worth beyond that
 * @property {Record<string, number>} [kinds]
 * @property {string[]} [marks]
 */

/** @typedef {Record<string, Pit>} Pits */

/**
 * One thing that a move did.
 * @typedef {object} Step
 * @property {string} kind
 * @property {string} [from]
 * @property {string} [to]
 * @property {string[]} [path] where each seed of a lap fell
 * @property {number} count
 * @property {number} hand the seeds left in it
 * @property {number} lap
 * @property {Pits} pits those that changed
 * @property {string} [text]
 */

/**
 * A move with its steps, or some other news.
 * @typedef {object} Told
 * @property {string[]} lines
 * @property {string[]} [gist] the lines that are not about laps
 * @property {string} [heading]
 * @property {string} [side]
 * @property {string} [hole] the one that a hint suggests
 * @property {Pits} [before]
 * @property {Step[]} [steps]
 * @property {number} [laps]
 * @property {boolean} [follows] the rules made this move, after another
 * @property {boolean} [failed]
 */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {string} label
 * @property {string} [hole] the pit that is tapped first
 * @property {string} [towards] the pit that its seeds go to first
 * @property {boolean} [take]
 */

/** @typedef {{ name: string, title: string, kind: "human" | "friend" | "bot", player: string, score?: number }} Seat */
/** @typedef {{ index: number, number: number, side: string, move: string, mark: string, better: string, sure: boolean }} Remark */
/** @typedef {{ points: { number: number, lead: number }[], remarks: Remark[], scale: number }} Review */
/** @typedef {{ move: string, number: number, side: string, comment?: string }} Entry */
/** @typedef {{ moves: Entry[], lines: { from: number, moves: Entry[] }[] }} History */

/**
 * How things stand.
 * @typedef {object} Now
 * @property {string} stamp names this position, so that a late move is not played in another
 * @property {Pits} pits
 * @property {Seat[]} seats
 * @property {Move[]} legal
 * @property {string[]} counters
 * @property {number} played how many moves led here
 * @property {number} ahead how many can be redone
 * @property {string} [turn]
 * @property {string} [result]
 * @property {"bot" | "rules" | "work"} [due]
 * @property {{ kind: string, share?: number }} [work]
 * @property {boolean} [paused]
 * @property {string} [decided]
 * @property {{ line?: number, words?: string }} [away]
 * @property {{ title: string, task: string, solved?: boolean }} [exercise]
 * @property {Review} [review]
 */

/** @typedef {{ told: Told[], now: Now }} Update */
/** @typedef {{ version: number, seat: string, game: Game | null, updates: Update[] }} News */

export {};
