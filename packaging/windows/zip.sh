#!/usr/bin/env bash
# Makes dist/mr-mover-<version>-windows.zip. On Windows, run it in Git Bash.

# With the C runtime inside it, the .exe needs nothing installed beside it.
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="-C target-feature=+crt-static"
binary_suffix=.exe
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

cp "$binary" "$stage/mr-mover.exe"
"$python" "$root/packaging/licences.py" "$stage/Licences.txt" x86_64-pc-windows-msvc
files=(mr-mover.exe Licences.txt)
# Microsoft's linker keeps the names of functions in a file of their own, which crash reports need beside the .exe.
symbols=$(dirname "$binary")/mr_mover.pdb
if [ -f "$symbols" ]; then
    cp "$symbols" "$stage/"
    files+=(mr_mover.pdb)
fi
(cd "$stage" && "$python" -m zipfile -c "$dist/mr-mover-$version-windows.zip" "${files[@]}")
echo "Made $dist/mr-mover-$version-windows.zip"
