#include "os/control.h"

#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

static const char watch_key = 0;
static Control *volatile listener; /* a signal handler takes no argument */

static int control_close(lua_State *L) {
  if (listener == lua_touserdata(L, 1)) listener = NULL;
  return 0;
}

const Watch *watch_of(lua_State *L) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &watch_key);
  const Watch *watch = lua_touserdata(L, -1);
  lua_pop(L, 1);
  return watch;
}

void watch_lend(lua_State *sandbox, const Watch *watch) {
  lua_pushlightuserdata(sandbox, (void *)watch);
  lua_rawsetp(sandbox, LUA_REGISTRYINDEX, &watch_key);
}

Control *control_of(lua_State *L) {
  Control *control = (Control *)watch_of(L);
  if (control) return control;
  control = lua_newuserdatauv(L, sizeof *control, 0);
  *control = (Control){.watch.requests = &control->requests};
  lua_newtable(L);
  lua_pushcfunction(L, control_close);
  lua_setfield(L, -2, "__gc");
  lua_setmetatable(L, -2);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &watch_key);
  return control;
}

static void on_signal(int signal_number) {
  Control *control = listener;
  lua_State *L = control ? control->running : NULL;
  if (control && signal_number == SIGURG) control->requests.hurry = true;
  /* NOLINTNEXTLINE(bugprone-signal-handler): Lua's manual allows these calls */
  if (L && !lua_gethookmask(L)) lua_sethook(L, control->hook, LUA_MASKCOUNT, TICK);
}

static bool listen_for(Control *control, int signal_number) {
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal_number);
  listener = control;
  return sigaction(signal_number, &action, NULL) == 0 && sigprocmask(SIG_UNBLOCK, &only, NULL) == 0;
}

void control_use_timer(Control *control, bool wanted) {
  struct timeval period = {.tv_usec = wanted ? 10000 : 0};
  control->timer_is_on =
      listen_for(control, SIGVTALRM) &&
      setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL) == 0 && wanted;
}

void control_hear_hurry(Control *control) { listen_for(control, SIGURG); }
