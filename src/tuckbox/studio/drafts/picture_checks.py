"""Draws each of a game's pictures as a table would. Loading a game reads only their sizes."""

import asyncio
import os

from tuckbox.exchange.common.progress import Progress
from tuckbox.faces.pictures.art import UnreadableArt, drawn_in_a_worker
from tuckbox.faces.pictures.cache import TileCache
from tuckbox.faces.pictures.levels import ScreenPicture, Tile, screen_pictures
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import picture_content
from tuckbox.game.text.problems import Problem
from tuckbox.store.opening import cache_folder

_MOST_AT_ONCE = 4


async def undrawable_pictures(game: LoadedGame, progress: Progress) -> list[Problem]:
    """One that a server has drawn before is not drawn again."""
    kept, turns = TileCache(cache_folder()), asyncio.Semaphore(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    pictures = {
        path: each for path, each in screen_pictures(game.definition).items() if kept.renew(each.batches[0]) is None
    }
    done = 0

    async def problem(path: str, picture: ScreenPicture) -> Problem | None:
        nonlocal done
        async with turns:
            progress("Drawing pictures", done, len(pictures))
            done += 1
            try:
                await drawn_in_a_worker(picture_content(game.folder, path), picture, [Tile(picture.levels[-1])])
            except (UnreadableArt, UnusablePicture) as reason:
                return Problem(
                    path, None, f"This picture cannot be drawn ({reason}), so a plain face stands in for it."
                )
        return None

    return list(filter(None, await asyncio.gather(*map(problem, pictures, pictures.values()))))
