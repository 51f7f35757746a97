/* What can cut work short: a request from outside, a deadline, or a failure on another thread. */
#ifndef SOWER_WATCH_H
#define SOWER_WATCH_H

#include <stdatomic.h>
#include <stdbool.h>

/* A signal handler may set the flags. */
typedef struct Requests {
  atomic_bool stop;  /* give up */
  atomic_bool hurry; /* answer with what is known so far */
  double skipped;    /* seconds to leave off the clock: those spent stopped in the debugger */
} Requests;

typedef struct Watch {
  Requests *requests;
  double deadline;              /* on watch_now's clock; 0 for none */
  const atomic_bool *abandoned; /* in a crew */
} Watch;

/* Seconds on a steady clock. */
double watch_now(const Watch *watch);
/* Whether work should be given up. */
bool watch_expired(const Watch *watch);
/* Whether a search that may last `until` then, or for ever if that is 0, should answer now. */
bool watch_due(const Watch *watch, double until);

#endif
