#define _DEFAULT_SOURCE /* NOLINT: for madvise, where there is one */
#include "os/pages.h"

#include <stdint.h>
#include <sys/mman.h>

void prefer_huge_pages(void *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
  enum { HUGE_PAGE = 2 << 20 };
  size_t skipped = -(uintptr_t)memory & (HUGE_PAGE - 1);
  if (bytes > skipped) madvise((char *)memory + skipped, bytes - skipped, MADV_HUGEPAGE);
#else
  (void)memory, (void)bytes;
#endif
}
