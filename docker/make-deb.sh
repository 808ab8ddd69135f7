#!/bin/sh
# Makes a Debian package of an installed tree, and names the packages that it needs.
#
#     make-deb.sh build/deb 3.1.0    writes build/hideseek_3.1.0_amd64.deb
set -eu

root=$1
version=$2
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-hideseek} <${DEBEMAIL:-hideseek@hideseek.invalid}>"
units=$(pkg-config --variable=systemdsystemunitdir systemd || echo /usr/lib/systemd/system)
parts=$(cd "$(dirname "$0")/debian" && pwd)
cd "$root"

strip --strip-unneeded usr/bin/hideseek "usr/lib/libhideseek.so.$version"

# dpkg-shlibdeps insists on a source package around it.
mkdir debian DEBIAN
: >debian/control
depends=$(dpkg-shlibdeps -O usr/bin/hideseek | sed 's/^shlibs:Depends=//')
rm -r debian
[ -n "$depends" ]

# The sandbox keeps this program from those that it judges, which is slow among the files of /usr/bin.
mkdir usr/lib/hideseek
mv usr/bin/hideseek usr/lib/hideseek
ln -s ../lib/hideseek/hideseek usr/bin/hideseek

install -D -m 644 "$parts/hideseek.service" ".$units/hideseek.service"
install -D -m 644 "$parts/default" etc/default/hideseek
install -m 755 "$parts/postinst" "$parts/prerm" "$parts/postrm" DEBIAN
echo /etc/default/hideseek >DEBIAN/conffiles

mkdir -p usr/share/doc/hideseek
cat >usr/share/doc/hideseek/changelog <<CHANGELOG
hideseek ($version) unstable; urgency=medium

  * Version $version. changelog.md.gz says what to change when you upgrade.

 -- $maintainer  $(date -R)
CHANGELOG
install -m 644 "$parts/../../docs/changelog.md" usr/share/doc/hideseek
gzip -9n usr/share/doc/hideseek/changelog* usr/share/man/man1/hideseek.1

size=$(du -sk usr | cut -f1)
echo "libhideseek ${version%%.*} hideseek (>= $version)" >DEBIAN/shlibs
echo 'activate-noawait ldconfig' >DEBIAN/triggers
cat >DEBIAN/control <<CONTROL
Package: hideseek
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Section: education
Priority: optional
Installed-Size: $size
Depends: $depends
Description: solver, judge and HTTP service for Hide and Seek problems
 Finds the fastest ways along a number line, and the smallest input on which
 your own program is wrong. It includes the solver as a C library.
CONTROL
chmod -R u=rwX,go=rX .
dpkg-deb --root-owner-group --build . "../hideseek_${version}_$architecture.deb"
