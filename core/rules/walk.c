#include "rules/walk.h"

#include "rules/crew.h"
#include "rules/playout.h"

enum { CACHE_LINE = 64, PERFT_POLL = 1024, GAMES_A_POLL = 32, BATCH = 256, BATCHES_A_TRIAL = 32 };

Status walk_legal(Context *context, const Cell *at, MoveSet *legal, bool one_will_do) {
  const Board *b = context->board;
  Cell after[MAX_SIZE];
  MoveSet offered;
  moveset_clear(b, legal);
  if (context->rules->offers(context, at, &offered) == FAILED) return FAILED;
  for (int move; (move = moveset_pop(b, &offered)) != NO_MOVE;) {
    Status status = context->rules->play(context, at, after, move);
    if (status == FAILED) return FAILED;
    moveset_add_if(b, legal, move, status == FINE);
    if (status == FINE && one_will_do) break;
  }
  return FINE;
}

static bool is_idle(const Board *b, const Cell *at, const Cell *next) {
  return !next[b->result_at] && next[b->side_at] == at[b->side_at] &&
         position_margin(b, next, at[b->side_at]) == position_margin(b, at, at[b->side_at]);
}

Status walk_onward(Context *context, const Trail *trail, MoveSet *legal) {
  enum { CIRCLES, IDLES, GOES_ON };
  const Board *b = context->board;
  const Cell *idle[IDLE_MOVES] = {trail->at};
  int count = 1, best = CIRCLES;
  for (const Trail *past = trail->before;
       past && count < IDLE_MOVES && is_idle(b, trail->at, past->at); past = past->before)
    idle[count++] = past->at;
  MoveSet left = *legal;
  for (int move; (move = moveset_pop(b, &left)) != NO_MOVE;) {
    Cell after[MAX_SIZE];
    if (rules_step(context, trail, after, move) == FAILED) return FAILED;
    int kind =
        count == IDLE_MOVES && b->players > 1 && is_idle(b, trail->at, after) ? IDLES : GOES_ON;
    for (int i = 0; i < count; i++)
      if (position_equal(b, idle[i], after)) kind = CIRCLES;
    if (kind > best) moveset_clear(b, legal);
    if (kind > best) best = kind;
    moveset_remove(b, legal, move);
    moveset_add_if(b, legal, move, kind == best);
  }
  return FINE;
}

/* Work for a crew. It comes in numbered parts, and each member takes the next when it is free. */
typedef struct Job {
  const Trail *start;
  int depth;
  int64_t games;
  uint64_t seed;
  char *memory;
  Count *count;
  _Atomic int64_t taken;
} Job;

/* Every member walks the top of the tree, and goes on below only the positions that it takes. */
typedef struct Perft {
  Context *context;
  Job *job;
  int shared_depth;
  int64_t passed, mine, count;
  unsigned visited;
} Perft;

static Status perft_below(Perft *perft, const Trail *trail, int depth) {
  Context *context = perft->context;
  const Board *b = context->board;
  if (UNLIKELY(depth == perft->shared_depth)) {
    if (perft->mine < perft->passed) perft->mine = perft->job->taken++;
    if (perft->mine != perft->passed++) return FINE;
  }
  if (depth == 0) {
    perft->count++;
    return FINE;
  }
  if (trail->at[b->result_at]) return FINE;
  if (++perft->visited % PERFT_POLL == 0 && watch_expired(&context->watch)) return FAILED;

  _Alignas(CACHE_LINE) Cell after[MAX_SIZE];
  Trail next = {after, trail};
  MoveSet offered;
  if (context->rules->offers(context, trail->at, &offered) == FAILED) return FAILED;
  for (bool moved = false;;) {
    int move = moveset_pop(b, &offered);
    if (move == NO_MOVE && moved) return FINE;
    Status status = rules_step(context, trail, after, move == NO_MOVE ? move_pass(b) : move);
    if (status_illegal(status)) continue;
    if (status == FINE) status = perft_below(perft, &next, depth - 1);
    if (status == FAILED) return FAILED;
    moved = true;
  }
}

static Status share_perft(Context *context, void *data, int member) {
  (void)member;
  Job *job = data;
  Perft perft = {context, job, .shared_depth = job->depth - job->depth / 2, .mine = -1};
  Status status = perft_below(&perft, job->start, job->depth);
  job->count->moves += perft.count;
  return status;
}

Status walk_perft(Context *context, int threads, const Trail *start, int depth, Count *count) {
  return crew_run(context, threads, share_perft, &(Job){start, depth, .count = count});
}

static void begin_game(Playout *game, const Trail *start) {
  game->now = start;
  game->slot = 0;
  game->moves = 0;
}

/* Plays the batch of games from `next`, `width` at a time. Raises `speed` to that of this batch. */
static Status play_batch(Context *context, Job *job, Playout *games[], int width, int64_t next,
                         double *speed) {
  double began = watch_now(&context->watch);
  int64_t end = next + BATCH < job->games ? next + BATCH : job->games;
  int64_t moves = 0, results[RESULTS] = {0};
  for (int running = 0; (running || next < end) && !results[PLAYING];) {
    for (; running < width && next < end; running++) {
      begin_game(games[running], job->start);
      games[running]->random = random_stream(job->seed, (uint64_t)next++);
    }
    games[0]->partner = running > 1 ? games[1] : NULL;
    bool is_due = next % GAMES_A_POLL == 0 || games[0]->moves >= PLAYOUT_SLICE;
    if (is_due && watch_expired(&context->watch)) return FAILED;
    if (context->rules->playout(context, games[0], PLAYOUT_SLICE) == FAILED) return FAILED;
    for (int i = running - 1; i >= 0; i--) {
      Playout *game = games[i];
      int result = game->now->at[context->board->result_at];
      if (result == PLAYING && game->moves < MAX_GAME_MOVES) continue;
      results[result]++;
      moves += game->moves;
      games[i] = games[--running];
      games[running] = game;
    }
  }
  double rate = (double)moves / (watch_now(&context->watch) - began);
  if (rate > *speed) *speed = rate;
  job->count->moves += moves;
  for (int result = PLAYING; result < RESULTS; result++)
    job->count->results[result] += results[result];
  return FINE;
}

static Status share_playouts(Context *context, void *data, int member) {
  Job *job = data;
  const Board *b = context->board;
  char *memory = job->memory + (size_t)member * PLAYOUTS_AT_ONCE * playout_bytes(b);
  Playout one = playout_make(b, memory), other = playout_make(b, memory + playout_bytes(b));
  Playout *games[] = {&one, &other};
  /* Two games at once are faster under most rules, but muddle the processor's guesses under others.
   * The results are the same, so the faster way is used, and the other is tried now and then. */
  double alone = 0, paired = 0;
  for (int batch = 0; !job->count->results[PLAYING]; batch++) {
    int64_t first = atomic_fetch_add(&job->taken, BATCH);
    if (first >= job->games) break;
    bool is_trial = batch % BATCHES_A_TRIAL == 1 || batch == 3;
    bool pairs = context->rules != context->fallback && (paired >= alone) != is_trial;
    /* After a failure the games are played in order, to meet the same error as the interpreter. */
    if (pairs && play_batch(context, job, games, PLAYOUTS_AT_ONCE, first, &paired) == FINE)
      continue;
    if (play_batch(context, job, games, 1, first, &alone) == FAILED) return FAILED;
  }
  return FINE;
}

Status walk_playouts(Context *context, int threads, const Trail *start, int64_t games,
                     uint64_t seed, void *memory, Count *count) {
  Job job = {start, .games = games, .seed = seed, .memory = memory, .count = count};
  return crew_run(context, threads, share_playouts, &job);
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

Status playout_run(Context *context, PlayOn *run, Playout *game, const Trail *start, int limit) {
  begin_game(game, start);
  for (;;) {
    int left = limit - (int)game->moves;
    if (run(context, game, left < PLAYOUT_SLICE ? left : PLAYOUT_SLICE) == FAILED) return FAILED;
    if (game->now->at[context->board->result_at] || game->moves >= limit) return FINE;
    if (watch_expired(&context->watch)) return FAILED;
  }
}

Status playout_plain(Context *context, Playout *game, int moves) {
  return playout_survey(context->board, context, game, moves);
}
