#!/bin/sh
# Runs the server's tests with another libmicrohttpd in place of the one that it was built with.
#
#     libmicrohttpd.sh conda           conda-forge's newest
#     libmicrohttpd.sh conda 1.0.5
#     libmicrohttpd.sh source FLAG...  Debian 13's source package, configured with these flags
set -eu
cd "$(dirname "$0")/.."

from_conda() {
    command -v micromamba >/dev/null || { echo 'Install micromamba, then try again.' >&2 && exit 1; }
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "libmicrohttpd${1:+=$1}" >/dev/null
}

# apt gets lists of its own, so the machine's sources stay as they are.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$@"
}

from_source() (
    mkdir -p "$prefix/source/lists/partial"
    cd "$prefix/source"
    # shellcheck disable=SC2016 # apt fills in the field
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
        >sources.list
    private_apt update
    private_apt source libmicrohttpd >/dev/null
    cd libmicrohttpd-*/
    ./configure --quiet --prefix="$prefix" --disable-https --disable-doc --disable-examples \
        --disable-tools --disable-static "$@" >/dev/null
    make --silent -j"$(nproc)" install >/dev/null
)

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
