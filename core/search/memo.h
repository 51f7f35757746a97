/* The solver's memory of positions. It stores whole keys, never hashes, so two positions are never
 * mistaken for each other. Threads share it without waiting: a reader that meets a record being
 * written finds nothing, and a second writer gives up. */
#ifndef SOWER_MEMO_H
#define SOWER_MEMO_H

#include <stdatomic.h>

#include "board/hash.h"

enum { MEMO_WAYS = 4, MEMO_WORKS = 64 };

/* A record is this word and then the key's. */
typedef union Note {
  struct {
    int16_t low, high;
    uint32_t move : 12;    /* one more than the move that reached `low` */
    uint32_t work : 6;     /* the bits in the count of nodes that it took; 0 in an empty record */
    uint32_t version : 14; /* odd while the record is being written */
  };
  uint64_t bits;
} Note;

typedef _Atomic uint64_t Word;
#define WORD(word) atomic_load_explicit(&(word), memory_order_acquire)
#define SET_WORD(word, value) atomic_store_explicit(&(word), value, memory_order_release)

typedef struct Memo {
  Word *records;
  uint64_t buckets; /* at most 2^32 */
  int key_words;
} Memo;

INLINE uint64_t memo_hash(const Memo *memo, const uint64_t *key) {
  uint64_t hash = hash_mix(key[0]);
  for (int i = 1; i < memo->key_words; i++) hash = hash_mix(hash ^ key[i]);
  return hash;
}

INLINE Word *memo_bucket(const Memo *memo, uint64_t hash) {
  return memo->records +
         ((hash >> 32) * memo->buckets >> 32) * MEMO_WAYS * (uint64_t)(1 + memo->key_words);
}

/* The key's record and its note, or NULL. */
INLINE Word *memo_find(const Memo *memo, Word *record, const uint64_t *key, Note *note) {
  for (int way = 0; way < MEMO_WAYS; way++, record += 1 + memo->key_words) {
    if (WORD(record[1]) != key[0]) continue;
    Note found = {.bits = WORD(record[0])};
    int same = 0;
    while (same < memo->key_words && WORD(record[1 + same]) == key[same]) same++;
    if (same < memo->key_words || !found.work || found.version % 2 || WORD(record[0]) != found.bits)
      continue;
    *note = found;
    return record;
  }
  return NULL;
}

/* Adds to what is known of a key. If it is new, the cheapest record of its bucket makes way. */
INLINE void memo_store(const Memo *memo, Word *bucket, const uint64_t *key, Note note) {
  Note old;
  Word *record = memo_find(memo, bucket, key, &old);
  if (record) {
    if (old.low >= note.low) note.low = old.low, note.move = old.move;
    if (old.high < note.high) note.high = old.high;
    if (old.work > note.work) note.work = old.work;
  } else {
    for (int way = 0; way < MEMO_WAYS; way++, bucket += 1 + memo->key_words) {
      Note other = {.bits = WORD(*bucket)};
      if (!record || other.work < old.work) record = bucket, old = other;
    }
  }
  Note locked = old;
  locked.version |= 1;
  if (old.version % 2 || !atomic_compare_exchange_strong(record, &old.bits, locked.bits)) return;
  for (int i = 0; i < memo->key_words; i++) SET_WORD(record[1 + i], key[i]);
  note.version = (locked.version + 1u) & 0x3FFF;
  SET_WORD(*record, note.bits);
}

/* Copies the records that took most work into `out`, and returns how many: at most `room`. */
static inline size_t memo_digest(const Memo *memo, uint64_t *out, size_t room) {
  size_t width = 1 + (size_t)memo->key_words, counts[MEMO_WORKS] = {0}, count = 0;
  Word *end = memo->records + memo->buckets * MEMO_WAYS * width;
  for (Word *record = memo->records; record < end; record += width)
    counts[(Note){.bits = WORD(*record)}.work]++;
  int least = MEMO_WORKS;
  while (least > 1 && count + counts[least - 1] <= room) count += counts[--least];
  count = 0;
  for (Word *record = memo->records; record < end && count < room; record += width) {
    Note note = {.bits = WORD(*record)};
    if (note.work < least || note.version % 2) continue;
    for (size_t i = 0; i < width; i++) out[count * width + i] = i ? WORD(record[i]) : note.bits;
    count += WORD(*record) == note.bits;
  }
  return count;
}

#endif
