"""This program draws one SVG. It reads resvg's arguments as JSON on standard input, and writes a PNG."""

import json
import sys

import resvg_py

if __name__ == "__main__":
    try:
        png = resvg_py.svg_to_bytes(**json.load(sys.stdin))
    except ValueError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(bytes(png))
