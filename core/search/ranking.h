/* Numbers the ways to put n seeds into the holes, from 0 with no gaps.
 * The holes are taken in the order that they are sown, and a way is ranked by the running totals of
 * its counts. Moving seeds forward lowers those totals, so it leads to a lower rank. */
#ifndef SOWER_RANKING_H
#define SOWER_RANKING_H

#include "board/board.h"

enum { MAX_RANKED_SEEDS = 120 };
#define TOO_MANY_WAYS ((uint64_t)1 << 48)

typedef struct Ranking {
  int holes;
  Cell order[MAX_HOLES];
  /* [i][n]: the ways to put fewer than n seeds into i + 1 holes, or TOO_MANY_WAYS */
  uint64_t fewer[MAX_HOLES][MAX_RANKED_SEEDS + 2];
} Ranking;

static inline void ranking_make(Ranking *r, const Board *b) {
  bool taken[MAX_HOLES] = {false};
  r->holes = 0;
  for (int list = SOUTH; list <= NORTH + 1; list++) {
    bool is_track = list <= NORTH;
    const Cell *pits = board_table(b, is_track ? TABLE_RING + 2 * board_route(list, b->way)
                                               : TABLE_HOLES + EVERYBODY);
    for (int i = 0; i < (is_track ? board_track_length(b, list) : b->all_holes); i++) {
      if (pits[i] >= b->holes || taken[pits[i]]) continue;
      taken[pits[i]] = true;
      r->order[r->holes++] = pits[i];
    }
  }
  for (int i = 0; i < r->holes; i++) {
    r->fewer[i][0] = 0;
    for (int n = 1; n <= MAX_RANKED_SEEDS + 1; n++) {
      uint64_t ways = r->fewer[i][n - 1] + (i ? r->fewer[i - 1][n] : 1);
      r->fewer[i][n] = ways < TOO_MANY_WAYS ? ways : TOO_MANY_WAYS;
    }
  }
}

INLINE uint64_t ranking_count(const Ranking *r, int seeds) {
  return r->holes > 1 ? r->fewer[r->holes - 2][seeds + 1] : 1;
}

/* `at` has at most MAX_RANKED_SEEDS in its holes. */
INLINE uint64_t ranking_rank(const Ranking *r, const Cell *at) {
  uint64_t rank = 0;
  /* Each hole takes this down a row, and along it by the hole's seeds. */
  const uint64_t *ways = (const uint64_t *)r->fewer;
  _Pragma("GCC unroll 4") for (int i = 0; i < r->holes - 1; i++) {
    ways += at[r->order[i]];
    rank += *ways;
    ways += MAX_RANKED_SEEDS + 2;
  }
  return rank;
}

/* Fills the holes of `at` in the way that has this rank. */
INLINE void ranking_place(const Ranking *r, Cell *at, int seeds, uint64_t rank) {
  for (int i = r->holes - 2; i >= 0; i--) {
    int total = seeds;
    while (r->fewer[i][total] > rank) total--;
    rank -= r->fewer[i][total];
    at[r->order[i + 1]] = (Cell)(seeds - total);
    seeds = total;
  }
  at[r->order[0]] = (Cell)seeds;
}

/* Goes on to the next rank, which must exist. */
INLINE void ranking_advance(const Ranking *r, Cell *at) {
  int from = 1, carried = at[r->order[0]];
  while (!at[r->order[from]]) from++;
  at[r->order[0]] = 0;
  at[r->order[from]]--;
  at[r->order[from - 1]] = (Cell)(carried + 1);
}

#endif
