#!/bin/sh
# Runs `make test` in a fresh Debian, for the version of libmicrohttpd that it has.
#
#     debian.sh bookworm    Debian 12, with 0.9.75
#     debian.sh trixie      Debian 13, with 1.0
set -eu
cd "$(dirname "$0")/.."

# shellcheck disable=SC2016 # mmdebstrap gives its hooks the new root as $1
mmdebstrap --quiet --variant=essential --format=null --dpkgopt=force-unsafe-io \
    --include=gcc,libc6-dev,make,pkg-config,libmicrohttpd-dev,libcjson-dev,check \
    --customize-hook='mkdir -p "$1/src/tests"' \
    --customize-hook='copy-in Makefile openapi.yaml solver server /src' \
    --customize-hook="copy-in $(find tests -mindepth 1 -maxdepth 1 ! -name node_modules -printf '%p ') /src/tests" \
    --customize-hook='chroot "$1" pkg-config --modversion libmicrohttpd >&3' \
    --customize-hook='env -i PATH=/usr/sbin:/usr/bin chroot "$1" make -C /src test CFLAGS=-O1 >&3 2>&3' \
    "$1" 3>&1
