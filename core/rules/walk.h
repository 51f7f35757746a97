/* Walking a game's tree: legal moves, perft and random games. Callers own all memory.
 * FAILED means that the rules failed or that the watch expired. */
#ifndef SOWER_WALK_H
#define SOWER_WALK_H

#include "rules/rules.h"

enum { MAX_PERFT_DEPTH = 200, MAX_GAME_MOVES = 1000000, IDLE_MOVES = 16 };

/* Keeps the moves of `at` that are offered and not refused; with `one_will_do`, the first. */
Status walk_legal(Context *context, const Cell *at, MoveSet *legal, bool one_will_do);

/* Drops from `legal` the moves by which a player would go round in circles within a turn: those
 * that come back to a position and, after IDLE_MOVES with no change of score, those that neither
 * score nor end the turn. It never drops them all. */
Status walk_onward(Context *context, const Trail *trail, MoveSet *legal);

/* What perft and random games count. It is the same for any number of threads. */
typedef struct Count {
  _Atomic int64_t moves, results[RESULTS];
} Count;

/* Adds to count->moves. `depth` is at most MAX_PERFT_DEPTH. */
Status walk_perft(Context *context, int threads, const Trail *start, int depth, Count *count);

/* Plays random games, and stops early if one is still PLAYING after MAX_GAME_MOVES. `memory` has
 * PLAYOUTS_AT_ONCE times playout_bytes for each thread. */
enum { PLAYOUTS_AT_ONCE = 2 };
Status walk_playouts(Context *context, int threads, const Trail *start, int64_t games,
                     uint64_t seed, void *memory, Count *count);

/* The memory that a Playout needs, and a Playout laid out in it. */
size_t playout_bytes(const Board *board);
Playout playout_make(const Board *board, void *memory);

/* Plays at random from `start` with `run`, which is the rules' playout or survey, until the game
 * is over or has lasted `limit` moves. Set game->random first. */
Status playout_run(Context *context, PlayOn *run, Playout *game, const Trail *start, int limit);

/* Rules.playout and Rules.survey for rules that have nothing faster. */
Status playout_plain(Context *context, Playout *game, int moves);

#endif
