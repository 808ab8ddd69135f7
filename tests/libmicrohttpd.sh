#!/bin/sh
# Runs the server's tests with another libmicrohttpd in place of the one that it was built with.
#
#     libmicrohttpd.sh conda           conda-forge's newest
#     libmicrohttpd.sh conda 1.0.5
set -eu
cd "$(dirname "$0")/.."

from_conda() {
    command -v micromamba >/dev/null || { echo 'Install micromamba, then try again.' >&2 && exit 1; }
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "libmicrohttpd${1:+=$1}" >/dev/null
}

origin=$1
shift
prefix=$PWD/build/libmicrohttpd-$origin
rm -rf "$prefix"
"from_$origin" "$@"

echo "libmicrohttpd $(PKG_CONFIG_PATH="$prefix/lib/pkgconfig" pkg-config --modversion libmicrohttpd)"
cc -fsyntax-only -Werror -D_GNU_SOURCE -Iserver -I"$prefix/include" server/http/*.c
export LD_LIBRARY_PATH="$prefix/lib"
ldd build/hideseek | grep -q "$prefix/lib/libmicrohttpd"
build/test-server
