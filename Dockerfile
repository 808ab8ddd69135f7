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

FROM scratch
LABEL org.opencontainers.image.title="hideseek" org.opencontainers.image.version="3.1.0"
COPY --from=build /image /
USER 65532:65532
ENV HIDESEEK_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/hideseek", "--healthcheck"]
ENTRYPOINT ["/hideseek"]
