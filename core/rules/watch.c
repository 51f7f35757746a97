#include "rules/watch.h"

#include <time.h>

volatile sig_atomic_t watch_interrupted;
double watch_deadline;
static double skipped;

double watch_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9 - skipped;
}

void watch_skip(double seconds) { skipped += seconds; }

bool watch_expired(void) {
  return watch_interrupted || (watch_deadline != 0 && watch_now() > watch_deadline);
}
