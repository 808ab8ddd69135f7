#!/bin/sh
# Runs the server's tests against a libmicrohttpd from conda-forge.
#
#     conda.sh          the newest
#     conda.sh 1.0.5
set -eu
cd "$(dirname "$0")/.."

command -v micromamba >/dev/null || { echo 'Install micromamba, then try again.' >&2 && exit 1; }
build=build/conda-${1:-newest}
prefix=$PWD/$build/prefix
rm -rf "$build"
micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "libmicrohttpd${1:+=$1}" >/dev/null

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
echo "libmicrohttpd $(pkg-config --modversion libmicrohttpd)"
make --silent -j"$(nproc)" BUILD="$build" CFLAGS=-O1 LDFLAGS="-Wl,-rpath,$prefix/lib" \
    "$build/hideseek" "$build/hideseek-failing" "$build/test-server"
ldd "$build/hideseek" | grep -q "$prefix/lib/libmicrohttpd"
BUILD=$build "$build/test-server"
