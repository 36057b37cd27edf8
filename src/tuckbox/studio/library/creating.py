"""Creates a game folder: an empty one, or one from an example, an archive, a spreadsheet, a revision or a game."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from pydantic.alias_generators import to_camel

from tuckbox.game.content import yaml_style
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.archives import is_litter
from tuckbox.game.loading.configurations import PRIVATE, files_in
from tuckbox.game.loading.folder import READING_OPTIONS
from tuckbox.game.loading.game_files import EDITOR_SCHEMA, files_in_art, files_of
from tuckbox.game.loading.lineage import give_an_id
from tuckbox.game.loading.load import EXAMPLES, game_file_in, load_game
from tuckbox.game.loading.spreadsheet_game import plain_table
from tuckbox.game.schema.json_schema import game_schema
from tuckbox.game.text.labels import readable
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.studio.files.game_file import settings_in, with_settings
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.writing import replace_files
from tuckbox.studio.library.rebuilding import rebuild

_SCHEMA_LINE = f"# yaml-language-server: $schema={EDITOR_SCHEMA}\n"
_EMPTY_GAME = """\
# Edit this file by hand, or with `tuckbox studio`, which keeps your comments.
# `tuckbox check` finds mistakes, and `tuckbox play` opens a table.
format: 1
name: NAME
players: {min: 1, max: 4}

# Lengths are millimetres, and points are [x, y] from the centre of the table.
table: {size: [1200, 800], seating: sides}

# What is in the box. For example:
#   cards: {kind: card, size: poker, cards: [{name: Sun, count: 3}, {name: Moon, count: 3}]}
#   coin: {kind: token, color: gold}
components: {}

# Places on the table, each with its own rules. For example:
#   deck: {at: [0, 0], role: draw, arrangement: stack}
#   hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
spaces: {}

# What happens before the first turn. For example:
#   - place: {component: cards, in: deck}
#   - shuffle: {space: deck}
#   - deal: {from: deck, to: hand, count: 1}
setup: []
"""


def new_game(folder: Path, name: str, original: LoadedGame | None = None) -> LoadedGame:
    """Its file tells an editor where to find the schema, for completion and checks while typing."""

    def fill(new: Path) -> None:
        if original:
            copy_files(original, new)
            rename(new, name)
            file = game_file_in(new)
        else:
            new.mkdir()
            (file := new / "game.yaml").write_bytes(_EMPTY_GAME.replace("NAME", yaml_style.scalar(name)).encode())
        if original is None or is_example(original):
            file.write_bytes(_SCHEMA_LINE.encode() + file.read_bytes())
            (new / EDITOR_SCHEMA).write_text(json.dumps(game_schema(), indent=1) + "\n", encoding="utf-8")

    return make_folder(folder, fill)


def make_folder(folder: Path, fill: Callable[[Path], object]) -> LoadedGame:
    """`fill` makes the folder that it is given. The game appears whole or not at all, and replaces nothing."""
    if folder.resolve().is_relative_to(EXAMPLES.resolve().parent):
        raise GameError([Problem(folder.name, None, "This is inside tuckbox itself. Run it in a folder of your own.")])
    new_parents: list[Path] = []
    try:
        is_there, new_parents = folder.exists(), [each for each in folder.parents if not each.exists()]
        if is_there and (not folder.is_dir() or any(not is_litter(each.name) for each in folder.iterdir())):
            raise GameError([Problem(str(folder), None, "This is there already. Name a new folder, or an empty one.")])
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".tuckbox-", dir=folder if is_there else folder.parent) as scratch:
            fill(new := Path(scratch, "game"))
            load_game(new)
            give_an_id(new)
            for saved in files_in(new):
                (new / saved).chmod(PRIVATE)
            # An empty folder stays the same folder, as it may be the one that a terminal is in.
            for made, target in [(each, folder / each.name) for each in new.iterdir()] if is_there else [(new, folder)]:
                made.rename(target)
    except OSError as error:
        raise GameError([Problem(str(folder), None, f"This folder cannot be made: {error.strerror}.")]) from None
    finally:
        # Only an empty one goes, so they stay if the game is in them.
        with suppress(OSError):
            for parent in new_parents:
                parent.rmdir()
    return load_game(folder)


def copy_files(game: LoadedGame, folder: Path) -> None:
    """A bare spreadsheet gets the game file that it stands for."""
    if game.revision:
        rebuild(game, folder)
    elif game.archive:
        shutil.copytree(game.folder, folder)
    elif game.has_a_folder:
        _copy(game, folder, {file: "game.yaml" if file == game.file else file for file in files_of(game)})
    else:
        files = (*game.definition.picture_files, *files_in_art(game))
        beside = {art: art for art in files if (game.folder / art).is_file()}
        _copy(game, folder, {game.file: f"data/{game.file}"} | beside)
        (folder / "game.yaml").write_text(_game_file_for_a_spreadsheet(game), encoding="utf-8")


@contextmanager
def with_a_folder(game: LoadedGame) -> Iterator[LoadedGame]:
    with tempfile.TemporaryDirectory(prefix="tuckbox-") as scratch:
        yield game if game.has_a_folder else make_folder(Path(scratch, "game"), lambda new: copy_files(game, new))


def rename(folder: Path, name: str) -> None:
    """The game, and not its folder. A set that had the game's name, and prints it on its backs, follows."""
    file = game_file_in(folder)
    try:
        content = file.read_bytes()
        settings = settings_in(file.name, content) or {}
        was, components = str(settings.get("name")).casefold(), settings.get("components")
        for key, each in components.items() if isinstance(components, dict) else ():
            if not isinstance(each, dict) or each.get("back"):
                continue
            if str(each.get("label") or readable(str(key))).casefold() == was != name.casefold():
                each["label"] = name
        settings |= {"name": name}
        replace_files(folder.resolve(), {file.name: with_settings(file.name, content, settings)})
    except (NotSaved, OSError) as reason:
        raise GameError([Problem(file.name, None, f"The name cannot be changed. {reason}")]) from None


def is_example(game: LoadedGame) -> bool:
    return game.folder.is_relative_to(EXAMPLES.resolve())


def _copy(game: LoadedGame, folder: Path, copies: dict[str, str]) -> None:
    for original, copy in copies.items():
        (folder / copy).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(game.folder / original, folder / copy)


def _game_file_for_a_spreadsheet(game: LoadedGame) -> str:
    file, sets = game.definition.file, game.definition.own_sets
    options = {to_camel(key): value for key, value in asdict(game.reading).items() if key in READING_OPTIONS}
    given = {key: value for key, value in options.items() if value is not None}
    components = {
        name: component.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
        | {"sheet": f"data/{game.file}", **given}
        | ({"illustrated": True} if sets[name].roles.art else {})
        for name, component in file.components.items()
    }
    table = plain_table({name: sets[name].size for name in components})
    head = {
        "format": 1,
        "name": file.name,
        "players": table.pop("players"),
        "table": table.pop("table") | {"seating": "sides"},
    }
    return "".join(f"{yaml_style.pair(*each, 0)}\n" for each in {**head, "components": components, **table}.items())
