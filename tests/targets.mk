# The targets that test and measure. docs/development.md says what each does.
# Each first installs the Debian packages that it lacks, and says so.

FUZZ_SECONDS ?= 600
SUITE ?= trixie
# The steps that clang-tidy's analyzer may take in one function. This is its own default.
ANALYZER_STEPS ?= 225000
WEB_TESTS ?= tests/web/*.test.js
JUDGE_TESTS ?= tests/judge/*.test.js
JOBS := $(shell nproc)
NEED := @tests/packages.sh
MAKE_NOW = @$(MAKE) --no-print-directory --silent $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))
TOOLS := tests/node_modules/.bin
SANITIZE := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all
ASAN := CC=clang BUILD=build/asan CFLAGS='$(SANITIZE) -fsanitize=address,undefined'

SYNTAX_CHECK := $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only

CALLERS := server/judge/source/callers
SAMPLES := tests/judge/languages
C_FILES := $(shell find solver server tests \( -name node_modules -o -name cases \) -prune -o -name "*.[ch]" -print)
SCRIPTS := $(wildcard .ci/run server/*.sh server/judge/source/*.sh docker/*.sh docker/debian/p* tests/*.sh tests/*/*.sh)
WEB_FILES := $(wildcard server/web/*.js server/web/*.css server/web/*.html server/web/docs/* tests/*.js tests/*/*.js tests/*/*.mts tests/judge/*/*.*js $(CALLERS)/*.cjs)

SUPPORT := $(call objects,tests/support/runner.c tests/support/cases.c)
WRAPPED := malloc calloc realloc getsockopt fopen syscall MHD_run
TEST_PROGRAMS := $(addprefix $(BUILD)/,hideseek hideseek-failing test-solver test-server)
OTHER_PROGRAMS := $(addprefix $(BUILD)/,exhaustive bench-searches)

.PHONY: test test-all test-programs test-asan test-tsan test-debian test-conda test-docs test-web
.PHONY: test-asserts test-image test-judge test-judge-asan mutants exhaustive fuzz stress bench
.PHONY: lint lint-c lint-musl lint-web lint-languages format openapi node-tools

test:
	$(NEED) build test
	+$(MAKE_NOW) test-programs
	$(BUILD)/test-solver
	BUILD=$(BUILD) $(BUILD)/test-server

# One at a time, since the trials of `stress` hold the server to limits on time.
test-all:
	$(MAKE) -j1 WERROR=1 test test-asan test-tsan test-conda test-asserts test-debian lint test-docs test-web \
		test-judge test-judge-asan fuzz stress
	$(MAKE) test-web BROWSER=firefox
	$(MAKE) test-image IMAGES=judge

test-programs: $(TEST_PROGRAMS)

test-asan:
	$(NEED) clang
	+$(MAKE_NOW) test $(ASAN)

# The solver's tests start no threads.
test-tsan:
	$(NEED) build test clang
	+$(MAKE_NOW) $(addprefix build/tsan/,hideseek hideseek-failing test-server) \
		CC=clang BUILD=build/tsan CFLAGS='$(SANITIZE) -fsanitize=thread'
	BUILD=build/tsan build/tsan/test-server

test-debian:
	$(NEED) debian
	tests/debian.sh $(SUITE)

test-conda:
	$(NEED) build test
	+$(MAKE_NOW) test-programs
	tests/libmicrohttpd.sh conda $(MHD)

# Debian 13's libmicrohttpd with its own assertions on, and then also without cookies.
test-asserts:
	$(NEED) build test deb
	+$(MAKE_NOW) test-programs
	tests/libmicrohttpd.sh source --enable-asserts
	tests/libmicrohttpd.sh source --enable-asserts --disable-cookie

test-docs: node-tools
	$(NEED) build docs deb debian-checks languages load
	+$(MAKE_NOW) all
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(TOOLS)/redocly lint --config tests/docs/redocly.yaml openapi.yaml
	node --test --test-reporter=spec tests/docs/*.test.js

test-judge:
	$(NEED) build node languages
	+$(MAKE_NOW) $(BUILD)/hideseek $(BUILD)/hideseek-failing
	BUILD=$(BUILD) QUICK=$(QUICK) node --test --test-reporter=spec $(JUDGE_TESTS)

test-judge-asan:
	$(NEED) clang
	+$(MAKE_NOW) test-judge $(ASAN)

mutants:
	$(NEED) build node
	+$(MAKE_NOW) all
	node tests/judge/mutants.js

test-web: node-tools
	$(NEED) build web load $(filter firefox,$(BROWSER))
	+$(MAKE_NOW) all
	node --test --test-reporter=spec $(WEB_TESTS)

test-image:
	$(NEED) image
	docker/test-image.sh $(IMAGES)

exhaustive: $(BUILD)/exhaustive
	$<

fuzz:
	$(NEED) build clang
	+$(MAKE_NOW) build/fuzz/fuzz-requests CC=clang BUILD=build/fuzz \
		CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link,address,undefined'
	mkdir -p build/fuzz/corpus
	split -l 1 tests/fuzz/seeds.txt build/fuzz/corpus/seed-
	build/fuzz/fuzz-requests -seed=1 -max_total_time=$(FUZZ_SECONDS) -max_len=600 -timeout=60 \
		-verbosity=0 -print_final_stats=1 -artifact_prefix=build/fuzz/ build/fuzz/corpus \
		2>build/fuzz/log || { cat build/fuzz/log; exit 1; }
	@grep '^stat::' build/fuzz/log

stress:
	$(NEED) build node load
	+$(MAKE_NOW) all
	QUICK=$(QUICK) node --test --test-concurrency=1 --test-reporter=spec tests/stress/*.test.js

bench:
	$(NEED) build node load languages
	+$(MAKE_NOW) all $(BUILD)/bench-searches $(BUILD)/least
	@node tests/bench/bench.js
	@$(BUILD)/bench-searches

lint: lint-c lint-musl lint-web lint-languages

# The callers of LeetCode's form, and the solutions that the judge is tested on.
lint-languages: node-tools
	$(NEED) lint languages
	@clang-format --dry-run --Werror $(CALLERS)/*.cpp $(SAMPLES)/*.cpp
	g++ -std=gnu++2b -fsyntax-only -Wall -Wextra -Werror -I. -DSOLUTION_CLASS=Solution -DMETHOD=brokenCalc -DARGUMENT_COUNT=2 \
		-DSOURCE='"$(SAMPLES)/leetcode-991.cpp"' $(CALLERS)/*.cpp $(SAMPLES)/halving.cpp
	/usr/bin/python3 -m flake8 --max-line-length 100 $(CALLERS) tests/judge
	/usr/bin/python3 -m mypy --strict --cache-dir build/mypy $(CALLERS)/*.py
	javac -Xlint:all -Werror -d build/java $(CALLERS)/*.java $(SAMPLES)/Main.java
	$(TOOLS)/tsc --strict --checkJs --allowJs --noEmit --skipLibCheck --module nodenext \
		--typeRoots tests/node_modules/@types --types node $(CALLERS)/*.cjs
	rustc --edition 2021 -D warnings --emit metadata --out-dir build $(SAMPLES)/*.rs
	go vet $(SAMPLES)/*.go

# Debian has no musl build of the libraries or the kernel's headers, so this borrows glibc's copies.
lint-musl:
	$(NEED) build musl
	@mkdir -p build/musl/include
	@ln -sf $(foreach name,microhttpd.h cjson,$(shell pkg-config --variable=includedir libmicrohttpd)/$(name)) build/musl/include
	@ln -sf /usr/include/linux /usr/include/asm-generic /usr/include/$(shell $(CC) -print-multiarch)/asm build/musl/include
	@musl-gcc $(SYNTAX_CHECK) -isystem build/musl/include $(filter-out $(CALLERS)/%,$(filter solver/%.c server/%.c,$(C_FILES)))

# The tests' own builds show the compilers' warnings for all but the programs that are named here.
lint-c:
	$(NEED) build test clang lint
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	$(CC) $(SYNTAX_CHECK) $(LIBRARY_CFLAGS) tests/bench/*.c tests/fuzz/*.c tests/solver/exhaustive.c
	@printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $(JOBS) -I FILE \
		clang-tidy --quiet FILE -- $(LANGUAGE) $(LIBRARY_CFLAGS) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STEPS)

lint-web: node-tools
	@$(TOOLS)/prettier --config tests/package.json --check $(WEB_FILES)
	$(TOOLS)/eslint --config tests/eslint.config.js server/web $(CALLERS) tests
	$(TOOLS)/openapi-typescript openapi.yaml --output build/openapi.d.ts
	$(TOOLS)/tsc --project tests/tsconfig.json

format: node-tools
	$(NEED) lint
	@clang-format -i $(C_FILES)
	@$(TOOLS)/prettier --config tests/package.json --log-level warn --write $(WEB_FILES)

# The result is committed, so that plain `make` needs no YAML parser.
openapi: node-tools
	node tests/docs/openapi-json.js >server/web/openapi.json

node-tools: tests/node_modules/.package-lock.json

tests/node_modules/.package-lock.json: tests/package-lock.json
	$(NEED) node
	cd tests && npm ci --no-audit --no-fund

$(BUILD)/hideseek-failing: $(SERVER) $(SOLVER) $(call objects,tests/support/failing_allocator.c tests/support/old_kernel.c)
	$(LINK) $^ $(WRAPPED:%=-Wl,--wrap=%) $(LIBRARY_LIBS) -o $@

$(BUILD)/test-solver: $(filter-out %/exhaustive.o,$(call objects,tests/solver/*.c)) $(SOLVER)
$(BUILD)/test-server: $(call objects,tests/server/*.c server/cli/cpus.c server/judge/run/usage.c)
$(BUILD)/test-solver $(BUILD)/test-server: $(SUPPORT)
	$(LINK) $^ $(shell pkg-config --libs check libcjson) -o $@

$(BUILD)/exhaustive: $(call objects,tests/solver/exhaustive.c)
$(BUILD)/bench-searches: $(call objects,tests/bench/searches.c tests/bench/plain.c)
$(OTHER_PROGRAMS): $(SOLVER)
	$(LINK) $^ -o $@

$(BUILD)/least: $(call objects,tests/bench/least.c) $(SOLVER)
	$(LINK) $^ $(LIBRARY_LIBS) -o $@

$(BUILD)/fuzz-requests: $(call objects,tests/fuzz/*.c) $(filter-out %/main.o,$(SERVER)) $(SOLVER)
	$(LINK) -fsanitize=fuzzer $^ $(LIBRARY_LIBS) -o $@
