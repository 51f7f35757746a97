#include "search/solve.h"

enum { POLL = 1 << 10, PROGRESS = 1 << 18, WAYS = 4, UNKNOWN = MAX_SEEDS + 1 };
enum { NARROWING = 100000 }; /* nodes for each bound */

/* A table entry is this word, then the key's words. */
typedef struct Bounds {
  int16_t low, high, move;
  uint16_t work; /* the logarithm of the nodes it took, plus one; 0 in an empty entry */
} Bounds;

typedef struct Child {
  int move, promise;
  uint64_t key;   /* if keys are packed */
  Bounds *bucket; /* NULL if the table may not be used for it */
  Cell at[];
} Child;

typedef struct Solver {
  Context *context;
  const Board *board;
  Solution *solution;
  char *table, *stack, *stack_end;
  uint64_t buckets;
  size_t entry_bytes, child_bytes;
  bool packed; /* the key is the holes alone, in one word */
  bool stopped, failed;
  int64_t node_limit; /* or 0 */
} Solver;

/* Each hole in unary, ended by a one, as the mover sees the board. */
static uint64_t pack(const Solver *s, const Cell *at) {
  const Board *b = s->board;
  int side = at[b->side_at];
  bool turned = side == NORTH && s->solution->mirrors;
  uint64_t key = 0;
  const Cell *hole = turned ? at + b->holes - 1 : at;
  for (int i = 0, bit = 0; i < b->holes; i++, hole += turned ? -1 : 1) {
    bit += *hole + 1;
    key |= (uint64_t)1 << bit;
  }
  return key | (side == NORTH && !turned);
}

/* With packed keys the table holds what is still to be won, so the lead so far is added to it. */
static int lead(const Solver *s, const Cell *at) {
  return s->packed ? position_margin(s->board, at, at[s->board->side_at]) : 0;
}

/* Finds where a child belongs in the table, and starts fetching that memory. Repetition looks
 * back only to the last change of score, so only a position just after one has no past. */
static void locate(const Solver *s, Child *child, const Cell *parent) {
  const Board *b = s->board;
  child->bucket = NULL;
  if (b->repeats &&
      (!parent || memcmp(parent + b->holes, child->at + b->holes, 2 * sizeof(Cell)) == 0))
    return;
  if (s->packed) child->key = pack(s, child->at);
  uint64_t hash = s->packed ? hash_mix(child->key) : hash_position(b, child->at);
  child->bucket = (Bounds *)(s->table + ((hash >> 32) * s->buckets >> 32) * WAYS * s->entry_bytes);
  __builtin_prefetch(child->bucket);
}

static Bounds *entry_at(const Solver *s, const Child *child, int way) {
  return (Bounds *)((char *)child->bucket + (size_t)way * s->entry_bytes);
}

static Bounds *find(const Solver *s, const Child *child) {
  for (int way = 0; child->bucket && way < WAYS; way++) {
    Bounds *entry = entry_at(s, child, way);
    if (s->packed ? memcmp(entry + 1, &child->key, sizeof child->key) == 0
                  : entry->work && position_equal(s->board, (const Cell *)(entry + 1), child->at))
      return entry;
  }
  return NULL;
}

/* What is known of a position's value for its mover, without searching. */
static Bounds known(const Solver *s, const Child *child) {
  const Bounds *entry = find(s, child);
  int offset = lead(s, child->at), range = s->solution->by_margin ? UNKNOWN : 1;
  if (s->packed) range = 63 - __builtin_clzll(child->key) - s->board->holes; /* the seeds left */
  Bounds bounds = entry ? *entry : (Bounds){(int16_t)-range, (int16_t)range, NO_MOVE, 0};
  bounds.low = (int16_t)(bounds.low + offset);
  bounds.high = (int16_t)(bounds.high + offset);
  return bounds;
}

/* The cheapest entry of the bucket makes way. */
static void remember(Solver *s, const Child *node, Bounds bounds, int64_t nodes) {
  if (!node->bucket) return;
  Bounds *entry = find(s, node);
  if (!entry) {
    entry = node->bucket;
    for (int way = 1; way < WAYS; way++)
      if (entry_at(s, node, way)->work < entry->work) entry = entry_at(s, node, way);
    memcpy(entry + 1, s->packed ? (const void *)&node->key : node->at,
           s->entry_bytes - sizeof *entry);
  }
  int offset = lead(s, node->at), work = 64 - __builtin_clzll((uint64_t)nodes | 1);
  *entry = (Bounds){(int16_t)(bounds.low - offset), (int16_t)(bounds.high - offset), bounds.move,
                    (uint16_t)(work > bounds.work ? work : bounds.work)};
}

static int final_value(Solver *s, const Cell *at, int side) {
  if (!s->solution->by_margin) return position_outcome(s->board, at, side);
  if (!s->context->by_score) s->solution->not_by_score = s->stopped = true;
  return position_margin(s->board, at, side);
}

static void poll_limits(Solver *s) {
  Solution *solution = s->solution;
  const Watch *watch = &s->context->watch;
  if (watch_expired(watch) || watch_due(watch, solution->until)) s->stopped = true;
  if (solution->nodes % PROGRESS == 0 && !s->stopped && !solution->progress(solution))
    s->stopped = true;
}

static Child *child_at(const Solver *s, char *first, int index) {
  return (Child *)(first + (size_t)index * s->child_bytes);
}

/* The table keeps moves as the mover sees them, since mirrored positions share an entry. */
static int mirrored(const Solver *s, int move, int side) {
  const Board *b = s->board;
  if (!s->packed || !s->solution->mirrors || side == SOUTH || move < 0 || move >= 4 * b->holes)
    return move;
  return move + b->holes - 1 - 2 * move_index(b, move);
}

/* Plays every legal move onto the stack, and returns how many. A finished child has its value as
 * its key. Keeping the turn promises most, then gain, then being near the enemy's holes. */
static int expand(Solver *s, const Trail *trail, char *first) {
  const Board *b = s->board;
  int side = trail->at[b->side_at], count = 0;
  const Cell *reach = board_table(b, TABLE_REACH + board_route(side, b->way));
  MoveSet offered;
  if (s->context->rules->offers(s->context, trail->at, &offered) == FAILED)
    s->failed = s->stopped = true;
  for (int move; !s->stopped && ((move = moveset_pop(b, &offered)) != NO_MOVE || count == 0);) {
    Child *child = child_at(s, first, count);
    if ((char *)child + s->child_bytes > s->stack_end) {
      s->solution->too_deep = s->stopped = true;
      return 0;
    }
    child->move = move == NO_MOVE ? move_pass(b) : move;
    Status status = rules_step(s->context, trail, child->at, child->move);
    if (status == FAILED) s->failed = s->stopped = true;
    if (status != FINE && status != SETTLED) continue;
    if (status == SETTLED) child->move = NO_MOVE;
    count++;
    if (child->at[b->result_at]) {
      child->key = (uint64_t)(int64_t)final_value(s, child->at, side);
      continue;
    }
    locate(s, child, trail->at);
    int distance = child->move < b->holes && reach[child->move] < 256 ? reach[child->move] : 0;
    child->promise = child->at[b->side_at] == side
                         ? (1 << 28) - distance
                         : position_margin(b, child->at, side) * 256 - distance;
  }
  return count;
}

static int test(Solver *s, const Child *node, const Trail *before, int ply, int beta);

/* Tests a child against `beta` for `side`, who has just moved. */
static int test_child(Solver *s, const Child *child, const Trail *trail, int side, int ply,
                      int beta) {
  if (child->at[s->board->result_at]) return (int)(int64_t)child->key;
  if (child->at[s->board->side_at] == side) return test(s, child, trail, ply + 1, beta);
  return -test(s, child, trail, ply + 1, 1 - beta);
}

/* Whether the value for the mover is at least `beta`: the result is a lower bound if so, and an
 * upper bound if not. */
static int test(Solver *s, const Child *node, const Trail *before, int ply, int beta) {
  const Board *b = s->board;
  Bounds bounds = known(s, node);
  if (bounds.low >= beta) return bounds.low;
  if (bounds.high < beta) return bounds.high;
  int64_t nodes = s->solution->nodes++;
  if (nodes % POLL == POLL - 1) poll_limits(s);
  if (s->node_limit && nodes >= s->node_limit) s->stopped = true;
  if (ply >= MAX_SOLVE_PLY) s->solution->too_deep = s->stopped = true;

  Trail trail = {node->at, before};
  char *first = s->stack;
  int side = node->at[b->side_at], count = expand(s, &trail, first), open = 0;
  int remembered = mirrored(s, bounds.move, side), best = -UNKNOWN, best_move = NO_MOVE;
  if (s->stopped) return 0;
  s->stack = (char *)child_at(s, first, count);

  /* 1. A child whose value is known may settle it for free; one known to fail needs no search. */
  for (int i = 0; i < count && best < beta; i++) {
    Child *child = child_at(s, first, i);
    int low = (int)(int64_t)child->key, high = low;
    if (!child->at[b->result_at]) {
      Bounds its = known(s, child);
      low = child->at[b->side_at] == side ? its.low : -its.high;
      high = child->at[b->side_at] == side ? its.high : -its.low;
    }
    bool decided = low >= beta || high < beta;
    int value = low >= beta ? low : high;
    if (decided && value > best) {
      best = value;
      best_move = child->move;
    }
    child->promise = decided ? INT32_MIN : child->move == remembered ? INT32_MAX : child->promise;
    open += !decided;
  }

  /* 2. The rest, by promise. */
  for (; open > 0 && best < beta && !s->stopped; open--) {
    Child *child = child_at(s, first, 0);
    for (int i = 1; i < count; i++)
      if (child_at(s, first, i)->promise > child->promise) child = child_at(s, first, i);
    child->promise = INT32_MIN;
    int value = test_child(s, child, &trail, side, ply, beta);
    if (value > best) {
      best = value;
      best_move = child->move;
    }
  }
  s->stack = first;
  if (s->stopped) return 0;

  if (best >= beta) {
    bounds.low = (int16_t)best;
    bounds.move = (int16_t)mirrored(s, best_move, side);
  } else {
    bounds.high = (int16_t)best;
  }
  remember(s, node, bounds, s->solution->nodes - nodes);
  return best;
}

/* Extends the best line from a position whose value for its mover is `value`. */
static void trace_line(Solver *s, const Child *node, const Trail *before, int value) {
  const Board *b = s->board;
  Solution *solution = s->solution;
  Trail trail = {node->at, before};
  char *first = s->stack;
  int side = node->at[b->side_at], count = expand(s, &trail, first);
  int remembered = mirrored(s, known(s, node).move, side);
  s->stack = (char *)child_at(s, first, count);
  for (int i = 0; i < 2 * count && !s->stopped && solution->length < MAX_SOLVE_PLY; i++) {
    const Child *child = child_at(s, first, i % count);
    if ((child->move == remembered) != (i < count)) continue;
    if (test_child(s, child, &trail, side, solution->length, value) < value || s->stopped) continue;
    if (child->move != NO_MOVE) solution->line[solution->length++] = (int16_t)child->move;
    if (!child->at[b->result_at])
      trace_line(s, child, &trail, child->at[b->side_at] == side ? value : -value);
    break;
  }
  s->stack = first;
}

/* The main search tests near the true value, and may learn nothing for a long time. Tests far from
 * it are cheap, so a few come first, to have bounds worth giving if the work is stopped. */
static void narrow(Solver *s, const Child *root, const Trail *before, int *low, int *high) {
  for (int from_below = 0; from_below < 2; from_below++) {
    s->node_limit = s->solution->nodes + NARROWING;
    while (*high - *low > 8) {
      int stride = (*high - *low) / 8, beta = from_below ? *low + stride : *high - stride + 1;
      int value = test(s, root, before, 0, beta);
      if (s->stopped) break;
      if (value >= beta)
        *low = value;
      else
        *high = value;
    }
    /* Running out of these nodes stops only this; any other cause soon stops the main search too.
     */
    s->stopped = s->failed || s->solution->not_by_score;
    s->solution->too_deep = false;
  }
  s->node_limit = 0;
}

Status solve(void *memory, size_t bytes, Context *context, const Trail *root, Solution *solution) {
  const Board *b = context->board;
  int seeds = 0, on_board = 0;
  for (int pit = 0; pit < b->pits; pit++) seeds += root->at[pit];
  for (int hole = 0; hole < b->holes; hole++) on_board += root->at[hole];
  bool holes_are_all = b->pits == b->holes + 2 && b->marks_at == b->counters_at + 1 &&
                       !b->counts_quiet && !b->repeats;
  Solver s = {.context = context, .board = b, .solution = solution};
  s.packed = solution->by_margin && solution->scores_only_count && holes_are_all &&
             on_board + b->holes < 64;
  s.entry_bytes = sizeof(Bounds) + (s.packed ? sizeof(uint64_t) : position_bytes(b));
  s.child_bytes = (sizeof(Child) + position_bytes(b) + 15) / 16 * 16;
  s.stack = memory;
  s.stack_end = s.stack + (bytes / 32 > SOLVE_MIN_BYTES / 2 ? bytes / 32 : SOLVE_MIN_BYTES / 2);
  s.table = s.stack_end + (-(uintptr_t)s.stack_end & 63);
  s.buckets = (size_t)((char *)memory + bytes - s.table) / (WAYS * s.entry_bytes);
  if (s.buckets > UINT32_MAX) s.buckets = UINT32_MAX;

  Child *node = (Child *)s.stack;
  s.stack += s.child_bytes;
  position_copy(b, node->at, root->at);
  locate(&s, node, NULL);
  int sign = root->at[b->side_at] == SOUTH ? 1 : -1, range = solution->by_margin ? seeds : 1;
  int low = -range, high = range,
      guess = solution->by_margin ? position_margin(b, root->at, root->at[b->side_at]) : 1;
  narrow(&s, node, root->before, &low, &high);
  if (guess > high) guess = high;
  for (;;) {
    solution->low = sign > 0 ? low : -high;
    solution->high = sign > 0 ? high : -low;
    if (low >= high) break;
    int beta = guess > low ? guess : low + 1;
    guess = test(&s, node, root->before, 0, beta);
    if (s.stopped) break;
    if (guess >= beta)
      low = guess;
    else
      high = guess;
  }
  if (!s.stopped) trace_line(&s, node, root->before, low);
  return s.failed && !context->watch.requests->stop ? FAILED : FINE;
}
