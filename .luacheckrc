std = "lua54"
max_line_length = 160 -- stylua wraps at 120, but cannot split a string
exclude_files = { "build", "scripts/types" }
self = false

local scripts = { read_globals = { "sower", "SOUTH", "NORTH", "SIDES", "CCW", "CW" }, ignore = { "212/self" } }
for _, folder in ipairs { "rules", "scripts/bots", "examples/bots", "examples/variants", "tests/fixtures", "tests/peers" } do
  files[folder] = scripts
end
files["**/*_spec.lua"] = { std = "+busted" }

-- Only a face reads keys or prints.
files["scripts/sower"] = { not_globals = { "print", "io.stdin", "io.stdout", "io.stderr", "io.read", "io.write" } }
files["scripts/sower/faces"] = { read_globals = { "print", "io" } }
