/* Threads all run the same search over one memo. Each puts off a move that another is busy with
 * (Weill's ABDADA), and leaves a position as soon as another has settled it. */
#include "search/solve.h"

#include <stdlib.h>

#include "rules/crew.h"

enum { POLL = 1 << 8, PROGRESS = 1 << 16, UNKNOWN = MAX_SEEDS + 1, STACK_BYTES = 32 << 20 };
enum { BUSY_SLOTS = 1 << 12, WORTH_SHARING = 32 /* nodes */ };
enum { WORTH_GUIDING = 10 /* seeds above the tables */, NEAR = 2 };
enum { DONE = INT32_MIN, PUT_OFF };

/* A position, whose key follows its cells. */
typedef struct Child {
  int move, promise, seeds;
  int low, high; /* for its own mover, as far as the tables say; for South, if the game is over */
  const void *entry; /* in the tables, or NULL */
  Word *bucket;      /* NULL if the memo is not used for it */
  uint64_t hash;
  _Alignas(16) Cell at[];
} Child;

/* A position being searched. */
typedef struct Frame {
  const Child *node;
  int beta;
  const struct Frame *outer;
} Frame;

typedef struct Team {
  const Solver *solver;
  const Trail *root;
  Question *question;
  atomic_bool finished;
  Word busy[BUSY_SLOTS]; /* hashes of positions being searched */
} Team;

typedef struct Search {
  const Solver *solver;
  const Board *board;
  Context *context;
  Team *team;
  const Tables *tables;
  int tabled,
      seeds; /* positions with fewer seeds than these are in the tables, or thinner than the root */
  bool shares, leads;
  char *stack, *stack_end;
  size_t child_bytes;
  int64_t nodes;
  const Frame *frame, *settled; /* the innermost, and one to go back to */
  Ending ending;                /* anything but ENDING_answered unwinds the search */
  bool failed, thins_out;
  int move;
} Search;

void solver_prepare(Solver *s) {
  const Board *b = s->board;
  ranking_make(&s->ranking, b);
  s->ranked = s->total <= MAX_RANKED_SEEDS &&
              s->ranking.fewer[s->ranking.holes - 1][s->total + 1] < TOO_MANY_WAYS;
  int spans[3][2] = {{0, s->ranked ? 0 : b->holes},
                     {b->holes + 2 * s->blind, b->pits - b->holes - 2 * s->blind},
                     {b->counters_at, s->details}};
  memcpy(s->spans, spans, sizeof spans);
  s->memo.key_words = 1 + (spans[0][1] + spans[1][1] + spans[2][1] + 3) / 4;
}

INLINE uint64_t *key_of(const Search *s, const Child *child) {
  return (uint64_t *)(child->at + s->board->size);
}

/* Works out where a child is in the tables and in the memo, and starts fetching that memory.
 * Repetition looks back only to the last change of score, so only a position just after one has no
 * past, and may be remembered. */
INLINE void locate(const Search *s, Child *child, const Cell *parent) {
  const Board *b = s->board;
  const Solver *solver = s->solver;
  const Cell *at = child->at;
  child->seeds = solver->total;
  for (int pit = b->holes; pit < b->pits; pit++) child->seeds -= at[pit];
  child->entry = NULL;
  child->bucket = NULL;
  child->hash = 0;
  if (s->tables && child->seeds < s->tabled) {
    const Header *layer = s->tables->layers[child->seeds].header;
    int64_t index = tables_index(s->tables, at);
    if (index >= 0) __builtin_prefetch(child->entry = layer_address(layer, index));
    if (index >= 0 && layer->plain && layer->scores == SCORES_UNSEEN) return;
  }
  uint64_t *key = key_of(s, child);
  key[0] = (uint64_t)at[b->side_at];
  if (solver->ranked)
    key[0] += 2 * (solver->ranking.fewer[solver->ranking.holes - 1][child->seeds] +
                   ranking_rank(&solver->ranking, at));
  if (solver->memo.key_words > 1) {
    key[solver->memo.key_words - 1] = 0;
    char *cells = (char *)(key + 1);
    for (int i = 0; i < 3; cells += (size_t)solver->spans[i++][1] * sizeof(Cell))
      memcpy(cells, at + solver->spans[i][0], (size_t)solver->spans[i][1] * sizeof(Cell));
  }
  child->hash = memo_hash(&solver->memo, key) | 1;
  if (b->repeats && (!parent || !position_has_scored(b, parent, at))) return;
  __builtin_prefetch(child->bucket = memo_bucket(&solver->memo, child->hash));
}

/* Sets a child's bounds by the seeds that are left, and by the tables. */
INLINE void consult_tables(const Search *s, Child *child, const Trail *before) {
  const Solver *solver = s->solver;
  int lead = position_margin(s->board, child->at, SOUTH), range = solver->by_margin ? UNKNOWN : 1;
  int low = solver->bounded ? lead - child->seeds : -range,
      high = solver->bounded ? lead + child->seeds : range;
  Verdict verdict;
  if (child->entry && !child->hash) {
    low = high = lead + *(const uint8_t *)child->entry - 128;
    if (!solver->by_margin) low = high = sign_of(low);
  } else if (child->entry &&
             tables_probe((Tables *)s->tables, &(Trail){child->at, before}, &verdict)) {
    bool margins = verdict.margins && solver->by_margin;
    if (margins || verdict.worst >= 0) low = margins ? verdict.entry.low : verdict.worst;
    if (margins || verdict.best <= 0) high = margins ? verdict.entry.high : verdict.best;
  }
  bool is_south = child->at[s->board->side_at] == SOUTH;
  child->low = is_south ? low : -high;
  child->high = is_south ? high : -low;
}

/* What the memo's values lack. */
INLINE int lead_of(const Search *s, const Cell *at) {
  return s->solver->blind ? position_margin(s->board, at, at[s->board->side_at]) : 0;
}

/* What is known of a position's value for its mover, without searching. */
typedef struct Known {
  int low, high, move;
} Known;

INLINE Known known(const Search *s, const Child *child) {
  Known bounds = {child->low, child->high, NO_MOVE};
  Note note;
  if (!child->bucket || !memo_find(&s->solver->memo, child->bucket, key_of(s, child), &note))
    return bounds;
  int lead = lead_of(s, child->at);
  if (note.low != -UNKNOWN && note.low + lead > bounds.low) bounds.low = note.low + lead;
  if (note.high != UNKNOWN && note.high + lead < bounds.high) bounds.high = note.high + lead;
  bounds.move = (int)note.move - 1;
  return bounds;
}

static void remember(const Search *s, const Child *node, int value, bool is_low, int move,
                     int64_t nodes) {
  if (!node->bucket) return;
  int16_t rest = (int16_t)(value - lead_of(s, node->at));
  Note note = {.low = -UNKNOWN,
               .high = UNKNOWN,
               .work = (64u - (unsigned)__builtin_clzll((uint64_t)nodes)) & 63};
  *(is_low ? &note.low : &note.high) = rest;
  if (is_low) note.move = (unsigned)(move + 1) & 0xFFF;
  memo_store(&s->solver->memo, node->bucket, key_of(s, node), note);
}

static Status tell_progress(Context *owner, void *data) {
  (void)owner;
  Question *question = data;
  return question->progress(question) ? FINE : FAILED;
}

static void poll_limits(Search *s) {
  Question *question = s->team->question;
  const Watch *watch = &s->context->watch;
  for (const Frame *frame = s->frame; s->shares && frame->outer; frame = frame->outer) {
    Known bounds = known(s, frame->node);
    if (bounds.low >= frame->beta || bounds.high < frame->beta) s->settled = frame;
  }
  int64_t nodes = atomic_fetch_add(&question->nodes, POLL) + POLL;
  if (s->team->finished || watch_expired(watch) || watch_due(watch, question->until) ||
      (question->most_nodes && nodes >= question->most_nodes) ||
      (s->leads && s->nodes % PROGRESS == 0 &&
       crew_ask(s->context, tell_progress, question) == FAILED)) {
    s->settled = NULL;
    s->ending = ENDING_stopped;
  }
  if (s->settled) s->ending = ENDING_stopped;
}

INLINE Child *child_at(const Search *s, char *first, int index) {
  return (Child *)(first + (size_t)index * s->child_bytes);
}

static int give_up(Search *s, Ending ending, bool failed) {
  s->ending = ending;
  s->failed |= failed;
  return 0;
}

INLINE int distance_to_enemy(const Board *b, int side, int move) {
  int steps = move < b->holes ? board_table(b, TABLE_REACH + board_route(side, b->way))[move] : 0;
  return steps < 256 ? steps : 0;
}

/* Plays every legal move onto the stack, and returns how many. Keeping the turn promises most, then
 * gain, then being near the enemy's holes. */
INLINE int expand(Search *s, const Trail *trail, char *first) {
  const Board *b = s->board;
  int side = trail->at[b->side_at], count = 0;
  MoveSet offered;
  if (s->context->rules->offers(s->context, trail->at, &offered) == FAILED)
    return give_up(s, ENDING_stopped, true);
  for (int move; (move = moveset_pop(b, &offered)) != NO_MOVE || count == 0;) {
    Child *child = child_at(s, first, count);
    if ((char *)child + s->child_bytes > s->stack_end) return give_up(s, ENDING_too_deep, false);
    child->move = move == NO_MOVE ? move_pass(b) : move;
    Status status = rules_step(s->context, trail, child->at, child->move);
    if (status == FAILED) return give_up(s, ENDING_stopped, true);
    if (status_illegal(status)) continue;
    count++;
    if (child->at[b->result_at]) {
      if (s->solver->by_margin && !s->context->by_score)
        return give_up(s, ENDING_not_by_score, false);
      child->low = child->high = s->solver->by_margin ? position_margin(b, child->at, SOUTH)
                                                      : position_outcome(b, child->at, SOUTH);
      child->bucket = NULL;
      continue;
    }
    locate(s, child, trail->at);
    s->thins_out |= child->seeds < s->seeds;
    int distance = distance_to_enemy(b, side, child->move);
    child->promise = child->at[b->side_at] == side
                         ? (1 << 28) - distance
                         : position_margin(b, child->at, side) * 256 - distance;
  }
  return s->solver->blind && s->context->saw_score ? give_up(s, ENDING_saw_score, false) : count;
}

/* The best move is not the cheapest proof, so the guide's opinion is leant towards keeping the
 * turn, leaving few seeds and moving near the enemy. */
static void ask_guide(Search *s, Child *child, int side) {
  const Evaluator *guide = s->team->question->guide;
  double value = 0;
  guide->evaluate(guide, s->context, child->at, &value);
  value = child->at[s->board->side_at] == side ? value + 1000 : -value;
  child->promise =
      (int)value - 300 * child->seeds - 150 * distance_to_enemy(s->board, side, child->move);
}

/* Marks a position as being searched, and returns the mark; or NULL if another thread has it. */
static Word *claim(const Search *s, const Child *child) {
  Word *mark = &s->team->busy[child->hash / 2 % BUSY_SLOTS];
  if (WORD(*mark) == child->hash) return NULL;
  SET_WORD(*mark, child->hash);
  return mark;
}

/* Whether the value for the mover is at least `beta`: the result is a lower bound if so, and an
 * upper bound if not. The root is searched even if it is known, to find its move. */
static int test(Search *s, const Child *node, const Trail *before, int ply, int beta) {
  const Board *b = s->board;
  Known bounds = known(s, node);
  if (bounds.low >= beta && ply) return bounds.low;
  if (bounds.high < beta) return bounds.high;
  if (ply >= MAX_SOLVE_PLY) return give_up(s, ENDING_too_deep, false);
  if (bounds.low < beta - NEAR) bounds.move = NO_MOVE; /* any move may have proved so little */
  Frame frame = {node, beta, s->frame};
  Trail trail = {node->at, before};
  char *first = s->stack;
  int64_t nodes = s->nodes++;
  int side = node->at[b->side_at], best = -UNKNOWN, best_move = NO_MOVE, open = 0;
  int count = expand(s, &trail, first);
  s->stack = (char *)child_at(s, first, count);
  s->frame = &frame;
  if (s->nodes % POLL == 0 && !s->ending) poll_limits(s);

  /* 1. A child whose value is known may settle it for free; one known to fail needs no search. */
  for (int i = 0; i < count && best < beta; i++) {
    Child *child = child_at(s, first, i);
    if (!child->at[b->result_at]) consult_tables(s, child, &trail);
    Known its = known(s, child);
    int low = child->at[b->side_at] == side ? its.low : -its.high;
    int high = child->at[b->side_at] == side ? its.high : -its.low;
    bool decided = low >= beta || high < beta;
    int value = low >= beta ? low : high;
    if (decided && value > best) {
      best = value;
      best_move = child->move;
    }
    child->promise = decided ? DONE : child->move == bounds.move ? INT32_MAX : child->promise;
    open += !decided;
  }

  if (s->team->question->guide && open > 1 && best < beta &&
      node->seeds >= s->tabled + WORTH_GUIDING)
    for (int i = 0; i < count; i++) {
      Child *child = child_at(s, first, i);
      if (child->promise != DONE && child->promise != INT32_MAX) ask_guide(s, child, side);
    }

  /* 2. The rest, by promise. */
  while (open > 0 && best < beta && !s->ending) {
    Child *child = child_at(s, first, 0);
    for (int i = 1; i < count; i++)
      if (child_at(s, first, i)->promise > child->promise) child = child_at(s, first, i);
    bool is_shared = s->shares && child->promise != PUT_OFF && s->nodes - nodes > WORTH_SHARING;
    Word *mark = is_shared ? claim(s, child) : NULL;
    child->promise = is_shared && !mark ? PUT_OFF : DONE;
    if (child->promise == PUT_OFF) continue;
    int value = child->at[b->side_at] == side ? test(s, child, &trail, ply + 1, beta)
                                              : -test(s, child, &trail, ply + 1, 1 - beta);
    if (mark) SET_WORD(*mark, 0);
    open--;
    if (value > best) {
      best = value;
      best_move = child->move;
    }
  }
  s->stack = first;
  s->frame = frame.outer;
  if (s->settled == &frame) {
    s->settled = NULL;
    s->ending = ENDING_answered;
    return test(s, node, before, ply, beta);
  }
  if (s->ending) return 0;
  remember(s, node, best, best >= beta, best_move, s->nodes - nodes);
  s->move = best_move;
  return best;
}

/* The first member to finish or give up speaks for all. */
static Status ask_as_member(Context *context, void *data, int member) {
  Team *team = data;
  Question *question = team->question;
  const Board *b = context->board;
  size_t bytes = sizeof(Child) + position_bytes(b) + (size_t)team->solver->memo.key_words * 8;
  char *memory = malloc(STACK_BYTES);
  Search s = {team->solver,
              b,
              context,
              team,
              question->tables,
              .tabled = question->tables ? question->tables->count : 0,
              .shares = question->threads > 1,
              .leads = member == 0,
              .child_bytes = (bytes + 15) / 16 * 16,
              .ending = memory ? ENDING_answered : ENDING_no_memory};
  int value = 0;
  if (memory) {
    Child *root = (Child *)memory;
    s.stack = memory + s.child_bytes;
    s.stack_end = memory + STACK_BYTES;
    position_copy(b, root->at, team->root->at);
    locate(&s, root, NULL);
    consult_tables(&s, root, team->root->before);
    s.seeds = root->seeds;
    value = test(&s, root, team->root->before, 0, question->beta);
  }
  free(memory);
  question->nodes += s.nodes % POLL;
  if (s.thins_out) question->thins_out = true;
  if (!atomic_exchange(&team->finished, true)) {
    question->ending = s.ending;
    question->value = value;
    question->move = s.move;
  }
  return s.failed || watch_expired(&context->watch) ? FAILED : FINE;
}

Status solver_ask(Solver *solver, Context *context, const Trail *root, Question *question) {
  Team team = {solver, root, question, .finished = false};
  context->saw_score = false;
  return crew_run(context, question->threads, ask_as_member, &team);
}
