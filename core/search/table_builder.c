#include "search/table_builder.h"

#include <stdlib.h>

#include "rules/crew.h"

enum { BLOCK = 4096, OVER = -1 };

typedef enum Phase { LISTING, SWEEPING, APPLYING } Phase;

/* What a move has shown to be wrong with the plan. The first of these is the lack of any. */
typedef enum Surprise {
  AS_PLANNED,
  NOT_PLAIN,
  NOT_BY_SCORE,
  NOT_TIMED,
  PLAYS_ON,
  NEW_DETAILS,
  SCORE_MATTERS,
  SCORE_FALLS,
  NO_MEMORY
} Surprise;

typedef struct Range {
  int16_t low, high;
} Range;

/* A position with moves that stay in the layer. */
typedef struct Open {
  uint16_t offset, count;
  Range leaving; /* the best of its other moves */
  uint32_t next[];
} Open;

/* The open positions among BLOCK in a row, one after another. */
typedef struct Block {
  char *opens;
  size_t used, room;
} Block;

typedef struct Job {
  Builder *builder;
  Tables *tables;
  int seeds;
  bool plain;
  uint64_t entries, blocks;
  int fewest, most;     /* the scores that South can have */
  atomic_bool plays_on; /* some move can decide the game without ending it */
  Header *layer;
  Phase phase;
  double until;
  _Atomic uint64_t cursor; /* the next block of this phase */
  atomic_int scores, surprise;
  atomic_bool moved; /* this sweep has changed an entry */
  Block *lists;
  Range *coming;                /* what this sweep has found, */
  uint64_t *changing, *changed; /* a bit for each entry that it changes, and that the last did */
} Job;

/* Where a move leads. */
typedef struct Edge {
  int64_t index;
  int seeds; /* or OVER */
  Range gain;
} Edge;

/* One move's result, as if both scores had been 0. */
typedef struct Result {
  Status status;
  bool by_score;
  _Alignas(32) Cell at[MAX_SIZE];
} Result;

typedef struct Worker {
  Job *job;
  Context *context;
  const Board *board;
  bool failed;
  _Alignas(32) Cell scored[MAX_SIZE];
  Result result, other;
} Worker;

/* These return false, as does everything that calls them. */
static bool fail(Worker *w) {
  w->failed = true;
  return false;
}

static bool surprised(Worker *w, Surprise surprise, const Cell *at, int move) {
  if (atomic_compare_exchange_strong(&w->job->surprise, &(int){AS_PLANNED}, (int)surprise) && at) {
    position_copy(w->board, w->job->builder->at, at);
    w->job->builder->move = move;
  }
  return false;
}

/* Playing at every score. Only calls that have looked into a store need it. */

static void note_scores(Job *job, int scores) {
  for (int old = job->scores; old < scores;)
    atomic_compare_exchange_weak(&job->scores, &old, scores);
}

static void note_playing_on(Job *job) {
  if (!atomic_load_explicit(&job->plays_on, memory_order_relaxed)) job->plays_on = true;
}

static const Cell *with_score(Worker *w, int south) {
  w->scored[board_store(w->board, SOUTH)] = (Cell)south;
  w->scored[board_store(w->board, NORTH)] = (Cell)(w->job->tables->total - w->job->seeds - south);
  return w->scored;
}

static bool offers_always(Worker *w, const Cell *at, MoveSet *offered) {
  Context *context = w->context;
  context->saw_score = false;
  if (context->rules->offers(context, at, offered) == FAILED) return fail(w);
  if (!context->saw_score) return true;
  note_scores(w->job, SCORES_HARMLESS);
  position_copy(w->board, w->scored, at);
  for (int south = w->job->fewest; south <= w->job->most; south++) {
    MoveSet other;
    if (context->rules->offers(context, with_score(w, south), &other) == FAILED) return fail(w);
    if (memcmp(other.bits, offered->bits, (size_t)w->board->offer_words * 8) != 0)
      return surprised(w, SCORE_MATTERS, w->scored, NO_MOVE);
  }
  return true;
}

INLINE bool play(Worker *w, const Cell *from, int move, Result *result) {
  result->status = w->context->rules->play(w->context, from, result->at, move);
  result->by_score = w->context->by_score;
  return result->status != FAILED || fail(w);
}

/* Whether `other`, played from the scores of `from`, is `result` but for those scores. */
INLINE bool is_same(const Board *b, const Result *result, const Result *other, const Cell *from) {
  if (status_illegal(result->status) || status_illegal(other->status))
    return status_illegal(result->status) == status_illegal(other->status);
  const Cell *one = result->at, *two = other->at;
  int ended = one[b->result_at], stores = b->holes;
  if (!ended != !two[b->result_at] || (ended && result->by_score != other->by_score)) return false;
  if (two[stores] - from[stores] != one[stores] ||
      two[stores + 1] - from[stores + 1] != one[stores + 1])
    return false;
  if (ended) return result->by_score || ended == two[b->result_at];
  return memcmp(one, two, (size_t)b->holes * sizeof(Cell)) == 0 &&
         memcmp(one + b->side_at, two + b->side_at,
                (size_t)(b->size - b->side_at) * sizeof(Cell)) == 0;
}

INLINE int seeds_after(const Worker *w, const Cell *at) {
  return w->job->seeds - at[w->board->holes] - at[w->board->holes + 1];
}

/* Whether `other` has ended a game whose winner no play after `result` could have changed. */
static bool stops_decided(const Worker *w, const Result *result, const Result *other) {
  const Board *b = w->board;
  if (status_illegal(result->status) || status_illegal(other->status)) return false;
  bool over = result->at[b->result_at];
  if (!w->job->tables->shape.by_score || !other->at[b->result_at] || (over && !result->by_score))
    return false;
  int lead = position_margin(b, w->scored, SOUTH) + position_margin(b, result->at, SOUTH);
  int left = over ? 0 : seeds_after(w, result->at), outcome = position_outcome(b, other->at, SOUTH);
  return sign_of(lead - left) == outcome && sign_of(lead + left) == outcome;
}

static bool compare_scores(Worker *w, const Cell *at, int move) {
  const Board *b = w->board;
  Result *result = &w->result, *other = &w->other;
  int scores = SCORES_HARMLESS;
  position_copy(b, w->scored, at);
  for (int south = w->job->fewest; south <= w->job->most; south++) {
    if (!play(w, with_score(w, south), move, other)) return false;
    if (is_same(b, result, other, w->scored)) {
      if (other->status == FINE && !other->at[b->result_at] &&
          abs(position_margin(b, other->at, SOUTH)) > seeds_after(w, result->at))
        note_playing_on(w->job);
      continue;
    }
    for (int pit = b->holes; pit < b->pits && !status_illegal(other->status); pit++)
      if (other->at[pit] < w->scored[pit]) return surprised(w, SCORE_FALLS, w->scored, move);
    if (stops_decided(w, result, other)) {
      scores = SCORES_STOP;
    } else if (result->status == FINE && result->at[b->result_at] && other->status == FINE &&
               !other->at[b->result_at]) {
      /* It was the first try that stopped early, so the others are measured against this one. */
      *result = *other;
      for (int pit = b->holes; pit < b->pits; pit++) result->at[pit] -= w->scored[pit];
      south = w->job->fewest - 1;
    } else {
      return surprised(w, SCORE_MATTERS, w->scored, move);
    }
  }
  note_scores(w->job, scores);
  return true;
}

/* Listing a position's moves */

/* A win is worth one less for each move that it is away. */
INLINE Range one_move_back(const Job *job, Range range) {
  if (job->tables->shape.by_score) return range;
  int16_t *ends[] = {&range.low, &range.high};
  for (int i = 0; i < 2; i++)
    if (abs(*ends[i]) > 1 && abs(*ends[i]) != TABLE_UNKNOWN) *ends[i] -= sign_of(*ends[i]);
  return range;
}

/* Plays a move, and fills `edge` unless w->result says that it was illegal. */
INLINE bool follow(Worker *w, const Cell *at, int move, Edge *edge) {
  const Board *b = w->board;
  const Tables *t = w->job->tables;
  const Cell *to = w->result.at;
  w->context->saw_score = false;
  if (!play(w, at, move, &w->result)) return false;
  bool saw_score = w->context->saw_score;
  if (saw_score && !compare_scores(w, at, move)) return false;
  *edge = (Edge){0, OVER, {0, 0}};
  if (status_illegal(w->result.status)) return true;

  if (t->shape.by_score) edge->gain.low = edge->gain.high = (int16_t)position_margin(b, to, SOUTH);
  if (to[b->result_at]) {
    if (t->shape.by_score) return w->result.by_score || surprised(w, NOT_BY_SCORE, NULL, move);
    int16_t value = (int16_t)(TABLE_WIN * position_outcome(b, to, SOUTH));
    edge->gain =
        w->result.by_score ? (Range){-TABLE_UNKNOWN, TABLE_UNKNOWN} : (Range){value, value};
    if (w->result.status != SETTLED) edge->gain = one_move_back(w->job, edge->gain);
    return true;
  }
  edge->seeds = seeds_after(w, to);
  if (!saw_score && edge->seeds < w->job->seeds) note_playing_on(w->job);
  if (t->shape.timed) {
    int quiet = edge->seeds < w->job->seeds ? 0 : at[b->counters_at] + 1;
    if (to[b->counters_at] != quiet || quiet >= t->quiet)
      return surprised(w, NOT_TIMED, NULL, move);
  }
  edge->index = tables_index(t, to);
  if (edge->index < 0) return surprised(w, NEW_DETAILS, to, NO_MOVE);
  if (edge->seeds < w->job->seeds)
    __builtin_prefetch(layer_address(t->layers[edge->seeds].header, edge->index));
  return true;
}

INLINE Range worst_for(int side) {
  return side == SOUTH ? (Range){INT16_MIN, INT16_MIN} : (Range){INT16_MAX, INT16_MAX};
}

INLINE Range better_for(int side, Range one, Range other) {
  if ((side == SOUTH) == (other.low > one.low)) one.low = other.low;
  if ((side == SOUTH) == (other.high > one.high)) one.high = other.high;
  return one;
}

/* Plays the offered moves. Those that stay in the layer go into `staying`, which has room for one
 * more than are offered, and the best of the others into `leaving`. */
static bool list_moves(Worker *w, const Cell *at, MoveSet *offered, Edge *staying, int *count,
                       Range *leaving) {
  const Board *b = w->board;
  const Job *job = w->job;
  int legal = 0, side = at[b->side_at];
  for (int move; (move = moveset_pop(b, offered)) != NO_MOVE || legal == 0;) {
    if (!follow(w, at, move == NO_MOVE ? move_pass(b) : move, &staying[legal])) return false;
    legal += !status_illegal(w->result.status);
  }
  *count = 0;
  *leaving = worst_for(side);
  for (const Edge *edge = staying; edge < staying + legal; edge++) {
    Range range = edge->gain;
    if (edge->seeds == job->seeds) {
      staying[(*count)++] = *edge;
      continue;
    }
    if (edge->seeds != OVER) {
      TableEntry rest = layer_entry(job->tables->layers[edge->seeds].header, edge->index);
      range = (Range){(int16_t)(range.low + rest.low), (int16_t)(range.high + rest.high)};
      range = one_move_back(job, range);
    }
    *leaving = better_for(side, *leaving, range);
  }
  return true;
}

/* `place` counts among the entries that have the same seeds in the same holes. */
INLINE void set_details(const Tables *t, Cell *at, int place) {
  int kind = t->board->players == 2 ? place / 2 : place, width = tables_details(t);
  at[t->board->side_at] = (Cell)(place - kind * t->board->players);
  for (int i = 0; i < width; i++) at[tables_details_at(t) + i] = t->shape.details[kind * width + i];
}

/* Sets out the position that has this index, and returns its place. */
static int set_position(const Job *job, Cell *at, uint64_t index) {
  const Tables *t = job->tables;
  uint64_t stride = (uint64_t)tables_stride(t);
  memset(at, 0, position_bytes(t->board));
  ranking_place(&t->ranking, at, job->seeds, index / stride);
  set_details(t, at, (int)(index % stride));
  return (int)(index % stride);
}

/* A lower entry may belong to another thread that has not reached it. Both then work it out. */
static bool fill_plain(Worker *w, const Cell *at, int64_t index) {
  _Atomic uint8_t *values = (_Atomic uint8_t *)(w->job->layer + 1);
  MoveSet offered;
  if (atomic_load_explicit(&values[index], memory_order_relaxed)) return true;
  if (!offers_always(w, at, &offered)) return false;
  Edge staying[moveset_count(w->board, &offered) + 1];
  int count;
  Range best;
  if (!list_moves(w, at, &offered, staying, &count, &best)) return false;
  for (const Edge *edge = staying; edge < staying + count; edge++) {
    if (edge->index >= index) return surprised(w, NOT_PLAIN, NULL, NO_MOVE);
    if (!atomic_load_explicit(&values[edge->index], memory_order_relaxed)) {
      Cell next[w->board->size];
      set_position(w->job, next, (uint64_t)edge->index);
      if (!fill_plain(w, next, edge->index)) return false;
    }
    int16_t value =
        (int16_t)(atomic_load_explicit(&values[edge->index], memory_order_relaxed) - 128);
    best = better_for(at[w->board->side_at], best, (Range){value, value});
  }
  atomic_store_explicit(&values[index], (uint8_t)(best.low + 128), memory_order_relaxed);
  return true;
}

static Open *add_open(Block *block, int count) {
  size_t bytes = sizeof(Open) + (size_t)count * sizeof(uint32_t);
  if (block->used + bytes > block->room) {
    char *grown = realloc(block->opens, block->room += block->room / 4 + bytes + BLOCK);
    if (!grown) return NULL;
    block->opens = grown;
  }
  block->used += bytes;
  return (Open *)(block->opens + block->used - bytes);
}

/* An open position starts with what holds if play may be cut short at once. With a quiet limit, the
 * rules say what the last turn brings. Otherwise anything may happen, but a repetition must at
 * least leave it to the score, if the layer is to count seeds. */
static bool fill_entry(Worker *w, Cell *at, int64_t index) {
  const Board *b = w->board;
  const Tables *t = w->job->tables;
  MoveSet offered;
  Edge staying[MAX_MOVES];
  int count;
  Range first;
  if (!offers_always(w, at, &offered) || !list_moves(w, at, &offered, staying, &count, &first))
    return false;
  if (count) {
    Open *open = add_open(&w->job->lists[index / BLOCK], count);
    if (!open) return surprised(w, NO_MEMORY, NULL, NO_MOVE);
    *open = (Open){(uint16_t)(index % BLOCK), (uint16_t)count, first};
    for (int i = 0; i < count; i++) open->next[i] = (uint32_t)staying[i].index;
  }
  if (count && t->shape.timed) {
    at[b->counters_at] = (Cell)(t->quiet - 1);
    if (!offers_always(w, at, &offered) || !list_moves(w, at, &offered, staying, &count, &first))
      return false;
    at[b->counters_at] = 0;
  } else if (count) {
    int16_t range = (int16_t)(t->shape.by_score ? w->job->seeds : TABLE_UNKNOWN);
    first = (Range){(int16_t)-range, range};
    for (int times = 1; b->repeats && t->shape.by_score && times <= REPEAT_WINDOW; times++) {
      if (!follow(w, at, -times, staying)) return false;
      if (w->result.at[b->result_at]) break;
    }
  }
  uint16_t moves = (uint16_t)t->shape.timed;
  ((TableEntry *)(w->job->layer + 1))[index] = (TableEntry){first.low, first.high, moves, moves};
  return true;
}

static void list_block(Worker *w, uint64_t block) {
  const Job *job = w->job;
  _Alignas(32) Cell at[MAX_SIZE];
  int64_t index = (int64_t)block * BLOCK;
  for (int place = set_position(job, at, (uint64_t)index);;) {
    if (!(job->plain ? fill_plain(w, at, index) : fill_entry(w, at, index))) return;
    if (++index % BLOCK == 0 || (uint64_t)index == job->entries) return;
    if (++place == tables_stride(job->tables)) {
      place = 0;
      ranking_advance(&job->tables->ranking, at);
    }
    set_details(job->tables, at, place);
  }
}

/* Sweeping */

/* Works out each open position again if the last sweep changed one that it leads to. Without a
 * quiet limit bounds only close in, so a position whose bounds have met leaves the list. */
static void sweep_block(Job *job, uint64_t block) {
  const TableEntry *entries = (const TableEntry *)(job->layer + 1);
  Block *list = &job->lists[block];
  size_t kept = 0, bytes;
  for (size_t at = 0; at < list->used; at += bytes) {
    const Open *open = (const Open *)(list->opens + at);
    bytes = sizeof(Open) + open->count * sizeof(uint32_t);
    uint64_t stale = 0, index = block * BLOCK + open->offset;
    for (int i = 0; i < open->count; i++)
      stale |= job->changed[open->next[i] / 64] >> open->next[i] % 64;
    if (stale & 1) {
      int side = job->tables->board->players == 2 ? (int)(index % 2) : SOUTH;
      Range best = open->leaving;
      for (int i = 0; i < open->count; i++) {
        const TableEntry *next = &entries[open->next[i]];
        best = better_for(side, best, one_move_back(job, (Range){next->low, next->high}));
      }
      job->coming[index] = best;
      bool differs = best.low != entries[index].low || best.high != entries[index].high;
      job->changing[index / 64] |= (uint64_t)differs << index % 64;
      if (best.low == best.high && !job->tables->shape.timed) continue;
    }
    if (kept != at) memmove(list->opens + kept, open, bytes);
    kept += bytes;
  }
  list->used = kept;
}

/* Under a quiet limit the distance to the end may move at every sweep, so only the winner counts as
 * a change to a bound's `moves`. */
static void apply_block(Job *job, uint64_t block) {
  const Shape *shape = &job->tables->shape;
  bool by_sign = shape->timed && !shape->by_score, moved = false;
  uint16_t moves = (uint16_t)(job->builder->sweeps + shape->timed);
  for (uint64_t word = block * (BLOCK / 64); word < (block + 1) * (BLOCK / 64); word++) {
    for (uint64_t bits = job->changed[word] = job->changing[word]; bits; bits &= bits - 1) {
      uint64_t index = word * 64 + (uint64_t)__builtin_ctzll(bits);
      TableEntry *entry = (TableEntry *)(job->layer + 1) + index;
      Range now = job->coming[index];
      if (by_sign ? sign_of(now.low) != sign_of(entry->low) : now.low != entry->low)
        entry->low_moves = moves;
      if (by_sign ? sign_of(now.high) != sign_of(entry->high) : now.high != entry->high)
        entry->high_moves = moves;
      entry->low = now.low;
      entry->high = now.high;
      moved = true;
    }
    job->changing[word] = 0;
  }
  if (moved) job->moved = true;
}

/* The job */

static Status do_blocks(Context *context, void *data, int member) {
  Job *job = data;
  Worker worker = {.job = job, .context = context, .board = context->board};
  (void)member;
  do {
    uint64_t block = job->cursor++;
    if (block >= job->blocks) break;
    if (job->phase == LISTING) list_block(&worker, block);
    if (job->phase == SWEEPING) sweep_block(job, block);
    if (job->phase == APPLYING) apply_block(job, block);
    if (worker.failed || watch_expired(&context->watch)) return FAILED;
  } while (!job->surprise && watch_now(&context->watch) < job->until);
  return FINE;
}

void builder_abandon(Builder *builder) {
  Job *job = builder->job;
  if (!job) return;
  for (uint64_t i = 0; job->lists && i < job->blocks; i++) free(job->lists[i].opens);
  void *owned[] = {job->layer, job->lists, job->coming, job->changing, job->changed, job};
  for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) free(owned[i]);
  builder->job = NULL;
}

static void *allocate(const Builder *builder, size_t bytes) {
  void *memory = calloc(bytes, 1);
  if (memory) builder->on_allocate(memory, bytes);
  return memory;
}

static Obstacle begin_layer(Builder *builder, bool may_be_plain) {
  Tables *t = builder->tables;
  const Header *below = t->count ? t->layers[t->count - 1].header : NULL;
  bool plain = may_be_plain && t->shape.by_score && !t->shape.timed && (!below || below->plain);
  if (t->count > MAX_RANKED_SEEDS || t->count > t->total) return OBSTACLE_size;
  uint64_t entries = tables_entries(t, t->count), blocks = (entries + BLOCK - 1) / BLOCK;
  if (entries >= (plain ? TOO_MANY_WAYS : UINT32_MAX)) return OBSTACLE_size;
  Job *job = builder->job = malloc(sizeof(Job));
  if (!job) return OBSTACLE_memory;
  *job = (Job){builder, t, t->count, plain, entries, blocks, .scores = below ? below->scores : 0};
  int scored = t->total - t->count;
  job->fewest = t->shape.plays_on || scored <= t->count ? 0 : (scored - t->count + 1) / 2;
  job->most = scored - job->fewest;
  builder->percent = 0;
  builder->sweeps = 0;
  builder->scratch = 0;
  job->layer = allocate(builder, tables_layer_bytes(t, t->count, plain));
  if (!job->layer) return OBSTACLE_memory;
  if (plain) return OBSTACLE_none;
  job->lists = calloc(blocks, sizeof(Block));
  job->coming = allocate(builder, entries * sizeof(Range));
  job->changing = allocate(builder, blocks * BLOCK / 8);
  job->changed = allocate(builder, blocks * BLOCK / 8);
  if (!job->lists || !job->coming || !job->changing || !job->changed) return OBSTACLE_memory;
  memset(job->changed, 0xFF, blocks * BLOCK / 8);
  return OBSTACLE_none;
}

/* Changes the plan to allow for a surprise. */
static Obstacle replan(Builder *builder, Surprise surprise) {
  Tables *t = builder->tables;
  Shape *shape = &t->shape;
  int width = tables_details(t);
  builder_abandon(builder);
  if (surprise == SCORE_MATTERS) return OBSTACLE_score;
  if (surprise == SCORE_FALLS) return OBSTACLE_refill;
  if (surprise == NO_MEMORY) return OBSTACLE_memory;
  if (surprise == NOT_PLAIN) return begin_layer(builder, false);
  if (surprise == NEW_DETAILS && (shape->kinds + 1) * width > MAX_DETAILS) return OBSTACLE_details;
  tables_keep(t, 0);
  if (surprise == NOT_BY_SCORE) {
    shape->by_score = false;
  } else if (surprise == PLAYS_ON) {
    shape->plays_on = true;
  } else if (surprise == NOT_TIMED) {
    tables_begin_shape(t, shape->by_score, false);
  } else {
    memcpy(shape->details + (ptrdiff_t)shape->kinds++ * width, builder->at + tables_details_at(t),
           (size_t)width * sizeof(Cell));
  }
  return begin_layer(builder, true);
}

/* Goes on to the next phase, or returns false if the layer is complete. */
static bool next_phase(Job *job) {
  Builder *builder = job->builder;
  const Tables *t = job->tables;
  job->cursor = 0;
  if (job->plain) return false;
  if (job->phase == LISTING) {
    builder->scratch = job->entries * sizeof(Range);
    for (uint64_t i = 0; i < job->blocks; i++) builder->scratch += job->lists[i].room;
  }
  if (job->phase == APPLYING && !atomic_exchange(&job->moved, false)) return false;
  job->phase = job->phase == SWEEPING ? APPLYING : SWEEPING;
  return job->phase == APPLYING || ++builder->sweeps < (t->shape.timed ? t->quiet : UINT16_MAX);
}

Status builder_work(Builder *builder, Context *context, int threads, double until) {
  builder->obstacle = builder->job ? OBSTACLE_none : begin_layer(builder, true);
  Status status = FINE;
  while (!builder->obstacle) {
    Job *job = builder->job;
    job->until = until;
    status = crew_run(context, job->blocks < 4 ? 1 : threads, do_blocks, job);
    if (status == FAILED) break;
    if (!job->surprise && job->plays_on && job->scores != SCORES_UNSEEN &&
        !job->tables->shape.plays_on)
      job->surprise = PLAYS_ON;
    if (job->surprise) {
      builder->obstacle = replan(builder, (Surprise)job->surprise);
      continue;
    }
    bool is_through = job->cursor >= job->blocks;
    if (job->phase == LISTING)
      builder->percent = is_through ? 100 : (int)(100 * job->cursor / job->blocks);
    if (is_through && !next_phase(job)) {
      tables_add(job->tables, job->layer, job->plain, job->scores);
      job->layer = NULL;
      break;
    }
    if (watch_now(&context->watch) >= until) return FINE;
  }
  builder_abandon(builder);
  return status;
}
