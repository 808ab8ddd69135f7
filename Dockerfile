FROM debian:trixie-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        gcc libc6-dev make pkg-config libmicrohttpd-dev libcjson-dev
WORKDIR /src
COPY Makefile openapi.yaml ./
COPY solver solver
COPY server server
COPY docker/collect.sh ./
RUN make -j"$(nproc)" build/hideseek && strip build/hideseek && ./collect.sh build/hideseek /image

# docker build --target judge -t hideseek-judge .
FROM debian:trixie-slim AS judge
RUN mkdir -p /solutions /usr/share/man/man1 \
    && apt-get update \
    && apt-get install -y --no-install-recommends \
        libmicrohttpd12t64 libcjson1 \
        gcc g++ libc6-dev python3 pypy3 default-jdk-headless nodejs rustc golang-go \
    && rm -rf /var/lib/apt/lists/*
# Go would compile its standard library anew in every container.
ENV GOCACHE=/var/cache/go GO111MODULE=off CGO_ENABLED=0
RUN go build bufio container/heap container/list fmt math os slices sort strconv strings \
    && chmod -R a+rwX "$GOCACHE"
LABEL org.opencontainers.image.title="hideseek-judge" org.opencontainers.image.version="1.3.0"
COPY --from=build /src/build/hideseek /usr/local/bin/
USER 65532:65532
WORKDIR /solutions
ENTRYPOINT ["hideseek", "judge"]

# The service. It comes last, so that it is what `docker build .` gives.
FROM scratch
LABEL org.opencontainers.image.title="hideseek" org.opencontainers.image.version="1.3.0"
COPY --from=build /image /
USER 65532:65532
ENV HIDESEEK_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/hideseek", "--healthcheck"]
ENTRYPOINT ["/hideseek"]
