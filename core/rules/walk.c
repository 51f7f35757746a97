#include "rules/walk.h"

#include "rules/watch.h"

enum { CACHE_LINE = 64, PERFT_POLL = 1024 };

Status walk_legal(Rules *rules, const Cell *at, MoveSet *legal, bool one_will_do) {
  const Board *b = rules->board;
  Cell after[MAX_SIZE];
  MoveSet offered;
  moveset_clear(b, legal);
  if (rules->offers(rules, at, &offered) == FAILED) return FAILED;
  for (int move; (move = moveset_pop(b, &offered)) != NO_MOVE;) {
    Status status = rules->play(rules, at, after, move);
    if (status == FAILED) return FAILED;
    moveset_add_if(b, legal, move, status == FINE);
    if (status == FINE && one_will_do) break;
  }
  return FINE;
}

typedef struct Perft {
  Rules *rules;
  int64_t count;
  unsigned visited;
} Perft;

static Status perft_below(Perft *perft, const Trail *trail, int depth) {
  Rules *rules = perft->rules;
  const Board *b = rules->board;
  if (depth == 0) {
    perft->count++;
    return FINE;
  }
  if (trail->at[b->result_at]) return FINE;
  if (++perft->visited % PERFT_POLL == 0 && watch_expired()) return FAILED;

  _Alignas(CACHE_LINE) Cell after[MAX_SIZE];
  Trail next = {after, trail};
  MoveSet offered;
  if (rules->offers(rules, trail->at, &offered) == FAILED) return FAILED;
  for (bool moved = false;;) {
    int move = moveset_pop(b, &offered);
    if (move == NO_MOVE && moved) return FINE;
    Status status = rules_step(rules, trail, after, move == NO_MOVE ? move_pass(b) : move);
    if (status_illegal(status)) continue;
    if (status == FINE) status = perft_below(perft, &next, depth - 1);
    if (status == FAILED) return FAILED;
    moved = true;
  }
}

Status walk_perft(Rules *rules, const Trail *trail, int depth, int64_t *count) {
  Perft perft = {.rules = rules};
  Status status = perft_below(&perft, trail, depth);
  *count += perft.count;
  return status;
}

static int slot_count(const Board *b) { return b->repeats ? REPEAT_WINDOW + 2 : 1; }
static int slot_size(const Board *b) { return (b->size + 31) / 32 * 32; }

size_t playout_bytes(const Board *b) {
  return (size_t)slot_count(b) * (sizeof(Trail) + (size_t)slot_size(b) * sizeof(Cell)) + CACHE_LINE;
}

Playout playout_make(const Board *b, void *memory) {
  Playout game = {.trails = memory, .slot_count = slot_count(b), .slot_size = slot_size(b)};
  char *after_trails = (char *)(game.trails + game.slot_count);
  game.slots = (Cell *)(after_trails + (-(uintptr_t)after_trails & (CACHE_LINE - 1)));
  return game;
}

Status playout_run(Rules *rules, Status (*run)(Rules *, Playout *, int), Playout *game,
                   const Trail *start, int limit) {
  game->now = start;
  game->slot = 0;
  game->moves = 0;
  for (;;) {
    int left = limit - (int)game->moves;
    if (run(rules, game, left < PLAYOUT_SLICE ? left : PLAYOUT_SLICE) == FAILED) return FAILED;
    if (game->now->at[rules->board->result_at] || game->moves >= limit) return FINE;
    if (watch_expired()) return FAILED;
  }
}

Status playout_plain(Rules *rules, Playout *game, int moves) {
  return walk_playout(rules->board, rules->offers, rules->play, rules, game, moves, true);
}
