MVN ?= mvn -B -q
OPENSPEC ?= npx --yes @fission-ai/openspec@1.13.2
JAVA := $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)java
VERSION := $(shell sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
DIST := target/dist/ere-$(VERSION)
TOP_PAGES := README.md CHANGELOG.md AGENTS.md $(wildcard LICENSE*)
COVERAGE := target/checks/site/jacoco
# Folders are listed too, so that deleting a file counts as a change.
SOURCES := pom.xml $(shell find src/main config)

.PHONY: accuracy link-accuracy model build demo profile bench dist test check-specs all-quality-checks format clean
.DELETE_ON_ERROR:

build: target/ere.jar

target/ere.jar: $(SOURCES)
	@rm -rf target/third-party target/third-party-markers
	$(MVN) -Dmaven.test.skip=true package
	@touch $@
	@bin/ere-archive

target/test.classpath: target/ere.jar $(shell find src/test)
	$(MVN) test-compile dependency:build-classpath -Dmdep.outputFile=$@
	@touch $@

demo: target/test.classpath
	@"$(JAVA)" -cp "target/test-classes:target/classes:$$(cat $<)" ere.demo.Demo

# The serial collector has no threads that would run beside the worker.
profile: target/test.classpath
	@"$(JAVA)" -XX:+UseSerialGC -cp "target/test-classes:target/classes:$$(cat $<)" ere.profile.Harness $(ARGS)

bench:
	$(MVN) -Pbench test-compile dependency:build-classpath -Dmdep.outputFile=target/bench/classpath
	@"$(JAVA)" -cp "target/bench/test-classes:target/bench/classes:$$(cat target/bench/classpath)" org.openjdk.jmh.Main -foe true $(ARGS)

dist: target/ere-$(VERSION).tar.gz

target/ere-$(VERSION).tar.gz: target/ere.jar $(TOP_PAGES) $(shell find bin docs)
	rm -rf target/dist
	mkdir -p $(DIST)/lib
	cp -R bin config docs target/third-party $(TOP_PAGES) $(DIST)
	cp target/ere.jar target/libduckdb_java.so_* $(DIST)/lib
	find $(DIST)/third-party -type d -empty -delete
	chmod -R a+rX $(DIST)
	tar -czf $@ -C target/dist ere-$(VERSION)

# The tests of the start script run the jar.
test: build
	$(MVN) spotless:check
	$(filter-out -q,$(MVN)) -ntp -Pchecks test
	@awk -F, 'NR > 1 { missed += $$8; covered += $$9 } END { printf "Line coverage: %.1f%% (%d of %d), without child processes. See $(COVERAGE)/index.html\n", \
	  100 * covered / (covered + missed), covered, covered + missed }' $(COVERAGE)/jacoco.csv

# Prints the table of docs/accuracy.md. It needs the evaluation data beside the checkout.
accuracy: target/test.classpath
	@"$(JAVA)" -cp "target/test-classes:target/classes:$$(cat $<)" ere.fitting.AccuracyStudy
	@"$(JAVA)" -cp "target/test-classes:target/classes:$$(cat $<)" ere.accuracy.HealingStudy

# Prints the linking figures of docs/accuracy.md, from the same data.
link-accuracy: target/test.classpath
	@"$(JAVA)" -cp "target/test-classes:target/classes:$$(cat $<)" ere.fitting.LinkageStudy

# Counts words and fits the default weights, from the same data. Each step reads what the one before wrote.
FIT = "$(JAVA)" -XX:+UseSerialGC -cp "src/main/resources:target/test-classes:target/classes:$$(cat $<)"
model: target/test.classpath
	@$(FIT) ere.domain.name.WordCounter
	@$(FIT) ere.fitting.ModelMaker

check-specs:
	OPENSPEC_TELEMETRY=0 $(OPENSPEC) validate --all --strict

all-quality-checks: test check-specs

format:
	$(MVN) spotless:apply

clean:
	rm -rf target
