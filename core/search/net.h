/* A learnt evaluation, in about hundredths of a seed of lead. It adds two parts:
 *   a linear term, from the lead in score and the lead in seeds on one's own side;
 *   one layer of units. Each fact of the position picks a row of weights, the rows are summed, and
 *   every unit's sum is clipped, squared and weighted.
 * All of it is integer arithmetic, so every machine gives the same value. */
#ifndef SOWER_NET_H
#define SOWER_NET_H

#include "rules/rules.h"

enum {
  NET_ONE = 1024, /* a weight of 1 */
  NET_CLIP = 4,   /* a unit's sum counts from 0 up to this */
  MAX_WIDTH = 128,
  MAX_INPUTS = MAX_SIZE + LANES,
  NUMBER_ROWS = 64 /* for a score, a reserve, the lead or a counter */
};

/* The weights are rows of `width`: the linear term, the units' own weights, then the inputs'. */
enum { ROW_LINEAR, ROW_OUTPUT, FIRST_INPUT_ROW };
enum { WEIGHT_LEAD, WEIGHT_SIDE };

/* Lanes whose sums wrap round, in every build alike. */
typedef uint16_t Sums __attribute__((vector_size(sizeof(Lanes)), aligned(2), may_alias));

/* With a Board, this fixes what each weight means. */
typedef struct NetShape {
  int width; /* units: 32, 64 or 128 */
  int seeds; /* in the game that it was first made for */
} NetShape;

typedef struct Net {
  Evaluator evaluator;
  const Board *board;
  NetShape shape;
  int64_t experience; /* positions that it has learnt from */
  int rows, hole_rows, score_shift;
  int unit; /* seeds of lead, in hundredths, that an output of 1 stands for */
  uint16_t first_row[2][MAX_HOLES]; /* by mover and hole */
  int16_t *weights;
} Net;

/* The shape that suits a game. */
NetShape net_shape(const Board *board, const Cell *start);
size_t net_bytes(const Board *board, NetShape shape);

/* Lays out in `memory` a net that has learnt nothing, and so values little but the lead. */
Net *net_make(void *memory, const Board *board, NetShape shape, uint64_t seed);

/* The body of a net file: little-endian, and the same on every machine. */
size_t net_saved_bytes(const Net *net);
void net_save(const Net *net, unsigned char *saved);
/* False unless `saved` holds a sound net for a board like this one. */
bool net_saved_shape(const Board *board, const unsigned char *saved, size_t bytes, NetShape *shape);
/* `net` was made with the shape that net_saved_shape found. */
void net_restore(Net *net, const unsigned char *saved);

/* What net->evaluator gives, without the instructions that only some processors have. */
int64_t net_portable_value(const Net *net, const Cell *at);

/* A function marked NET_WIDE may be called only if net_has_wide(). */
#if defined(__x86_64__) && !defined(SOWER_PORTABLE)
#define NET_WIDE __attribute__((target("avx2,fma")))
INLINE bool net_has_wide(void) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}
#else
#define NET_WIDE
INLINE bool net_has_wide(void) { return false; }
#endif

INLINE int net_clamp(int n, int low, int high) { return n < low ? low : n > high ? high : n; }

/* The seeds in the mover's holes, less those in the other's. */
INLINE int net_side_lead(const Board *b, const Cell *at) {
  Lanes south = {0}, north = {0};
  for (int i = 0; i < b->vectors; i++) {
    south += ((const Lanes *)at)[i] & lanes_of_side(b, SOUTH, i);
    north += ((const Lanes *)at)[i] & lanes_of_side(b, NORTH, i);
  }
  return (lanes_sum(south) - lanes_sum(north)) * (1 - 2 * at[b->side_at]);
}

/* Lists the rows that a position picks, and returns how many. North sees the board turned round.
 * A counter or a mark may name a side or a hole, so each mover has rows of their own for those. */
INLINE int net_inputs(const Net *net, const Cell *at, uint16_t rows[MAX_INPUTS]) {
  const Board *b = net->board;
  int side = at[b->side_at], count = b->holes;
  Cell most = (Cell)(net->hole_rows - 1);
  for (int i = 0; i * LANES < b->holes; i++) {
    Lanes seeds = ((const Lanes *)at)[i], over = seeds > most;
    ((Sums *)rows)[i] =
        (Sums)((seeds & ~over) | (most & over)) + ((const Sums *)net->first_row[side])[i];
  }
  int next = FIRST_INPUT_ROW + b->holes * net->hole_rows, half = NUMBER_ROWS / 2;
  for (int i = 0; i < b->pits - b->holes; i++, next += NUMBER_ROWS) {
    int seeds =
        at[b->holes + i == b->out_at ? b->out_at : b->holes + (i ^ side)] >> net->score_shift;
    rows[count++] = (uint16_t)(next + net_clamp(seeds, 0, NUMBER_ROWS - 1));
  }
  rows[count++] =
      (uint16_t)(next + half + net_clamp(position_margin(b, at, side), -half, half - 1));
  next += NUMBER_ROWS;
  for (int i = b->counters_at; i < b->marks_at; i++, next += NUMBER_ROWS) {
    int value = i == b->counters_at ? net_clamp(at[i] >> 2, 0, half - 1) : at[i] & (half - 1);
    rows[count++] = (uint16_t)(next + side * half + value);
  }
  if (b->size - b->marks_at < b->holes) return count; /* only padding is left */
  for (int i = b->marks_at; i < b->size; i++, next += 4)
    if (UNLIKELY(at[i])) rows[count++] = (uint16_t)(next + side * 2 + (at[i] & 1));
  return count;
}

#endif
