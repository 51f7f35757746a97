/* The sowing primitive, and the only code that changes how many seeds a pit holds.
 * A plain loop defines it. Compiled rules add a whole circuit at once, as vectors. */
#ifndef SOWER_SOW_H
#define SOWER_SOW_H

#include "board/draft.h"
#include "board/laps.h"

/* A vector read just after one of its cells was written stalls, so small boards write vectors. */
INLINE bool sow_in_vectors(const Board *b, int pit) {
  return SOW_VECTORS && b->vectors <= SMALL_BOARD &&
         (b->pits <= b->vectors * LANES || pit < b->vectors * LANES);
}

INLINE Wide sow_seeds(const Draft *d, Wide pit) {
  return SOW_VECTORS && pit + 1 == d->landed ? d->landed_seeds : (uint16_t)d->at[pit];
}

INLINE void sow_add(Draft *d, int pit, int count) {
  const Board *b = d->board;
  d->landed = 0;
  if (sow_in_vectors(b, pit)) {
    for (int i = 0; i < b->vectors; i++)
      LANES_AT(d->at, i) += LANES_AT(lap_tables.only[pit], i) & (Cell)count;
  } else {
    d->at[pit] = (Cell)(d->at[pit] + count);
  }
}

/* Empties a pit and returns what it held. */
INLINE int sow_empty(Draft *d, int pit) {
  const Board *b = d->board;
  int count = d->at[pit];
  d->landed = 0;
  if (sow_in_vectors(b, pit)) {
    for (int i = 0; i < b->vectors; i++) LANES_AT(d->at, i) &= ~LANES_AT(lap_tables.only[pit], i);
  } else {
    d->at[pit] = 0;
  }
  return count;
}

/* Empties the holes that a side alone owns, and returns what they held. */
INLINE int sow_empty_side(Draft *d, int side) {
  Lanes sum = {0};
  d->landed = 0;
  for (int i = 0; i < d->board->vectors; i++) {
    Lanes owned = LANES_AT(d->at, i) & (TABLE_LANES(d->board, TABLE_OWNER, i) == (Cell)side);
    LANES_AT(d->at, i) -= owned;
    sum += owned;
  }
  return lanes_sum(sum);
}

/* Copies a position in the same pieces as it is written in. */
INLINE void sow_copy(const Board *b, Cell *to, const Cell *from) {
  if (!sow_in_vectors(b, 0)) {
    position_copy(b, to, from);
    return;
  }
  for (int i = 0; i < b->vectors; i++) LANES_AT(to, i) = ((const Lanes *)from)[i];
  for (int i = b->vectors * LANES; i < b->marks_at; i++) to[i] = ((const volatile Cell *)from)[i];
  memcpy(to + b->marks_at, from + b->marks_at, (size_t)(b->size - b->marks_at) * sizeof(Cell));
}

/* Pieces leave a pit or the hand in order: plain seeds first, then each special kind. */
INLINE int sow_plain(const Draft *d, int pit, int held) {
  for (int kind = 0; kind < d->board->kinds; kind++) held -= d->at[board_kind(d->board, kind, pit)];
  return held;
}

INLINE void sow_pass_kind(Draft *d, int kind, int from, int to, int count) {
  Cell *plane = d->at + board_kind(d->board, kind, 0);
  plane[from] = (Cell)(plane[from] - count);
  plane[to] = (Cell)(plane[to] + count);
}

/* Notes that the first `count` of the `held` pieces of `from` go to `to`. The hand is b->pits. */
INLINE void sow_pass_kinds(Draft *d, int from, int held, int to, int count) {
  if (!UNLIKELY(d->board->kinds)) return;
  count -= sow_plain(d, from, held);
  for (int kind = 0; kind < d->board->kinds && count > 0; kind++) {
    int there = d->at[board_kind(d->board, kind, from)];
    sow_pass_kind(d, kind, from, to, there < count ? there : count);
    count -= there;
  }
}

INLINE bool sow_is_closed(const Draft *d, int pit) {
  const Board *b = d->board;
  return b->closed_at && pit < b->holes && d->at[b->closed_at + pit];
}

INLINE bool sow_any_closed(const Draft *d) {
  int closed = 0;
  if (d->board->closed_at)
    for (int hole = 0; hole < d->board->holes; hole++) closed |= d->at[d->board->closed_at + hole];
  return closed;
}

/* The first open pit after `pit` on a side's track that is not `skip`. */
INLINE int sow_next(Draft *d, int pit, int way, int side, int skip) {
  const Board *b = d->board;
  int route = board_route(side, way), place = board_table(b, TABLE_PLACE + route)[pit];
  if (UNLIKELY(place == OFF_TRACK)) return draft_fail(d, "that hole is not on the player's track");
  const Cell *ring = board_table(b, TABLE_RING + 2 * route) + place;
  if (!b->closed_at && skip < 0) return ring[1];
  for (int step = 1; step <= board_track_length(b, side); step++)
    if (ring[step] != skip && !sow_is_closed(d, ring[step])) return ring[step];
  return draft_fail(d, "every hole on the track is closed");
}

/* Counts a lap if seeds were lifted since the last one fell. False once the move is endless. */
INLINE bool sow_count_lap(Draft *d) {
  d->laps += d->lifted;
  d->lifted = false;
  if (UNLIKELY(d->laps > LAP_LIMIT)) return draft_stop(d, ENDLESS);
  return true;
}

INLINE int sow_seed_by_seed(Draft *d, int pit, int way, int skip, int count) {
  for (; count > 0; count--) {
    pit = sow_next(d, pit, way, d->side, skip);
    if (UNLIKELY(d->status)) return 0;
    d->at[pit]++;
    sow_pass_kinds(d, d->board->pits, count, pit, 1);
    d->crossed |= board_lists(d->board, ENEMIES + d->side, pit);
  }
  return pit;
}

INLINE int sow_by_circuits(Draft *d, int pit, int way, bool skip_origin, int count) {
  const Board *b = d->board;
  int route = board_route(d->side, way), length = board_track_length(b, d->side);
  int circuit = length - skip_origin, reach = board_table(b, TABLE_REACH + route)[pit];
  Cell place = board_table(b, TABLE_PLACE + route)[pit];
  if (UNLIKELY(place == OFF_TRACK)) return draft_fail(d, "that hole is not on the player's track");
  d->crossed |= (count >= reach) & (circuit >= reach);
  int rounds = 0;
  if (UNLIKELY(count > circuit)) {
    rounds = (count - 1) / circuit;
    count -= rounds * circuit;
  }
  FOR_TRACK_VECTORS(b, d->side, i) {
    Lanes steps = TABLE_LANES(b, TABLE_PLACE + route, i) - place;
    steps += (steps <= 0) & (Cell)length;
    Lanes seeds = LANES_AT(d->at, i) - (steps <= (Cell)count); /* true is -1 */
    if (UNLIKELY(rounds)) seeds += (steps <= (Cell)circuit) & (Cell)rounds;
    LANES_AT(d->at, i) = seeds;
  }
  return board_table(b, TABLE_RING + 2 * route)[place + count];
}

/* The usual lap, of `count` seeds lifted from `pit`, looked up. Its last pit's count comes from the
 * board as it was, so the next lap need not wait for this one to be stored. Returns that pit, from
 * 1; or 0, having done nothing, for any other lap. The caller counts the lap. */
INLINE Wide sow_tabled_lap(Draft *d, Wide pit, Wide way, Wide skip, Wide count) {
  const Board *b = d->board;
  if (b->vectors > SMALL_BOARD || b->kinds || !SOW_VECTORS || (skip >= 0 && skip != pit)) return 0;
  Wide length = board_track_length(b, d->side);
  if (UNLIKELY(count >= TABLED_COUNTS || (skip >= 0 && count >= length))) return 0;
  Wide index = lap_index(d->side, way, pit, count);
  const Lap *lap = &lap_tables.laps[index];
  if (UNLIKELY(!lap->last)) return 0;
  if (UNLIKELY(d->laps >= LAP_LIMIT) || sow_any_closed(d)) return 0;
  d->crossed |= lap->crosses;
  d->landed_seeds = (uint16_t)d->at[(Wide)lap->last - 1] + (Wide)lap->gain;
  FOR_TRACK_VECTORS(b, d->side, i) LANES_AT(d->at, i) += LANES_AT(lap_tables.gains[i], index);
  return lap->last;
}

/* Sows the hand, one seed a pit from the one after `pit`, and returns where the last one fell.
 * `skip` is a pit to pass over, or -1. */
INLINE int sow_hand(Draft *d, int pit, int way, int skip) {
  int count = d->hand;
  if (UNLIKELY(count == 0)) return draft_fail(d, "there are no seeds to sow");
  if (!sow_count_lap(d)) return 0;
  d->hand = 0;
  d->landed = 0;
  int last = SOW_VECTORS && (skip < 0 || skip == pit) && !d->board->kinds && !sow_any_closed(d)
                 ? sow_by_circuits(d, pit, way, skip >= 0, count)
                 : sow_seed_by_seed(d, pit, way, skip, count);
  if (d->status == FINE) draft_tell(d, EVENT_lap, pit, last, count, way);
  return last;
}

#endif
