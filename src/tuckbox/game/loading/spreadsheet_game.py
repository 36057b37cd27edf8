"""Makes a game from a spreadsheet alone, with a deck, a discard pile and a hand for each seat."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.art_use import fills_face_in_a_spreadsheet
from tuckbox.game.content.card_sets import Size, check_total, with_catalogue
from tuckbox.game.content.catalogue import sheet_catalogues
from tuckbox.game.content.definition import STOCK_MARK, Definition, LoadedGame
from tuckbox.game.content.piece_sets import piece_set
from tuckbox.game.content.stock import stock_sets
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.kinds import CardComponent
from tuckbox.game.text.characters import storable
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import GameFolder
from tuckbox.sheets.options import ReadOptions

_LEAST_TABLE = (800, 620)
_MARGIN = 6.5
_GAP = 20
_PILES_IN_A_ROW = 8


def load_spreadsheet(path: Path, options: ReadOptions) -> LoadedGame:
    findings = Findings()
    schema = CardSchema(format=1)
    file = storable(path.name)
    title = Path(file).stem.strip() or "Cards"
    catalogues = sheet_catalogues(path, file, options, schema, findings)
    check_total(catalogues, findings)
    findings.stop_at_errors()

    folder = GameFolder(path.parent)
    gallery = ArtFiles(folder, findings, forbidden_is_error=False)
    components, sets = {}, {}
    for catalogue in catalogues:
        name = catalogue.worksheet or title
        if name.startswith(STOCK_MARK):
            # Not a mistake of the designer's, but such names are the stock pieces'.
            name = f"Set {name}"
        components[name] = CardComponent(kind="card", sheet=file, worksheet=catalogue.worksheet)
        cards = piece_set(name, components[name], lambda *_: None)
        sets[name] = with_catalogue(cards, None, catalogue, gallery, findings, fills_face=fills_face_in_a_spreadsheet)
    findings.stop_at_errors()
    gallery.report()

    table = plain_table({name: cards.size for name, cards in sets.items()})
    game = GameFile.model_validate({"format": 1, "name": title, "components": components, **table})
    definition = Definition(file=game, card_schema=schema, sets=sets | stock_sets(), art=gallery.art)
    return LoadedGame(
        definition, folder.root, file, (None,) * len(game.setup), tuple(findings.warnings), tuple(findings.guesses)
    )


def plain_table(sizes: Mapping[str, Size]) -> dict[str, Any]:
    """As `game.yaml` has it. The first of these sets of cards is the deck, and the others lie in piles round it."""
    first, *others = sizes
    width, height = (math.ceil(length + _MARGIN - 0.5) for length in sizes[first])
    stack = {"size": [width, height], "arrangement": "stack", "accepts": {"kinds": ["card"]}}
    aside = (width + _GAP) / 2
    piles = list(zip(others, _pile_points([sizes[name] for name in others], height), strict=True))
    table = [
        max([least, *(2 * (abs(point[axis]) + sizes[name][axis] + _GAP) for name, point in piles)])
        for axis, least in enumerate(_LEAST_TABLE)
    ]
    return {
        "players": {"min": 1, "max": 8},
        "table": {"size": table},
        "spaces": {
            # What is split off a deck lands to its right, so that side is left clear.
            "deck": {"at": [aside, 0], "role": "draw", **stack},
            "discard": {"at": [-aside, 0], "role": "discard", "faceOnEnter": "up", **stack},
            "hand": {"scope": "perSeat", "role": "hand", "view": "owner", "arrangement": "fan"},
        },
        "setup": [
            {"place": {"component": first, "in": "deck"}},
            {"shuffle": {"space": "deck"}},
            *({"place": {"component": name, "at": list(point), "faceUp": False}} for name, point in piles),
        ],
    }


def _pile_points(sets: list[Size], deck_height: float) -> list[tuple[float, float]]:
    """Centred rows: the first above the deck, the next below it, and so on outwards."""
    across = max((size[0] for size in sets), default=0) + _GAP
    down = max([deck_height, *(size[1] for size in sets)]) + _GAP
    points = []
    for index in range(len(sets)):
        row, column = divmod(index, _PILES_IN_A_ROW)
        in_row = min(_PILES_IN_A_ROW, len(sets) - row * _PILES_IN_A_ROW)
        side = 1 if row % 2 else -1
        points.append((round((column - (in_row - 1) / 2) * across, 2), side * (row // 2 + 1) * down))
    return points
