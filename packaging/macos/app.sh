#!/usr/bin/env bash
# Makes "dist/Mr. Mover.app".
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

app="$stage/Mr. Mover.app"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
install -m755 "$binary" "$app/Contents/MacOS/mr-mover"
install -m644 "$root/assets/icon.icns" "$app/Contents/Resources/icon.icns"
sed "s/@VERSION@/$version/" "$root/packaging/macos/Info.plist" > "$app/Contents/Info.plist"
"$python" "$root/packaging/licences.py" "$app/Contents/Resources/Licences.txt" aarch64-apple-darwin

# Apple's chips run only signed code. This signature names no developer, so a download still needs approval once.
if command -v codesign > /dev/null; then
    codesign --force --sign - "$app"
else
    echo "codesign was not found, so the bundle is unsigned" >&2
fi

rm -rf "$dist/Mr. Mover.app"
mv "$app" "$dist/"
echo "Made $dist/Mr. Mover.app"
