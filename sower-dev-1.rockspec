rockspec_format = "3.0"
package = "sower"
version = "dev-1"
source = { url = "git+file://." }
description = {
  summary = "Sowing (mancala) games, with rules and bots in Lua",
  detailed = 'Makes `require "sower"` work in stock Lua 5.4. Build it from a checkout with `luarocks make`.',
  license = "MIT",
}
dependencies = { "lua >= 5.4, < 5.5", "lpeg" }
external_dependencies = { UTF8PROC = { header = "utf8proc.h" } }
build = {
  type = "make",
  build_target = "library",
  build_variables = { BUILD = "build/rock", CFLAGS = "$(CFLAGS)", LUA_CFLAGS = "-I$(LUA_INCDIR)", STOCK_LUA = "$(LUA)" },
  install_pass = false,
  install = { lib = { sower = "build/rock/sower.so" } },
}
