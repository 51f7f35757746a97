/* Hashing and random numbers. Both are the same on every machine of one byte order. */
#ifndef SOWER_HASH_H
#define SOWER_HASH_H

#include "board/board.h"

/* The finalizer of SplitMix64; it maps different words to different words. */
INLINE uint64_t hash_mix(uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9u;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EBu;
  return x ^ (x >> 31);
}

/* FNV-1a, mixed. */
INLINE uint64_t hash_text(const char *text, size_t length) {
  uint64_t hash = 0xCBF29CE484222325u;
  for (size_t i = 0; i < length; i++) hash = (hash ^ (unsigned char)text[i]) * 0x100000001B3u;
  return hash_mix(hash);
}

INLINE uint64_t hash_position(const Board *b, const Cell *at) {
  uint64_t hash = 0;
  for (int i = 0; i < b->size; i += 4) {
    uint64_t word;
    memcpy(&word, at + i, sizeof word);
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    hash ^= hash >> 29;
  }
  return hash_mix(hash);
}

typedef struct Random {
  uint64_t state;
} Random;

/* Stream `index` of `seed`: each game has its own, so any share of a run can be played alone. */
INLINE Random random_stream(uint64_t seed, uint64_t index) {
  return (Random){hash_mix(hash_mix(seed) + index)};
}

/* From 0 to n - 1, by the high bits of Knuth's linear congruential generator. */
INLINE int random_below(Random *random, int n) {
  random->state = random->state * 6364136223846793005u + 1442695040888963407u;
  return (int)(((random->state >> 32) * (uint64_t)n) >> 32);
}

#endif
