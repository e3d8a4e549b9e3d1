#!/usr/bin/env python3
"""Writes the licences of the game, its font and every crate in it: licences.py OUT [TARGET]."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FONT_CRATE = "ttf-inter"


def crates_in_the_game(target):
    command = ["cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target]
    metadata = json.loads(subprocess.check_output(command, cwd=ROOT))
    nodes = {node["id"]: node for node in metadata["resolve"]["nodes"]}
    used, pending = set(), [metadata["resolve"]["root"]]
    while pending:
        for dep in nodes[pending.pop()]["deps"]:
            if dep["pkg"] not in used and any(use["kind"] is None for use in dep["dep_kinds"]):
                used.add(dep["pkg"])
                pending.append(dep["pkg"])
    return sorted((crate for crate in metadata["packages"] if crate["id"] in used), key=lambda crate: crate["name"])


def licence_texts(crate):
    files = sorted(path for path in Path(crate["manifest_path"]).parent.iterdir() if path.is_file())
    names = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE")
    texts = [path.read_text("utf-8", "replace").strip() for path in files if path.name.upper().startswith(names)]
    return texts or [f"{crate['license']}. The crate ships no licence text; see {crate['repository']}"]


def main(out, target="host-tuple"):
    holders = {(ROOT / "LICENSE").read_text("utf-8").strip(): ["Mr. Mover"]}
    for crate in sorted(crates_in_the_game(target), key=lambda crate: crate["name"] != FONT_CRATE):
        name = "The Inter font" if crate["name"] == FONT_CRATE else f"{crate['name']} {crate['version']}"
        for text in licence_texts(crate):
            holders.setdefault(text, []).append(name)
    rule = "=" * 78
    sections = ("\n".join([rule, *names, rule, "", text, ""]) for text, names in holders.items())
    Path(out).write_text("\n".join(sections), "utf-8")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
