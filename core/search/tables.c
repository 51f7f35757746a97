#include "search/tables.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PAGE = 1 << 16 };
/* The last letter is the version. It changes with the format, or with what a primitive does. */
static const char MAGIC[8] = {'S', 'O', 'W', 'E', 'R', 'T', 'B', '1'};

_Static_assert(sizeof(Header) % sizeof(TableEntry) == 0 && sizeof(Header) < PAGE,
               "entries follow it");

static size_t pages_in(size_t bytes) { return (bytes + PAGE + 7) / (PAGE + 8); }

size_t tables_layer_bytes(const Tables *t, int seeds, bool plain) {
  uint64_t entries = tables_entries(t, seeds);
  size_t body = sizeof(Header) + (plain ? (entries + 7) / 8 * 8 : entries * sizeof(TableEntry));
  return body + (body + PAGE - 1) / PAGE * 8;
}

static uint64_t *checksums(const Layer *layer) {
  return (uint64_t *)((char *)layer->header + layer->bytes) - pages_in(layer->bytes);
}

static uint64_t page_sum(const Layer *layer, size_t page) {
  const char *from = (const char *)layer->header + page * PAGE;
  size_t left = (size_t)((const char *)checksums(layer) - from);
  uint64_t sum = hash_mix(layer->header->rules + layer->bytes) + page, word;
  for (size_t i = 0; i < left && i < PAGE; i += sizeof word) {
    memcpy(&word, from + i, sizeof word);
    sum = (sum ^ word) * 0x9E3779B97F4A7C15u;
    sum ^= sum >> 29;
  }
  return sum;
}

static bool is_sound(const Layer *layer, size_t page) {
  if (!layer->checked || atomic_load_explicit(&layer->checked[page], memory_order_relaxed))
    return true;
  if (page_sum(layer, page) != checksums(layer)[page]) return false;
  layer->checked[page] = true;
  return true;
}

void tables_add(Tables *t, Header *header, bool plain, int scores) {
  int seeds = t->count++;
  *header = (Header){{0}, t->rules, 0, seeds, t->total, scores, plain, t->shape};
  memcpy(header->magic, MAGIC, sizeof MAGIC);
  uint64_t entries = tables_entries(t, seeds), exact = plain ? entries : 0;
  for (uint64_t i = 0; i < entries && !plain; i++) {
    TableEntry entry = layer_entry(header, (int64_t)i);
    exact +=
        t->shape.by_score ? entry.low == entry.high : sign_of(entry.low) == sign_of(entry.high);
  }
  header->exact = exact;
  Layer *layer = &t->layers[seeds];
  *layer = (Layer){header, tables_layer_bytes(t, seeds, plain), NULL};
  for (size_t page = 0; page < pages_in(layer->bytes); page++)
    checksums(layer)[page] = page_sum(layer, page);
}

static bool fits_board(const Tables *t, const Shape *shape) {
  int width = t->board->size - t->board->counters_at - !!shape->timed;
  return shape->timed == (shape->timed && t->quiet) && shape->kinds > 0 &&
         shape->kinds <= MAX_DETAILS / (width ? width : 1);
}

static Mapping admit(Tables *t, const Layer *layer) {
  const Header *header = layer->header;
  if (memcmp(header->magic, MAGIC, sizeof MAGIC - 1) != 0) return MAP_DAMAGED;
  if (memcmp(header->magic, MAGIC, sizeof MAGIC) != 0) return MAP_FOREIGN;
  if (layer->bytes % 8 || !is_sound(layer, 0) || !fits_board(t, &header->shape)) return MAP_DAMAGED;
  if (header->rules != t->rules || header->seeds != t->count ||
      (header->scores != SCORES_UNSEEN && header->total != t->total) ||
      (t->count && memcmp(&header->shape, &t->shape, sizeof t->shape) != 0))
    return MAP_FOREIGN;
  t->shape = header->shape;
  return layer->bytes == tables_layer_bytes(t, t->count, header->plain) ? MAPPED : MAP_DAMAGED;
}

Mapping tables_map(Tables *t, const char *path) {
  int file = t->count <= MAX_RANKED_SEEDS ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
  if (file < 0) return MAP_ABSENT;
  struct stat info;
  size_t bytes = fstat(file, &info) == 0 ? (size_t)info.st_size : 0;
  void *memory =
      bytes > sizeof(Header) ? mmap(NULL, bytes, PROT_READ, MAP_SHARED, file, 0) : MAP_FAILED;
  close(file);
  if (memory == MAP_FAILED) return bytes > sizeof(Header) ? MAP_ABSENT : MAP_DAMAGED;
  Layer layer = {memory, bytes, calloc(pages_in(bytes), sizeof(atomic_bool))};
  Mapping mapping = layer.checked ? admit(t, &layer) : MAP_ABSENT;
  if (mapping == MAPPED) {
    t->layers[t->count++] = layer;
  } else {
    munmap(memory, bytes);
    free(layer.checked);
  }
  return mapping;
}

void tables_begin_shape(Tables *t, bool by_score, bool timed) {
  t->shape = (Shape){.by_score = by_score, .timed = timed, .kinds = 1};
  memcpy(t->shape.details, t->blank + timed, (size_t)(MAX_COUNTERS - timed) * sizeof(Cell));
}

void tables_keep(Tables *t, int count) {
  while (t->count > count) {
    Layer *layer = &t->layers[--t->count];
    if (layer->checked) munmap(layer->header, layer->bytes);
    free(layer->checked ? (void *)layer->checked : layer->header);
  }
}

void tables_verify(Tables *t) {
  for (int seeds = 0; seeds < t->count; seeds++)
    for (size_t page = 0; seeds < t->count && page < pages_in(t->layers[seeds].bytes); page++) {
      if (is_sound(&t->layers[seeds], page)) continue;
      t->damaged = seeds + 1;
      tables_keep(t, seeds);
    }
}

static bool read_entry(Tables *t, int seeds, const Cell *at, TableEntry *entry) {
  const Layer *layer = &t->layers[seeds];
  int64_t index = tables_index(t, at);
  if (index < 0) return false;
  ptrdiff_t offset = (const char *)layer_address(layer->header, index) - (char *)layer->header;
  if (!is_sound(layer, (size_t)offset / PAGE)) {
    t->damaged = seeds + 1;
    return false;
  }
  *entry = layer_entry(layer->header, index);
  return true;
}

/* Each move of the play that forces a bound leads to a better bound, or to the same in fewer moves.
 * So that play meets no earlier position, unless one of those stood better than this one does. */
static void avoid_past(Tables *t, int seeds, const Trail *trail, TableEntry now, bool safe[2]) {
  for (const Trail *past = trail->before; past && (safe[SOUTH] || safe[NORTH]);
       past = past->before) {
    if (position_has_scored(t->board, past->at, trail->at)) break;
    TableEntry then;
    bool known = read_entry(t, seeds, past->at, &then);
    safe[SOUTH] &=
        known && (then.low != now.low ? then.low < now.low : then.low_moves >= now.low_moves);
    safe[NORTH] &=
        known && (then.high != now.high ? then.high > now.high : then.high_moves >= now.high_moves);
  }
}

bool tables_probe(Tables *t, const Trail *trail, Verdict *verdict) {
  const Board *b = t->board;
  const Cell *at = trail->at;
  int seeds = 0;
  for (int hole = 0; hole < b->holes; hole++) seeds += at[hole];
  if (seeds >= t->count) return false;
  const Header *layer = t->layers[seeds].header;
  int scored = at[board_store(b, SOUTH)] + at[board_store(b, NORTH)];
  TableEntry entry;
  bool is_decided = abs(position_margin(b, at, SOUTH)) > seeds;
  if (layer->scores != SCORES_UNSEEN &&
      (seeds + scored != t->total || (is_decided && !t->shape.plays_on)))
    return false;
  if (!read_entry(t, seeds, at, &entry)) return false;

  bool safe[2] = {true, true};
  if (t->shape.timed) {
    safe[SOUTH] = entry.low_moves <= t->quiet - at[b->counters_at];
    safe[NORTH] = entry.high_moves <= t->quiet - at[b->counters_at];
  } else if (b->repeats && (entry.low_moves > 1 || entry.high_moves > 1)) {
    avoid_past(t, seeds, trail, entry, safe);
    safe[SOUTH] |= entry.low_moves <= 1;
    safe[NORTH] |= entry.high_moves <= 1;
  }
  int range = t->shape.by_score ? seeds : TABLE_UNKNOWN;
  int lead = t->shape.by_score ? position_margin(b, at, SOUTH) : 0;
  entry.low = (int16_t)(lead + (safe[SOUTH] ? entry.low : -range));
  entry.high = (int16_t)(lead + (safe[NORTH] ? entry.high : range));
  *verdict = (Verdict){entry, sign_of(entry.low), sign_of(entry.high),
                       t->shape.by_score && layer->scores != SCORES_STOP, 0};
  /* The distances were worked out with the whole quiet limit ahead. */
  if (!t->shape.by_score && !(t->shape.timed && at[b->counters_at]))
    verdict->ends_in = entry.low > 0    ? TABLE_WIN - entry.low
                       : entry.high < 0 ? TABLE_WIN + entry.high
                                        : 0;
  return true;
}

/* A bound as its owner sees it; then how soon it comes; then what might be hoped for. */
static int64_t promise(TableEntry entry, int side, bool has_scored) {
  int sure = side == SOUTH ? entry.low : -entry.high,
      hoped = side == SOUTH ? entry.high : -entry.low;
  int moves = has_scored ? 0 : 1 + (side == SOUTH ? entry.low_moves : entry.high_moves);
  return sure * ((int64_t)1 << 40) - moves * ((int64_t)1 << 20) + hoped;
}

Status tables_choose(Tables *t, Context *context, const Trail *trail, const Verdict *verdict,
                     int *choice) {
  const Board *b = t->board;
  int side = trail->at[b->side_at], sign = side == SOUTH ? 1 : -1;
  int owed = side == SOUTH ? verdict->entry.low : -verdict->entry.high;
  int64_t best = INT64_MIN;
  MoveSet offered;
  *choice = NO_MOVE;
  if (context->rules->offers(context, trail->at, &offered) == FAILED) return FAILED;
  for (int move, legal = 0; (move = moveset_pop(b, &offered)) != NO_MOVE || !legal;) {
    Cell at[MAX_SIZE];
    Verdict next;
    if (move == NO_MOVE) move = move_pass(b);
    Status status = rules_step(context, trail, at, move);
    if (status == FAILED) return FAILED;
    if (status_illegal(status)) continue;
    legal++;
    if (at[b->result_at]) {
      int16_t value = (int16_t)(verdict->margins ? position_margin(b, at, SOUTH)
                                                 : TABLE_WIN * position_outcome(b, at, SOUTH));
      next.entry = (TableEntry){value, value, 0, 0};
    } else if (!tables_probe(t, &(Trail){at, trail}, &next)) {
      continue;
    }
    int sure = sign * (side == SOUTH ? next.entry.low : next.entry.high);
    bool has_scored = position_has_scored(b, trail->at, at);
    int64_t worth = promise(next.entry, side, has_scored);
    if (worth <= best || (verdict->margins ? sure < owed : sign_of(sure) < sign_of(owed))) continue;
    best = worth;
    *choice = move;
  }
  return FINE;
}
