/* What compiled rules look up instead of sowing, on a small board. */
#ifndef SOWER_LAPS_H
#define SOWER_LAPS_H

#include "board/lanes.h"

#ifdef SOWER_COMPILED
enum { SOW_VECTORS = 1 };
#else
enum { SOW_VECTORS = 0, BOARD_VECTORS = 1 };
#endif

enum {
  SMALL_BOARD = 4, /* vectors */
  TABLED = BOARD_VECTORS <= SMALL_BOARD ? BOARD_VECTORS : 1,
  TABLED_COUNTS =
      36, /* a power of two would crowd the usual counts into a few lines of the cache */
  ROUTE_LAPS = TABLED > 2 ? 4096 : TABLED * 1024 /* room for every pit, on the track or not */
};

typedef struct Lap {
  _Alignas(4) uint8_t last; /* the pit where it ends, from 1; or 0 if there is no such lap */
  int8_t gain;              /* what that pit gains */
  bool crosses;             /* it sows into an enemy hole */
} Lap;

static __attribute__((unused)) struct {
  Lap laps[ROUTES * ROUTE_LAPS];
  _Alignas(64) Cell only[TABLED * LANES][TABLED * LANES]; /* all ones in that pit's lane */
  Cell gains[TABLED][ROUTES * ROUTE_LAPS * LANES];        /* by vector and lap: of every pit */
} lap_tables;

/* The lap that lifts `count` seeds from `pit`. */
INLINE Wide lap_index(Wide side, Wide way, Wide pit, Wide count) {
  return (side * 4 + 1 - way) * (ROUTE_LAPS / 2) + pit * TABLED_COUNTS + count;
}

INLINE void laps_fill_route(const Board *b, int side, int way) {
  const Cell *ring = board_table(b, TABLE_RING + 2 * board_route(side, way));
  int length = board_track_length(b, side);
  for (int place = 0; place < length; place++) {
    Cell gains[TABLED * LANES] = {0};
    bool crosses = false;
    for (int count = 1; count < TABLED_COUNTS; count++) {
      int last = ring[(place + count) % length];
      Wide index = lap_index(side, way, ring[place], count);
      gains[ring[place]]--;
      gains[last]++;
      crosses |= board_lists(b, ENEMIES + side, last);
      lap_tables.laps[index] = (Lap){(uint8_t)(last + 1), (int8_t)gains[last], crosses};
      FOR_TRACK_VECTORS(b, side, i) LANES_AT(lap_tables.gains[i], index) = LANES_AT(gains, i);
    }
  }
}

INLINE void laps_fill(const Board *b) {
  if (b->vectors > SMALL_BOARD) return;
  for (int pit = 0; pit < b->vectors * LANES; pit++) lap_tables.only[pit][pit] = -1;
  for (int route = 0; route < 2 * b->seats; route++)
    laps_fill_route(b, route / 2, route % 2 ? CW : CCW);
}

#endif
