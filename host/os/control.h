/* How the world outside reaches work in progress. Each trusted Lua state has one Control, which
 * its sandboxes share. */
#ifndef SOWER_CONTROL_H
#define SOWER_CONTROL_H

#include <lua.h>

#include "rules/watch.h"

typedef struct Control {
  Watch watch; /* of the trusted state, which has no deadline */
  Requests requests;
  /* While the timer is on, each tick gives `running` this count hook, unless it has a hook. */
  bool timer_is_on;
  lua_State *volatile running;
  lua_Hook hook;
} Control;

enum { TICK = 1000 }; /* instructions between calls of a count hook */

/* For a trusted state. The first call makes the Control, and so can raise. */
Control *control_of(lua_State *L);

/* The watch over whatever this state, trusted or a sandbox, is doing now. */
const Watch *watch_of(lua_State *L);
void watch_lend(lua_State *sandbox, const Watch *watch);

/* Takes the process's ITIMER_VIRTUAL, which makes rules faster. A library must not take it from
 * its host, so it is off to begin with. fork stops the timer, and exec does not. */
void control_use_timer(Control *control, bool wanted);

/* From now on SIGURG, which a process otherwise ignores, asks it to hurry. */
void control_hear_hurry(Control *control);

#endif
