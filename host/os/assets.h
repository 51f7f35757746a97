/* The scripts, rule files and C headers that are built into the program, by their paths in the
 * source tree. host/os/embed.sh writes the table. */
#ifndef SOWER_ASSETS_H
#define SOWER_ASSETS_H

#include <stddef.h>

typedef struct Asset {
  const char *path, *text; /* the text has no NUL at its end */
  size_t size;
} Asset;

extern const Asset assets[]; /* ends with a NULL path */

/* NULL if there is none. */
const Asset *asset_find(const char *path);

#endif
