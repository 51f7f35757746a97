#include "rules/watch.h"

#include <time.h>

double watch_now(const Watch *watch) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9 - watch->requests->skipped;
}

bool watch_expired(const Watch *watch) {
  return watch->requests->stop || (watch->abandoned && *watch->abandoned) ||
         (watch->deadline != 0 && watch_now(watch) > watch->deadline);
}

bool watch_due(const Watch *watch, double until) {
  return watch->requests->hurry || (until != 0 && watch_now(watch) > until);
}
