/* What can cut long work short: Ctrl-C, and a deadline. There is one of each for the process. */
#ifndef SOWER_WATCH_H
#define SOWER_WATCH_H

#include <signal.h>
#include <stdbool.h>

extern volatile sig_atomic_t watch_interrupted;
extern double watch_deadline; /* on watch_now's clock; 0 for none */

/* Seconds on a steady clock, which leaves out the time given to watch_skip. */
double watch_now(void);
/* Takes `seconds` off the clock, for time spent stopped in the debugger. */
void watch_skip(double seconds);
/* Whether work should stop. */
bool watch_expired(void);

#endif
