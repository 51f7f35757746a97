#include "rules/crew.h"

#include <pthread.h>
#include <signal.h>

enum { STACK_BYTES = 16 << 20 };

typedef struct Request {
  Errand *errand;
  void *data;
  Status status;
  bool done;
  struct Request *next;
} Request;

typedef struct Crew {
  const Context *owner;
  Work *work;
  void *data;
  atomic_bool failed;
  pthread_mutex_t lock; /* guards the rest */
  pthread_cond_t changed;
  Request *requests;
  int joined, finished;
} Crew;

static void *run_member(void *data) {
  Crew *crew = data;
  pthread_mutex_lock(&crew->lock);
  Context context = *crew->owner;
  int member = crew->joined++;
  pthread_mutex_unlock(&crew->lock);
  context.crew = crew;
  context.watch.abandoned = &crew->failed;
  if (crew->work(&context, crew->data, member) == FAILED) crew->failed = true;
  pthread_mutex_lock(&crew->lock);
  crew->finished++;
  pthread_cond_broadcast(&crew->changed);
  pthread_mutex_unlock(&crew->lock);
  return NULL;
}

/* Members start with every signal blocked, since the handlers set hooks in the Lua state. */
static int start_members(Crew *crew, pthread_t *members, int threads) {
  sigset_t all, usual;
  pthread_attr_t attributes;
  int started = 0;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &usual);
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  while (started < threads && !pthread_create(&members[started], &attributes, run_member, crew))
    started++;
  pthread_attr_destroy(&attributes);
  pthread_sigmask(SIG_SETMASK, &usual, NULL);
  return started;
}

Status crew_run(Context *owner, int threads, Work *work, void *data) {
  Crew crew = {.owner = owner,
               .work = work,
               .data = data,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .changed = PTHREAD_COND_INITIALIZER};
  pthread_t members[MAX_THREADS];
  int started = threads > 1 ? start_members(&crew, members, threads) : 0;
  if (started == 0) return work(owner, data, 0);

  pthread_mutex_lock(&crew.lock);
  while (crew.finished < started) {
    Request *request = crew.requests;
    if (!request) {
      pthread_cond_wait(&crew.changed, &crew.lock);
      continue;
    }
    crew.requests = request->next;
    request->status = request->errand(owner, request->data);
    request->done = true;
    pthread_cond_broadcast(&crew.changed);
  }
  pthread_mutex_unlock(&crew.lock);
  for (int i = 0; i < started; i++) pthread_join(members[i], NULL);
  return crew.failed ? FAILED : FINE;
}

Status crew_ask(Context *context, Errand *errand, void *data) {
  Crew *crew = context->crew;
  if (!crew) return errand(context, data);
  pthread_mutex_lock(&crew->lock);
  Request request = {.errand = errand, .data = data, .next = crew->requests};
  crew->requests = &request;
  pthread_cond_broadcast(&crew->changed);
  while (!request.done) pthread_cond_wait(&crew->changed, &crew->lock);
  pthread_mutex_unlock(&crew->lock);
  return request.status; /* NOLINT(clang-analyzer-core.StackAddressEscape): the owner unlinked it */
}
