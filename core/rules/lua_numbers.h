/* Lua's values and arithmetic, for generated C. Each result is the interpreter's, bit for bit. */
#ifndef SOWER_LUA_NUMBERS_H
#define SOWER_LUA_NUMBERS_H

#include "board/board.h"

enum { NIL, BOOL, INT, FLOAT, STRING, OBJECT };

/* The C compiler removes nearly every tag, and any field that is not read. `n` is 0 for nil, and a
 * string's hash. An integer is in `f` too, so a number of either kind is a float with no test. */
typedef struct Value {
  int tag;
  int64_t n;
  double f;
} Value;

#define NOTHING ((Value){NIL})
#if HAS_FLOATS
#define VALUE(tag, n) ((Value){tag, n, (double)(n)})
#else
#define VALUE(tag, n) ((Value){tag, n})
#endif

INLINE bool is_number(int tag) { return tag == INT || tag == FLOAT; }

INLINE int64_t int_add(int64_t a, int64_t b) { return (int64_t)((uint64_t)a + (uint64_t)b); }
INLINE int64_t int_sub(int64_t a, int64_t b) { return (int64_t)((uint64_t)a - (uint64_t)b); }
INLINE int64_t int_mul(int64_t a, int64_t b) { return (int64_t)((uint64_t)a * (uint64_t)b); }
INLINE int64_t int_and(int64_t a, int64_t b) { return a & b; }
INLINE int64_t int_or(int64_t a, int64_t b) { return a | b; }
INLINE int64_t int_xor(int64_t a, int64_t b) { return a ^ b; }
INLINE int64_t int_min(int64_t a, int64_t b) { return a < b ? a : b; }
INLINE int64_t int_max(int64_t a, int64_t b) { return a > b ? a : b; }
INLINE int64_t int_abs(int64_t a) { return a < 0 ? int_sub(0, a) : a; }

INLINE int64_t int_idiv(int64_t a, int64_t b) {
  return b == -1 ? int_sub(0, a) : a / b - (a % b != 0 && (a ^ b) < 0);
}
INLINE int64_t int_mod(int64_t a, int64_t b) {
  return b == -1 ? 0 : a % b + (a % b != 0 && (a ^ b) < 0 ? b : 0);
}
INLINE int64_t int_shl(int64_t a, int64_t by) {
  if (by <= -64 || by >= 64) return 0;
  return (int64_t)(by < 0 ? (uint64_t)a >> -by : (uint64_t)a << by);
}
INLINE int64_t int_shr(int64_t a, int64_t by) { return int_shl(a, int_sub(0, by)); }

/* How many rounds of a numeric loop follow the first. */
INLINE int64_t int_rounds(int64_t from, int64_t limit, int64_t by) {
  return (int64_t)(by > 0 ? (uint64_t)int_sub(limit, from) / (uint64_t)by
                          : (uint64_t)int_sub(from, limit) / (uint64_t)int_sub(0, by));
}

#if HAS_FLOATS
#include <float.h>
#include <math.h>
_Static_assert(FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 16, "floats would not round as in Lua");

/* The C compiler would work some calls out by itself, and may round unlike the library. */
#define LIBRARY(function) ((__typeof__(function) *volatile){function})

INLINE double float_add(double a, double b) { return a + b; }
INLINE double float_sub(double a, double b) { return a - b; }
INLINE double float_mul(double a, double b) { return a * b; }
INLINE double float_div(double a, double b) { return a / b; }
INLINE double float_idiv(double a, double b) { return floor(a / b); }
INLINE double float_pow(double a, double b) { return b == 2 ? a * a : LIBRARY(pow)(a, b); }
INLINE double float_mod(double a, double b) {
  double rest = fmod(a, b);
  return (rest > 0 ? b < 0 : rest < 0 && b > 0) ? rest + b : rest;
}
INLINE double float_log(double x, double base) {
  if (base == 2 || base == 10) return base == 2 ? LIBRARY(log2)(x) : LIBRARY(log10)(x);
  return LIBRARY(log)(x) / LIBRARY(log)(base);
}

/* A float that is whole becomes an integer, if there is one so large. */
INLINE Value whole_if_fits(double f) {
  return f >= -0x1p63 && f < 0x1p63 ? VALUE(INT, (int64_t)f) : (Value){FLOAT, 0, f};
}
INLINE Value number_floor(Value a) { return a.tag == INT ? a : whole_if_fits(floor(a.f)); }
INLINE Value number_ceil(Value a) { return a.tag == INT ? a : whole_if_fits(ceil(a.f)); }
INLINE Value number_trunc(Value a) { return a.tag == INT ? a : whole_if_fits(trunc(a.f)); }
INLINE Value number_as_key(Value a) {
  return a.tag == FLOAT && a.f == floor(a.f) ? whole_if_fits(a.f) : a;
}

/* Integers beyond 2^53 may differ from a number that has the same `f`. */
INLINE bool is_exact(Value a) {
  return a.tag == FLOAT || (uint64_t)a.n + (UINT64_C(1) << 53) <= UINT64_C(1) << 54;
}
INLINE bool is_tied(Value a, Value b) {
  return UNLIKELY(!(is_exact(a) && is_exact(b)) && a.f == b.f);
}
INLINE int break_tie(Value a, Value b) {
  a = number_floor(a), b = number_floor(b);
  return a.tag != b.tag ? (a.tag == FLOAT) - (b.tag == FLOAT) : (a.n > b.n) - (a.n < b.n);
}
INLINE bool number_lt(Value a, Value b) { return is_tied(a, b) ? break_tie(a, b) < 0 : a.f < b.f; }
INLINE bool number_le(Value a, Value b) {
  return is_tied(a, b) ? break_tie(a, b) <= 0 : a.f <= b.f;
}
INLINE bool value_equal(Value a, Value b) {
  if (!is_number(a.tag) || !is_number(b.tag)) return a.tag == b.tag && a.n == b.n;
  return is_tied(a, b) ? break_tie(a, b) == 0 : a.f == b.f;
}
INLINE Value number_min(Value a, Value b) { return number_lt(b, a) ? b : a; }
INLINE Value number_max(Value a, Value b) { return number_lt(a, b) ? b : a; }

/* A numeric loop runs on integers if its start and its step are integers, whatever its limit. Each
 * of these returns whether there is a round to come. */
INLINE bool loop_begin(Value *at, Value *limit, Value *by) {
  bool rises = by->f > 0;
  if (at->tag != INT || by->tag != INT) {
    at->tag = limit->tag = by->tag = FLOAT;
    return !(rises ? limit->f < at->f : at->f < limit->f);
  }
  Value last = rises ? number_floor(*limit) : number_ceil(*limit);
  if (last.tag == FLOAT && rises != (last.f > 0)) return false;
  if (last.tag == FLOAT) last.n = rises ? INT64_MAX : INT64_MIN;
  *limit = VALUE(INT, int_rounds(at->n, last.n, by->n));
  return rises ? at->n <= last.n : at->n >= last.n;
}

INLINE bool loop_next(Value *at, Value *limit, const Value *by) {
  if (at->tag == INT) {
    *at = VALUE(INT, int_add(at->n, by->n));
    limit->n = int_sub(limit->n, 1);
    return limit->n != -1;
  }
  at->f += by->f;
  return by->f > 0 ? at->f <= limit->f : limit->f <= at->f;
}
#endif

#endif
