#!/usr/bin/env bash
# Makes dist/mr-mover_<version>_<architecture>.deb. Needs dpkg-dev, and a maintainer's address.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

here=$root/packaging/linux
tree=$stage/package
share=$tree/usr/share
architecture=$(dpkg --print-architecture)
# Debian's policy asks for an address: that of whoever makes the package, from Debian's variables or else from Git.
name=${DEBFULLNAME:-$(git config user.name || echo "The Mr. Mover authors")}
address=${DEBEMAIL:-$(git config user.email || true)}
if [ -z "$address" ]; then
    echo "Set DEBEMAIL to the address of the package's maintainer." >&2
    exit 2
fi

install -Dm755 "$binary" "$tree/usr/bin/mr-mover"
install -Dm644 "$root/assets/icon.svg" "$share/icons/hicolor/scalable/apps/mr-mover.svg"
install -Dm644 "$here/mime.xml" "$share/mime/packages/mr-mover.xml"
install -Dm644 "$here/mr-mover.desktop" "$share/applications/mr-mover.desktop"
# Levels are also .txt and .csv files. Where no default is set, a desktop opens those with the entry whose name sorts
# first. So they get a hidden entry that sorts last: it is offered under "Open with", and takes nothing over.
sed -e 's|^MimeType=.*|MimeType=text/plain;text/csv;|' -e 's|^StartupWMClass=.*|NoDisplay=true|' \
    "$here/mr-mover.desktop" > "$share/applications/zz-mr-mover-text.desktop"
mkdir -p "$share/doc/mr-mover" "$tree/DEBIAN" "$stage/debian"
"$python" "$root/packaging/licences.py" "$share/doc/mr-mover/copyright"

# dpkg-shlibdeps finds the libraries that are linked. Those that are loaded at run time are listed in `control`.
touch "$stage/debian/control"
linked=$(cd "$stage" && dpkg-shlibdeps -O package/usr/bin/mr-mover | sed 's/^shlibs:Depends=//')
sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@LINKED@/$linked/" \
    -e "s/@SIZE@/$(du -sk "$tree/usr" | cut -f1)/" "$here/control" > "$tree/DEBIAN/control"
printf 'Maintainer: %s <%s>\n' "$name" "$address" >> "$tree/DEBIAN/control"
(cd "$tree" && find usr -type f | sort | xargs md5sum > DEBIAN/md5sums)

dpkg-deb --root-owner-group -Zxz --build "$tree" "$dist/mr-mover_${version}_$architecture.deb"
