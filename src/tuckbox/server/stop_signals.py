"""Handles the signals, besides Ctrl-C, by which a system asks a program to end."""

import signal


def stopping_signals() -> list[signal.Signals]:
    """Windows has no SIGHUP, and under `nohup` it is to be ignored."""
    known = (each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP"))
    return [each for each in known if signal.getsignal(each) != signal.SIG_IGN]
