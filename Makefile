MVN ?= mvn -B -q
OPENSPEC ?= npx --yes @fission-ai/openspec@1.13.2
JAVA := $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)java
VERSION := $(shell sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
DIST := target/dist/ere-$(VERSION)
TOP_PAGES := README.md CHANGELOG.md $(wildcard LICENSE*)
COVERAGE := target/checks/site/jacoco
# Folders are listed too, so that deleting a file counts as a change.
SOURCES := pom.xml $(shell find src/main config)
BUILD_FLAGS := -Dmaven.test.skip=true
TOOLS := target/tools/classpath
# The serial collector has no threads that would run beside a worker that is being timed.
# The source's word lists come first, since each step of "make model" reads what the one before wrote.
RUN_TOOL = "$(JAVA)" -XX:+UseSerialGC -cp "src/main/resources:target/tools/test-classes:target/tools/classes:$$(cat $(TOOLS))"

.PHONY: accuracy link-accuracy model build demo profile bench dist test check-specs all-quality-checks format clean
.DELETE_ON_ERROR:

build: target/ere.jar

target/ere.jar: $(SOURCES)
	@rm -rf target/third-party target/third-party-markers
	$(MVN) $(BUILD_FLAGS) package
	@touch $@
	@bin/ere-archive

$(TOOLS): $(SOURCES) $(shell find src/test src/tools)
	$(MVN) -Ptools test-compile dependency:build-classpath -Dmdep.outputFile=$@
	@touch $@

demo: build $(TOOLS)
	@$(RUN_TOOL) ere.demo.Demo

profile: build $(TOOLS)
	@$(RUN_TOOL) ere.profile.Harness $(ARGS)

bench: $(TOOLS)
	@$(RUN_TOOL) org.openjdk.jmh.Main -foe true $(ARGS)

dist: target/ere-$(VERSION).tar.gz

target/ere-$(VERSION).tar.gz: target/ere.jar $(TOP_PAGES) $(shell find bin docs)
	rm -rf target/dist
	mkdir -p $(DIST)/lib
	cp -R bin config docs target/third-party $(TOP_PAGES) $(DIST)
	rm -rf $(DIST)/docs/contributing
	cp target/ere.jar target/libduckdb_java.so_* $(DIST)/lib
	find $(DIST)/third-party -type d -empty -delete
	chmod -R a+rX $(DIST)
	tar -czf $@ -C target/dist ere-$(VERSION)

# Tests start the jar. If that must be built, it is with the checks, so that nothing is compiled twice.
test: BUILD_FLAGS := -Pchecks -DskipTests -Djacoco.skip
test: build
	@rm -f target/checks/jacoco.exec
	$(filter-out -q,$(MVN)) -ntp -Pchecks -Dere.built $(if $(LARGE),,-DexcludedGroups=large) spotless:check test
	@$(if $(LARGE),,echo "Skipped the tests at full size. Run them too with: make test LARGE=yes")
	@awk -F, 'NR > 1 { missed += $$8; covered += $$9 } END { printf "Line coverage: %.1f%% (%d of %d), without child processes. See $(COVERAGE)/index.html\n", \
	  100 * covered / (covered + missed), covered, covered + missed }' $(COVERAGE)/jacoco.csv

# These three need the evaluation data beside the checkout. Two print the manual's tables of accuracy.
accuracy: $(TOOLS)
	@$(RUN_TOOL) ere.fitting.AccuracyStudy

link-accuracy: $(TOOLS)
	@$(RUN_TOOL) ere.fitting.LinkageStudy

# Counts words and fits the default weights.
model: $(TOOLS)
	@$(RUN_TOOL) ere.domain.name.WordCounter
	@$(RUN_TOOL) ere.fitting.ModelMaker

check-specs:
	OPENSPEC_TELEMETRY=0 $(OPENSPEC) validate --all --strict

all-quality-checks: LARGE := yes
all-quality-checks: test check-specs

format:
	$(MVN) spotless:apply

clean:
	rm -rf target
