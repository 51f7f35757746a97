/* Threads all run the same search over one memo. Each puts off a move that another is busy with
 * (Weill's ABDADA), and leaves a position as soon as another has settled it. */
#include "search/solve.h"

#include <math.h>
#include <stdlib.h>

#include "rules/crew.h"

enum { POLL = 1 << 8, PROGRESS = 1 << 16, UNKNOWN = MAX_SEEDS + 1, STACK_BYTES = 32 << 20 };
enum { BUSY_SLOTS = 1 << 12, WORTH_SHARING = 32 /* nodes */ };
enum { WORTH_CARE = 12, WORTH_DOUBT = 18 }; /* seeds above the tables */
enum { NEAR = 2 };
/* Positions that forecasts may look at. Each node searched earns some, so that a game whose
 * searches do not shrink with its seeds is not swamped. */
enum { FIRST_CREDIT = 1 << 20, CREDIT_A_NODE = 4, FREE_FUEL = 200, MOST_FUEL = 1 << 18 };
enum { FORECAST_MOVES = 40, FORECAST_GROWTH = 5 /* with each turn */ };
enum { DONE = INT32_MIN, PUT_OFF, REMEMBERED = INT32_MAX }; /* promises */

/* A position, whose key follows its cells. */
typedef struct Child {
  int move, promise, seeds;
  int low, high; /* for its own mover, as far as the tables say; for South, if the game is over */
  const void *entry; /* in the tables, or NULL */
  uint64_t hash;     /* 0 until it has been looked for in the memo */
  Word *bucket;      /* NULL until then, or if the memo is not used for it */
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
  int64_t nodes, forecast;      /* positions searched, and looked at by long forecasts */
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

/* Works out where a child is in the tables, and starts fetching that memory. */
INLINE void locate_in_tables(const Search *s, Child *child) {
  const Board *b = s->board;
  child->seeds = s->solver->total;
  for (int pit = b->holes; pit < b->pits; pit++) child->seeds -= child->at[pit];
  int64_t index = s->tables && child->seeds < s->tabled ? tables_index(s->tables, child->at) : -1;
  child->entry = index < 0 ? NULL : layer_address(s->tables->layers[child->seeds].header, index);
  if (child->entry) __builtin_prefetch(child->entry);
}

/* The same for the memo. Repetition looks back only to the last change of score, so only a position
 * just after one has no past, and may be remembered. */
INLINE void locate_in_memo(const Search *s, Child *child, const Cell *parent) {
  const Board *b = s->board;
  const Solver *solver = s->solver;
  const Cell *at = child->at;
  if (child->hash) return;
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
  const Header *layer = s->tables && child->entry ? s->tables->layers[child->seeds].header : NULL;
  if (layer && layer->plain && layer->scores == SCORES_UNSEEN) {
    low = high = lead + *(const uint8_t *)child->entry - 128;
    if (!solver->by_margin) low = high = sign_of(low);
  } else if (layer && tables_probe((Tables *)s->tables, &(Trail){child->at, before}, &verdict)) {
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

/* Plays every legal move onto the stack, and returns how many. */
INLINE int expand(Search *s, const Trail *trail, char *first) {
  const Board *b = s->board;
  int count = 0;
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
    child->promise = 0;
    child->hash = 0;
    child->bucket = NULL;
    if (child->at[b->result_at]) {
      if (s->solver->by_margin && !s->context->by_score)
        return give_up(s, ENDING_not_by_score, false);
      child->low = child->high = s->solver->by_margin ? position_margin(b, child->at, SOUTH)
                                                      : position_outcome(b, child->at, SOUTH);
      continue;
    }
    locate_in_tables(s, child);
    s->thins_out |= child->seeds < s->seeds;
  }
  return s->solver->blind && s->context->saw_score ? give_up(s, ENDING_saw_score, false) : count;
}

/* The search of one position's children. */
typedef struct Choice {
  char *first;
  int side, beta;
  int open; /* children that have yet to be searched */
  int best, move;
} Choice;

#define FOR_OPEN(s, first, child)                                   \
  for (Child *child = (Child *)(first); (char *)child < (s)->stack; \
       child = child_at(s, (char *)child, 1))                       \
    if (child->promise != DONE)

/* Ordering the moves */

INLINE int filled_holes(const Board *b, const Cell *at, int side) {
  int count = 0;
  for (int i = 0; i < board_hole_count(b, side); i++) count += at[board_hole(b, side, i)] > 0;
  return count;
}

/* Keeping the turn promises most. Then come gain, leaving the enemy few holes to play from, and
 * being near the enemy's holes. */
INLINE int plain_promise(const Board *b, const Child *child, int side) {
  int distance = distance_to_enemy(b, side, child->move);
  if (child->at[b->side_at] == side) return (1 << 28) - distance;
  return 256 * position_margin(b, child->at, side) - 200 * filled_holes(b, child->at, !side) -
         distance;
}

/* The best move is not the cheapest proof. So moves are compared by a short search that estimates
 * the effort of a proof: the least of the prover's moves, and the sum of the enemy's. */
typedef struct Forecast {
  const Choice *choice;
  int seeds;    /* where it starts */
  int64_t fuel; /* positions that it may yet look at */
} Forecast;

/* Effort doubles for every two seeds on the board, for every four holes that the enemy can play
 * from, and for every four seeds of lead that the guide does not expect. */
static double guess_effort(const Search *s, const Forecast *f, const Child *node) {
  const Evaluator *guide = s->team->question->guide;
  int prover = f->choice->side;
  double value = 0;
  guide->evaluate(guide, s->context, node->at, &value);
  if (node->at[s->board->side_at] != prover) value = -value;
  int bulk = 2 * (node->seeds - f->seeds) + filled_holes(s->board, node->at, !prover);
  return exp2((bulk - value / 100) / 4);
}

/* Looks on until the turn has passed `turns` more times. A result of `most` or more is not exact.
 */
static double forecast(Search *s, Forecast *f, const Child *node, const Trail *before, int turns,
                       int moves, double most) {
  const Board *b = s->board;
  int prover = f->choice->side, side = node->at[b->side_at];
  f->fuel--;
  if (node->at[b->result_at])
    return (prover == SOUTH ? node->low : -node->low) >= f->choice->beta ? 0 : INFINITY;
  turns -= side != before->at[b->side_at];
  if (turns == 0 || moves == 0 || f->fuel < 0 || s->ending) return guess_effort(s, f, node);
  Trail trail = {node->at, before};
  char *first = s->stack;
  s->stack = (char *)child_at(s, first, expand(s, &trail, first));
  double effort = side == prover ? most : 0;
  FOR_OPEN(s, first, child) {
    double its =
        forecast(s, f, child, &trail, turns, moves - 1, side == prover ? effort : most - effort);
    effort = side != prover ? effort + its : its < effort ? its : effort;
    if (side != prover && effort >= most) break;
  }
  s->stack = first;
  return effort;
}

INLINE Child *most_promising(const Search *s, const Choice *c) {
  Child *best = (Child *)c->first;
  FOR_OPEN(s, c->first, child) best = child->promise > best->promise ? child : best;
  return best;
}

/* One turn's forecast orders all the moves. Longer ones only choose the first, and get fuel in
 * proportion to the search that is likely to follow. */
static void order_by_effort(Search *s, const Choice *c, const Trail *trail, int seeds) {
  if (most_promising(s, c)->promise == REMEMBERED) return;
  int64_t credit = FIRST_CREDIT + CREDIT_A_NODE * s->nodes - s->forecast;
  int64_t worth =
      (int64_t)fmin(fmin(MOST_FUEL, (double)credit), exp2(0.55 * (seeds - s->tabled) - 3.5));
  Forecast f = {c, seeds, FREE_FUEL};
  FOR_OPEN(s, c->first, child) {
    double effort = forecast(s, &f, child, trail, 1, FORECAST_MOVES, INFINITY);
    child->promise = (int)fmax(-1e8, fmin(1e8, -1000 * log2(effort)));
  }
  int64_t fuel = f.fuel += worth;
  for (int turns = 2; (worth + FREE_FUEL - f.fuel) * FORECAST_GROWTH < worth; turns++) {
    Child *first = most_promising(s, c), *best = first;
    double least = forecast(s, &f, first, trail, turns, FORECAST_MOVES, INFINITY);
    FOR_OPEN(s, c->first, child) {
      double effort =
          child == first ? least : forecast(s, &f, child, trail, turns, FORECAST_MOVES, least);
      if (effort < least) least = effort, best = child;
    }
    if (f.fuel >= 0) best->promise = first->promise + 1;
  }
  s->forecast += fuel - f.fuel;
}

/* Searching */

/* Marks a position as being searched, and returns the mark; or NULL if another thread has it. */
static Word *claim(const Search *s, const Child *child) {
  Word *mark = &s->team->busy[child->hash / 2 % BUSY_SLOTS];
  if (WORD(*mark) == child->hash) return NULL;
  SET_WORD(*mark, child->hash);
  return mark;
}

INLINE void close_child(Choice *choice, Child *child, int value) {
  child->promise = DONE;
  choice->open--;
  if (value <= choice->best) return;
  choice->best = value;
  choice->move = child->move;
}

/* Closes a child if what is known of it answers the question. */
INLINE bool weigh(const Search *s, Choice *choice, Child *child) {
  Known its = known(s, child);
  bool again = child->at[s->board->side_at] == choice->side;
  int low = again ? its.low : -its.high, high = again ? its.high : -its.low;
  if (low < choice->beta && high >= choice->beta) return false;
  close_child(choice, child, low >= choice->beta ? low : high);
  return true;
}

/* Whether the value for the mover is at least `beta`: the result is a lower bound if so, and an
 * upper bound if not. `hopeful` is a guess that it is. The root is searched even if it is known, to
 * find its move. */
static int test(Search *s, const Child *node, const Trail *before, int ply, int beta,
                bool hopeful) {
  const Board *b = s->board;
  Trail trail = {node->at, before};
  Choice c = {s->stack, node->at[b->side_at], beta, expand(s, &trail, s->stack), -UNKNOWN, NO_MOVE};
  Known bounds = known(s, node); /* only now, so that the moves are played while it is fetched */
  if (bounds.low >= beta && ply) return bounds.low;
  if (bounds.high < beta) return bounds.high;
  if (ply >= MAX_SOLVE_PLY) return give_up(s, ENDING_too_deep, false);
  if (bounds.low < beta - NEAR) bounds.move = NO_MOVE; /* any move may have proved so little */
  Frame frame = {node, beta, s->frame};
  int64_t nodes = s->nodes++;
  s->stack = (char *)child_at(s, c.first, c.open);
  s->frame = &frame;
  if (s->nodes % POLL == 0 && !s->ending) poll_limits(s);

  /* 1. The tables may settle a child for free. */
  FOR_OPEN(s, c.first, child) {
    if (!child->at[b->result_at]) consult_tables(s, child, &trail);
    weigh(s, &c, child);
    if (c.best >= beta) break;
  }

  /* 2. So may the memo, but it is slow to reach. Near the tables, where one move nearly always
   * does, it is not asked about the others. */
  if (c.best < beta) {
    int height = node->seeds - s->tabled;
    bool takes_care = height >= WORTH_CARE;
    FOR_OPEN(s, c.first, child) {
      if (takes_care || !hopeful) locate_in_memo(s, child, node->at);
      child->promise = child->move == bounds.move ? REMEMBERED : plain_promise(b, child, c.side);
    }
    if (takes_care) FOR_OPEN(s, c.first, child) weigh(s, &c, child);
    if (s->team->question->guide && c.open > 1 && c.best < beta &&
        height >= (hopeful ? WORTH_CARE : WORTH_DOUBT))
      order_by_effort(s, &c, &trail, node->seeds);
  }

  /* 3. The rest, by promise. */
  for (bool is_first = true; c.open > 0 && c.best < beta && !s->ending; is_first = false) {
    Child *child = most_promising(s, &c);
    if (!is_first && weigh(s, &c, child)) continue;
    locate_in_memo(s, child, node->at);
    bool is_shared = s->shares && child->promise != PUT_OFF && s->nodes - nodes > WORTH_SHARING;
    Word *mark = is_shared ? claim(s, child) : NULL;
    if (is_shared && !mark) {
      child->promise = PUT_OFF;
      continue;
    }
    hopeful &= is_first;
    close_child(&c, child,
                child->at[b->side_at] == c.side
                    ? test(s, child, &trail, ply + 1, beta, hopeful)
                    : -test(s, child, &trail, ply + 1, 1 - beta, !hopeful));
    if (mark) SET_WORD(*mark, 0);
  }
  s->stack = c.first;
  s->frame = frame.outer;
  if (s->settled == &frame) {
    s->settled = NULL;
    s->ending = ENDING_answered;
    return test(s, node, before, ply, beta, hopeful);
  }
  if (s->ending) return 0;
  remember(s, node, c.best, c.best >= beta, c.move, s->nodes - nodes);
  s->move = c.move;
  return c.best;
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
    *root = (Child){0};
    position_copy(b, root->at, team->root->at);
    locate_in_tables(&s, root);
    locate_in_memo(&s, root, NULL);
    consult_tables(&s, root, team->root->before);
    s.seeds = root->seeds;
    value = test(&s, root, team->root->before, 0, question->beta, true);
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
