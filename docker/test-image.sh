#!/bin/sh
# Builds the Dockerfile, runs the image as process 1 on a read-only file system, and questions it.
# With the argument "judge", it then builds the judge's image, and judges each language there.
# It uses Docker where an engine runs. Elsewhere it uses buildah, which needs root.
set -eu
cd "$(dirname "$0")/.."

version=$(sed -n 's/.*HS_VERSION "\(.*\)"/\1/p' solver/hideseek.h)
work=$(mktemp -d)
if docker info >/dev/null 2>&1; then
    # shellcheck source=docker/engine-docker.sh
    . docker/engine-docker.sh
else
    # shellcheck source=docker/engine-buildah.sh
    . docker/engine-buildah.sh
fi
trap 'engine_clean; rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

# check WHAT COMMAND...
check() {
    what=$1
    shift
    "$@" || { echo "FAILED: $what" >&2 && exit 1; }
    echo "ok: $what"
}

# says TEXT PATH CURL-FLAGS...
says() {
    expected=$1
    shift
    engine_curl "$@" -sS --max-time 10 | grep -qF "$expected"
}

await_listening() {
    for _ in $(seq 100); do
        engine_log | grep -q 'listening on http://0.0.0.0:8080' && return
        sleep 0.1
    done
    engine_log >&2
    return 1
}

has_notices() {
    for package in libc6 libcjson1 libmicrohttpd12t64 libgnutls30t64; do
        [ -s "$work/files/usr/share/doc/$package/copyright" ] || return 1
    done
    [ -s "$work/files/usr/share/common-licenses/LGPL-2.1" ]
}

is_configured_with() {
    engine_configuration | tr -d ' \t\n' | grep -qF "$1"
}

# reports TEXT ENTRYPOINT WORD...
reports() {
    expected=$1
    shift
    engine_judge "$work/solutions" "$@" >"$work/report" 2>&1 || true
    grep -qF "$expected" "$work/report" || { cat "$work/report" >&2 && return 1; }
}

# judges TEXT WORD...
judges() {
    text=$1
    shift
    reports "$text" '' "$@"
}

engine_build
mkdir "$work/files"
engine_export "$work/files"
bytes=$(du -sb "$work/files" | cut -f1)
check "the image has $bytes bytes, under 12 MB" [ "$bytes" -lt 12000000 ]
check "it has no shell or other tools" [ -z "$(find "$work/files" -path '*bin/*' -o -name '*sh')" ]
check "it has its libraries' licence notices" has_notices
check "its user is numeric, and not root" is_configured_with '"User":"65532:65532"'
check "it has a title" is_configured_with '"org.opencontainers.image.title":"hideseek"'
check "it has the version" is_configured_with "\"org.opencontainers.image.version\":\"$version\""
check "it declares its health check" is_configured_with '["CMD","/hideseek","--healthcheck"]'

engine_start
check "it starts, and listens on every address" await_listening
check "it solves" says '"time":4,"ways":2,"path":[5,4,8,16,17]' /solve -d '{"n":5,"k":17}'
check "its workers search" says '"time":2' /solve -d '{"n":5,"k":17,"moves":"-1,+1,*2:0","search":"full"}'
check "it refuses bad input" says '"code":"missing_member"' /solve -d n=5
check "it serves the playground" says '<title>' /
check "its health check passes" engine_run --healthcheck
check "it runs the commands" [ "$(echo 100 40021 | engine_run solve 16953)" = 5 ]

check "it exits with 0 on SIGTERM" engine_stop

[ "${1:-}" = judge ] || exit 0

engine_build_judge
cp -R tests/judge/languages "$work/solutions"
cp tests/judge/right/boj-25418.c "$work/solutions/내 풀이.c"
echo 'int a[9]; int main(int n) { return a[n + 8]; }' >"$work/solutions/short.c"
echo '#include "/solutions/내 풀이.c"' >"$work/solutions/copy.c"
chmod -R a+rX "$work/solutions"
check "the judge's user is not root" is_configured_with '"User":"65532:65532"'
check "it accepts a right solution" judges Accepted 25418 '내 풀이.c'
check "it has the sanitizers" judges 'short.c, line 1' 1697 --sanitize short.c
check "a source cannot read a classmate's" judges 'Permission denied' 25418 copy.c
check "it can with --no-sandbox" judges Accepted 25418 --no-sandbox copy.c
# A solution of 25418 is right on the first two tests of this other problem.
for file in halving.cpp halving.py Main.java halving.cjs halving.rs halving.go; do
    check "it runs $file" judges 'Wrong answer, on test 3' leetcode-991 "$file"
done
check "it has PyPy" judges 'Wrong answer, on test 3' leetcode-991 --language pypy halving.py
check "it grades a folder" reports '"./내 풀이.c",c,accepted,' hideseek grade 25418 --max 5 --csv .
check "every language is accepted there" [ "$(grep -c ',accepted,' "$work/report")" = 8 ]
