FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml .
COPY config config
COPY src/main src/main
RUN mvn -B -q -Dmaven.test.skip=true package \
 && mkdir lib \
 && cp target/ere.jar "target/libduckdb_java.so_linux_$(dpkg --print-architecture)" lib/

FROM eclipse-temurin:17-jre-jammy
RUN groupadd --gid 1000 appuser \
 && useradd --uid 1000 --gid 1000 --no-create-home appuser \
 && install -d -o appuser -g appuser /data
WORKDIR /app
COPY --from=build /build/lib lib
COPY --from=build /build/target/third-party third-party
COPY bin bin
COPY config config
RUN chmod -R a+rX /app && bin/ere-archive

ENV PATH=/app/bin:$PATH \
    DUCKDB_PATH=/data/app.duckdb \
    ERE_HTTP_PORT=8080
USER 1000:1000
VOLUME /data
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s CMD ["ere-health"]
ENTRYPOINT []
CMD ["ere"]
