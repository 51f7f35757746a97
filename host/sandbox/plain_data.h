/* Copies plain data from one lua_State to another. Nothing here allocates in the source or runs
 * its code, so an error can only be raised in the destination. */
#ifndef SOWER_PLAIN_DATA_H
#define SOWER_PLAIN_DATA_H

#include <lauxlib.h>
#include <stdbool.h>

/* Pushes a copy of a value that is not plain, if it can. */
typedef bool Cross(lua_State *from, int index, lua_State *to);

/* Pushes onto `to` a copy of the values from `first` to `last` of `from`. Tables are copied raw.
 * Any other value is left to `cross`, if there is one, or becomes nil. An error may leave junk on
 * `from`. */
void plain_copy(lua_State *from, int first, int last, lua_State *to, Cross *cross);

#endif
