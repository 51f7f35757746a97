# `make` only builds. `make play` and `make test` first install what is missing.
PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
LUA_PACKAGE := $(shell for name in lua5.4 lua-5.4 lua54; do pkg-config --exists $$name && break; name=lua; done; echo $$name)
LUA_CFLAGS ?= $(shell pkg-config --cflags $(LUA_PACKAGE))
LUA_LIBS ?= $(shell pkg-config --libs $(LUA_PACKAGE))
# Homebrew keeps readline apart, since macOS has libedit under that name.
BREWED := $(shell [ "$$(uname)" = Darwin ] && brew --prefix readline utf8proc libmicrohttpd 2>/dev/null)
LIBS = $(BREWED:%=-L%/lib) -pthread -lutf8proc -ldl -lm $(if $(BREWED),-liconv)
PROGRAM_LIBS = $(LUA_LIBS) -lreadline $(LIBS)
SOWER_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Wall -Wextra -Wshadow -Wno-psabi -fPIC -fno-plt \
  -Icore -Ihost $(LUA_CFLAGS) $(BREWED:%=-I%/include)
COMPILE = $(CC) $(SOWER_CFLAGS) $(CPPFLAGS) $(CFLAGS)
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
VERSION = $(shell cut -d'"' -f2 scripts/sower/base/version.lua)

PROGRAM_ONLY = host/main.c host/os/terminal.c host/os/http.c
SOURCES = $(filter-out $(PROGRAM_ONLY),$(wildcard core/*/*.c host/*/*.c))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/assets.o
# Compiled rules include these headers, so the program carries them too.
HEADERS = $(wildcard core/board/*.h core/rules/*.h)
ASSETS = $(sort $(shell find scripts rules -name '*.lua' -o -name '*.txt') $(wildcard scripts/web/* scripts/bots/nets/*.net) $(HEADERS))

all: $(BUILD)/sower

$(BUILD)/sower: $(OBJECTS) $(PROGRAM_ONLY:%.c=$(BUILD)/%.o)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@.new $^ $(PROGRAM_LIBS)
	@mv $@.new $@

library: $(BUILD)/sower.so
$(BUILD)/sower.so: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-Bsymbolic -o $@ $^ $(LIBS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# The folders are listed so that removing a file is noticed.
$(BUILD)/assets.c: host/os/embed.sh $(ASSETS) $(sort $(dir $(ASSETS))) $(BUILD)/index.lua
	@sh host/os/embed.sh $(ASSETS) $(BUILD)/index.lua | sed 's|^{"$(BUILD)/index.lua"|{"index.lua"|' >$@.new
	@mv $@.new $@

# The index of games is written by a first build that lacks it: of the program, or for the rock of the library.
RULES = $(filter rules/%,$(ASSETS))
FIRST = $(BUILD)/first
FIRST_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(SOURCES) $(if $(STOCK_LUA),,$(PROGRAM_ONLY)))
$(BUILD)/index.lua: $(RULES) $(sort $(dir $(RULES))) scripts/packaging/index.lua scripts/sower/game/traits.lua | $(FIRST_OBJECTS)
	@mkdir -p $(FIRST)
	@sh host/os/embed.sh $(filter %.lua,$(ASSETS)) >$(FIRST)/assets.c
	@$(COMPILE) -c -o $(FIRST)/assets.o $(FIRST)/assets.c
ifdef STOCK_LUA
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-Bsymbolic -o $(FIRST)/sower.so $(FIRST_OBJECTS) $(FIRST)/assets.o $(LIBS)
	SOWER_NATIVE=off $(STOCK_LUA) -e 'package.cpath = "$(FIRST)/?.so"' scripts/packaging/index.lua $@ >$@.new
else
	$(CC) $(CFLAGS) $(LDFLAGS) -o $(FIRST)/sower $(FIRST_OBJECTS) $(FIRST)/assets.o $(PROGRAM_LIBS)
	SOWER_NATIVE=off $(FIRST)/sower run scripts/packaging/index.lua $@ >$@.new
endif
	@mv $@.new $@

$(BUILD)/assets.o: $(BUILD)/assets.c
	$(COMPILE) -c -o $@ $<

play:
	@sh scripts/setup.sh play
	@$(MAKE) -s -j2
	@$(BUILD)/sower uthi

test:
	@sh scripts/setup.sh test
	@$(MAKE) -s -j2
	@sh tests/run.sh $(BUILD)/sower $(SPECS)

# The board in Chromium, and the types and lint of its JavaScript. Needs Node.js 20 or later.
NODE_TOOLS = tests/browser/node_modules
$(NODE_TOOLS): tests/browser/package.json
	cd tests/browser && npm install --ignore-scripts --no-package-lock --no-audit --no-fund
	@touch $@

test-browser: $(NODE_TOOLS)
	@sh scripts/setup.sh play chromium fonts-dejavu-core
	@$(MAKE) -s -j2
	SOWER=$(abspath $(BUILD))/sower node --test --test-reporter=spec tests/browser/*.test.js

lint-browser: $(NODE_TOOLS)
	$(NODE_TOOLS)/.bin/tsc --project tests/browser/tsconfig.json
	$(NODE_TOOLS)/.bin/biome ci --error-on-warnings

$(BUILD)/baseline: tests/bench/baseline.c
	$(CC) -std=c11 -Wall -Wextra -O3 -march=native -o $@ $<

bench: $(BUILD)/sower $(BUILD)/baseline
	@rm -rf $(BUILD)/bench-cache
	@XDG_CACHE_HOME=$(abspath $(BUILD))/bench-cache $(BUILD)/sower run tests/bench/run.lua $(BUILD)/baseline $(BENCH)

# Needs clang. LIMIT is libFuzzer's, for each target: try LIMIT=-max_total_time=300. Leaks are
# looked for at the end, since a collected heap looks like one after every input.
TARGETS ?= position move spec record ogn notations uci calls
LIMIT ?= -runs=1000 -seed=1
FUZZ = $(BUILD)/fuzz
fuzz:
	@$(MAKE) -s -j2 BUILD=$(FUZZ) CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' $(FUZZ)/fuzzer $(FUZZ)/allocations
	SOWER_NATIVE=off $(FUZZ)/allocations
	@for target in $(TARGETS); do \
	  mkdir -p $(FUZZ)/corpus-$$target; \
	  SOWER_NATIVE=off SOWER_FUZZ=$$target $(FUZZ)/fuzzer $(LIMIT) -max_len=1024 -detect_leaks=0 -timeout=60 -artifact_prefix=$(FUZZ)/ \
	    $(FUZZ)/corpus-$$target tests/fuzz/seeds tests/fixtures/v1 2>$(FUZZ)/$$target.log || { tail -n 40 $(FUZZ)/$$target.log; exit 1; }; \
	  echo "$$target: $$(tail -n 1 $(FUZZ)/$$target.log)"; \
	done

$(BUILD)/fuzzer: tests/fuzz/fuzz.c $(OBJECTS)
	$(COMPILE) -fsanitize=fuzzer -o $@ $^ $(LUA_LIBS) $(LIBS)

$(BUILD)/allocations: tests/fuzz/allocations.c $(OBJECTS)
	$(COMPILE) -Wl,--wrap=realloc,--wrap=calloc -o $@ $^ $(LUA_LIBS) $(LIBS)

ROOT = $(DESTDIR)$(PREFIX)
MAN = share/man/man6/sower.6
BASH = share/bash-completion/completions/sower
ZSH = share/zsh/site-functions/_sower

install: $(BUILD)/sower
	for file in bin/sower $(MAN) $(BASH) $(ZSH) share/doc/sower/LICENSE; do install -d "$(ROOT)/$${file%/*}"; done
	install -m 755 $(BUILD)/sower "$(ROOT)/bin/sower"
	$(BUILD)/sower run scripts/packaging/describe.lua man >"$(ROOT)/$(MAN)"
	$(BUILD)/sower run scripts/packaging/describe.lua bash >"$(ROOT)/$(BASH)"
	$(BUILD)/sower run scripts/packaging/describe.lua zsh >"$(ROOT)/$(ZSH)"
	cp -R README.md LICENSE docs examples "$(ROOT)/share/doc/sower/"
	cd "$(ROOT)" && chmod -R a+rX $(MAN) $(BASH) $(ZSH) share/doc/sower

uninstall:
	rm -f "$(ROOT)/bin/sower" "$(ROOT)/$(MAN)" "$(ROOT)/$(BASH)" "$(ROOT)/$(ZSH)"
	rm -rf "$(ROOT)/share/doc/sower"

deb:
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb PREFIX=/usr
	sh scripts/packaging/deb.sh $(BUILD)/deb $(VERSION) $(BUILD)

# The bundled nets. NETS=uthi remakes one; `make -j2 nets` trains two at a time.
NETS ?= uthi moruba oware kalah toguz-kumalak bao
NET_SECONDS ?= 120
nets: $(NETS:%=net-%)
	@$(MAKE) -s
net-%: $(BUILD)/sower
	SOWER_PATH= $(BUILD)/sower run scripts/packaging/net.lua $* $(NET_SECONDS) scripts/bots/nets

# The manual's tables of games.
docs: $(BUILD)/sower
	{ sed '/^| Name /,$$d' docs/games.md; $(BUILD)/sower run tests/rules/tables.lua; } >$(BUILD)/games.md
	mv $(BUILD)/games.md docs/games.md

# Replays the games that other programs recorded in the folder TRACES. GAMES="bosh adi" picks some.
replay: $(BUILD)/sower
	@SOWER_PATH= XDG_DATA_HOME=/nonexistent $(BUILD)/sower run tests/peers/replay.lua "$(TRACES)" $(GAMES)

clean:
	rm -rf $(BUILD)

.PHONY: all library play test test-browser lint-browser bench fuzz install uninstall deb docs replay nets clean
-include $(wildcard $(BUILD)/core/*/*.d $(BUILD)/host/*.d $(BUILD)/host/*/*.d)
