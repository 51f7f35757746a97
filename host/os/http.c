/* A thin binding of libmicrohttpd. It gathers whole requests and holds each until Lua answers it.
 * No callback enters Lua, so no error can unwind through the library. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/lua_tools.h"
#include "os/modules.h"

#ifdef __APPLE__
#define LIBRARY "libmicrohttpd.12.dylib"
#else
#define LIBRARY "libmicrohttpd.so.12"
#endif
#define SERVER "sower.server"

/* The library brings all of GnuTLS with it, so it is loaded only when a server starts. */
/* clang-format off */
#define CALLS(X) \
  X(start_daemon) X(get_fdset2) X(get_timeout) X(run) X(get_connection_info) \
  X(lookup_connection_value) X(suspend_connection) X(resume_connection) \
  X(create_response_from_buffer) X(add_response_header) X(queue_response) X(destroy_response)
/* clang-format on */
#define DECLARE(name) __typeof__(MHD_##name) *name;
static struct { CALLS(DECLARE) } mhd;

enum { SLOTS = 128, HEAD_SIZE = 16384 };

typedef struct Client {
  struct MHD_Connection *connection; /* NULL in a free slot */
  enum { IDLE, READING, WHOLE, HELD, DROPPED } stage;
  unsigned long turn; /* when it connected or was last answered */
  const char *method, *path;
  char *body;
  size_t size;
} Client;

/* It lasts as long as its process. */
typedef struct Server {
  struct MHD_Daemon *daemon;
  Client clients[SLOTS];
  unsigned long turns;
  int most_clients;
  size_t most_bytes;
} Server;

/* Connections that never finish a request must not keep others out, so the stalest makes way. */
static void make_room(Server *server) {
  Client *stalest = NULL;
  int count = 0;
  for (Client *client = server->clients; client < server->clients + SLOTS; client++) {
    if (!client->connection || client->stage == DROPPED) continue;
    count++;
    if (client->stage <= READING && (!stalest || client->turn < stalest->turn)) stalest = client;
  }
  if (count < server->most_clients || !stalest) return;
  stalest->stage = DROPPED;
  shutdown(
      mhd.get_connection_info(stalest->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
      SHUT_RDWR);
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode code) {
  Server *server = context;
  Client *client = *slot;
  if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
    if (!client) return;
    free(client->body);
    *client = (Client){0};
    return;
  }
  make_room(server);
  for (client = server->clients; client < server->clients + SLOTS && !*slot; client++)
    if (!client->connection) {
      *client = (Client){.connection = connection, .turn = ++server->turns};
      *slot = client;
    }
}

/* Called with the head, then with each piece of the body, then with nothing more. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *size, void **begun) {
  (void)version;
  const Server *server = context;
  Client *client =
      mhd.get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
  if (!client || client->stage != (*begun ? READING : IDLE)) return MHD_NO;
  if (!*begun) {
    *begun = client;
    client->stage = READING;
    client->size = 0;
  } else if (*size) {
    /* A body past the limit is only counted, so that its sender can be told; a vast one is cut. */
    size_t total = client->size + *size;
    if (total > 64 * server->most_bytes) return MHD_NO;
    if (total <= server->most_bytes) {
      char *body = realloc(client->body, total);
      if (!body) return MHD_NO;
      memcpy(body + client->size, piece, *size);
      client->body = body;
    }
    client->size = total;
    *size = 0;
  } else {
    client->method = method;
    client->path = path;
    client->stage = WHOLE;
    mhd.suspend_connection(connection);
  }
  return MHD_YES;
}

static void push_request(lua_State *L, const Server *server, const Client *client) {
  static const char *const headers[] = {"host", "origin"};
  lua_newtable(L);
  set_integer(L, "id", client - server->clients);
  set_string(L, "method", client->method);
  set_string(L, "path", client->path);
  for (size_t i = 0; i < sizeof headers / sizeof *headers; i++)
    set_string(L, headers[i],
               mhd.lookup_connection_value(client->connection, MHD_HEADER_KIND, headers[i]));
  if (client->size > server->most_bytes) return;
  lua_pushlstring(L, client->body, client->size);
  lua_setfield(L, -2, "body");
}

/* server:wait(fd, milliseconds): the requests that have come whole. It also returns once `fd` can
 * be read. */
static int server_wait(lua_State *L) {
  Server *server = luaL_checkudata(L, 1, SERVER);
  int other = check_int(L, 2, 0, FD_SETSIZE - 1), last = other;
  MHD_UNSIGNED_LONG_LONG patience = (unsigned)check_int(L, 3, 0, 60000), allowed;
  fd_set sets[3];
  for (int i = 0; i < 3; i++) FD_ZERO(&sets[i]);
  FD_SET(other, &sets[0]);
  mhd.run(server->daemon); /* for the connections that were answered since the last call */
  mhd.get_fdset2(server->daemon, &sets[0], &sets[1], &sets[2], &last, FD_SETSIZE);
  if (mhd.get_timeout(server->daemon, &allowed) && allowed < patience) patience = allowed;
  for (int i = 0; i < SLOTS; i++)
    if (server->clients[i].stage == WHOLE) patience = 0;
  struct timeval limit = {(time_t)(patience / 1000), (suseconds_t)(patience % 1000 * 1000)};
  select(last + 1, &sets[0], &sets[1], &sets[2], &limit);
  mhd.run(server->daemon);

  lua_newtable(L);
  for (Client *client = server->clients; client < server->clients + SLOTS; client++) {
    if (client->stage != WHOLE) continue;
    push_request(L, server, client);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    client->stage = HELD;
  }
  return 1;
}

/* server:answer(id, status, headers, body). The id may then go to another request. */
static int server_answer(lua_State *L) {
  Server *server = luaL_checkudata(L, 1, SERVER);
  Client *client = &server->clients[check_int(L, 2, 0, SLOTS - 1)];
  luaL_argcheck(L, client->stage == HELD, 2, "no request is waiting");
  unsigned status = (unsigned)check_int(L, 3, 200, 599);
  luaL_checktype(L, 4, LUA_TTABLE);
  size_t size;
  const char *body = luaL_checklstring(L, 5, &size);
  struct MHD_Response *response =
      mhd.create_response_from_buffer(size, (void *)body, MHD_RESPMEM_MUST_COPY);
  if (!response) return luaL_error(L, "not enough memory");
  for (lua_pushnil(L); lua_next(L, 4); lua_pop(L, 1))
    if (lua_type(L, -2) == LUA_TSTRING && lua_type(L, -1) == LUA_TSTRING)
      mhd.add_response_header(response, lua_tostring(L, -2), lua_tostring(L, -1));
  mhd.queue_response(client->connection, status, response);
  mhd.destroy_response(response);
  mhd.resume_connection(client->connection);
  free(client->body);
  *client = (Client){.connection = client->connection, .turn = ++server->turns};
  return 0;
}

static bool load_library(void) {
  void *library = dlopen(LIBRARY, RTLD_NOW | RTLD_LOCAL);
#define FIND(name) &&(*(void **)&mhd.name = dlsym(library, "MHD_" #name))
  return library CALLS(FIND);
}

static int failure(lua_State *L, const char *why) {
  luaL_pushfail(L);
  lua_pushstring(L, why);
  return 2;
}

/* A socket that listens there, or -1 with errno set. */
static int listen_at(const struct addrinfo *address) {
  int fd = socket(address->ai_family, SOCK_STREAM, 0), yes = 1;
  if (fd < 0) return -1;
  setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  if (bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SLOTS) == 0 &&
      fcntl(fd, F_SETFL, O_NONBLOCK) == 0)
    return fd;
  int cause = errno;
  close(fd);
  errno = cause;
  return -1;
}

/* listen(host, port, { clients, bytes, seconds }): a server, and its address and port as numbers;
 * or nil and a message. The limits are on connections, a body's size, and a client's silence. */
static int http_listen(lua_State *L) {
  const char *host = luaL_checkstring(L, 1), *port = luaL_checkstring(L, 2);
  Server *server = lua_newuserdatauv(L, sizeof *server, 0);
  *server = (Server){.most_clients = (int)field_integer(L, 3, "clients", 1, 1, SLOTS / 2),
                     .most_bytes = (size_t)field_integer(L, 3, "bytes", 1, 1, 1 << 24)};
  unsigned seconds = (unsigned)field_integer(L, 3, "seconds", 1, 1, 3600);
  luaL_setmetatable(L, SERVER);
  if (!load_library()) return failure(L, dlerror());

  struct addrinfo *found;
  int trouble = getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
  if (trouble) return failure(L, gai_strerror(trouble));
  int fd = listen_at(found), cause = errno;
  freeaddrinfo(found);
  if (fd < 0) return failure(L, strerror(cause));
  server->daemon = mhd.start_daemon(
      MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET, fd,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, server, MHD_OPTION_CONNECTION_LIMIT,
      (unsigned)SLOTS, MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEAD_SIZE,
      MHD_OPTION_CONNECTION_TIMEOUT, seconds, MHD_OPTION_END);
  if (!server->daemon) return failure(L, "libmicrohttpd did not start");

  struct sockaddr_storage bound;
  socklen_t length = sizeof bound;
  char address[64] = "", service[8] = "";
  getsockname(fd, (struct sockaddr *)&bound, &length);
  getnameinfo((struct sockaddr *)&bound, length, address, sizeof address, service, sizeof service,
              NI_NUMERICHOST | NI_NUMERICSERV);
  lua_pushstring(L, address);
  lua_pushstring(L, service);
  return 3;
}

static int http_machine_name(lua_State *L) {
  char name[256] = "";
  gethostname(name, sizeof name - 1);
  lua_pushstring(L, name);
  return 1;
}

int http_open(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"wait", server_wait}, {"answer", server_answer}, {NULL, NULL}};
  static const luaL_Reg functions[] = {
      {"listen", http_listen}, {"machine_name", http_machine_name}, {NULL, NULL}};
  type_register(L, SERVER, methods);
  luaL_newlib(L, functions);
  return 1;
}
