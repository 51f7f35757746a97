/* The shape of one game: its grid, its tracks, and where each fact sits in a position.
 *
 * A position is a flat array of `size` cells:
 *   seeds of each hole (a1, b1, ... row by row), a store for each seat, and if the game has them a
 *   reserve for each seat and the discards; the side to move, the result, the counters (quiet
 *   first), each mark's value per hole, and how many of each pit's seeds are of each special kind.
 * A "pit" is anything that holds seeds. Indices start at 0, and seats are in order of play. */
#ifndef SOWER_BOARD_H
#define SOWER_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Compiled rules pass a constant Board, which folds away only when everything is inlined. */
#define INLINE static inline __attribute__((always_inline, unused))
#define UNLIKELY(condition) __builtin_expect_with_probability(!!(condition), 0, 0.99)
#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())

typedef int16_t Cell;

/* As wide as Lua's integers. What is narrowed and widened again, the C compiler cannot follow. */
typedef int64_t Wide;

/* Keeps the C compiler from rewriting what is done with a number. */
INLINE Wide opaque(Wide n) {
  __asm__("" : "+r"(n));
  return n;
}

enum {
  MAX_HOLES = 512,
  MAX_SEEDS = 30000, /* in a whole position, so that no pit can overflow */
  MAX_SEATS = 5,
  MAX_COUNTERS = 16, /* quiet included */
  MAX_MARKS = 16,
  MAX_KINDS = 8,
  MAX_WORDS = 16, /* lots included */
  MAX_PITS = MAX_HOLES + 2 * MAX_SEATS + 1,
  MAX_MOVES = 4 * MAX_HOLES + MAX_WORDS + 1,
  LAP_LIMIT = 10000,
  LANES = 16, /* cells in a vector */
  MAX_SIZE = 5 * MAX_HOLES + 2 * LANES + MAX_COUNTERS,
  OFF_TRACK = 0x4000
};

enum { NOBODY = -1, SOUTH, NORTH }; /* the seats of a game for two */
/* Lists of holes: each seat's own, each seat's enemies' (ENEMIES + seat), and all of them. */
enum { ENEMIES = MAX_SEATS, EVERYBODY = 2 * MAX_SEATS, LISTS };
enum { PLAYING, SOUTH_WON, NORTH_WON, DRAWN, RESULTS = MAX_SEATS + 2 }; /* see result_won_by */
enum { CCW = 1, CW = -1 };

/* clang-format off */
#define BOARD_FIELDS(X) \
  X(rows) X(columns) X(holes) X(pits) X(players) \
  X(seats)       /* as `players`, but a solitaire has two */ \
  X(way)         /* of a move that names none */ \
  X(vectors)     /* how many cover the holes, and any stores on a track */ \
  X(stride)      /* length of a table */ \
  X(size) X(side_at) X(result_at) X(counters_at) X(marks_at) X(kinds_at) \
  X(closed_at)   /* the mark that sowing skips, or 0 */ \
  X(reserves_at) X(out_at) /* or 0 */ \
  X(counts_quiet) X(repeats) /* whether the rules ask for these */ \
  X(kinds) \
  X(words) X(lots) /* the lots are the last of the words */ \
  X(carry_ends)  /* where a move from pit to pit can start or end, or 0 */ \
  X(counts)      /* how many different counts a move can have, or 0 */ \
  X(pass)        /* the last move; see moves.h */ \
  X(offer_kinds) /* moves of later kinds are never offered */ \
  X(offer_words) /* 64-bit words of a MoveSet in use */ \
  X(all_holes)   /* those that are not missing */
/* clang-format on */

typedef struct Board {
#define X(name) int name;
  BOARD_FIELDS(X)
#undef X
  const Cell *tables;
} Board;

/* Rows of `tables`. A route is one side's track in one direction. */
enum { ROUTES = 2 * MAX_SEATS };
enum {
  TABLE_OWNER, /* NOBODY for shared holes, stores and reserves too */
  TABLE_MISSING,
  TABLE_OPPOSITE,
  TABLE_LENGTH,                       /* by seat: of its track */
  TABLE_FIRST,                        /* by seat: the first vector that its track spans, */
  TABLE_LAST,                         /* and the last */
  TABLE_COVERS,                       /* by seat: a bit for each list that is all on its track */
  TABLE_HOLE_COUNT,                   /* by list */
  TABLE_VALUE,                        /* by kind: what one counts for in a store */
  TABLE_WEIGHT,                       /* by word: how likely that lot is */
  TABLE_BITS,                         /* by list: 64 bits, one for each pit that is in it */
  TABLE_HOLES = TABLE_BITS + 3,       /* by list: its holes in order */
  TABLE_LISTED = TABLE_HOLES + LISTS, /* by list: all ones for a pit that is in it */
  TABLE_PLACE = TABLE_LISTED + LISTS, /* by route: where a pit comes on it, or OFF_TRACK */
  TABLE_REACH = TABLE_PLACE + ROUTES, /* by route: steps from a pit to the first enemy hole */
  TABLE_RING = TABLE_REACH + ROUTES,  /* by route: its pits in order, twice round */
  TABLE_COUNT = TABLE_RING + 2 * ROUTES
};

typedef struct BoardPlan {
  int rows, columns, players, way, counters, marks, kinds, words, lots, counts;
  int closed_mark; /* or -1 */
  bool reserves, discards, carries, counts_quiet, repeats;
  int owner[MAX_HOLES]; /* a seat, NOBODY or EVERYBODY */
  bool missing[MAX_HOLES];
  int track[MAX_SEATS][MAX_PITS], track_length[MAX_SEATS]; /* counterclockwise */
  int value[MAX_KINDS], weight[MAX_WORDS];
} BoardPlan;

enum { MAX_TABLES = TABLE_COUNT * (MAX_HOLES + LANES) };

/* Fills `board`, which borrows `tables`. The plan's counts must be within the limits above.
 * Returns NULL, or what is wrong with it. */
const char *board_build(Board *board, Cell tables[MAX_TABLES], const BoardPlan *plan);

INLINE const Cell *board_table(const Board *b, int row) {
  return b->tables + (ptrdiff_t)row * b->stride;
}
/* Naming both seats lets the C compiler see when their entries are the same. */
INLINE int board_entry(const Board *b, int row, int index) {
  const Cell *table = board_table(b, row);
  if (b->seats > 2 || index > NORTH) return table[index];
  return index == SOUTH ? table[SOUTH] : table[NORTH];
}
INLINE int board_follower(const Board *b, int side) {
  return b->seats == 2 ? !side : (side + 1) % b->seats;
}
INLINE int board_route(int side, int way) { return side * 2 + (way < 0); }
INLINE int board_owner(const Board *b, int pit) { return board_table(b, TABLE_OWNER)[pit]; }
/* Spares the caller a test of a pit that has come out of a table. */
INLINE Wide board_pit(const Board *b, Wide pit) {
  ASSUME((uint64_t)pit < (uint64_t)b->pits);
  return pit;
}
INLINE bool board_lists(const Board *b, int list, Wide pit) {
  if (b->pits > 64) return board_table(b, TABLE_LISTED + list)[pit];
  const uint16_t *bits = (const uint16_t *)board_table(b, TABLE_BITS) + (ptrdiff_t)list * 4;
  return (bits[0] | (uint64_t)bits[1] << 16 | (uint64_t)bits[2] << 32 | (uint64_t)bits[3] << 48) >>
             pit &
         1;
}
INLINE int board_store(const Board *b, int side) { return b->holes + side; }
INLINE int board_mark(const Board *b, int mark, int hole) {
  return b->marks_at + mark * b->holes + hole;
}
/* The hand counts as one more pit here. */
INLINE int board_kind(const Board *b, int kind, int pit) {
  return b->kinds_at + kind * (b->pits + 1) + pit;
}
INLINE int board_track_length(const Board *b, int side) {
  return board_entry(b, TABLE_LENGTH, side);
}
/* The vectors that hold a side's track. */
#define FOR_TRACK_VECTORS(b, side, i) \
  for (int i = board_entry(b, TABLE_FIRST, side); i <= board_entry(b, TABLE_LAST, side); i++)
INLINE int board_hole_count(const Board *b, int list) {
  return board_entry(b, TABLE_HOLE_COUNT, list);
}
INLINE int board_hole(const Board *b, int list, int index) {
  return board_table(b, TABLE_HOLES + list)[index];
}

/* DRAWN keeps its number, since the files of nets are named by a hash of some results. */
INLINE int result_won_by(int side) { return SOUTH_WON + side + (side > NORTH); }
INLINE int result_winner(int result) {
  return result == PLAYING || result == DRAWN ? NOBODY : result - SOUTH_WON - (result > DRAWN);
}

INLINE size_t position_bytes(const Board *b) { return (size_t)b->size * sizeof(Cell); }
INLINE void position_copy(const Board *b, Cell *to, const Cell *from) {
  memcpy(to, from, position_bytes(b));
}
INLINE bool position_equal(const Board *b, const Cell *one, const Cell *other) {
  return memcmp(one, other, position_bytes(b)) == 0;
}
INLINE int position_side(const Board *b, const Cell *at) {
  return b->seats == 2 ? at[b->side_at] & 1 : at[b->side_at];
}
INLINE int position_score(const Board *b, const Cell *at, int side) {
  int store = board_store(b, side), score = at[store];
  for (int kind = 0; UNLIKELY(kind < b->kinds); kind++)
    score += (board_table(b, TABLE_VALUE)[kind] - 1) * at[board_kind(b, kind, store)];
  return score;
}
/* The score of `side` minus the best of the others'. */
INLINE int position_margin(const Board *b, const Cell *at, int side) {
  if (!UNLIKELY(b->seats > 2 || b->kinds))
    return at[board_store(b, side)] - at[board_store(b, !side)];
  int best = 0;
  for (int other = 0; other < b->seats; other++)
    if (other != side && position_score(b, at, other) > best) best = position_score(b, at, other);
  return position_score(b, at, side) - best;
}
/* The result if the score decides. A shared lead is a draw. */
INLINE int position_leader(const Board *b, const Cell *at) {
  int margin = position_margin(b, at, SOUTH);
  if (margin >= 0) return margin ? SOUTH_WON : DRAWN;
  if (b->seats == 2) return NORTH_WON;
  for (int side = 1; side < b->seats; side++)
    if (position_margin(b, at, side) > 0) return result_won_by(side);
  return DRAWN;
}
/* In a game for two: 1 if `side` has won, -1 if it has lost, otherwise 0. */
INLINE int position_outcome(const Board *b, const Cell *at, int side) {
  return (at[b->result_at] == SOUTH_WON + side) - (at[b->result_at] == NORTH_WON - side);
}

#endif
