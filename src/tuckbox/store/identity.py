"""Finds which game's history some files belong to, wherever they have been moved.

A game folder carries a random id in a hidden file, and the store keeps the lineage and the latest place of each id.
What can carry none, such as a lone spreadsheet, is known by its place, or by its content once that place is empty.
"""

import os
import secrets
import threading
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, json

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.lineage import EXAMPLE, give_an_id, id_in, place_at, place_of
from tuckbox.game.loading.load import holds_a_game, load_game
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.text.problems import GameError
from tuckbox.store.contract import Store

_deciding = threading.Lock()


class _Home(Struct, frozen=True):
    lineage: str
    place: str


def lineage_of(store: Store, game: LoadedGame, is_new: bool = False) -> str:
    """With `is_new` it takes over no history from a game that lay there before."""
    return _lineage(store, place_of(game), game, is_new)


def lineage_at(store: Store, path: Path) -> str:
    """The files may be gone, because a game's playtests are kept without them."""
    return _lineage(store, place_at(path), None, is_new=False)


def places_of(store: Store, lineage: str) -> list[str]:
    """Gives where a game's files were last met."""
    return [home.place for home in _homes(store).values() if home.lineage == lineage]


def _lineage(store: Store, place: str, game: LoadedGame | None, is_new: bool) -> str:
    if place.startswith(EXAMPLE):
        return place
    with _deciding:
        homes, carried = _homes(store), id_in(Path(place))
        home = homes.get(carried)
        if home and home.place == place:
            return home.lineage
        is_a_copy = home is not None and _still_holds(home.place, carried, place)
        if home and not is_a_copy:
            lineage = home.lineage
        elif carried and not is_a_copy:
            lineage = _unclaimed(place, homes, is_new)
        else:
            lineage = homes[place].lineage if place in homes else ""
            if not (lineage or is_a_copy):
                lineage = _moved_here(store, place, game, homes)
            if not os.path.lexists(place):
                return lineage or place
            lineage = lineage or _unclaimed(place, homes, is_new)
            carried = give_an_id(Path(place)) if holds_a_game(Path(place)) else ""
        settled = _Home(lineage, place)
        for key, each in homes.items():
            # Whatever comes to lie where this game was is another game.
            if key == each.place != place and each.lineage == lineage:
                store.set_fact("home", key, None)
        for key in filter(None, (carried, place)):
            if homes.get(key) != settled:
                store.set_fact("home", key, json.encode(settled).decode())
        return lineage


def _homes(store: Store) -> dict[str, _Home]:
    """By id, and by place for the game that was last met there."""
    return {key: json.decode(text, type=_Home) for key, text in store.facts("home").items()}


def _still_holds(earlier: str, carried: str, place: str) -> bool:
    """Two spellings, or a link left at the earlier place, can lead to one folder."""
    return id_in(Path(earlier)) == carried and not Path(earlier).samefile(place)


def _unclaimed(place: str, homes: dict[str, _Home], is_new: bool) -> str:
    """A history from before games had ids is stored under its place, so the first game that is met there has it."""
    is_taken = is_new or any(place in (home.lineage, home.place) for home in homes.values())
    return f"game:{secrets.token_hex(16)}" if is_taken else place


def _moved_here(store: Store, place: str, game: LoadedGame | None, homes: dict[str, _Home]) -> str:
    """Gives the one game that has had this very content and whose files have gone, if there is just one."""

    def has_gone(lineage: str) -> bool:
        places = [home.place for home in homes.values() if home.lineage == lineage] or [lineage]
        return not any(each.startswith(EXAMPLE) or os.path.lexists(each) for each in places)

    if not store.revisions(place):
        with suppress(GameError):
            known = store.lineages_with(Revision((game or load_game(place)).definition).id)
            if len(gone := list(filter(has_gone, known))) == 1:
                return gone[0]
    return ""
