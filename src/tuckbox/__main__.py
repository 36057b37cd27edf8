"""Runs the `tuckbox` command for `python -m tuckbox`."""

from tuckbox.cli import main

main()
