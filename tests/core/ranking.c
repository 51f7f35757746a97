/* Properties of the ranking, on boards of many shapes. tables_spec.lua builds and runs this. */
#undef NDEBUG
#include "search/ranking.h"

#include <assert.h>
#include <stdio.h>

#include "board/hash.h"

static Ranking ranking;
static Random dice = {1};

/* A two-row board, sown in either direction, whose first hole may be out of the game. */
static void rank_board(int columns, int way, bool gap) {
  static Cell tables[MAX_TABLES];
  static BoardPlan plan;
  Board board;
  plan = (BoardPlan){.rows = 2,
                     .columns = columns,
                     .players = 2,
                     .way = way,
                     .counters = 1,
                     .closed_mark = -1,
                     .missing = {gap}};
  for (int i = 0; i < 2 * columns; i++) {
    plan.owner[i] = i / columns;
    for (int side = SOUTH; side <= NORTH && !plan.missing[i]; side++)
      plan.track[side][plan.track_length[side]++] = i < columns ? i : 3 * columns - 1 - i;
  }
  assert(!board_build(&board, tables, &plan));
  ranking_make(&ranking, &board);
  assert(ranking.holes == 2 * columns - gap);
}

static uint64_t binomial(int n, int k) {
  uint64_t ways = 1;
  for (int i = 1; i <= k; i++) ways = ways * (uint64_t)(n - k + i) / (uint64_t)i;
  return ways;
}

static void check_rank(int seeds, uint64_t rank, Cell *at) {
  Cell placed[MAX_HOLES] = {0};
  int total = 0;
  ranking_place(&ranking, placed, seeds, rank);
  for (int hole = 0; hole < MAX_HOLES; hole++) total += at[hole];
  assert(total == seeds && rank < ranking_count(&ranking, seeds));
  assert(ranking_rank(&ranking, at) == rank && memcmp(placed, at, sizeof placed) == 0);

  int from = random_below(&dice, ranking.holes);
  if (from + 1 == ranking.holes || !placed[ranking.order[from]]) return;
  placed[ranking.order[from]]--;
  placed[ranking.order[from + 1]]++;
  assert(ranking_rank(&ranking, placed) < rank);
}

static void check_every_way(int seeds) {
  Cell at[MAX_HOLES] = {0};
  uint64_t count = ranking_count(&ranking, seeds);
  assert(count == binomial(seeds + ranking.holes - 1, seeds));
  ranking_place(&ranking, at, seeds, 0);
  for (uint64_t rank = 0; rank < count; rank++) {
    if (rank) ranking_advance(&ranking, at);
    check_rank(seeds, rank, at);
  }
}

int main(void) {
  for (int columns = 2; columns <= 4; columns++)
    for (int variant = 0; variant < 4; variant++) {
      rank_board(columns, variant % 2 ? CW : CCW, variant / 2);
      for (int seeds = 0; seeds <= 6; seeds++) check_every_way(seeds);
    }
  for (int trial = 0; trial < 300; trial++) {
    rank_board(1 + random_below(&dice, trial % 2 ? 8 : MAX_HOLES / 2), CCW, false);
    Cell at[MAX_HOLES] = {0};
    for (int seeds = 1; seeds <= MAX_RANKED_SEEDS; seeds++) {
      if (ranking_count(&ranking, seeds) == TOO_MANY_WAYS) break;
      at[random_below(&dice, ranking.holes)]++;
      check_rank(seeds, ranking_rank(&ranking, at), at);
    }
  }
  puts("sound");
}
