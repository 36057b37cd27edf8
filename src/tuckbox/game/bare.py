"""A spreadsheet by itself as a game: a deck, a discard pile and a hand for each seat."""

import math
from pathlib import Path

from tuckbox.game.artuse import fills_face_in_a_spreadsheet
from tuckbox.game.cardschema import CardSchema
from tuckbox.game.cardsets import check_total, with_catalogue
from tuckbox.game.catalogue import sheet_catalogues
from tuckbox.game.components import CardComponent
from tuckbox.game.definition import STOCK_MARK, Definition, LoadedGame, PieceSet
from tuckbox.game.findings import Findings
from tuckbox.game.gallery import Gallery
from tuckbox.game.gamefile import GameFile
from tuckbox.game.paths import GameFolder
from tuckbox.game.piecesets import piece_set
from tuckbox.game.stock import stock_sets
from tuckbox.sheets.options import ReadOptions

_LEAST_TABLE = (800, 620)
_MARGIN = 6.5
_GAP = 20
_PILES_IN_A_ROW = 8


def load_spreadsheet(path: Path, options: ReadOptions) -> LoadedGame:
    findings = Findings()
    schema = CardSchema(format=1)
    # A name that the system could not decode holds characters that cannot be stored.
    file = path.name.encode(errors="replace").decode()
    title = Path(file).stem.strip() or "Cards"
    catalogues = sheet_catalogues(path, file, options, schema, findings)
    check_total(catalogues, findings)
    findings.stop_at_errors()

    folder = GameFolder(path.parent)
    gallery = Gallery(folder, findings, forbidden_is_error=False)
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

    game = _game_file(title, components, sets)
    definition = Definition(file=game, card_schema=schema, sets=sets | stock_sets(), art=gallery.art)
    return LoadedGame(
        definition, folder.root, file, (None,) * len(game.setup), tuple(findings.warnings), tuple(findings.guesses)
    )


def _game_file(title: str, components: dict[str, CardComponent], sets: dict[str, PieceSet]) -> GameFile:
    first, *others = sets
    width, height = (math.ceil(length + _MARGIN - 0.5) for length in sets[first].size)
    stack = {"size": (width, height), "arrangement": "stack", "accepts": {"kinds": ["card"]}}
    aside = (width + _GAP) / 2
    piles = list(zip(others, _pile_points([sets[name] for name in others], height), strict=True))
    table = [
        max([least, *(2 * (abs(point[axis]) + sets[name].size[axis] + _GAP) for name, point in piles)])
        for axis, least in enumerate(_LEAST_TABLE)
    ]
    return GameFile.model_validate(
        {
            "format": 1,
            "name": title,
            "players": {"min": 1, "max": 8},
            "table": {"size": table},
            "components": components,
            "spaces": {
                # What is split off a deck lands to its right, so that side is left clear.
                "deck": {"at": (aside, 0), "role": "draw", **stack},
                "discard": {"at": (-aside, 0), "role": "discard", "faceOnEnter": "up", **stack},
                "hand": {"scope": "perSeat", "role": "hand", "view": "owner", "arrangement": "fan"},
            },
            "setup": [
                {"place": {"component": first, "in": "deck"}},
                {"shuffle": {"space": "deck"}},
                *({"place": {"component": name, "at": point, "faceUp": False}} for name, point in piles),
            ],
        }
    )


def _pile_points(sets: list[PieceSet], deck_height: float) -> list[tuple[float, float]]:
    """Centred rows: the first above the deck, the next below it, and so on outwards."""
    across = max((cards.size[0] for cards in sets), default=0) + _GAP
    down = max([deck_height, *(cards.size[1] for cards in sets)]) + _GAP
    points = []
    for index in range(len(sets)):
        row, column = divmod(index, _PILES_IN_A_ROW)
        in_row = min(_PILES_IN_A_ROW, len(sets) - row * _PILES_IN_A_ROW)
        side = 1 if row % 2 else -1
        points.append((round((column - (in_row - 1) / 2) * across, 2), side * (row // 2 + 1) * down))
    return points
