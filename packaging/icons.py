#!/usr/bin/env python3
"""Redraws assets/icon.ico and assets/icon.icns from assets/icon.svg. Needs rsvg-convert."""

import struct
import subprocess
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
ICO_SIZES = [16, 24, 32, 48, 64, 256]
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size):
    return subprocess.check_output(["rsvg-convert", "-w", str(size), "-h", str(size), ASSETS / "icon.svg"])


def ico():
    directory, images = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    for size in ICO_SIZES:
        image, offset = png(size), 6 + 16 * len(ICO_SIZES) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def icns():
    def block(kind, data):
        return kind + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in ICNS_SIZES.items()))


(ASSETS / "icon.ico").write_bytes(ico())
(ASSETS / "icon.icns").write_bytes(icns())
