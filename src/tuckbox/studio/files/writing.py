"""Replaces a game's files, for the Studio, a table or an assistant."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tuckbox.game.loading.configurations import is_configuration
from tuckbox.game.text.atomic_save import CannotWrite, replace_together
from tuckbox.studio.files.refusals import NotSaved


def require_folder(root: Path) -> None:
    """Writing would create it again, which would block restoring it."""
    if not root.is_dir():
        raise NotSaved(f"The folder {root} has been moved or deleted. Put it back, or restore the game in the lobby.")


def replace_files(root: Path, contents: Mapping[str, bytes]) -> None:
    """All of them, or else none."""
    require_folder(root)
    for file in contents:
        target = (root / file).resolve()
        if not target.is_relative_to(root):
            raise NotSaved(f"{file} is a shortcut to somewhere outside the game's folder.")
        if target.exists() and not os.access(target, os.W_OK):
            raise NotSaved(f"{file} is read-only.")
    try:
        replace_together(root, contents, _is_private)
    except CannotWrite as reason:
        raise NotSaved(str(reason)) from None


@contextmanager
def staged_files(contents: Mapping[str, bytes]) -> Iterator[Path | None]:
    """A folder whose files stand in for a game's own while it is loaded. With no files, the disk is not touched."""
    if not contents:
        yield None
        return
    with tempfile.TemporaryDirectory(prefix="tuckbox-") as scratch:
        for file, content in contents.items():
            Path(scratch, file).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, file).write_bytes(content)
        yield Path(scratch)


def _is_private(file: str) -> bool:
    """A configuration shows every hidden card, and so does an earlier version of one."""
    return is_configuration(file.split("/", 2)[-1] if file.startswith(".") else file)
