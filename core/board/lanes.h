/* Sixteen cells at once. The C compiler maps these to whatever the processor has; the
 * reductions that it cannot find by itself have an x86 form beside the portable one. */
#ifndef SOWER_LANES_H
#define SOWER_LANES_H

#include "board/board.h"

typedef Cell Lanes __attribute__((vector_size(LANES * sizeof(Cell)), aligned(2), may_alias));
#define LANES_AT(cells, i) (((Lanes *)(cells))[i])
#define TABLE_LANES(b, row, i) (((const Lanes *)board_table(b, row))[i])

#if defined(__SSE4_1__) && !defined(SOWER_PORTABLE)
typedef short Half __attribute__((vector_size(16)));
typedef union Halves {
  Lanes whole;
  Half half[2];
} Halves;

/* One bit for each lane that a comparison found true. */
INLINE unsigned lanes_bits(Lanes truth) {
  Halves h = {truth};
  return (unsigned)__builtin_ia32_pmovmskb128(__builtin_ia32_packsswb128(h.half[0], h.half[1]));
}

INLINE bool lanes_any(Lanes counts) {
#ifdef __AVX__
  typedef long long Words __attribute__((vector_size(sizeof(Lanes))));
  return !__builtin_ia32_ptestz256((Words)counts, (Words)counts);
#else
  return lanes_bits(counts != 0);
#endif
}

INLINE int lanes_max(Lanes counts) {
  Halves h = {~counts};
  typedef int Ints __attribute__((vector_size(sizeof(Half))));
  uint16_t one = (uint16_t)((Ints)__builtin_ia32_phminposuw128(h.half[0]))[0];
  uint16_t other = (uint16_t)((Ints)__builtin_ia32_phminposuw128(h.half[1]))[0];
  return UINT16_MAX - (one < other ? one : other);
}
#else
INLINE unsigned lanes_bits(Lanes truth) {
  unsigned bits = 0;
  for (int i = 0; i < LANES; i++) bits |= (unsigned)(truth[i] & 1) << i;
  return bits;
}

INLINE bool lanes_any(Lanes counts) { return lanes_bits(counts != 0); }

INLINE int lanes_max(Lanes counts) {
  Cell most = 0;
  for (int i = 0; i < LANES; i++)
    if (counts[i] > most) most = counts[i];
  return most;
}
#endif

/* Counts add up to MAX_SEEDS at most, so four of them can share a word without carries. */
INLINE int lanes_sum(Lanes counts) {
  typedef uint64_t Words __attribute__((vector_size(sizeof(Lanes) / 2)));
  union {
    Lanes whole;
    Words half[2];
  } both = {counts};
  Words words = both.half[0] + both.half[1];
  uint64_t spread = (uint64_t)opaque(0x0001000100010001); /* shifts and adds would be slower */
  return (int)((words[0] + words[1]) * spread >> 48);
}

/* True in the lanes of vector `i` that are holes of a list, such as a side's. */
INLINE Lanes lanes_of_side(const Board *b, int list, int i) {
  return TABLE_LANES(b, TABLE_LISTED + list, i);
}

#endif
