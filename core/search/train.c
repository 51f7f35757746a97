/* TD(lambda) on the values of a shallow search. Work goes in rounds of some hundredths of a second.
 * In a round each thread plays games with the net, which nobody changes, and learns from them on
 * its own floating-point copy of the weights. Between rounds the copies are averaged, and the net
 * moves some way towards the result, which smooths out the noise of learning. */
#include "search/train.h"

#include <math.h>
#include <stdlib.h>

#include "rules/crew.h"
#include "rules/walk.h"

enum {
  CACHE_LINE = 64,
  LONGEST = 600,          /* moves of a game that are played */
  DEPTH = 2,              /* moves looked ahead; 1 plays relay games too badly */
  REPLAYS = 2,            /* times that a position is learnt from */
  RANDOM_START = 4,       /* moves */
  EXPLORE = 3,            /* later moves in a hundred that are random too */
  REPLAY_BYTES = 8 << 20, /* of positions that each thread keeps to learn from */
  ROUND_NODES = 500000,   /* for each thread */
  OVERTIME = 2,           /* seconds for finishing a game, since only its end says who was right */
  INFINITE = INT32_MAX
};
static const float LAMBDA = 0.8f;  /* the share of a target that comes from the next position's */
static const double RATE = 0.03;   /* of learning, at first */
static const double WINDOW = 0.05; /* the share of its experience that the net is an average over */

typedef float Floats __attribute__((vector_size(32), may_alias));
typedef int32_t Truths __attribute__((vector_size(32)));
enum { FLOATS = 8 };

/* A position and what the net should make of it, from -1 to 1 for the mover. */
typedef struct Sample {
  float target;
  bool explored; /* the move played here was random */
  Cell at[];
} Sample;

/* What one thread keeps to itself. */
typedef struct Pupil {
  _Alignas(CACHE_LINE) float *weights;
  char *line, *replay; /* Samples: of the game in play, and of recent games */
  int64_t remembered;
  Random random;
  Trail trails[LONGEST + 1];
  int killers[DEPTH + 1];
  int64_t nodes, positions, games, lead; /* in this round */
} Pupil;

struct Trainer {
  Net *net;
  uint64_t seed;
  int threads, weight_count, replay_count;
  size_t sample_bytes;
  float *average, *smoothed;
  int64_t games; /* of self-play so far */
  Pupil *pupils;
  /* Of this round: */
  const Cell *start;
  const Lesson *lesson;
  float rate;
  _Atomic int64_t games_begun, nodes;
};

/* Learning */

/* One step of gradient descent on the cross-entropy of the net's tanh and the sample's target. */
INLINE void learn_with(const Trainer *t, float *weights, const Sample *sample, int width) {
  const Board *b = t->net->board;
  _Alignas(CACHE_LINE) uint16_t rows[MAX_INPUTS];
  int count = net_inputs(t->net, sample->at, rows), vectors = width / FLOATS;
  Floats *all = (Floats *)weights, *output = all + (ptrdiff_t)ROW_OUTPUT * vectors;
  Floats sums[MAX_WIDTH / FLOATS] = {{0}}, total = {0}, clip = total + (float)NET_CLIP;
  for (int i = 0; i < count; i++)
    _Pragma("GCC unroll 16") for (int k = 0; k < vectors; k++) sums[k] +=
        all[rows[i] * vectors + k];
  Floats squares[MAX_WIDTH / FLOATS], slopes[MAX_WIDTH / FLOATS];
  _Pragma("GCC unroll 16") for (int k = 0; k < vectors; k++) {
    Truths over = sums[k] > clip;
    Floats within = (Floats)((Truths)sums[k] & (sums[k] > 0) & ~over);
    squares[k] = within * within + (Floats)((Truths)(clip * clip) & over);
    slopes[k] = 2 * within * output[k];
    total += squares[k] * output[k];
  }
  float seed_worth = 100.0f / (float)t->net->unit;
  float lead = seed_worth * (float)position_margin(b, sample->at, sample->at[b->side_at]);
  float side_lead = seed_worth * (float)net_side_lead(b, sample->at);
  float value = weights[WEIGHT_LEAD] * lead + weights[WEIGHT_SIDE] * side_lead;
  for (int j = 0; j < FLOATS; j++) value += total[j];

  /* Weights that every sample touches take smaller steps. */
  float step = t->rate * (sample->target - tanhf(value)), small_step = step / 10;
  weights[WEIGHT_LEAD] += small_step * lead;
  weights[WEIGHT_SIDE] += small_step * side_lead;
  _Pragma("GCC unroll 16") for (int k = 0; k < vectors; k++) {
    output[k] += small_step * squares[k];
    slopes[k] *= step;
  }
  for (int i = 0; i < count; i++)
    _Pragma("GCC unroll 16") for (int k = 0; k < vectors; k++) all[rows[i] * vectors + k] +=
        slopes[k];
}

INLINE void learn(const Trainer *t, float *weights, const Sample *sample) {
  if (t->net->shape.width == 32) learn_with(t, weights, sample, 32);
  if (t->net->shape.width == 64) learn_with(t, weights, sample, 64);
  if (t->net->shape.width == 128) learn_with(t, weights, sample, 128);
}

INLINE Sample *sample_at(const Trainer *t, char *samples, int64_t index) {
  return (Sample *)(samples + (size_t)index * t->sample_bytes);
}

/* Positions of one game are too much alike to learn from in a row, so each joins the recent ones,
 * and some of those are drawn at random. */
INLINE void replay(const Trainer *t, Pupil *p, int length) {
  for (int n = 0; n < length; n++)
    memcpy(sample_at(t, p->replay, p->remembered++ % t->replay_count), sample_at(t, p->line, n),
           t->sample_bytes);
  int known = p->remembered < t->replay_count ? (int)p->remembered : t->replay_count;
  const Sample *next = sample_at(t, p->replay, random_below(&p->random, known));
  for (int i = 0; i < length * REPLAYS; i++) {
    const Sample *sample = next;
    next = sample_at(t, p->replay, random_below(&p->random, known));
    __builtin_prefetch(next);
    __builtin_prefetch((const char *)next + t->sample_bytes - 1);
    learn(t, p->weights, sample);
  }
}

NET_WIDE static void replay_wide(const Trainer *t, Pupil *p, int length) { replay(t, p, length); }

/* Playing */

/* The worth of a finished game. Its margin tells more than the result alone, and keeps a net that
 * is far ahead interested in seeds. */
static int worth(const Net *net, int outcome, int margin) {
  return outcome * (net->unit / 2 + 100 * margin);
}

static int final_value(const Net *net, const Cell *at, int side) {
  return worth(net, position_outcome(net->board, at, side),
               abs(position_margin(net->board, at, side)));
}

typedef struct Look {
  Context *context;
  Pupil *pupil;
  const Net *net;
  Tables *tables;
  bool failed;
} Look;

/* The worth of a position just after a capture, if the tables know its winner. Quiet moves are left
 * to the net, which would otherwise have no reason to make progress. */
static bool look_up(const Look *l, const Trail *trail, int side, int64_t *value) {
  Verdict verdict;
  if (!position_has_scored(l->context->board, trail->before->at, trail->at) ||
      !tables_probe(l->tables, trail, &verdict) || verdict.worst != verdict.best)
    return false;
  int margin = verdict.worst > 0 ? verdict.entry.low : -verdict.entry.high;
  if (!l->tables->shape.by_score) margin = abs(position_margin(l->context->board, trail->at, side));
  *value = worth(l->net, side == SOUTH ? verdict.worst : -verdict.worst, margin);
  return true;
}

/* Plain alpha-beta. A search this small would spend most of its time setting up the real one. */
static int look(Look *l, const Trail *trail, int depth, int alpha, int beta) {
  const Board *b = l->context->board;
  _Alignas(CACHE_LINE) Cell after[MAX_SIZE];
  Trail next = {after, trail};
  MoveSet offered;
  l->failed |= l->context->rules->offers(l->context, trail->at, &offered) == FAILED;
  int side = trail->at[b->side_at], best = -INFINITE, *killer = &l->pupil->killers[depth];
  for (int first = *killer; best < beta && !l->failed; first = NO_MOVE) {
    int move = first != NO_MOVE && moveset_has(b, &offered, first) ? first : NO_MOVE;
    if (move != NO_MOVE)
      moveset_remove(b, &offered, move);
    else
      move = moveset_pop(b, &offered);
    if (move == NO_MOVE && best != -INFINITE) break;
    if (move == NO_MOVE) move = move_pass(b);
    Status status = rules_step(l->context, trail, after, move);
    l->failed |= status == FAILED || watch_expired(&l->context->watch);
    l->pupil->nodes++;
    if (l->failed || status_illegal(status)) continue;

    int sign = after[b->side_at] == side ? 1 : -1, low = best > alpha ? best : alpha;
    int64_t value;
    if (after[b->result_at]) {
      value = final_value(l->net, after, side);
    } else if (UNLIKELY(l->tables) && look_up(l, &next, side, &value)) {
      /* There is no need to look further. */
    } else if (depth == 1) {
      double guess;
      l->net->evaluator.evaluate(&l->net->evaluator, l->context, after, &guess);
      value = sign * (int64_t)guess;
    } else {
      value =
          sign > 0 ? look(l, &next, depth - 1, low, beta) : -look(l, &next, depth - 1, -beta, -low);
    }
    if (value > low) *killer = move;
    if (value > best) best = (int)value;
  }
  return best;
}

static int random_move(Context *context, const Cell *at, Random *random, bool *failed) {
  const Board *b = context->board;
  MoveSet legal;
  *failed |= walk_legal(context, at, &legal, false) == FAILED;
  int count = moveset_count(b, &legal);
  return count ? moveset_nth(b, &legal, random_below(random, count)) : move_pass(b);
}

/* Each target becomes a blend of the searches' values from there on, and of how the game ended.
 * What follows a random move says nothing of the position before it. */
static void blend_targets(const Trainer *t, Pupil *p, int length) {
  const Board *b = t->net->board;
  const Cell *last = sample_at(t, p->line, length)->at;
  float for_south = tanhf((float)final_value(t->net, last, SOUTH) / (float)t->net->unit);
  for (int n = length - 1; n >= 0; n--) {
    Sample *sample = sample_at(t, p->line, n);
    bool cut_off = n == length - 1 && !last[b->result_at];
    float carried = sample->explored || cut_off ? 0 : LAMBDA;
    float sign = sample->at[b->side_at] == SOUTH ? 1 : -1;
    for_south = carried * for_south + (1 - carried) * sign * sample->target;
    sample->target = sign * for_south;
  }
}

/* Against a rival, each opening is played from both seats. */
static Status play_game(Context *context, const Trainer *t, Pupil *p, int64_t number) {
  const Board *b = context->board;
  const Net *rival = t->lesson->rival;
  Random random = random_stream(t->seed, (uint64_t)(rival ? ~(number / 2) : t->games + number));
  Sample *now = sample_at(t, p->line, 0);
  position_copy(b, now->at, t->start);
  double until = t->lesson->until;
  int n = 0, seat = number % 2;
  for (; n < LONGEST && !now->at[b->result_at]; n++) {
    if (n % 8 == 7 && watch_due(&context->watch, until != 0 ? until + OVERTIME : 0)) break;
    p->trails[n] = (Trail){now->at, n ? &p->trails[n - 1] : NULL};
    Look l = {context, p, .net = rival && now->at[b->side_at] != seat ? rival : t->net,
              .tables = rival ? NULL : t->lesson->tables};
    p->killers[DEPTH] = NO_MOVE;
    int value = look(&l, &p->trails[n], DEPTH, -INFINITE, INFINITE);
    now->target = tanhf((float)value / (float)t->net->unit);
    now->explored = n < RANDOM_START || (!rival && random_below(&random, 100) < EXPLORE);
    int move = p->killers[DEPTH];
    if (now->explored && !l.failed) move = random_move(context, now->at, &random, &l.failed);
    now = sample_at(t, p->line, n + 1);
    if (l.failed || rules_step(context, &p->trails[n], now->at, move) == FAILED) return FAILED;
  }
  p->games++;
  if (rival) {
    p->lead += position_outcome(b, now->at, seat);
    return FINE;
  }
  p->positions += n;
  blend_targets(t, p, n);
  if (net_has_wide())
    replay_wide(t, p, n);
  else
    replay(t, p, n);
  return FINE;
}

/* Rounds */

static Status play_round(Context *context, void *data, int member) {
  Trainer *t = data;
  Pupil *p = &t->pupils[member];
  memcpy(p->weights, t->average, (size_t)t->weight_count * sizeof(float));
  while (t->nodes < (int64_t)ROUND_NODES * t->threads &&
         !watch_due(&context->watch, t->lesson->until)) {
    int64_t number = t->lesson->played + t->games_begun++;
    if (number >= t->lesson->games) break;
    p->nodes = 0;
    if (play_game(context, t, p, number) == FAILED) return FAILED;
    t->nodes += p->nodes;
  }
  return FINE;
}

static void plan_round(Trainer *t) {
  double millions = (double)t->net->experience / 1e6;
  int holes = t->net->board->holes;
  t->rate = (float)(RATE / sqrt(1 + millions) * fmin(1, 32.0 / holes) * fmin(2, sqrt(t->threads)));
  t->games_begun = t->nodes = 0;
}

/* Each thread's weights count for its share of the round's positions. */
INLINE void merge(Trainer *t, int64_t positions) {
  Net *net = t->net;
  Floats *average = (Floats *)t->average, *smoothed = (Floats *)t->smoothed;
  net->experience += positions;
  float pull = (float)fmin(1, (double)positions / WINDOW / (double)net->experience);
  memset(average, 0, (size_t)t->weight_count * sizeof(float));
  for (const Pupil *p = t->pupils; p < t->pupils + t->threads; p++)
    for (int i = 0; p->positions && i < t->weight_count / FLOATS; i++)
      average[i] += (float)p->positions / (float)positions * ((Floats *)p->weights)[i];
  for (int j = ROW_OUTPUT * net->shape.width; j < FIRST_INPUT_ROW * net->shape.width; j++)
    t->average[j] = fmaxf(-0.99f, fminf(0.99f, t->average[j]));
  for (int i = 0; i < t->weight_count / FLOATS; i++)
    smoothed[i] += pull * (average[i] - smoothed[i]);
  for (int i = 0; i < t->weight_count; i++) {
    float weight = t->smoothed[i] * NET_ONE;
    net->weights[i] = (int16_t)(fabsf(weight) < INT16_MAX ? weight + copysignf(0.5f, weight) : 0);
  }
}

Status trainer_run(Trainer *t, Context *context, const Cell *start, Lesson *lesson) {
  t->start = start;
  t->lesson = lesson;
  Status status = FINE;
  while (status == FINE && lesson->played < lesson->games &&
         !watch_due(&context->watch, lesson->until)) {
    plan_round(t);
    status = crew_run(context, t->threads, play_round, t);
    int64_t positions = 0;
    for (const Pupil *p = t->pupils; p < t->pupils + t->threads; p++) {
      positions += p->positions;
      lesson->played += p->games;
      lesson->lead += p->lead;
    }
    if (positions) merge(t, positions);
    for (Pupil *p = t->pupils; p < t->pupils + t->threads; p++)
      p->positions = p->games = p->lead = 0;
  }
  if (!lesson->rival) t->games += lesson->played;
  return status;
}

/* Memory */

static size_t in_lines(size_t bytes) { return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE; }
static size_t sample_bytes(const Net *net) { return sizeof(Sample) + position_bytes(net->board); }
static size_t line_bytes(const Net *net) { return in_lines((LONGEST + 1) * sample_bytes(net)); }
static size_t copy_bytes(const Net *net) {
  return (size_t)net->rows * (size_t)net->shape.width * sizeof(float);
}

size_t trainer_bytes(const Net *net, int threads) {
  return sizeof(Trainer) + CACHE_LINE + 2 * copy_bytes(net) +
         (size_t)threads * (sizeof(Pupil) + copy_bytes(net) + line_bytes(net) + REPLAY_BYTES);
}

static void *carve(char **free, size_t bytes) {
  *free += bytes;
  return *free - bytes;
}

Trainer *trainer_make(void *memory, Net *net, int threads, uint64_t seed) {
  Trainer *t = memory;
  char *free = (char *)(t + 1);
  free += -(uintptr_t)free & (CACHE_LINE - 1);
  t->net = net;
  t->seed = seed + (uint64_t)net->experience; /* so that a second run plays other games */
  t->threads = threads;
  t->weight_count = net->rows * net->shape.width;
  t->sample_bytes = sample_bytes(net);
  t->replay_count = (int)(REPLAY_BYTES / t->sample_bytes);
  t->average = carve(&free, copy_bytes(net));
  t->smoothed = carve(&free, copy_bytes(net));
  t->pupils = carve(&free, (size_t)threads * sizeof(Pupil));
  for (int i = 0; i < threads; i++) {
    Pupil *p = &t->pupils[i];
    p->weights = carve(&free, copy_bytes(net));
    p->line = carve(&free, line_bytes(net));
    p->replay = carve(&free, REPLAY_BYTES);
    p->random = random_stream(~t->seed, (uint64_t)i);
  }
  for (int i = 0; i < t->weight_count; i++)
    t->average[i] = t->smoothed[i] = (float)net->weights[i] / NET_ONE;
  return t;
}
