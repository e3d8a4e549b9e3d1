# shellcheck shell=bash disable=SC2034
# Read by each package script. Sets root, version, dist, an empty folder called stage, and binary:
# the script's argument, or else a fresh release build.
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' "$root/Cargo.toml")
dist=$root/dist

if [ $# -eq 0 ]; then
    (cd "$root" && cargo build --release --locked --bin mr-mover --target-dir target)
    binary=$root/target/release/mr-mover${binary_suffix:-}
elif [ $# -eq 1 ] && [ -f "$1" ]; then
    binary=$1
else
    echo "usage: $0 [BINARY], where BINARY is a file; without it the game is built first" >&2
    exit 2
fi

# On Windows, python3 can be a placeholder that only points to the Store.
if python3 -c "" 2> /dev/null; then python=python3; else python=python; fi
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$dist"
