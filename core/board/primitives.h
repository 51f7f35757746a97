/* Everything that a rule function can ask of a position or do to it.
 *
 * The interpreter's bindings and the compiler both work from the table below, so the two cannot
 * drift apart. They check arguments against the signature; what arrives here is in range.
 *
 * Arguments  c pit       C pit or nil (-1)       h hole
 *            w way, the board's if nil           W way or nil (0)
 *            p side, the mover if nil            P side
 *            n count     N count or nil (-1)     r reason or nil, left in Draft.why
 *            k kind of piece, or nil (-1) for plain seeds
 * Results    i integer   b boolean   c pit   C pit or nil (-1)   P side or nil (-1)   - none
 * Effects    READS; OFFERS a move; CHANGES the position; ENDS the rule function for good. */
#ifndef SOWER_PRIMITIVES_H
#define SOWER_PRIMITIVES_H

#include "board/sow.h"

enum { READS, OFFERS, CHANGES, ENDS };

/* clang-format off */
#define PRIMITIVES(X) \
  X(seeds,          "c",    'i', READS,   (d, a)) \
  X(pieces,         "ck",   'i', READS,   (d, a, b)) \
  X(score,          "p",    'i', READS,   (d, a)) \
  X(seeds_on,       "p",    'i', READS,   (d, a)) \
  X(seeds_on_board, "",     'i', READS,   (d)) \
  X(fullest,        "p",    'i', READS,   (d, a)) \
  X(hand,           "",     'i', READS,   (d)) \
  X(laps,           "",     'i', READS,   (d)) \
  X(crossed,        "",     'b', READS,   (d)) \
  X(after,          "p",    'P', READS,   (d, a)) \
  X(owner,          "c",    'P', READS,   (d, a)) \
  X(owns,           "c",    'b', READS,   (d, a)) \
  X(is_enemy,       "c",    'b', READS,   (d, a)) \
  X(is_store,       "c",    'b', READS,   (d, a)) \
  X(is_inner,       "c",    'b', READS,   (d, a)) \
  X(store,          "p",    'c', READS,   (d, a)) \
  X(reserve,        "p",    'c', READS,   (d, a)) \
  X(opposite,       "h",    'c', READS,   (d, a)) \
  X(behind,         "h",    'c', READS,   (d, a)) \
  X(column,         "hp",   'i', READS,   (d, a, b)) \
  X(row,            "hp",   'i', READS,   (d, a, b)) \
  X(hole,           "nnp",  'C', READS,   (d, a, b, c)) \
  X(next,           "cwp",  'c', READS,   (d, a, b, c)) \
  X(offer,          "hW",   '-', OFFERS,  (d, a, b)) \
  X(offer_take,     "h",    '-', OFFERS,  (d, a)) \
  X(offer_carry,    "cc",   '-', OFFERS,  (d, a, b)) \
  X(offer_count,    "hn",   '-', OFFERS,  (d, a, b)) \
  X(forbid,         "hr",   '-', OFFERS,  (d, a)) \
  X(sow,            "cwC",  'c', CHANGES, (d, a, b, c)) \
  X(lift,           "cN",   'i', CHANGES, (d, a, b)) \
  X(pick,           "ckN",  'i', CHANGES, (d, a, b, c)) \
  X(seize,          "cr",   'i', CHANGES, (d, a)) \
  X(drop,           "cN",   '-', CHANGES, (d, a, b)) \
  X(scatter,        "cwC",  'c', CHANGES, (d, a, b, c)) \
  X(capture,        "cr",   'i', CHANGES, (d, a)) \
  X(award,          "cPr",  'i', CHANGES, (d, a, b)) \
  X(discard,        "cr",   'i', CHANGES, (d, a)) \
  X(move,           "ccNr", 'i', CHANGES, (d, a, b, c)) \
  X(sweep,          "r",    '-', CHANGES, (d)) \
  X(put,            "cnk",  '-', CHANGES, (d, a, b, c)) \
  X(again,          "r",    '-', CHANGES, (d)) \
  X(turn_to,        "Pr",   '-', CHANGES, (d, a)) \
  X(say,            "r",    '-', READS,   (d)) \
  X(refuse,         "r",    '-', ENDS,    (d)) \
  X(win,            "Pr",   '-', ENDS,    (d, a)) \
  X(draw,           "r",    '-', ENDS,    (d)) \
  X(finish,         "r",    '-', ENDS,    (d)) \
  X(hand_over,      "",     '-', CHANGES, (d))
/* clang-format on */

/* Reading the position */

/* Whatever reads a pit's count passes through here, so a call that leaves `saw_score` false is
 * known to do the same at any score. */
INLINE Wide look_into(Draft *d, Wide pit) {
  d->saw_score |= pit >= d->board->holes;
  return pit;
}

INLINE Wide do_seeds(Draft *d, Wide pit) { return sow_seeds(d, look_into(d, pit)); }
INLINE int do_pieces(Draft *d, int pit, int kind) {
  int held = (int)do_seeds(d, pit);
  return kind < 0 ? sow_plain(d, pit, held) : d->at[board_kind(d->board, kind, pit)];
}
INLINE int do_score(Draft *d, int side) {
  look_into(d, board_store(d->board, side));
  return position_score(d->board, d->at, side);
}
INLINE int do_after(Draft *d, int side) { return board_follower(d->board, side); }
INLINE int do_hand(Draft *d) { return d->hand; }
INLINE int do_laps(Draft *d) { return d->laps; }
INLINE int do_crossed(Draft *d) { return d->crossed; }

/* The vectors that hold a side's holes, which are listed in order. */
#define FOR_VECTORS_OF(b, side, i)                                      \
  for (int i = board_hole(b, side, 0) / LANES;                          \
       board_hole_count(b, side) &&                                     \
       i <= board_hole(b, side, board_hole_count(b, side) - 1) / LANES; \
       i++)

INLINE int side_total(Draft *d, int side) {
  if (SOW_VECTORS) {
    Lanes sum = {0};
    FOR_VECTORS_OF(d->board, side, i) sum += LANES_AT(d->at, i) & lanes_of_side(d->board, side, i);
    if (side == EVERYBODY) return lanes_sum(sum);
    /* Rules mostly ask whether a side is empty, and then the C compiler can drop the sum. */
    if (!lanes_any(sum)) return 0;
    int total = lanes_sum(sum);
    ASSUME(total > 0);
    return total;
  }
  Cell total = 0;
  for (int i = 0; i < board_hole_count(d->board, side); i++)
    total = (Cell)(total + d->at[board_hole(d->board, side, i)]);
  return total;
}

INLINE int side_fullest(Draft *d, int side) {
  Cell most = 0;
  if (SOW_VECTORS) {
    FOR_VECTORS_OF(d->board, side, i) {
      int count = lanes_max(LANES_AT(d->at, i) & lanes_of_side(d->board, side, i));
      if (count > most) most = (Cell)count;
    }
    return most;
  }
  for (int i = 0; i < board_hole_count(d->board, side); i++) {
    Cell count = d->at[board_hole(d->board, side, i)];
    if (count > most) most = count;
  }
  return most;
}

/* Naming each side lets the C compiler unroll its loop. */
INLINE int do_seeds_on(Draft *d, int side) {
  if (d->board->seats > 2) return side_total(d, side);
  return side == SOUTH ? side_total(d, SOUTH) : side_total(d, NORTH);
}
INLINE int do_fullest(Draft *d, int side) {
  if (d->board->seats > 2) return side_fullest(d, side);
  return side == SOUTH ? side_fullest(d, SOUTH) : side_fullest(d, NORTH);
}
INLINE int do_seeds_on_board(Draft *d) { return side_total(d, EVERYBODY); }

/* Finding holes */

INLINE int do_owner(Draft *d, int pit) { return board_owner(d->board, pit); }
INLINE int do_owns(Draft *d, Wide pit) { return board_lists(d->board, d->side, pit); }
INLINE int do_is_enemy(Draft *d, Wide pit) { return board_lists(d->board, ENEMIES + d->side, pit); }
INLINE int do_is_store(Draft *d, int pit) {
  return (unsigned)(pit - d->board->holes) < (unsigned)d->board->seats;
}
INLINE int do_store(Draft *d, int side) { return board_store(d->board, side); }
INLINE Wide do_opposite(Draft *d, Wide hole) {
  Wide opposite = board_table(d->board, TABLE_OPPOSITE)[hole];
  ASSUME(opposite >= 0 && opposite < d->board->holes);
  return opposite;
}
INLINE Wide do_next(Draft *d, int pit, int way, int side) {
  return board_pit(d->board, sow_next(d, pit, way, side, -1));
}

INLINE int do_is_inner(Draft *d, int pit) {
  return (pit >= d->board->columns) & (pit < d->board->holes - d->board->columns);
}

INLINE int do_reserve(Draft *d, int side) {
  int first = d->board->reserves_at;
  return first ? first + side : draft_fail(d, "this board has no reserves");
}

INLINE int do_behind(Draft *d, int hole) {
  int columns = d->board->columns;
  if (d->board->rows != 4) return draft_fail(d, "only a four-row board has holes behind others");
  return hole / columns % 2 ? hole - columns : hole + columns;
}

/* North sees the board turned round, which reverses the order of the holes. */
INLINE int as_seen_by(const Board *b, int hole, int side) {
  return side == (b->seats > 2 ? 2 : NORTH) ? b->holes - 1 - hole : hole;
}
INLINE int do_column(Draft *d, int hole, int side) {
  return as_seen_by(d->board, hole, side) % d->board->columns + 1;
}
INLINE int do_row(Draft *d, int hole, int side) {
  return as_seen_by(d->board, hole, side) / d->board->columns + 1;
}
INLINE int do_hole(Draft *d, int column, int row, int side) {
  const Board *b = d->board;
  if (column < 1 || column > b->columns || row < 1 || row > b->rows) return -1;
  return as_seen_by(b, (row - 1) * b->columns + column - 1, side);
}

/* Listing moves */

INLINE int do_offer(Draft *d, int hole, int way) {
  int kind = way == 0 ? MOVE_SOW : way == CCW ? MOVE_CCW : MOVE_CW;
  moveset_add_if(d->board, d->offers, move_make(d->board, kind, hole), true);
  return 0;
}
INLINE int do_offer_take(Draft *d, int hole) {
  moveset_add_if(d->board, d->offers, move_make(d->board, MOVE_TAKE, hole), true);
  return 0;
}
INLINE int do_offer_word(Draft *d, int word) {
  moveset_add_if(d->board, d->offers, move_make(d->board, MOVE_WORD, word), true);
  return 0;
}
/* A pit as one end of a carry, or -1. */
INLINE int carry_end(const Draft *d, int pit) {
  const Board *b = d->board;
  if (pit < b->holes) return pit;
  if (pit == board_store(b, d->side)) return b->holes;
  return pit == b->reserves_at + d->side ? b->holes + 1 : -1;
}
INLINE int do_offer_carry(Draft *d, int from, int to) {
  if (!d->board->carry_ends) return draft_fail(d, "the board must have `carries = true`");
  from = carry_end(d, from);
  to = carry_end(d, to);
  if (from < 0 || to < 0) return draft_fail(d, "that store or reserve is not the mover's");
  moveset_add_if(d->board, d->offers, move_carry(d->board, from, to), true);
  return 0;
}
INLINE int do_offer_count(Draft *d, int hole, int count) {
  if (count >= d->board->counts)
    return draft_fail(d, "the count is more than the board's `counts`");
  moveset_add_if(d->board, d->offers, move_counted(d->board, hole, count), true);
  return 0;
}
INLINE int do_forbid(Draft *d, int hole) {
  draft_tell(d, EVENT_forbid, hole, -1, 0, 0);
  return 0;
}

/* Moving seeds */

/* Takes `count` seeds, or all, that are on their way to `to`. The caller adds them there. */
INLINE int take_from(Draft *d, int pit, int count, int to) {
  look_into(d, pit);
  if (UNLIKELY(count >= 0 && count > d->at[pit]))
    return draft_fail(d, "there are not that many seeds to take");
  sow_pass_kinds(d, pit, d->at[pit], to, count < 0 ? d->at[pit] : count);
  if (count < 0) return sow_empty(d, pit);
  sow_add(d, pit, -count);
  return count;
}

INLINE bool may_fill(Draft *d, int pit) {
  const Board *b = d->board;
  if (b->all_holes == b->holes || !board_table(b, TABLE_MISSING)[pit]) return true;
  return draft_fail(d, "that hole is out of the game");
}

INLINE int take_in_hand(Draft *d, int pit, int count) {
  count = take_from(d, pit, count, d->board->pits);
  d->hand += count;
  d->lifted = true;
  return count;
}

INLINE Wide do_sow(Draft *d, Wide pit, Wide way, Wide skip) {
  look_into(d, pit);
  Wide last = UNLIKELY(d->hand) ? 0 : sow_tabled_lap(d, pit, way, skip, sow_seeds(d, pit));
  d->laps += last != 0;
  d->lifted = false;
  if (UNLIKELY(!last)) {
    take_in_hand(d, (int)pit, -1);
    last = sow_hand(d, (int)pit, (int)way, (int)skip) + 1;
    d->landed_seeds = d->at[last - 1];
  }
  d->landed = last;
  return board_pit(d->board, last - 1);
}

INLINE int do_scatter(Draft *d, int pit, int way, int skip) {
  if (!d->hand) return pit;
  int last = (int)sow_tabled_lap(d, pit, way, skip, d->hand);
  if (UNLIKELY(!last)) return sow_hand(d, pit, way, skip);
  sow_add(d, pit, d->hand); /* the lap took them from there */
  d->hand = 0;
  sow_count_lap(d);
  return last - 1;
}

INLINE int do_lift(Draft *d, int pit, int count) {
  count = take_in_hand(d, pit, count);
  if (count) draft_tell(d, EVENT_lift, pit, -1, count, 0);
  return count;
}

INLINE int do_pick(Draft *d, int pit, int kind, int count) {
  int there = do_pieces(d, pit, kind);
  if (count > there) return draft_fail(d, "there are not that many of that kind to take");
  if (count < 0) count = there;
  if (kind >= 0) sow_pass_kind(d, kind, pit, d->board->pits, count);
  sow_add(d, pit, -count);
  d->hand += count;
  d->lifted = true;
  if (count) draft_tell(d, EVENT_lift, pit, -1, count, kind + 1);
  return count;
}

INLINE int do_seize(Draft *d, int pit) {
  int count = take_in_hand(d, pit, -1);
  if (count) draft_tell(d, EVENT_seize, pit, -1, count, 0);
  return count;
}

INLINE int do_drop(Draft *d, int pit, int count) {
  if (count < 0) count = 1;
  if (UNLIKELY(count > d->hand)) return draft_fail(d, "there are not that many seeds in hand");
  if (count == 0 || !may_fill(d, pit) || !sow_count_lap(d)) return 0;
  sow_pass_kinds(d, d->board->pits, d->hand, pit, count);
  d->hand -= count;
  sow_add(d, pit, count);
  d->crossed |= do_is_enemy(d, pit);
  draft_tell(d, EVENT_drop, -1, pit, count, 0);
  return 0;
}

INLINE int do_award(Draft *d, int pit, int side) {
  int store = board_store(d->board, side), count = take_from(d, pit, -1, store);
  sow_add(d, store, count);
  if (count) draft_tell(d, EVENT_capture, pit, store, count, 0);
  return count;
}

INLINE int do_capture(Draft *d, int pit) { return do_award(d, pit, d->side); }

INLINE int do_discard(Draft *d, int pit) {
  int out = d->board->out_at;
  if (!out) return draft_fail(d, "the board must have `discards = true`");
  int count = take_from(d, pit, -1, out);
  sow_add(d, out, count);
  if (count) draft_tell(d, EVENT_discard, pit, -1, count, 0);
  return count;
}

INLINE int do_move(Draft *d, int from, int to, int count) {
  if (!may_fill(d, to)) return 0;
  count = take_from(d, from, count, to);
  sow_add(d, to, count);
  if (count) draft_tell(d, EVENT_move, from, to, count, 0);
  return count;
}

INLINE int do_sweep(Draft *d) {
  const Board *b = d->board;
  for (int side = 0; side < b->seats; side++) {
    if (SOW_VECTORS && !b->kinds) {
      sow_add(d, board_store(b, side), sow_empty_side(d, side));
      continue;
    }
    for (int i = 0; i < board_hole_count(b, side); i++)
      if (board_owner(b, board_hole(b, side, i)) == side) do_award(d, board_hole(b, side, i), side);
  }
  return 0;
}

INLINE int do_put(Draft *d, int pit, int count, int kind) {
  if (!d->setting_up) return draft_fail(d, "seeds can be put on the board only in `setup`");
  int more = count - do_pieces(d, pit, kind), total = more + d->hand;
  for (int i = 0; i < d->board->pits; i++) total += d->at[i];
  if (total > MAX_SEEDS) return draft_fail(d, "a game can have 30000 seeds at most");
  if (count > 0 && !may_fill(d, pit)) return 0;
  d->at[pit] = (Cell)(d->at[pit] + more);
  if (kind >= 0) d->at[board_kind(d->board, kind, pit)] = (Cell)count;
  return 0;
}

/* Counters and marks; the caller checks the value's range. */

INLINE void do_set_counter(Draft *d, int counter, int value) {
  d->at[d->board->counters_at + counter] = (Cell)value;
  d->quiet_set |= counter == 0;
}

INLINE void do_set_mark(Draft *d, int mark, int hole, int value) {
  Cell *cell = &d->at[board_mark(d->board, mark, hole)];
  bool changed = *cell != value;
  *cell = (Cell)value;
  if (changed) draft_tell(d, EVENT_mark, hole, -1, 0, mark);
}

/* Whose turn it is, and the end of the game */

INLINE int do_turn_to(Draft *d, int side) {
  if (side >= d->board->players) return draft_fail(d, "a solitaire has no North");
  d->next_side = side;
  if (d->handed_over) d->at[d->board->side_at] = (Cell)(d->side = side);
  draft_tell(d, EVENT_turn, -1, -1, 0, side);
  return 0;
}

INLINE int do_again(Draft *d) { return do_turn_to(d, d->side); }
INLINE int do_say(Draft *d) {
  draft_tell(d, EVENT_say, -1, -1, 0, 0);
  return 0;
}
INLINE int do_refuse(Draft *d) { return draft_stop(d, REFUSED); }

/* The referee calls this between a move and the end rules. */
INLINE int do_hand_over(Draft *d) {
  draft_count_quiet(d, d->next_side != d->side || d->board->players == 1);
  d->at[d->board->side_at] = (Cell)(d->side = d->next_side);
  d->handed_over = true;
  return 0;
}

INLINE int decide(Draft *d, int result) {
  if (!d->handed_over) draft_count_quiet(d, false);
  d->at[d->board->result_at] = (Cell)result;
  draft_tell(d, EVENT_finish, -1, -1, 0, 0);
  return draft_stop(d, DECIDED);
}

INLINE int do_win(Draft *d, int side) { return decide(d, result_won_by(side)); }
INLINE int do_draw(Draft *d) { return decide(d, DRAWN); }
INLINE int do_finish(Draft *d) {
  d->by_score = true;
  return decide(d, position_leader(d->board, d->at));
}

#endif
