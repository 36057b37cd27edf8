"""Finding the folder to edit. Anything that is not a game folder of the user's is first copied into one."""

from pathlib import Path

from tuckbox.exchange.opening import open_game
from tuckbox.game.definition import LoadedGame
from tuckbox.game.loading import EXAMPLES, ReadOptions, load_game
from tuckbox.studio.creating import copy_files, is_example, make_folder


def editable_game(source: str, options: ReadOptions) -> tuple[LoadedGame, str]:
    """With a sentence for the user, if it is not what they named."""
    game = open_game(source, options)
    if is_example(game):
        name = game.folder.relative_to(EXAMPLES.resolve()).parts[0]
        return _copied(load_game(EXAMPLES / name), Path.cwd() / name, "The example")
    if game.archive:
        stem = game.archive.stem.removesuffix(".tuckbox")
        return _copied(game, game.archive.with_name(f"{stem}-game"), game.archive.name)
    if game.has_a_folder:
        return game, ""
    return _copied(game, game.folder / f"{Path(game.file).stem}-game", game.file)


def _copied(game: LoadedGame, folder: Path, original: str) -> tuple[LoadedGame, str]:
    if folder.exists() and not folder.resolve().is_relative_to(EXAMPLES.resolve().parent):
        return load_game(folder), f"{original} has a copy in {folder} already, so that is what you are editing."
    copy = make_folder(folder, lambda new: copy_files(game, new))
    return copy, f"{original} stays as it is. You are editing a copy, in the new game folder {folder}."
