/* The POSIX calls that Lua's own library lacks. Failures return nil, a message and errno. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif

#include "os/control.h"
#include "os/lua_tools.h"
#include "os/modules.h"

enum { MAX_ARGUMENTS = 256, MAX_POLLED = 1024, READ_SIZE = 16384 };

static int check_fd(lua_State *L, int index) { return check_int(L, index, 0, INT_MAX); }
static int outcome(lua_State *L, bool ok) { return luaL_fileresult(L, ok, NULL); }

/* Clocks */

static int system_now(lua_State *L) {
  lua_pushnumber(L, watch_now(watch_of(L)));
  return 1;
}
static int system_skip_time(lua_State *L) {
  control_of(L)->requests.skipped += luaL_checknumber(L, 1);
  return 0;
}

static int system_sleep(lua_State *L) {
  poll(NULL, 0, check_int(L, 1, 0, INT_MAX));
  return 0;
}

/* Files */

/* stat(path): { kind = "file" | "folder" | "other", size, modified, mode, mine } */
static int system_stat(lua_State *L) {
  struct stat info;
  if (stat(luaL_checkstring(L, 1), &info) != 0) return outcome(L, false);
  lua_newtable(L);
  set_string(L, "kind",
             S_ISREG(info.st_mode)   ? "file"
             : S_ISDIR(info.st_mode) ? "folder"
                                     : "other");
  set_integer(L, "size", info.st_size);
  set_integer(L, "modified", info.st_mtime);
  set_integer(L, "mode", info.st_mode & 0777);
  set_flag(L, "mine", info.st_uid == geteuid());
  return 1;
}

/* room(path): the bytes free on that disk, and the bytes of memory that the machine has. */
static int system_room(lua_State *L) {
  struct statvfs disk;
  if (statvfs(luaL_checkstring(L, 1), &disk) != 0) return outcome(L, false);
  lua_pushinteger(L, (lua_Integer)disk.f_bavail * (lua_Integer)disk.f_frsize);
  lua_pushinteger(L, (lua_Integer)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return 2;
}

static int system_mkdir(lua_State *L) {
  return outcome(L, mkdir(luaL_checkstring(L, 1), (mode_t)check_int(L, 2, 0, 0777)) == 0);
}

static int system_chmod(lua_State *L) {
  return outcome(L, chmod(luaL_checkstring(L, 1), (mode_t)check_int(L, 2, 0, 0777)) == 0);
}

static int system_writable(lua_State *L) {
  return outcome(L, access(luaL_checkstring(L, 1), W_OK) == 0);
}

static int system_realpath(lua_State *L) {
  char path[PATH_MAX];
  if (!realpath(luaL_checkstring(L, 1), path)) return outcome(L, false);
  lua_pushstring(L, path);
  return 1;
}

static int read_names(lua_State *L) {
  DIR *folder = lua_touserdata(L, 1);
  lua_newtable(L);
  for (const struct dirent *entry; (entry = readdir(folder));) {
    if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
    lua_pushstring(L, entry->d_name);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
  }
  return 1;
}

static int system_list(lua_State *L) {
  DIR *folder = opendir(luaL_checkstring(L, 1));
  if (!folder) return outcome(L, false);
  lua_pushcfunction(L, read_names);
  lua_pushlightuserdata(L, folder);
  int status = lua_pcall(L, 1, 1, 0);
  closedir(folder);
  return status == LUA_OK ? 1 : lua_error(L);
}

/* sync(file): flushes a Lua file all the way to the disk. */
static int system_sync(lua_State *L) {
  const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
  luaL_argcheck(L, stream->closef, 1, "closed");
  return outcome(L, fflush(stream->f) == 0 && (fsync(fileno(stream->f)) == 0 || errno == EINVAL));
}

/* Descriptors */

static int system_isatty(lua_State *L) {
  lua_pushboolean(L, isatty(check_fd(L, 1)));
  return 1;
}
static int system_close(lua_State *L) { return outcome(L, close(check_fd(L, 1)) == 0); }
static int system_dup2(lua_State *L) {
  return outcome(L, dup2(check_fd(L, 1), check_fd(L, 2)) >= 0);
}

/* pipe(): the end to read and the end to write. Neither survives exec. */
static int system_pipe(lua_State *L) {
  int ends[2];
  if (pipe(ends) != 0) return outcome(L, false);
  for (int i = 0; i < 2; i++) {
    fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    lua_pushinteger(L, ends[i]);
  }
  return 2;
}

/* read(fd): what is there; "" at the end. */
static int system_read(lua_State *L) {
  char bytes[READ_SIZE];
  ssize_t count = read(check_fd(L, 1), bytes, sizeof bytes);
  if (count < 0) return outcome(L, false);
  lua_pushlstring(L, bytes, (size_t)count);
  return 1;
}

/* write(fd, text, milliseconds): fails, rather than dying or hanging, if nobody reads it. */
static int system_write(lua_State *L) {
  size_t left;
  struct pollfd target = {.fd = check_fd(L, 1), .events = POLLOUT};
  const char *text = luaL_checklstring(L, 2, &left);
  int patience = check_int(L, 3, -1, INT_MAX);
  struct sigaction ignore = {.sa_handler = SIG_IGN}, usual;
  sigaction(SIGPIPE, &ignore, &usual);
  for (errno = ETIMEDOUT; left > 0;) {
    int ready = poll(&target, 1, patience);
    if (ready < 0 && errno == EINTR && !watch_expired(watch_of(L))) continue;
    if (ready <= 0) break;
    ssize_t count = write(target.fd, text, left < _POSIX_PIPE_BUF ? left : _POSIX_PIPE_BUF);
    if (count < 0) break;
    text += count;
    left -= (size_t)count;
  }
  sigaction(SIGPIPE, &usual, NULL);
  return outcome(L, left == 0);
}

/* poll(fds, milliseconds): the index of one that can be read, or nil. -1 waits for ever. */
static int system_poll(lua_State *L) {
  struct pollfd fds[MAX_POLLED];
  lua_Integer count = luaL_len(L, 1);
  int patience = check_int(L, 2, -1, INT_MAX);
  luaL_argcheck(L, count >= 0 && count <= MAX_POLLED, 1, "too many");
  for (int i = 0; i < count; i++) {
    lua_geti(L, 1, i + 1);
    fds[i] = (struct pollfd){.fd = check_fd(L, -1), .events = POLLIN};
    lua_pop(L, 1);
  }
  if (poll(fds, (nfds_t)count, patience) > 0)
    for (int i = 0; i < count; i++)
      if (fds[i].revents) {
        lua_pushinteger(L, i + 1);
        return 1;
      }
  luaL_pushfail(L);
  return 1;
}

/* Processes */

/* cores(): how many this process may use. */
static int system_cores(lua_State *L) {
  long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
  lua_pushinteger(L, cores < 1 ? 1 : cores > 256 ? 256 : cores);
  return 1;
}

static int system_pid(lua_State *L) {
  lua_pushinteger(L, getpid());
  return 1;
}

/* fork(outlive): 0 in the child, which leads a process group of its own: Ctrl-C is the parent's to
 * handle, and killing the child takes its own children too. Where the system can, it also kills the
 * child when the parent dies, unless it is to `outlive` it. */
static int system_fork(lua_State *L) {
  fflush(NULL);
  pid_t pid = fork();
  if (pid < 0) return outcome(L, false);
  setpgid(pid, pid);
  if (pid == 0) signal(SIGTTOU, SIG_IGN);
#ifdef __linux__
  if (pid == 0 && !lua_toboolean(L, 1)) prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (pid == 0 && control_of(L)->timer_is_on) control_use_timer(control_of(L), true);
  lua_pushinteger(L, pid);
  return 1;
}

static int system_setenv(lua_State *L) {
  return outcome(L, setenv(luaL_checkstring(L, 1), luaL_checkstring(L, 2), true) == 0);
}

/* exec(words): returns only on failure. No shell is involved. */
static int system_exec(lua_State *L) {
  const char *words[MAX_ARGUMENTS + 1] = {NULL};
  lua_Integer count = luaL_len(L, 1);
  luaL_argcheck(L, count > 0 && count <= MAX_ARGUMENTS, 1, "too few or too many words");
  luaL_checkstack(L, (int)count, NULL);
  for (int i = 0; i < count; i++) {
    lua_geti(L, 1, i + 1);
    words[i] = luaL_checkstring(L, -1);
  }
  if (control_of(L)->timer_is_on) control_use_timer(control_of(L), false);
  execvp(words[0] ? words[0] : "", (char *const *)words);
  return outcome(L, false);
}

/* leave(status): ends a child without running the parent's finalizers. */
static int system_leave(lua_State *L) { _exit(check_int(L, 1, 0, 255)); }

static int system_kill(lua_State *L) {
  return outcome(L, kill(-check_int(L, 1, 2, INT_MAX), SIGKILL) == 0);
}

/* hurry(pid): asks that process's search for its best move so far. It hears this once it has called
 * calm(), which also forgets any earlier request. */
static int system_hurry(lua_State *L) {
  return outcome(L, kill(check_int(L, 1, 2, INT_MAX), SIGURG) == 0);
}
static int system_calm(lua_State *L) {
  control_hear_hurry(control_of(L));
  control_of(L)->requests.hurry = false;
  return 0;
}

/* wait(pid): its exit status, or 128 plus the signal that ended it. */
static int system_wait(lua_State *L) {
  int status;
  if (waitpid(check_int(L, 1, 1, INT_MAX), &status, 0) < 0) return outcome(L, false);
  lua_pushinteger(L, WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
  return 1;
}

int system_open(lua_State *L) {
  static const luaL_Reg functions[] = {{"now", system_now},
                                       {"skip_time", system_skip_time},
                                       {"sleep", system_sleep},
                                       {"stat", system_stat},
                                       {"mkdir", system_mkdir},
                                       {"chmod", system_chmod},
                                       {"writable", system_writable},
                                       {"realpath", system_realpath},
                                       {"list", system_list},
                                       {"sync", system_sync},
                                       {"isatty", system_isatty},
                                       {"close", system_close},
                                       {"dup2", system_dup2},
                                       {"pipe", system_pipe},
                                       {"read", system_read},
                                       {"write", system_write},
                                       {"poll", system_poll},
                                       {"pid", system_pid},
                                       {"fork", system_fork},
                                       {"setenv", system_setenv},
                                       {"exec", system_exec},
                                       {"leave", system_leave},
                                       {"kill", system_kill},
                                       {"hurry", system_hurry},
                                       {"calm", system_calm},
                                       {"wait", system_wait},
                                       {"room", system_room},
                                       {"cores", system_cores},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
