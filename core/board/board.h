/* The shape of one game: its grid, its tracks, and where each fact sits in a position.
 *
 * A position is a flat array of `size` cells:
 *   seeds of each hole (a1, b1, ... row by row), two stores, two reserves if the game has them;
 *   the side to move, the result, the counters (quiet first), then each mark's value per hole.
 * A "pit" is anything that holds seeds: a hole, a store or a reserve. Indices start at 0. */
#ifndef SOWER_BOARD_H
#define SOWER_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Compiled rules pass a constant Board, which folds away only when everything is inlined. */
#define INLINE static inline __attribute__((always_inline, unused))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())

typedef int16_t Cell;

enum {
  MAX_HOLES = 512,
  MAX_SEEDS = 30000, /* in a whole position, so that no pit can overflow */
  MAX_COUNTERS = 16, /* quiet included */
  MAX_MARKS = 4,
  MAX_WORDS = 16,
  MAX_PITS = MAX_HOLES + 4,
  LAP_LIMIT = 10000,
  LANES = 16, /* cells in a vector */
  MAX_SIZE = MAX_HOLES + 2 * LANES + MAX_COUNTERS + MAX_MARKS * MAX_HOLES,
  OFF_TRACK = 0x4000
};

enum { NOBODY = -1, SOUTH, NORTH, EVERYBODY };
enum { PLAYING, SOUTH_WON, NORTH_WON, DRAWN };
enum { CCW = 1, CW = -1 };

/* clang-format off */
#define BOARD_FIELDS(X) \
  X(rows) X(columns) X(holes) X(pits) X(players) \
  X(way)         /* of a move that names none */ \
  X(vectors)     /* how many cover the holes, and any stores on a track */ \
  X(stride)      /* length of a table */ \
  X(size) X(side_at) X(result_at) X(counters_at) X(marks_at) \
  X(closed_at)   /* the mark that sowing skips, or 0 */ \
  X(counts_quiet) X(repeats) /* whether the rules ask for these */ \
  X(words) \
  X(south_first) X(south_last) X(north_first) X(north_last) /* vectors that each track spans */ \
  X(tracks_cover) /* bit 3 * mover + side: all that side's holes are on the mover's track */ \
  X(offer_kinds) /* moves of later kinds are never offered */ \
  X(offer_words) /* 64-bit words of a MoveSet in use */ \
  X(south_track) X(north_track) X(south_holes) X(north_holes) X(all_holes) /* lengths */
/* clang-format on */

typedef struct Board {
#define X(name) int name;
  BOARD_FIELDS(X)
#undef X
  const Cell *tables;
} Board;

/* Rows of `tables`. A route is one side's track in one direction. */
enum {
  TABLE_INDEX, /* 0, 1, 2... to pick a lane */
  TABLE_OWNER, /* NOBODY for stores and reserves too */
  TABLE_MISSING,
  TABLE_OPPOSITE,
  TABLE_HOLES,                   /* a list for each of SOUTH, NORTH, EVERYBODY */
  TABLE_PLACE = TABLE_HOLES + 3, /* by route: where a pit comes on it, or OFF_TRACK */
  TABLE_REACH = TABLE_PLACE + 4, /* by route: steps from a pit to the first enemy hole */
  TABLE_RING = TABLE_REACH + 4,  /* by route: its pits in order, twice round */
  TABLE_COUNT = TABLE_RING + 8
};

typedef struct BoardPlan {
  int rows, columns, players, way, counters, marks, words;
  int closed_mark; /* or -1 */
  bool reserves, counts_quiet, repeats;
  int owner[MAX_HOLES];
  bool missing[MAX_HOLES];
  int track[2][MAX_PITS], track_length[2]; /* counterclockwise */
} BoardPlan;

enum { MAX_TABLES = TABLE_COUNT * (MAX_HOLES + LANES) };

/* Fills `board`, which borrows `tables`. The plan's counts must be within the limits above.
 * Returns NULL, or what is wrong with the tracks. */
const char *board_build(Board *board, Cell tables[MAX_TABLES], const BoardPlan *plan);

INLINE const Cell *board_table(const Board *b, int row) {
  return b->tables + (ptrdiff_t)row * b->stride;
}
INLINE int board_route(int side, int way) { return side * 2 + (way < 0); }
INLINE int board_owner(const Board *b, int pit) { return board_table(b, TABLE_OWNER)[pit]; }
INLINE int board_store(const Board *b, int side) { return b->holes + side; }
INLINE int board_mark(const Board *b, int mark, int hole) {
  return b->marks_at + mark * b->holes + hole;
}
INLINE int board_track_length(const Board *b, int side) {
  return side == SOUTH ? b->south_track : b->north_track;
}
/* The vectors that hold a side's track. */
#define FOR_TRACK_VECTORS(b, side, i)                                 \
  for (int i = (side) == SOUTH ? (b)->south_first : (b)->north_first; \
       i <= ((side) == SOUTH ? (b)->south_last : (b)->north_last); i++)
INLINE int board_hole_count(const Board *b, int side) {
  return side == SOUTH ? b->south_holes : side == NORTH ? b->north_holes : b->all_holes;
}
INLINE int board_hole(const Board *b, int side, int index) {
  return board_table(b, TABLE_HOLES + side)[index];
}

INLINE size_t position_bytes(const Board *b) { return (size_t)b->size * sizeof(Cell); }
INLINE void position_copy(const Board *b, Cell *to, const Cell *from) {
  memcpy(to, from, position_bytes(b));
}
INLINE bool position_equal(const Board *b, const Cell *one, const Cell *other) {
  return memcmp(one, other, position_bytes(b)) == 0;
}
/* The score of `side` minus the other's. */
INLINE int position_margin(const Board *b, const Cell *at, int side) {
  return at[board_store(b, side)] - at[board_store(b, !side)];
}
/* 1 if `side` has won, -1 if it has lost, otherwise 0. */
INLINE int position_outcome(const Board *b, const Cell *at, int side) {
  return (at[b->result_at] == SOUTH_WON + side) - (at[b->result_at] == NORTH_WON - side);
}

#endif
