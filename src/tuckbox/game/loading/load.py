"""Loads a game from a folder, an archive, a spreadsheet or an example's name. All loading starts here."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from tuckbox.folder_walk import entries_in
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.archives import is_archive, unpack
from tuckbox.game.loading.folder import READING_OPTIONS, load_folder
from tuckbox.game.loading.spreadsheet_game import load_spreadsheet
from tuckbox.game.text.findings import suggestion
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.options import ReadOptions

__all__ = ["ReadOptions", "example_names", "load_game"]

GAME_FILES = ("game.yaml", "game.yml")

EXAMPLES = Path(__file__).parents[2] / "examples"
_NO_OPTIONS = ReadOptions()


def example_names() -> list[str]:
    return sorted(file.parent.name for file in EXAMPLES.glob("*/game.yaml"))


def load_game(source: str | os.PathLike[str], options: ReadOptions = _NO_OPTIONS) -> LoadedGame:
    """Reads and checks a game. Raises `GameError` with all the problems that could be found."""
    written = os.fspath(source)
    path = locate(written)
    try:
        game_file = _game_file(path, written)
    except OSError as error:
        raise _refusal(written, f"This cannot be opened: {error.strerror}.") from None
    if game_file is None and not is_archive(path):
        return replace(load_spreadsheet(path, options), reading=options)
    if any(getattr(options, option) is not None for option in READING_OPTIONS):
        message = (
            "Reading options are for a spreadsheet opened by itself. Here, put them beside the component's `sheet`."
        )
        raise _refusal((game_file or path).name, message)
    return load_folder(game_file.parent, game_file.name) if game_file else _load_archive(path)


def _load_archive(path: Path) -> LoadedGame:
    scratch = tempfile.TemporaryDirectory(prefix="tuckbox-")
    try:
        unpack(path, Path(scratch.name, "game"))
        return replace(load_game(Path(scratch.name, "game")), archive=path.resolve(), unpacked=scratch)
    except BaseException:
        scratch.cleanup()
        raise


def locate(written: str) -> Path:
    try:
        return _locate(written)
    except OSError as error:
        raise _refusal(written, f"This cannot be opened: {error.strerror}.") from None


def _locate(written: str) -> Path:
    if not written:
        raise _refusal('""', "Name a game folder, a spreadsheet or an example.")
    path = Path(written)
    if path.exists():
        return path
    if written in example_names():
        return EXAMPLES / written
    if "://" in written:
        raise _refusal(written, "To make a game from a link to a sheet, run: tuckbox import LINK --to DIR")
    neighbours = [str(path.with_name(entry.name)) for entry in entries_in(path.parent)]
    examples = f" The examples are {', '.join(example_names())}." if example_names() else ""
    hint = suggestion(written, [*example_names(), *neighbours]) or examples
    raise _refusal(written, f"There is no such file, folder or example.{hint}")


def _game_file(path: Path, written: str) -> Path | None:
    """None for a spreadsheet."""
    if not path.is_dir():
        return path if path.suffix.lower() in (".yaml", ".yml") else None
    return game_file_in(path, written)


def game_file_in(folder: Path, written: str = "") -> Path:
    present = {entry.name.lower(): entry for entry in folder.iterdir()}
    for name in GAME_FILES:
        if name in present:
            return present[name]
    message = "This folder has no game.yaml. To play a spreadsheet by itself, name the file."
    raise _refusal(written or folder.name, message)


def holds_a_game(folder: Path) -> bool:
    try:
        return bool(game_file_in(folder))
    except (GameError, OSError, ValueError):
        return False


def _refusal(file: str, message: str) -> GameError:
    return GameError([Problem(file, None, message)])
