"""Runs a program for as long as standard input stays open, so that it ends with its parent even after `kill -9`.

This file is run as a script, and imports nothing of tuckbox.
"""

import os
import subprocess
import sys
import threading


def main() -> int:
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL) as program:

        def end_with_the_parent() -> None:
            os.read(sys.stdin.fileno(), 1)
            program.kill()

        threading.Thread(target=end_with_the_parent, daemon=True).start()
        return program.wait()


if __name__ == "__main__":
    sys.exit(main())
