/* Searches for any ruleset. Each works in a block of zeroed memory that its caller owns, keeps
 * what it has learnt there from move to move, and is right where one side moves several times.
 * Roots must be unfinished positions that have a move or a pass to play. */
#ifndef SOWER_SEARCH_H
#define SOWER_SEARCH_H

#include "rules/walk.h"
#include "search/tables.h"

enum { MAX_PLY = 128, WIN = 1000000000, MAX_EVALUATION = WIN / 2 };

/* A win that endgame tables promise comes below one whose end is in sight. */
enum { TABLED_WIN = WIN / 4 * 3, FAR_WIN = WIN / 8 * 7 };

/* A search stops at the first limit that it reaches; 0 is none. */
typedef struct Budget {
  double until;    /* on watch_now's clock */
  int64_t nodes;   /* positions, or playouts for MCTS */
  int depth;       /* turns, for alpha-beta */
  int threads;     /* for alpha-beta */
  bool every_move; /* value each root move exactly, not only the best */
  uint64_t seed;
  Tables *tables; /* for alpha-beta, or NULL */
  /* Called, if set, whenever the Findings hold a new best line; false gives up the search. */
  bool (*progress)(const struct Budget *);
  void *listener;
} Budget;

typedef struct RootMove {
  int move, length;
  /* For the mover: an evaluation, WIN less the moves to a win, or MCTS's mean result. */
  double value;
  int64_t visits;
  bool proven;
  int16_t line[MAX_PLY]; /* starts with `move` */
} RootMove;

/* The best move comes first. */
typedef struct Findings {
  int count, depth;
  int64_t nodes;
  RootMove moves[MAX_MOVES];
} Findings;

enum { SEARCH_MIN_BYTES = 1 << 20 };

/* If the tables know the root's result and a move that keeps it, makes that move the only finding,
 * valued as alpha-beta would. Otherwise leaves no findings. A search alone would see that several
 * moves win, but not which of them makes progress. */
Status search_tables(Tables *tables, Context *context, const Trail *root, Findings *out);

/* With no evaluator, a position is worth the mover's lead in score. */
Status alphabeta_search(void *memory, size_t bytes, Context *context, const Evaluator *evaluator,
                        const Trail *root, const Budget *budget, Findings *out);

/* `memory` also needs playout_bytes beyond SEARCH_MIN_BYTES. */
Status mcts_search(void *memory, size_t bytes, Context *context, const Trail *root,
                   const Budget *budget, double exploration, Findings *out);

#endif
