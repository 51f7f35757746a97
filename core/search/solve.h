/* Perfect play for any ruleset, by zero-width alpha-beta searches that close in on the value.
 * The table stores whole positions, never hashes, and nothing that depends on the path. */
#ifndef SOWER_SOLVE_H
#define SOWER_SOLVE_H

#include "rules/walk.h"

enum { MAX_SOLVE_PLY = 2000, SOLVE_MIN_BYTES = 4 << 20 };

typedef struct Solution {
  /* Set by the caller */
  bool by_margin; /* find South's final margin; otherwise 1, 0 or -1 for a win, draw or loss */
  bool scores_only_count; /* already checked, as is the next; needs a game with no marks */
  bool mirrors;
  double until;                        /* on watch_now's clock, or 0 */
  bool (*progress)(struct Solution *); /* called now and then; false stops the work */
  void *listener;

  /* Kept up to date */
  int low, high; /* the value for South lies in this range */
  int64_t nodes;
  int length;
  int16_t line[MAX_SOLVE_PLY];
  bool too_deep;     /* some line was longer than MAX_SOLVE_PLY, or than there was memory for */
  bool not_by_score; /* with by_margin: a game ended otherwise, so the bounds mean nothing */
} Solution;

/* `memory` is zeroed. FAILED only if the rules fail: being stopped leaves bounds, and is FINE. */
Status solve(void *memory, size_t bytes, Context *context, const Trail *root, Solution *solution);

#endif
