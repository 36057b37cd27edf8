"""Keeps the files that an assistant's changes replaced, in the game's folder, so that they can be restored."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from tuckbox.folder_walk import entries_in, files_under
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.writing import replace_files

FOLDER = ".tuckbox-earlier"
MOST_KEPT = 100


def replace_keeping(root: Path, contents: Mapping[str, bytes]) -> None:
    changed = (file for file, new in contents.items() if (root / file).is_file() and (root / file).read_bytes() != new)
    number = max(versions(root), default=0) + 1
    earlier = {f"{FOLDER}/{number}/{file}": (root / file).read_bytes() for file in changed}
    replace_files(root, {**earlier, **contents})
    for old in sorted(versions(root))[:-MOST_KEPT]:
        shutil.rmtree(root / FOLDER / str(old), ignore_errors=True)


def versions(root: Path) -> dict[int, list[str]]:
    """The files of each, by its number."""
    folders = (each for each in entries_in(root / FOLDER) if each.name.isdecimal() and _is_inside(each, root))
    kept = {
        int(folder.name): sorted(
            path.relative_to(folder).as_posix()
            for path in files_under(folder)
            if path.is_file() and _is_inside(path, root)
        )
        for folder in folders
    }
    return {number: files for number, files in sorted(kept.items()) if files}


def contents_of(root: Path, number: int | None) -> dict[str, bytes]:
    """With no number, the latest."""
    kept = versions(root)
    number = max(kept, default=0) if number is None else number
    if number not in kept:
        raise NotSaved("There is no such earlier version. See `earlier_versions`.")
    return {file: (root / FOLDER / str(number) / file).read_bytes() for file in kept[number]}


def _is_inside(path: Path, root: Path) -> bool:
    return path.resolve().is_relative_to(root)
