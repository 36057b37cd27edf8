"""Finding the folder to edit. An example or a bare spreadsheet is first copied into one."""

import io
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from pydantic.alias_generators import to_camel
from ruamel.yaml import YAML

from tuckbox.game.definition import LoadedGame
from tuckbox.game.folder import READING_OPTIONS
from tuckbox.game.loading import EXAMPLES, ReadOptions, load_game
from tuckbox.game.problems import GameError, Problem


def editable_game(source: str, options: ReadOptions) -> tuple[LoadedGame, str]:
    """With a sentence for the user, if it is not what they named."""
    game = load_game(source, options)
    if game.folder.is_relative_to(EXAMPLES.resolve()):
        folder = Path.cwd() / game.folder.relative_to(EXAMPLES.resolve()).parts[0]
        original = EXAMPLES / folder.name
        return _copied(folder, "The example", lambda new: shutil.copytree(original, new, copy_function=shutil.copyfile))
    if Path(game.file).suffix.lower() in (".yaml", ".yml"):
        return game, ""
    folder = game.folder / f"{Path(game.file).stem}-game"
    return _copied(folder, game.file, lambda new: _write_folder(game, Path(source), options, new))


def _copied(folder: Path, original: str, make: Callable[[Path], object]) -> tuple[LoadedGame, str]:
    if folder.resolve().is_relative_to(EXAMPLES.resolve().parent):
        raise GameError([Problem(folder.name, None, "This is inside tuckbox itself. Run it in a folder of your own.")])
    if folder.exists():
        return load_game(folder), f"{original} has a copy in {folder} already, so that is what you are editing."
    try:
        # It appears whole or not at all, so that a failure leaves nothing to be mistaken for the copy.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            make(Path(scratch, "game"))
            load_game(Path(scratch, "game"))
            Path(scratch, "game").rename(folder)
    except OSError as error:
        raise GameError([Problem(str(folder), None, f"This folder cannot be made: {error.strerror}.")]) from None
    return load_game(folder), f"{original} stays as it is. You are editing a copy, in the new game folder {folder}."


def _write_folder(game: LoadedGame, spreadsheet: Path, options: ReadOptions, folder: Path) -> None:
    sheet = f"data/{game.file}"
    for original, copy in [(spreadsheet, sheet), *((game.folder / art, art) for art in game.definition.art)]:
        (folder / copy).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, folder / copy)
    settings = game.definition.file.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
    given = {to_camel(key): value for key, value in asdict(options).items() if key in READING_OPTIONS}
    for component in settings["components"].values():
        component |= {"sheet": sheet} | {key: value for key, value in given.items() if value is not None}
    yaml, text = YAML(), io.StringIO()
    yaml.default_flow_style, yaml.width = None, 120
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(settings, text)
    (folder / "game.yaml").write_text(text.getvalue(), encoding="utf-8")
