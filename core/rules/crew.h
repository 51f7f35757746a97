/* Threads that share one ruleset. Each has a Context of its own, and runs only C. The thread that
 * started them owns the Lua state, and runs their errands while it waits. */
#ifndef SOWER_CREW_H
#define SOWER_CREW_H

#include "rules/rules.h"

enum { MAX_THREADS = 256 };

/* Calls `work` on up to `threads` threads, whose members count from 0, and waits for them. The
 * system may grant fewer, so members must share the work out among themselves. If one returns
 * FAILED, the watch of the others expires. A crew of one is just the caller. */
typedef Status Work(Context *, void *data, int member);
Status crew_run(Context *owner, int threads, Work *work, void *data);

/* Calls `errand` on the owner's thread and with its Context, and waits for the result. */
typedef Status Errand(Context *owner, void *data);
Status crew_ask(Context *context, Errand *errand, void *data);

#endif
