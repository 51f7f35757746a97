/* `sower.unicode`: encodings by iconv, and widths and folding by utf8proc. */
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "os/lua_tools.h"
#include "os/modules.h"

/* decode(bytes, encoding, unit): UTF-8. Each `unit` bytes that make no sense become U+FFFD. */
static int unicode_decode(lua_State *L) {
  size_t left, unit = (size_t)check_int(L, 3, 1, 2);
  char *in = (char *)luaL_checklstring(L, 1, &left);
  const char *encoding = luaL_checkstring(L, 2);
  size_t room = 3 * left;
  luaL_Buffer text;
  char *start = luaL_buffinitsize(L, &text, room), *out = start;
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1) return luaL_error(L, "%s: %s", encoding, strerror(errno));
  while (iconv(converter, &in, &left, &out, &room) == (size_t)-1 && left >= unit) {
    out += utf8proc_encode_char(0xFFFD, (utf8proc_uint8_t *)out);
    in += unit, left -= unit, room -= 3;
  }
  iconv_close(converter);
  luaL_pushresultsize(&text, (size_t)(out - start));
  return 1;
}

/* width(text): the columns that it takes on a terminal. */
static int unicode_width(lua_State *L) {
  size_t length;
  const utf8proc_uint8_t *text = (const void *)luaL_checklstring(L, 1, &length);
  lua_Integer width = 0;
  for (size_t i = 0; i < length;) {
    utf8proc_int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate(text + i, (utf8proc_ssize_t)(length - i), &character);
    width += size > 0 ? utf8proc_charwidth(character) : 1;
    i += size > 0 ? (size_t)size : 1;
  }
  lua_pushinteger(L, width);
  return 1;
}

/* unaccented(text, fold_case). Text that is not UTF-8 comes back as it is. */
static int unicode_unaccented(lua_State *L) {
  size_t length;
  const utf8proc_uint8_t *text = (const void *)luaL_checklstring(L, 1, &length);
  utf8proc_option_t options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK;
  if (lua_toboolean(L, 2)) options |= UTF8PROC_CASEFOLD;
  utf8proc_ssize_t count = utf8proc_decompose(text, (utf8proc_ssize_t)length, NULL, 0, options);
  lua_settop(L, 1);
  if (count <= 0) return 1;
  utf8proc_int32_t *plain = lua_newuserdatauv(L, ((size_t)count + 1) * sizeof *plain, 0);
  utf8proc_decompose(text, (utf8proc_ssize_t)length, plain, count, options);
  lua_pushlstring(L, (const char *)plain, (size_t)utf8proc_reencode(plain, count, options));
  return 1;
}

int unicode_open(lua_State *L) {
  static const luaL_Reg functions[] = {{"decode", unicode_decode},
                                       {"width", unicode_width},
                                       {"unaccented", unicode_unaccented},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
