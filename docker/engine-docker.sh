# shellcheck shell=sh
# How test-image.sh builds and runs the image with Docker.
name=hideseek-test-$$
image=$name

engine_build() {
    docker build -t "$name" .
    docker create --name "$name" --read-only --cap-drop ALL -p 127.0.0.1::8080 "$name" >/dev/null
}

engine_export() {
    docker export "$name" | tar -x -C "$1" --exclude dev
}

engine_configuration() {
    docker image inspect "$image"
}

engine_start() {
    docker start "$name" >/dev/null
}

engine_curl() {
    path=$1
    shift
    curl "$@" "http://$(docker port "$name" 8080)$path"
}

engine_log() {
    docker logs "$name" 2>&1
}

engine_run() {
    docker exec -i "$name" /hideseek "$@"
}

engine_stop() {
    docker stop "$name" >/dev/null && [ "$(docker wait "$name")" = 0 ]
}

engine_build_judge() {
    image=$name-judge
    docker build -f docker/Dockerfile.judge -t "$image" .
}

engine_judge() {
    folder=$1
    entrypoint=$2
    shift 2
    docker run --rm --network none -v "$folder:/solutions:ro" \
        ${entrypoint:+--entrypoint "$entrypoint"} "$image" "$@"
}

engine_clean() {
    docker rm -f "$name" >/dev/null 2>&1 || true
    docker rmi "$name" "$name-judge" >/dev/null 2>&1 || true
}
