/* Readline, and Ctrl-C. The signal handler only sets a flag and a hook, as lua.c does. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#if RL_READLINE_VERSION < 0x0700
#error "Sower needs GNU Readline 7 or later, not libedit. On a Mac: brew install readline"
#endif

#include "os/control.h"
#include "os/lua_tools.h"
#include "os/modules.h"
#include "os/problem.h"

/* Signal handlers and readline's callbacks take no argument, so these cannot be passed. */
static lua_State *guarded; /* the thread inside terminal.guard, if any */
static lua_State *reading; /* the thread inside terminal.read */
static Requests *requests;
static char *line;        /* owned here, so that an error while copying it leaks nothing */
static bool line_is_open; /* readline has the terminal, and the prompt is showing */
static char *unfinished;  /* what had been typed when the line was set aside, and */
static int cursor;        /* where the cursor was in it */
static volatile sig_atomic_t resized, suspended;

/* Raises at every instruction until the guard is left, so no pcall can swallow Ctrl-C. */
static void stop_hook(lua_State *L, lua_Debug *ar) {
  (void)ar;
  if (!requests->stop) return;
  problem_push(L, "interrupted", "interrupted");
  problem_raise(L);
}

static void on_interrupt(int signal_number) {
  (void)signal_number;
  requests->stop = true;
  /* NOLINTNEXTLINE(bugprone-signal-handler): Lua's manual allows this one call */
  if (guarded && !reading) lua_sethook(guarded, stop_hook, LUA_MASKCOUNT, 1);
}

static void on_resize(int signal_number) { resized = signal_number; }
static void on_suspend(int signal_number) { suspended = signal_number; }

static void handle(int signal_number, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler};
  sigaction(signal_number, &action, NULL);
}

/* guard(f, ...): as pcall, and Ctrl-C makes it return false, "interrupted". */
static int terminal_guard(lua_State *L) {
  lua_State *outer = guarded;
  luaL_checkany(L, 1);
  handle(SIGINT, on_interrupt);
  guarded = L;
  int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
  guarded = outer;
  bool interrupted = atomic_exchange(&requests->stop, false);
  if (lua_gethook(L) == stop_hook) lua_sethook(L, NULL, 0, 0);
  luaL_checkstack(L, 2, NULL);
  lua_pushboolean(L, status == LUA_OK);
  lua_insert(L, 1);
  if (status != LUA_OK && interrupted) {
    lua_settop(L, 1);
    problem_push(L, "interrupted", "interrupted");
    problem_keep(L);
  }
  return lua_gettop(L);
}

static int ask_for_matches(lua_State *L) {
  lua_pushlstring(L, rl_line_buffer, (size_t)lua_tointeger(L, 2));
  lua_pushstring(L, lua_touserdata(L, 3));
  lua_remove(L, 2);
  lua_remove(L, 2);
  lua_call(L, 2, 1);
  luaL_checktype(L, -1, LUA_TTABLE);
  return 1;
}

/* The matches are the table on top of the reading thread. */
static char *next_match(const char *word, int index) {
  (void)word;
  bool found = lua_rawgeti(reading, -1, index + 1) == LUA_TSTRING;
  char *match = found ? strdup(lua_tostring(reading, -1)) : NULL;
  lua_pop(reading, 1);
  return match;
}

static char **complete(const char *word, int start, int end) {
  (void)end;
  rl_attempted_completion_over = 1;
  lua_pushcfunction(reading, ask_for_matches);
  lua_pushvalue(reading, 2);
  lua_pushinteger(reading, start);
  lua_pushlightuserdata(reading, (void *)word);
  char **matches =
      lua_pcall(reading, 3, 1, 0) == LUA_OK ? rl_completion_matches(word, next_match) : NULL;
  lua_pop(reading, 1);
  if (matches && matches[0][0] && strchr("/.:=(", matches[0][strlen(matches[0]) - 1]))
    rl_completion_suppress_append = 1;
  return matches;
}

static void close_line(char *text) {
  line = text;
  line_is_open = false;
  rl_callback_handler_remove();
  handle(SIGWINCH, SIG_DFL);
  handle(SIGTSTP, SIG_DFL);
}

static void open_line(const char *prompt) {
  rl_readline_name = "sower";
  rl_catch_signals = rl_catch_sigwinch = 0;
  rl_attempted_completion_function = complete;
  rl_completer_word_break_characters = (char *)" \t\n";
  free(line);
  line = NULL;
  line_is_open = true;
  handle(SIGWINCH, on_resize);
  handle(SIGTSTP, on_suspend);
#ifdef RL_STATE_EOF /* from readline 8.2, which would add a blank line after every one since \
                       Ctrl-D */
  RL_UNSETSTATE(RL_STATE_EOF);
  rl_eof_found = 0;
#endif
  rl_callback_handler_install(prompt, close_line);
  rl_reset_screen_size(); /* it may have changed since the last line */
  if (!unfinished) return;
  rl_replace_line(unfinished, 1);
  rl_point = cursor;
  rl_redisplay();
  free(unfinished);
  unfinished = NULL;
}

/* Ctrl-Z: the shell gets the terminal as it left it, and after `fg` the line is drawn again. */
static void suspend(const sigset_t *usual) {
  sigset_t blocked;
  rl_cleanup_after_signal();
  handle(SIGTSTP, SIG_DFL);
  sigprocmask(SIG_SETMASK, usual, &blocked);
  raise(SIGTSTP);
  sigprocmask(SIG_SETMASK, &blocked, NULL);
  handle(SIGTSTP, on_suspend);
  rl_reset_after_signal();
  rl_reset_screen_size();
  rl_forced_update_display();
}

/* read(prompt, complete, fd, milliseconds): a line; nil at the end of input; false after Ctrl-C.
 * complete(before, word) returns the words that Tab can put there. Given `fd`, it returns true once
 * that can be read or the time is up; the line then stays open, and the next call goes on with it.
 */
static int terminal_read(lua_State *L) {
  const char *prompt = luaL_checkstring(L, 1);
  luaL_checktype(L, 2, LUA_TFUNCTION);
  int other = lua_isnoneornil(L, 3) ? STDIN_FILENO : check_int(L, 3, 1, FD_SETSIZE - 1);
  long patience = other ? check_int(L, 4, 0, INT_MAX) : 0;
  struct timespec limit = {patience / 1000, patience % 1000 * 1000000};
  luaL_argcheck(L, !reading, 1, "already reading");
  setlocale(LC_CTYPE, ""); /* for readline alone: Lua's patterns must not depend on it */
  reading = L;

  /* Signals wait until pselect, so that none slips in between the test and the wait. */
  sigset_t blocked, usual;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGINT);
  sigaddset(&blocked, SIGWINCH);
  sigaddset(&blocked, SIGTSTP);
  sigprocmask(SIG_BLOCK, &blocked, &usual);
  if (!line_is_open) open_line(prompt);
  for (bool woken = false; line_is_open && !requests->stop && !woken;) {
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    FD_SET(other, &input);
    int ready = pselect(other + 1, &input, NULL, NULL, other ? &limit : NULL, &usual);
    if (ready > 0 && FD_ISSET(STDIN_FILENO, &input))
      rl_callback_read_char();
    else if (ready >= 0)
      woken = true;
    else if (errno != EINTR)
      close_line(NULL);
    if (resized) rl_resize_terminal();
    if (suspended) suspend(&usual);
    resized = suspended = 0;
  }
  bool interrupted = line_is_open && requests->stop;
  if (interrupted) {
    rl_callback_sigcleanup();
    rl_point = rl_end;
    rl_redisplay();
    fputs("^C\n", stdout);
    rl_replace_line("", 1);
    close_line(NULL);
  }
  requests->stop = false;
  reading = NULL;
  sigprocmask(SIG_SETMASK, &usual, NULL);
  setlocale(LC_CTYPE, "C");
  if (interrupted || line_is_open)
    lua_pushboolean(L, line_is_open);
  else
    lua_pushstring(L, line);
  return 1;
}

/* set_aside(): takes an open line off the screen. The next `read` starts with what it held. */
static int terminal_set_aside(lua_State *L) {
  (void)L;
  if (!line_is_open) return 0;
  setlocale(LC_CTYPE, "");
  rl_callback_sigcleanup();
  unfinished = strdup(rl_line_buffer);
  cursor = rl_point;
  rl_clear_visible_line();
  close_line(NULL);
  setlocale(LC_CTYPE, "C");
  return 0;
}

/* has_input(): whether piped input has a byte or its end to give. poll cannot see stdio's buffer.
 */
static int terminal_has_input(lua_State *L) {
  int flags = fcntl(STDIN_FILENO, F_GETFL);
  fcntl(STDIN_FILENO, F_SETFL, flags | O_NONBLOCK);
  int byte = ungetc(getchar(), stdin);
  lua_pushboolean(L, byte != EOF || feof(stdin) || errno != EAGAIN);
  clearerr(stdin);
  fcntl(STDIN_FILENO, F_SETFL, flags);
  return 1;
}

static int terminal_remember(lua_State *L) {
  add_history(luaL_checkstring(L, 1));
  return 0;
}

/* size(): columns and rows of standard output, or nil. */
static int terminal_size(lua_State *L) {
  struct winsize size;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
    luaL_pushfail(L);
    return 1;
  }
  lua_pushinteger(L, size.ws_col);
  lua_pushinteger(L, size.ws_row);
  return 2;
}

int terminal_open(lua_State *L) {
  static const luaL_Reg functions[] = {{"guard", terminal_guard},
                                       {"read", terminal_read},
                                       {"set_aside", terminal_set_aside},
                                       {"has_input", terminal_has_input},
                                       {"remember", terminal_remember},
                                       {"size", terminal_size},
                                       {NULL, NULL}};
  requests = &control_of(L)->requests;
  luaL_newlib(L, functions);
  return 1;
}
