"""Draws the examples' tiles and their pictures for the lobby, which come with tuckbox so that they show at once."""

from pathlib import Path

from tuckbox.faces.pictures.cache import READY_MADE, TileCache, file_name, write_batch
from tuckbox.faces.pictures.levels import Batch, screen_pictures
from tuckbox.faces.pictures.tiles import draw_tiles
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.svg_files import picture_content
from tuckbox.game.loading.load import example_names, load_game
from tuckbox.server.routes.portraits import portrait_of_a_game, ready_made_portrait


def wanted() -> dict[Path, tuple[LoadedGame, str, Batch | None]]:
    """Each file, with its game and the path of its picture. A file's name changes with what it is drawn from."""
    files: dict[Path, tuple[LoadedGame, str, Batch | None]] = {}
    games = list(map(load_game, example_names()))
    for game in games:
        for path, picture in screen_pictures(game.definition).items():
            files[READY_MADE / file_name(picture.batches[0])] = game, path, picture.batches[0]
    return files | {ready_made_portrait(game): (game, "", None) for game in games}


def drawn() -> set[Path]:
    return {*READY_MADE.glob("*.zip"), *READY_MADE.glob("*.png")}


def main() -> None:
    files = wanted()
    READY_MADE.mkdir(exist_ok=True)
    for outdated in drawn() - files.keys():
        outdated.unlink()
    for file, (game, path, batch) in files.items():
        if file.exists():
            continue
        if batch:
            write_batch(file, draw_tiles(picture_content(game.folder, path), batch.picture, batch.tiles))
        else:
            cache = TileCache(READY_MADE)
            file.write_bytes(portrait_of_a_game(game, lambda it, tile, _: cache.read(it.batch_of(tile.level), tile)))  # noqa: B023


if __name__ == "__main__":
    main()
