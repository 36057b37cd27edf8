"""Finds the folder to edit. Anything that is not a game folder of the user's is first copied into one."""

from pathlib import Path

from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.content.definition import Definition, LoadedGame
from tuckbox.game.content.stock import stock_sets
from tuckbox.game.loading.load import EXAMPLES, GAME_FILES, ReadOptions, game_file_in, holds_a_game, load_game, locate
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.text.problems import GameError
from tuckbox.studio.library.creating import copy_files, is_example, make_folder
from tuckbox.studio.library.summaries import title_of_a_broken_game


def editable_game(source: str, options: ReadOptions) -> tuple[LoadedGame, str]:
    """With a sentence for the user, if it is not what they named."""
    path = locate(source)
    is_folder = holds_a_game(path) or (path.is_file() and path.name.lower() in GAME_FILES)
    if is_folder and options == ReadOptions() and not path.resolve().is_relative_to(EXAMPLES.resolve()):
        return game_or_stand_in(path)
    game = open_game(source, options)
    if is_example(game):
        name = game.folder.relative_to(EXAMPLES.resolve()).parts[0]
        return _copied(load_game(EXAMPLES / name), Path.cwd() / name, "The example")
    if game.archive:
        stem = game.archive.stem.removesuffix(".tuckbox")
        return _copied(game, game.archive.with_name(f"{stem}-game"), game.archive.name)
    if game.has_a_folder:
        return game, ""
    copy, remark = _copied(game, folder := _folder_for(game), game.file)
    if (folder / "data" / game.file).is_file():
        remark += (
            f"\nThe cards are now in {Path(folder.name, 'data', game.file)}. Changes to the original do not reach it."
        )
    return copy, remark


def copy_passed_over(game: LoadedGame) -> str:
    """A sentence for whoever names a spreadsheet after working on its copy in the Studio, and would miss that work."""
    if game.has_a_folder or game.revision or not holds_a_game(folder := _folder_for(game)):
        return ""
    return f"This is {game.file} by itself. What you made of it in the Studio is the game {folder}."


def _folder_for(spreadsheet: LoadedGame) -> Path:
    return spreadsheet.folder / f"{Path(spreadsheet.file).stem}-game"


def game_or_stand_in(path: Path) -> tuple[LoadedGame, str]:
    """A game that does not load still opens, so that it can be fixed: as an empty game, with a list of its errors."""
    file = game_file_in(path) if path.is_dir() else path
    try:
        return load_game(file), ""
    except GameError as error:
        folder = file.parent.resolve()
        settings = GameFile.model_construct(format=1, name=title_of_a_broken_game(folder))
        empty = Definition(file=settings, card_schema=CardSchema(format=1), sets=stock_sets(), art={})
        return LoadedGame(empty, folder, file.name, ()), f"The game does not load as it is:\n{error}"


def _copied(game: LoadedGame, folder: Path, original: str) -> tuple[LoadedGame, str]:
    if folder.exists() and not folder.resolve().is_relative_to(EXAMPLES.resolve().parent):
        copy, faults = game_or_stand_in(folder)
        return copy, f"{original} has a copy in {folder} already, so that is what you are editing.\n{faults}".strip()
    copy = make_folder(folder, lambda new: copy_files(game, new))
    return copy, f"{original} stays as it is. You are editing a copy, in the new game folder {folder}."
