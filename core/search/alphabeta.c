/* Iterative-deepening alpha-beta with null windows, a transposition table and move ordering.
 * Threads all run the same search over one table, and each puts off a move that another is busy
 * with (Weill's ABDADA). */
#include <math.h>
#include <stdlib.h>

#include "rules/crew.h"
#include "search/search.h"

/* The search only compares values, so it works with their ranks, which fit the table and have a
 * next one for null windows. Up to WHOLE a rank is a value's exponent, from that of the smallest
 * that counts, and its first 23 bits. From there on only whole numbers have ranks. */
enum { WHOLE = 1 << 24, SMALLEST = -63, WHOLE_RANK = (24 - SMALLEST) << 23, DROPPED_BITS = 29 };
enum { SPREAD = WHOLE_RANK - WHOLE, TOP_EVALUATION = MAX_EVALUATION + SPREAD, WON = WIN + SPREAD };

enum { INFINITE = WON + 1, POLL = 64, MAX_DEPTH = 100, LATE = 1, PLAY_TO_ORDER = 3 };
enum { LONG_FIRST = 20000 }; /* positions */
enum { SHARED_DEPTH = 3, BUSY_SLOTS = 1024, MOST_PUT_OFF = 16 };
enum { AT_MOST = 1, AT_LEAST = 2 };

typedef union Entry {
  struct {
    int32_t value;
    int16_t move;
    uint8_t depth; /* 0 if nothing is known */
    uint8_t bound : 2, guessed : 1, age : 5;
  };
  uint64_t bits;
} Entry;

/* The key is stored mixed with the entry, so a slot that two threads wrote at once matches none. */
typedef struct Slot {
  _Atomic uint64_t check, entry;
} Slot;
#define READ(word) atomic_load_explicit(&(word), memory_order_relaxed)
#define WRITE(word, value) atomic_store_explicit(&(word), value, memory_order_relaxed)

typedef struct History {
  int32_t of[2][MAX_MOVES];
} History;

typedef struct Memory {
  unsigned age;
  History history;
  _Alignas(16) Slot table[];
} Memory;

/* What threads share besides the table. */
typedef struct Team {
  _Atomic uint64_t busy[BUSY_SLOTS]; /* keys of positions being searched */
  _Atomic int64_t nodes;             /* of all but the first thread */
  atomic_bool finished;
} Team;

typedef struct Search {
  /* Copies of what every position needs, to spare following pointers to it. */
  Board board;
  Rules rules;
  Tables *tables;
  bool reduces; /* late moves; not if exact values are wanted */

  Memory *memory;
  uint64_t buckets; /* of two slots */
  Context *context;
  Team *team; /* NULL on one thread */
  bool is_helper;
  History history;
  const Trail *root;
  Findings *out;
  const Evaluator *evaluator;
  const Budget *budget;
  int64_t nodes; /* positions reached, each counted once however often its move is played */
  int64_t most_nodes;
  unsigned steps;
  int depth;
  int free_plies; /* up to this ply, a move that keeps the turn costs no depth */
  bool failed, stopped;
  bool repeated; /* the value being returned depends on the path here */
  bool guessed;  /* it rests on an evaluation, rather than on ends of the game alone */
  int16_t killers[MAX_PLY];
} Search;

/* A move's promise, then its place in the list, then the move: so the largest is the best. */
typedef int64_t Candidate;
enum { FIELD = 1 << 12 };

/* Hands out a position's moves: the one expected to be best, then the rest by promise. The rest
 * are listed only if that one fails to cut off. */
typedef struct Picker {
  MoveSet offered;
  int first, length, left; /* `length` is -1 until the list is made */
  Candidate list[MAX_MOVES];
  int put_off, resumed;
  int16_t later[MOST_PUT_OFF];
} Picker;

static void fail(Search *s) { s->failed = s->stopped = true; }

static Slot *bucket_of(const Search *s, uint64_t key) {
  return &s->memory->table[((key >> 32) * s->buckets >> 32) * 2];
}

INLINE Entry probe(const Search *s, uint64_t key) {
  Slot *pair = bucket_of(s, key);
  for (int i = 0; i < 2; i++) {
    Entry entry = {.bits = READ(pair[i].entry)};
    if ((READ(pair[i].check) ^ entry.bits) == key) return entry;
  }
  return (Entry){.bits = 0};
}

/* The first of a pair keeps the deeper result of this search; the second takes anything. */
static void store(Search *s, uint64_t key, Entry entry) {
  Slot *slot = bucket_of(s, key);
  Entry first = {.bits = READ(slot->entry)};
  entry.age = s->memory->age & 31;
  slot += (READ(slot->check) ^ first.bits) != key && first.age == entry.age &&
          first.depth > entry.depth;
  WRITE(slot->check, key ^ entry.bits);
  WRITE(slot->entry, entry.bits);
}

typedef union Double {
  double value;
  int64_t bits;
} Double;
#define SMALLEST_BITS ((int64_t)(1023 + SMALLEST) << 52)

INLINE int rank_of(double evaluation) {
  int64_t bits = (Double){evaluation}.bits, sign = bits >> 63;
  int64_t rank = ((bits & INT64_MAX) - SMALLEST_BITS + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS;
  if (UNLIKELY(rank > WHOLE_RANK))
    rank = fabs(evaluation) < MAX_EVALUATION ? (int)fabs(evaluation) + SPREAD : TOP_EVALUATION;
  return (int)(((rank < 0 ? 0 : rank) ^ sign) - sign);
}

static double value_of(int rank) {
  if (rank < 0) return -value_of(-rank);
  if (rank == 0 || rank > WHOLE_RANK) return rank ? rank - SPREAD : 0;
  return (Double){.bits = ((int64_t)rank << DROPPED_BITS) + SMALLEST_BITS}.value;
}

/* Wins are stored by their distance from the position, not from the root. */
static int shift_win(int value, int plies) {
  return value > TOP_EVALUATION ? value + plies : value < -TOP_EVALUATION ? value - plies : value;
}

INLINE int evaluate(Search *s, const Cell *at) {
  const Board *b = &s->board;
  double value = 0;
  s->guessed = true;
  if (!s->evaluator)
    value = position_margin(b, at, at[b->side_at]);
  else if (s->evaluator->evaluate(s->evaluator, s->context, at, &value) == FAILED)
    fail(s);
  return rank_of(value);
}

INLINE Status step(Search *s, const Trail *trail, Cell *to, int move) {
  Status status = walk_step(&s->board, s->rules.play, s->context, trail, to, move, &s->repeated);
  if (status == FAILED) fail(s);
  s->nodes++;
  /* The first iteration always finishes, so that there is a move to give. */
  if (s->depth > 1 && s->nodes >= s->most_nodes) s->stopped = true;
  if (++s->steps % POLL) return status;
  /* Since it cannot be stopped, a long one no longer follows turns to their end. */
  if (s->depth == 1 && s->nodes > LONG_FIRST) s->free_plies = 0;
  if (watch_expired(&s->context->watch)) fail(s);
  if (s->is_helper ? s->team->finished
                   : s->depth > 1 && watch_due(&s->context->watch, s->budget->until))
    s->stopped = true;
  return status;
}

/* For `side`, of a position whose winner the tables know: more for a larger or an earlier win. */
static int tabled_value(const Verdict *verdict, int side, int ply) {
  int size = verdict->worst > 0 ? verdict->entry.low : -verdict->entry.high;
  return (side == SOUTH ? verdict->worst : -verdict->worst) *
         (TABLED_WIN + SPREAD + size * MAX_PLY - ply);
}

static bool is_tabled(Search *s, const Trail *trail, Verdict *verdict) {
  const Board *b = &s->board;
  if (!tables_probe(s->tables, trail, verdict) || verdict->worst != verdict->best) return false;
  s->repeated |= b->repeats && !position_has_scored(b, trail->before->at, trail->at);
  return true;
}

Status search_tables(Tables *tables, Context *context, const Trail *root, Findings *out) {
  Verdict verdict;
  int move = NO_MOVE;
  if (tables_probe(tables, root, &verdict) && verdict.worst == verdict.best &&
      tables_choose(tables, context, root, &verdict, &move) == FAILED)
    return FAILED;
  out->count = move != NO_MOVE;
  out->depth = out->nodes = 0;
  if (move == NO_MOVE) return FINE;
  int value = tabled_value(&verdict, root->at[context->board->side_at], 0);
  out->moves[0] = (RootMove){move, 1, value_of(value), .proven = true, .line = {(int16_t)move}};
  return FINE;
}

static int search_last(Search *s, const Trail *trail, int ply, int alpha, int beta);
static int search_deep(Search *s, const Trail *trail, int depth, int ply, int alpha, int beta);

INLINE int search(Search *s, const Trail *trail, int depth, int ply, int alpha, int beta) {
  return depth == 1 ? search_last(s, trail, ply, alpha, beta)
                    : search_deep(s, trail, depth, ply, alpha, beta);
}

/* The value of `next` for `side`, who has just moved. A move that keeps the turn costs no depth,
 * up to a point, so that a turn is judged when it is over. */
INLINE int value_after(Search *s, const Trail *next, int side, int depth, int ply, int alpha,
                       int beta) {
  const Board *b = &s->board;
  if (next->at[b->result_at]) return position_outcome(b, next->at, side) * (WON - ply - 1);
  Verdict verdict;
  if (UNLIKELY(s->tables) && is_tabled(s, next, &verdict))
    return tabled_value(&verdict, side, ply + 1);
  bool moves_again = next->at[b->side_at] == side;
  depth -= !(moves_again && ply < s->free_plies);
  if (depth <= 0 || ply + 2 >= MAX_PLY)
    return moves_again ? evaluate(s, next->at) : -evaluate(s, next->at);
  if (moves_again) return search(s, next, depth, ply + 1, alpha, beta);
  return -search(s, next, depth, ply + 1, -beta, -alpha);
}

/* Lists the moves on offer with a guess at their worth. Far from the leaves it pays to play each
 * one, to see what it gains and whether it keeps the turn. */
INLINE int list_moves(Search *s, const Trail *trail, MoveSet *offered, int depth, int ply,
                      Candidate *list) {
  const Board *b = &s->board;
  int count = 0, side = trail->at[b->side_at], margin = position_margin(b, trail->at, side);
  for (int move; (move = moveset_pop(b, offered)) != NO_MOVE;) {
    int32_t promise = s->history.of[side][move] + (move == s->killers[ply]) * (1 << 14);
    if (depth >= PLAY_TO_ORDER) {
      Cell after[MAX_SIZE];
      Status status = s->rules.play(s->context, trail->at, after, move);
      if (status == FAILED) fail(s);
      if (status != FINE) continue;
      /* Closer to the leaves, most moves are cut short before they would look in the table. */
      if (depth > PLAY_TO_ORDER || !s->reduces)
        __builtin_prefetch(bucket_of(s, hash_position(b, after)));
      int gain = position_margin(b, after, side) - margin;
      gain += 2 * (after[b->side_at] == side) + 1000 * position_outcome(b, after, side);
      promise += (gain > 2000 ? 2000 : gain < -2000 ? -2000 : gain) * (1 << 15);
    }
    list[count] = ((Candidate)promise * FIELD + count) * FIELD + move;
    count++;
  }
  return count;
}

static int pop_best(Candidate *list, int length) {
  Candidate best = INT64_MIN;
  for (int i = 0; i < length; i++) best = list[i] > best ? list[i] : best;
  list[(uint64_t)best / FIELD % FIELD] = INT64_MIN;
  return (int)((uint64_t)best % FIELD);
}

INLINE int pick(Search *s, Picker *picker, const Trail *trail, int depth, int ply) {
  int first = picker->first;
  picker->first = NO_MOVE;
  if (first != NO_MOVE && moveset_has(&s->board, &picker->offered, first)) {
    moveset_remove(&s->board, &picker->offered, first);
    return first;
  }
  if (picker->length < 0)
    picker->left = picker->length =
        list_moves(s, trail, &picker->offered, depth, ply, picker->list);
  if (picker->left == 0)
    return picker->resumed < picker->put_off ? picker->later[picker->resumed++] : NO_MOVE;
  picker->left--;
  return pop_best(picker->list, picker->length);
}

/* The value of the `tried`th move, which led from `trail` to `next`. Later moves are expected to
 * be no better than `low`, which a null window shows more cheaply. */
INLINE int value_of_move(Search *s, const Trail *trail, const Trail *next, int tried, int depth,
                         int ply, int low, int beta) {
  const Board *b = &s->board;
  int side = trail->at[b->side_at], value = INFINITE;
  /* A late move that gains nothing is first tried less deeply. */
  if (tried > LATE && depth > 2 && s->reduces && next->at[b->side_at] != side &&
      position_margin(b, next->at, side) <= position_margin(b, trail->at, side)) {
    int shallower = depth - 1 - (depth > 6 && tried > LATE + 1);
    value = value_after(s, next, side, shallower, ply, low, low + 1);
  }
  if (value > low && tried > 1 && depth > 1)
    value = value_after(s, next, side, depth, ply, low, low + 1);
  if (value == INFINITE || (value > low && value < beta))
    value = value_after(s, next, side, depth, ply, low, beta);
  return value;
}

/* Marks a position as being searched, and returns the mark; or NULL if another thread has it. */
static _Atomic uint64_t *claim(Search *s, const Cell *at) {
  uint64_t key = hash_position(&s->board, at);
  _Atomic uint64_t *mark = &s->team->busy[key % BUSY_SLOTS];
  return atomic_exchange_explicit(mark, key, memory_order_relaxed) == key ? NULL : mark;
}

/* A win that rests on a lot is not certain, so it counts only as the best of evaluations. */
static __attribute__((noinline)) int mean_of_lots(Search *s, const Trail *trail, MoveSet *lots,
                                                  int depth, int ply) {
  const Board *b = &s->board;
  _Alignas(64) Cell after[MAX_SIZE];
  double sum = 0, weight = 0;
  for (int move; !s->stopped && (move = moveset_pop(b, lots)) != NO_MOVE;) {
    if (step(s, trail, after, move) != FINE) continue;
    int value = value_after(s, &(Trail){after, trail}, trail->at[b->side_at], depth, ply, -INFINITE,
                            INFINITE);
    if (abs(value) > TOP_EVALUATION) value = value > 0 ? TOP_EVALUATION : -TOP_EVALUATION;
    sum += value_of(value) * move_weight(b, move);
    weight += move_weight(b, move);
  }
  s->guessed = true;
  return weight > 0 ? rank_of(sum / weight) : evaluate(s, trail->at);
}

INLINE int search_to(Search *s, const Trail *trail, int depth, int ply, int alpha, int beta) {
  const Board *b = &s->board;

  /* 1. What the table knows. Next to the leaves, a look at it costs more than it saves. */
  uint64_t key = depth > 1 ? hash_position(b, trail->at) : 0;
  Entry known = depth > 1 ? probe(s, key) : (Entry){.bits = 0};
  bool too_deep = known.depth > depth && known.guessed && s->budget->every_move;
  if (known.depth >= depth && !too_deep) {
    int value = shift_win(known.value, -ply);
    bool enough = known.bound == (AT_MOST | AT_LEAST) ||
                  (known.bound == AT_LEAST && value >= beta) ||
                  (known.bound == AT_MOST && value <= alpha);
    if (enough) {
      s->guessed |= known.guessed;
      return value;
    }
  }

  /* 2. The remembered move, or the last to cut off at this ply, then the rest, then a pass if
   * nothing was legal. */
  Picker picker;
  picker.first = known.depth ? known.move : depth < PLAY_TO_ORDER ? s->killers[ply] : NO_MOVE;
  picker.length = -1;
  picker.left = picker.put_off = picker.resumed = 0;
  if (s->rules.offers(s->context, trail->at, &picker.offered) == FAILED) fail(s);
  if (UNLIKELY(b->lots) && !s->stopped && moveset_weight(b, &picker.offered))
    return mean_of_lots(s, trail, &picker.offered, depth, ply);
  bool outer_repeated = s->repeated, outer_guessed = s->guessed;
  s->repeated = s->guessed = false;
  int side = trail->at[b->side_at], best = -INFINITE, best_move = NO_MOVE, tried = 0;
  _Alignas(64) Cell after[MAX_SIZE];
  Trail next = {after, trail};
  while (best < beta && !s->stopped) {
    int move = pick(s, &picker, trail, depth, ply);
    if (move == NO_MOVE && best_move != NO_MOVE) break;
    if (move == NO_MOVE) move = move_pass(b);
    Status status = step(s, trail, after, move);
    if (status_illegal(status) || s->stopped) continue;
    _Atomic uint64_t *mark = NULL;
    if (s->team && tried && depth >= SHARED_DEPTH && !picker.resumed &&
        picker.put_off < MOST_PUT_OFF) {
      mark = claim(s, after);
      if (!mark) picker.later[picker.put_off++] = (int16_t)move;
      if (!mark) continue;
    }
    int low = best > alpha ? best : alpha;
    int value = status == SETTLED /* the game was over a move ago */
                    ? position_outcome(b, after, side) * (WON - ply)
                    : value_of_move(s, trail, &next, ++tried, depth, ply, low, beta);
    if (mark) WRITE(*mark, 0);
    if (value > best) {
      best = value;
      best_move = move;
    }
  }
  if (depth >= PLAY_TO_ORDER) s->nodes += picker.left; /* played for their order, then cut off */
  if (s->stopped) return 0;

  /* 3. Remember. A value that repetition touched holds on this path only: keep just its move. */
  if (best >= beta) {
    int32_t *history = &s->history.of[side][best_move];
    *history += (int32_t)((int64_t)depth * depth * ((1 << 14) - *history) >> 14);
    s->killers[ply] = (int16_t)best_move;
  }
  int bound = s->repeated ? 0 : (best < beta) * AT_MOST | (best > alpha) * AT_LEAST;
  if (depth > 1)
    store(s, key,
          (Entry){.value = shift_win(best, ply),
                  .move = (int16_t)best_move,
                  .depth = (uint8_t)depth,
                  .bound = (unsigned)bound & 3,
                  .guessed = s->guessed});
  s->repeated |= outer_repeated;
  s->guessed |= outer_guessed;
  return best;
}

/* Most positions are next to the leaves, where much of the work falls away. They get a copy. */
static __attribute__((noinline)) int search_last(Search *s, const Trail *trail, int ply, int alpha,
                                                 int beta) {
  return search_to(s, trail, 1, ply, alpha, beta);
}

static __attribute__((noinline)) int search_deep(Search *s, const Trail *trail, int depth, int ply,
                                                 int alpha, int beta) {
  return search_to(s, trail, depth, ply, alpha, beta);
}

/* In a random order, so that equal moves come up equally. */
static Status list_root(Search *s, const Trail *root, Findings *out) {
  const Board *b = &s->board;
  MoveSet legal;
  if (walk_legal(s->context, root->at, &legal, false) == FAILED) return FAILED;
  if (!s->budget->every_move && walk_onward(s->context, root, &legal) == FAILED) return FAILED;
  Random random = random_stream(s->budget->seed, hash_position(b, root->at));
  out->count = 0;
  for (int left = moveset_count(b, &legal); left > 0; left--) {
    int move = moveset_nth(b, &legal, random_below(&random, left));
    moveset_remove(b, &legal, move);
    out->moves[out->count++] = (RootMove){.move = move};
  }
  if (out->count == 0) out->moves[out->count++] = (RootMove){.move = move_pass(b)};
  return FINE;
}

/* Searches each root move to the current depth, and puts the best first. If it is stopped, a
 * better move than the last depth's still counts; but values to be compared must share a depth. */
static void search_root(Search *s, const Trail *root, Findings *out) {
  int side = root->at[s->board.side_at], best = -INFINITE, done = 0, values[MAX_MOVES];
  bool every_move = s->budget->every_move, guessed[MAX_MOVES];
  Cell after[MAX_SIZE];
  Trail next = {after, root};
  for (; done < out->count; done++) {
    int low = every_move ? -INFINITE : best, value = INFINITE;
    s->guessed = false;
    step(s, root, after, out->moves[done].move);
    if (!s->stopped && low != -INFINITE)
      value = value_after(s, &next, side, s->depth, 0, low, low + 1);
    if (!s->stopped && value > low) value = value_after(s, &next, side, s->depth, 0, low, INFINITE);
    if (s->stopped) break;
    values[done] = value;
    guessed[done] = s->guessed;
    if (value > best) best = value;
  }
  if (!s->stopped) out->depth = s->depth;
  if (s->stopped && every_move) return;

  for (int i = 0; i < done; i++) {
    RootMove found = {.move = out->moves[i].move, .value = value_of(values[i])};
    found.proven = !guessed[i] || values[i] > TOP_EVALUATION || values[i] < -TOP_EVALUATION;
    s->guessed |= guessed[i];
    int place = i;
    if (every_move || found.value > out->moves[0].value)
      for (; place > 0 && out->moves[place - 1].value < found.value; place--)
        out->moves[place] = out->moves[place - 1];
    out->moves[place] = found;
  }
}

/* Follows the table's moves for as long as they are legal. */
static void trace_line(Search *s, const Trail *trail, RootMove *found, int move) {
  const Board *b = &s->board;
  Cell after[MAX_SIZE];
  MoveSet legal;
  if (rules_step(s->context, trail, after, move) != FINE) return;
  found->line[found->length++] = (int16_t)move;
  Entry known = probe(s, hash_position(b, after));
  if (after[b->result_at] || !known.depth || found->length >= 16 ||
      walk_legal(s->context, after, &legal, false) == FAILED)
    return;
  if (moveset_count(b, &legal) ? moveset_has(b, &legal, known.move) : known.move == move_pass(b))
    trace_line(s, &(Trail){after, trail}, found, known.move);
}

static void trace_lines(Search *s, const Trail *root, Findings *out) {
  for (int i = 0; i < (s->budget->every_move ? out->count : 1); i++) {
    out->moves[i].length = 0;
    trace_line(s, root, &out->moves[i], out->moves[i].move);
  }
  out->nodes = s->nodes;
}

static Status tell_progress(Context *owner, void *data) {
  (void)owner;
  const Budget *budget = data;
  return budget->progress(budget) ? FINE : FAILED;
}

static Status deepen(Search *s, Findings *out) {
  const Budget *budget = s->budget;
  if (list_root(s, s->root, out) == FAILED) return FAILED;
  int deepest = budget->depth && budget->depth < MAX_DEPTH ? budget->depth : MAX_DEPTH;
  for (s->depth = 1; s->depth <= deepest && !s->stopped; s->depth++) {
    s->free_plies = s->board.players == 2 ? 2 * s->depth + 1 : 0;
    search_root(s, s->root, out);
    if (budget->progress && !s->stopped && !s->is_helper) {
      trace_lines(s, s->root, out);
      if (crew_ask(s->context, tell_progress, (void *)budget) == FAILED) return FAILED;
    }
    bool settled = !budget->every_move &&
                   (out->moves[0].value > MAX_EVALUATION || (out->count == 1 && !budget->depth));
    if (!s->guessed || settled) break;
  }
  if (s->failed) return FAILED;
  if (!budget->every_move) out->count = 1;
  trace_lines(s, s->root, out);
  return FINE;
}

/* The first member's answer is the one that is given. The rest only fill the table. */
static Status search_as_member(Context *context, void *data, int member) {
  Search s = *(const Search *)data;
  s.context = context;
  s.is_helper = member > 0;
  if (s.is_helper) {
    Findings unused;
    Status status = deepen(&s, &unused);
    s.team->nodes += s.nodes;
    return status;
  }
  Status status = deepen(&s, s.out);
  if (s.team) s.team->finished = true;
  s.memory->history = s.history;
  return status;
}

Status alphabeta_search(void *memory, size_t bytes, Context *context, const Evaluator *evaluator,
                        const Trail *root, const Budget *budget, Findings *out) {
  Team team = {.nodes = 0};
  int threads = budget->threads > 1 ? budget->threads : 1;
  Search s = {.board = *context->board,
              .rules = *context->rules,
              .tables = budget->tables,
              .reduces = !budget->depth && !budget->every_move,
              .memory = memory,
              .buckets = (bytes - sizeof(Memory)) / (2 * sizeof(Slot)),
              .team = threads > 1 ? &team : NULL,
              .root = root,
              .out = out,
              .evaluator = evaluator,
              .budget = budget,
              .most_nodes = budget->nodes ? budget->nodes / threads : INT64_MAX};
  s.memory->age++;
  for (int side = SOUTH; side <= NORTH; side++)
    for (int move = 0; move <= move_pass(context->board); move++)
      s.history.of[side][move] = s.memory->history.of[side][move] / 2;
  Status status = crew_run(context, threads, search_as_member, &s);
  out->nodes += team.nodes;
  return status;
}
