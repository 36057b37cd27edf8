"""Replacing a game's files, so that a crash or a full disk leaves each old one whole."""

import os
import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path

from tuckbox.game.configurations import PRIVATE, is_configuration
from tuckbox.studio.refusals import NotSaved


def require_folder(root: Path) -> None:
    """Writing would make it anew, and so stand in the way of restoring it."""
    if not root.is_dir():
        raise NotSaved(f"The folder {root} has been moved or deleted. Put it back, or restore the game in the lobby.")


def replace_files(root: Path, contents: Mapping[str, bytes]) -> None:
    """All are on the disk before the first takes its place."""
    require_folder(root)
    ready: dict[Path, Path] = {}
    file = ""
    try:
        for file, content in contents.items():
            target = (root / file).resolve()
            if not target.is_relative_to(root):
                raise NotSaved(f"{file} is a shortcut to somewhere outside the game's folder.")
            if target.exists() and not os.access(target, os.W_OK):
                raise NotSaved(f"{file} is read-only.")
            target.parent.mkdir(parents=True, exist_ok=True)
            ready[target] = target.with_name(f".{secrets.token_hex(6)}.saving")
            is_private = is_configuration(file)
            ready[target].touch(PRIVATE if is_private else 0o666, exist_ok=False)
            with ready[target].open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists() and not is_private:
                shutil.copymode(target, ready[target])
        for target, new in ready.items():
            file = target.name
            new.replace(target)
    except OSError as error:
        raise NotSaved(f"{file} cannot be written: {error.strerror}.") from None
    finally:
        for new in ready.values():
            new.unlink(missing_ok=True)
