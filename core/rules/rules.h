/* The one interface through which perft, playouts and search see a game. Every function here passes
 * FAILED straight up. */
#ifndef SOWER_RULES_H
#define SOWER_RULES_H

#include "board/hash.h"
#include "board/sow.h"
#include "rules/watch.h"

enum {
  REPEAT_WINDOW = 1000, /* moves that repetition looks back over, at most */
  PLAYOUT_SLICE = 256   /* moves between looks at the clock */
};

/* A position and how the game came to it. */
typedef struct Trail {
  const Cell *at;
  const struct Trail *before;
} Trail;

/* A random game in progress. Its positions take turns in a ring of slots. */
typedef struct Playout {
  const Trail *now;
  Trail *trails;
  Cell *slots;
  int slot, slot_count, slot_size;
  Random random;
  int64_t moves;
  struct Playout *partner; /* another unfinished game that `playout` may go on with, or NULL */
  /* Tallies, kept only by `survey`: */
  int64_t laps, endless;
  int longest, last_move;
} Playout;

typedef struct Context Context;
typedef Status Offers(Context *, const Cell *at, MoveSet *out);
typedef Status Play(Context *, const Cell *from, Cell *to, int move);
typedef Status PlayOn(Context *, Playout *, int moves);

/* Rules never change, so threads can share them. */
typedef struct Rules {
  /* The moves on offer in an unfinished position; `play` may yet refuse some. */
  Offers *offers;
  /* Plays an offered move, or the pass if none of them is legal. A negative `move` says that
   * `from` has occurred that many times before. `to` is garbage unless FINE or SETTLED. */
  Play *play;
  /* Goes on with a random game for up to `moves` moves; `survey` also keeps the tallies. With a
   * partner, it may stop as soon as either game ends. */
  PlayOn *playout, *survey;
} Rules;

/* All that belongs to one caller of the rules. */
struct Context {
  const Board *board;
  const Rules *rules;
  const Rules *fallback; /* compiled rules hand the interpreter any call that goes wrong */
  Watch watch;
  struct Crew *crew; /* on a thread that does not own the Lua state */
  int laps;          /* of the last move played */
  uint64_t reason;   /* why the last finished game ended, */
  bool by_score;     /* and whether the score decided it */
  bool saw_score;    /* set when `offers` or `play` looks into a store; the caller clears it */
};

/* A bot's opinion of an unfinished position, for the side to move. It is never NaN. */
typedef struct Evaluator Evaluator;
struct Evaluator {
  Status (*evaluate)(const Evaluator *, Context *, const Cell *at, double *value);
  const Evaluator *fallback;
};

/* How often `at` has occurred on `trail` since a score last changed. */
INLINE int trail_count(const Board *b, const Trail *trail, const Cell *at) {
  int times = 0, south = board_store(b, SOUTH), north = board_store(b, NORTH);
  for (int age = 0; trail && age < REPEAT_WINDOW; trail = trail->before, age++) {
    if (trail->at[south] != at[south] || trail->at[north] != at[north]) break;
    for (int store = north + 1; UNLIKELY(store < south + b->seats); store++)
      if (trail->at[store] != at[store]) return times;
    /* A few holes are quickly compared, and nearly always differ. */
    if (UNLIKELY(memcmp(trail->at, at, 4 * sizeof(Cell)) == 0))
      times += position_equal(b, trail->at, at);
  }
  return times;
}

/* Applies the rule on repetition to a move just played; `repeated` is set if that came into it. */
INLINE Status walk_repeat(const Board *b, Context *context, const Trail *trail, Cell *to,
                          Status status, bool *repeated) {
  if (!b->repeats || status != FINE || to[b->result_at]) return status;
  int times = trail_count(b, trail, to);
  if (UNLIKELY(times)) {
    Cell again[MAX_SIZE];
    int laps = context->laps;
    position_copy(b, again, to);
    *repeated = true;
    status = context->rules->play(context, again, to, -times);
    context->laps = laps;
  }
  return status;
}

INLINE Status walk_step(const Board *b, Play *play, Context *context, const Trail *trail, Cell *to,
                        int move, bool *repeated) {
  return walk_repeat(b, context, trail, to, play(context, trail->at, to, move), repeated);
}

INLINE Status rules_step(Context *context, const Trail *trail, Cell *to, int move) {
  bool repeated = false;
  return walk_step(context->board, context->rules->play, context, trail, to, move, &repeated);
}

#endif
