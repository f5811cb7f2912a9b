MVN ?= mvn -B -q
OPENSPEC ?= npx --yes @fission-ai/openspec@1.13.2
# Folders are listed too, so that deleting a file counts as a change.
SOURCES := pom.xml $(shell find src/main config)

.PHONY: build test check-specs all-quality-checks format clean
.DELETE_ON_ERROR:

build: target/ere.jar

target/ere.jar: $(SOURCES)
	$(MVN) -Dmaven.test.skip=true package
	@touch $@

# The tests of the start script run the jar.
test: build
	$(MVN) spotless:check
	$(MVN) -Pchecks test

check-specs:
	OPENSPEC_TELEMETRY=0 $(OPENSPEC) validate --all --strict

all-quality-checks: test check-specs

format:
	$(MVN) spotless:apply

clean:
	rm -rf target
