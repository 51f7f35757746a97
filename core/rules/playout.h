/* The loop that plays random games. Compiled rules inline it, with their own code inside. */
#ifndef SOWER_PLAYOUT_H
#define SOWER_PLAYOUT_H

#include "rules/rules.h"

/* The rules, told who is to move. `play` finds `to` equal to `from`. */
typedef Status OffersAs(int side, Context *, const Cell *at, MoveSet *out);
typedef Status PlayAs(int side, Context *, const Cell *from, Cell *to, int move);

/* A game while the loop has it. */
typedef struct Runner {
  _Alignas(64) Cell at[MAX_SIZE];
  MoveSet offered;
  int move, played; /* `move` is the next, if it has been drawn */
  Random random, before_draw;
  const Trail *past;
  Playout *game;
} Runner;

INLINE Cell *playout_slot(const Playout *game) {
  return game->slots + (ptrdiff_t)game->slot * game->slot_size;
}

INLINE void runner_begin(const Board *b, Runner *r, Playout *game) {
  sow_copy(b, r->at, game->now->at);
  r->move = NO_MOVE;
  r->played = 0;
  r->random = r->before_draw = game->random;
  r->past = game->now->before;
  r->game = game;
}

INLINE void runner_end(const Board *b, const Runner *r) {
  Playout *game = r->game;
  sow_copy(b, playout_slot(game), r->at);
  game->trails[game->slot] = (Trail){playout_slot(game), r->past};
  game->now = &game->trails[game->slot];
  game->random = r->before_draw;
  game->moves += r->played;
}

INLINE void runner_draw(const Board *b, Runner *r, const MoveSet *set) {
  int count = moveset_count(b, set);
  r->move = UNLIKELY(count == 0) ? move_pass(b) : moveset_draw(b, set, count, &r->random);
}

/* With `by_side`, each of two sides gets a copy of the code. */
#define FOR_MOVER(function, ...)                                        \
  (!by_side            ? function(position_side(b, r->at), __VA_ARGS__) \
   : r->at[b->side_at] ? function(NORTH, __VA_ARGS__)                   \
                       : function(SOUTH, __VA_ARGS__))

/* A refused move is dropped and another drawn, which leaves the choice among the legal ones even.
 */
INLINE Status runner_play(const Board *b, PlayAs *play, bool by_side, Context *context, Runner *r) {
  _Alignas(64) Cell spare[MAX_SIZE];
  Playout *game = r->game;
  Cell *before = b->repeats ? playout_slot(game) : spare;
  if (b->size % LANES > 4) /* too many odd cells to copy one by one */
    position_copy(b, before, r->at);
  else
    sow_copy(b, before, r->at);
  Status status = FOR_MOVER(play, context, before, r->at, r->move);
  if (UNLIKELY(status_illegal(status))) {
    sow_copy(b, r->at, before);
    moveset_remove(b, &r->offered, r->move);
    runner_draw(b, r, &r->offered);
    return status;
  }
  if (UNLIKELY(status == SETTLED)) game->moves--;
  r->before_draw = r->random;
  r->played++;
  if (!b->repeats) return status;
  bool repeated;
  game->trails[game->slot] = (Trail){before, r->past};
  r->past = &game->trails[game->slot];
  game->slot = game->slot + 1 < game->slot_count ? game->slot + 1 : 0;
  return walk_repeat(b, context, r->past, r->at, status, &repeated);
}

/* Drawing a move is a long chain of steps that each wait for the last. So a game and its partner
 * take turns, and the processor draws for one while it plays for the other. */
INLINE Status playout_loop(const Board *b, OffersAs *offers, PlayAs *play, bool by_side,
                           Context *context, Playout *game, int limit, bool tally) {
  Runner runners[2], *r = runners, *other = !tally && game->partner ? runners + 1 : runners;
  if (limit <= 0 || game->now->at[b->result_at]) return FINE;
  runner_begin(b, r, game);
  if (other != r) runner_begin(b, other, game->partner);
  for (Runner *next;; next = other, other = r, r = next) {
    if (!UNLIKELY(r->move == NO_MOVE)) {
      if (tally) game->last_move = r->move;
      Status status = runner_play(b, play, by_side, context, r);
      if (tally) game->endless += status == ENDLESS;
      if (UNLIKELY(status_illegal(status))) continue;
      if (UNLIKELY(status == FAILED)) return FAILED;
      if (tally) game->laps += context->laps;
      if (tally && context->laps > game->longest) game->longest = context->laps;
      if (UNLIKELY(r->played == limit || r->at[b->result_at])) break;
    }
    MoveSet set;
    if (UNLIKELY(FOR_MOVER(offers, context, r->at, &set) == FAILED)) return FAILED;
    for (int i = 0; i < b->offer_words; i++) r->offered.bits[i] = set.bits[i];
    runner_draw(b, r, &set);
  }
  runner_end(b, r);
  if (other != r) runner_end(b, other);
  return FINE;
}

INLINE Status offers_in_context(int side, Context *context, const Cell *at, MoveSet *out) {
  (void)side;
  return context->rules->offers(context, at, out);
}

INLINE Status play_in_context(int side, Context *context, const Cell *from, Cell *to, int move) {
  (void)side;
  return context->rules->play(context, from, to, move);
}

/* The body of Rules.survey. */
INLINE Status playout_survey(const Board *b, Context *context, Playout *game, int limit) {
  return playout_loop(b, offers_in_context, play_in_context, false, context, game, limit, true);
}

#endif
