#!/bin/sh
# Installs the Debian packages that the named groups need and this machine lacks.
#
#     packages.sh build test
set -eu

missing=

# need PACKAGES COMMAND...: the packages are missing if the command fails.
need() {
    packages=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $packages"
}

has() {
    PATH="$PATH:/usr/sbin" command -v "$1"
}

has_header() {
    echo "#include <$1>" | ${CC:-cc} -E -x c -
}

has_library() {
    pkg-config --exists "$1"
}

has_fuzzer() {
    ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*
}

has_korean_font() {
    fc-list :lang=ko | grep .
}

for group in "$@"; do
    case $group in
    build)
        need libc6-dev has_header stdio.h
        need pkg-config has pkg-config
        need libmicrohttpd-dev has_library libmicrohttpd
        need libcjson-dev has_library libcjson
        ;;
    test) need check has_library check ;;
    clang)
        need clang has clang
        need libclang-rt-dev has_fuzzer
        ;;
    lint)
        need clang-format has clang-format
        need clang-tidy has clang-tidy
        need shellcheck has shellcheck
        need python3-flake8 /usr/bin/python3 -c "import flake8"
        need python3-mypy /usr/bin/python3 -c "import mypy"
        ;;
    deb) need dpkg-dev has dpkg-shlibdeps ;;
    debian-checks)
        need lintian has lintian
        need systemd has systemd-analyze
        need man-db has man
        ;;
    musl) need musl-tools has musl-gcc ;;
    debian) need mmdebstrap has mmdebstrap ;;
    languages)
        need python3 test -x /usr/bin/python3
        need default-jdk-headless has javac
        need g++ has g++
        need pypy3 has pypy3
        need rustc has rustc
        need golang-go has go
        need bsdutils has script
        ;;
    node)
        need nodejs has node
        need npm has npm
        ;;
    docs)
        need curl has curl
        need prometheus has promtool
        need php-cli has php
        need r-base-core has Rscript
        need python3-pandas /usr/bin/python3 -c 'import pandas'
        ;;
    web)
        need chromium-headless-shell has chromium-headless-shell
        need fonts-nanum has_korean_font
        ;;
    firefox) need firefox-esr has firefox-esr ;;
    load)
        need wrk has wrk
        need nginx-light has nginx
        need haproxy has haproxy
        need openssl has openssl
        ;;
    image)
        need curl has curl
        if ! docker info >/dev/null 2>&1; then
            need buildah has buildah
            need mmdebstrap has mmdebstrap
            need iproute2 has ip
        fi
        ;;
    *)
        echo "packages.sh: there is no group named $group" >&2
        exit 2
        ;;
    esac
done

[ -n "$missing" ] || exit 0

if ! has apt-get >/dev/null; then
    echo "Install your system's version of these Debian packages, then try again:$missing" >&2
    exit 1
fi

sudo=
[ "$(id -u)" -eq 0 ] || sudo='sudo '
install="apt-get install -y --no-install-recommends$missing"
if [ -n "$sudo" ] && ! has sudo >/dev/null; then
    echo "Run this as root, then try again: apt-get update && $install" >&2
    exit 1
fi
echo "Installing what is missing with: ${sudo}apt-get update && $sudo$install"
# One unreachable source fails the update, but need not fail the installation.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # the command is a list of words
$sudo env DEBIAN_FRONTEND=noninteractive $install -qq
