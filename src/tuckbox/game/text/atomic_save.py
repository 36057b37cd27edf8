"""Replaces several of a game's files together: all or none, even after a crash or with a locked file.

A save keeps the old and the new contents in a folder of its own, and holds a lock for as long as it lives. Whoever next
reads or saves the game finds that folder if the save was cut short, and puts the old contents back.
"""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tuckbox.folder_walk import entries_in

_PREFIX = ".saving-"
_PLAN = "plan.json"
_LONGEST_WAIT = 10


class CannotWrite(Exception):
    """The text names the file and the cause."""


def replace_together(root: Path, contents: Mapping[str, bytes], is_private: Callable[[str], bool]) -> None:
    """`contents` are by their paths from `root`."""
    undo_unfinished_saves(root)
    work, file = root / f"{_PREFIX}{secrets.token_hex(6)}", next(iter(contents), "")
    try:
        with _lock_of(work):
            try:
                work.mkdir()
                for number, (file, content) in enumerate(contents.items()):
                    _stage(root / file, content, work / f"new-{number}", is_private(file))
                    if (root / file).exists():
                        _stage(root / file, (root / file).read_bytes(), work / f"old-{number}", is_private(file))
                plan = [(file, hashlib.sha256(content).hexdigest()) for file, content in contents.items()]
                _stage(work / _PLAN, json.dumps(plan).encode(), work / _PLAN, is_private=False)
                for number, file in enumerate(contents):
                    (root / file).parent.mkdir(parents=True, exist_ok=True)
                    (work / f"new-{number}").replace((root / file).resolve())
                (work / _PLAN).unlink()
            finally:
                _clear_up(root, work)
    except OSError as error:
        # On Windows, a file that another program has open cannot be replaced.
        is_in_use = isinstance(error, PermissionError) and (root / file).exists()
        advice = " If it is open in Excel or another program, close it there and save again." * is_in_use
        raise CannotWrite(f"{file} cannot be written: {error.strerror}. Nothing was saved.{advice}") from None
    finally:
        _remove_lock(work)


def undo_unfinished_saves(root: Path) -> None:
    """It waits for one that is still putting its files in place, so that no reader gets half of it."""
    for work in (each for each in entries_in(root) if each.name.startswith(_PREFIX) and each.is_dir()):
        with suppress(Timeout, OSError):
            with _lock_of(work).acquire(_LONGEST_WAIT if (work / _PLAN).exists() else 0):
                _clear_up(root, work)
            _remove_lock(work)


def _lock_of(work: Path) -> FileLock:
    return FileLock(work.with_suffix(".lock"))


def _remove_lock(work: Path) -> None:
    with suppress(OSError):
        work.with_suffix(".lock").unlink()


def _stage(target: Path, content: bytes, staged: Path, is_private: bool) -> None:
    staged.touch(0o600 if is_private else 0o666, exist_ok=False)
    with staged.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if target.exists() and not is_private:
        shutil.copymode(target, staged)


def _clear_up(root: Path, work: Path) -> None:
    """While its plan is there, a save is unfinished. A file that someone has changed since is theirs, and stays."""
    plan: list[tuple[str, str]] = []
    with suppress(FileNotFoundError, ValueError, TypeError):
        plan = [(str(file), str(digest)) for file, digest in json.loads((work / _PLAN).read_bytes())]
    for number, (file, digest) in enumerate(plan):
        target, old = (root / file).resolve(), work / f"old-{number}"
        was_placed = (
            not (work / f"new-{number}").exists() and target.is_relative_to(root.resolve()) and target.is_file()
        )
        if was_placed and hashlib.sha256(target.read_bytes()).hexdigest() == digest:
            if old.exists():
                # The old content stays until the plan has gone, in case this too is cut short.
                Path(shutil.copy(old, work / "back")).replace(target)
            else:
                target.unlink()
    (work / _PLAN).unlink(missing_ok=True)
    shutil.rmtree(work, ignore_errors=True)
