/* Advice to the system on large tables. */
#ifndef SOWER_PAGES_H
#define SOWER_PAGES_H

#include <stddef.h>

/* Without huge pages nearly every look-up in a table misses the TLB. They are slow to touch for
 * the first time, so only long searches ask for them. */
void prefer_huge_pages(void *memory, size_t bytes);

#endif
