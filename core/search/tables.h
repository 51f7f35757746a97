/* Endgame tables: bounds on the result of every position with few seeds on the board.
 *
 * Seeds only leave the board, so the positions with n seeds form a layer that leads only to itself
 * and to the layers below. A layer is the same bytes in memory and in its file: a Header, an entry
 * for each position, and a checksum for each page of those. All values are South's. */
#ifndef SOWER_TABLES_H
#define SOWER_TABLES_H

#include "rules/rules.h"
#include "search/ranking.h"

enum { TABLE_WIN = 30000, TABLE_UNKNOWN = TABLE_WIN + 1, MAX_DETAILS = 4096 };

/* What South can force (low) and what North can hold South to (high). Where the score decides, that
 * is the lead still to be won. Otherwise it is 0 for a draw, or TABLE_WIN less the moves to the
 * end. Each bound is safe if play can go on for its `moves` without a repetition or the quiet
 * limit. */
typedef struct TableEntry {
  int16_t low, high;
  uint16_t low_moves, high_moves;
} TableEntry;

/* What all the layers assume. It starts as simple as can be, and grows when a move contradicts it.
 */
typedef struct Shape {
  int32_t by_score;
  int32_t timed;    /* the quiet count is no part of a position: it only limits the moves left */
  int32_t plays_on; /* rules that look at the score go on with a game that is decided */
  int32_t kinds;    /* how many settings of the counters and marks occur, */
  Cell details[MAX_DETAILS]; /* and their cells, one setting after another */
} Shape;

/* What the scores so far do to the play in a layer and those below it. */
enum {
  SCORES_UNSEEN,   /* the rules never look at them */
  SCORES_HARMLESS, /* nothing, in a game with `total` seeds */
  SCORES_STOP      /* they may stop such a game once it is decided, so only the winner is sure */
};

typedef struct Header {
  char magic[8];
  uint64_t rules, exact;
  int32_t seeds, total, scores;
  int32_t plain; /* no position can come twice, so an entry is one byte: its value plus 128 */
  Shape shape;
} Header;

typedef struct Layer {
  Header *header;
  size_t bytes;
  atomic_bool *checked; /* for each page, if the layer is a mapped file */
} Layer;

typedef struct Tables {
  const Board *board;
  uint64_t rules;           /* a hash of them */
  int total;                /* seeds in the game, stores included */
  int quiet;                /* the limit, or 0 */
  Cell blank[MAX_COUNTERS]; /* each counter as near to 0 as it can be */
  Shape shape;
  int count;
  atomic_int damaged; /* one more than a layer that has failed a checksum, or 0 */
  Layer layers[MAX_RANKED_SEEDS + 1];
  Ranking ranking;
} Tables;

/* What a position comes to with best play. */
typedef struct Verdict {
  TableEntry entry; /* with the lead so far added, and without any bound that the past spoils */
  int worst, best;  /* 1 if South wins, 0 for a draw, -1 if North wins */
  bool margins;     /* the entry bounds South's final margin */
  int ends_in; /* if the score does not decide: the winner needs no more moves than this; or 0 */
} Verdict;

/* False if the unfinished position is not in the tables. Any thread may call this. */
bool tables_probe(Tables *tables, const Trail *trail, Verdict *verdict);

/* The move that makes surest of the mover's bound and comes nearest to it, or NO_MOVE if the tables
 * do not show that any move keeps it. `verdict` is that of the position. */
Status tables_choose(Tables *tables, Context *context, const Trail *trail, const Verdict *verdict,
                     int *choice);

/* Maps a file as the next layer, whose pages are checked as they are first used. */
typedef enum Mapping { MAPPED, MAP_ABSENT, MAP_FOREIGN, MAP_DAMAGED } Mapping;
Mapping tables_map(Tables *tables, const char *path);

/* Checks every page now, and drops the layers from the first damaged one up. */
void tables_verify(Tables *tables);

/* Gives the tables a shape with one setting of the details, in which they are all blank. */
void tables_begin_shape(Tables *tables, bool by_score, bool timed);

/* Drops all but the first `count` layers. */
void tables_keep(Tables *tables, int count);

/* For the builder: the size of a layer, and adding one whose entries have been filled. */
size_t tables_layer_bytes(const Tables *tables, int seeds, bool plain);
void tables_add(Tables *tables, Header *header, bool plain, int scores);

/* Where a position's details start, and how many cells they have. */
INLINE int tables_details_at(const Tables *t) { return t->board->counters_at + t->shape.timed; }
INLINE int tables_details(const Tables *t) { return t->board->size - tables_details_at(t); }

/* The entries for each way to place the seeds, and in a layer. */
INLINE int tables_stride(const Tables *t) { return t->shape.kinds * t->board->players; }
INLINE uint64_t tables_entries(const Tables *t, int seeds) {
  return ranking_count(&t->ranking, seeds) * (uint64_t)tables_stride(t);
}

/* A position's place in its layer, or -1 if its details are of no known kind. */
INLINE int64_t tables_index(const Tables *t, const Cell *at) {
  const Cell *own = at + tables_details_at(t), *known = t->shape.details;
  for (int kind = 0, width = tables_details(t); kind < t->shape.kinds; kind++, known += width) {
    int same = 0;
    while (same < width && own[same] == known[same]) same++;
    if (same < width) continue;
    int first = kind * t->board->players + at[t->board->side_at];
    return (int64_t)ranking_rank(&t->ranking, at) * tables_stride(t) + first;
  }
  return -1;
}

INLINE const void *layer_address(const Header *layer, int64_t index) {
  return (const char *)(layer + 1) + index * (layer->plain ? 1 : (int)sizeof(TableEntry));
}

INLINE TableEntry layer_entry(const Header *layer, int64_t index) {
  if (!layer->plain) return ((const TableEntry *)(layer + 1))[index];
  int16_t value = (int16_t)(((const uint8_t *)(layer + 1))[index] - 128);
  return (TableEntry){value, value, 0, 0};
}

/* Whether the move between two positions changed a score, so that no earlier one can come again. */
INLINE bool position_has_scored(const Board *b, const Cell *before, const Cell *after) {
  return memcmp(before + b->holes, after + b->holes, 2 * sizeof(Cell)) != 0;
}

INLINE int sign_of(int value) { return (value > 0) - (value < 0); }

#endif
