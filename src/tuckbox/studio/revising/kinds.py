"""Updates a component whose kind has been changed."""

from typing import Any, Literal, get_args, get_origin

from tuckbox.game.schema.kinds import MODEL_OF_KIND
from tuckbox.game.schema.references import hints_of
from tuckbox.game.text.labels import readable

FIRST_CARD = {"name": "Blank card", "count": 10}
"""What a new set of cards holds, until it has cards of its own."""

_CALLED = {"sheet": "spreadsheet", "of": "supply", "art": "picture", "min": "lowest number", "max": "highest number"}


def fit_to_kind(entry: dict[str, Any]) -> str:
    """The settings that its kind has too are kept. It says which others it had, as in "its 3 cards and its back"."""
    model = MODEL_OF_KIND.get(str(entry.get("kind")))
    if model is None:
        return ""
    hints, lost = hints_of(model), []
    for key, value in list(entry.items()):
        hint = hints.get(key)
        if hint is None or (get_origin(hint) is Literal and value not in get_args(hint)) or value == [FIRST_CARD]:
            del entry[key]
            many = f"{len(value)} " if isinstance(value, list) and len(value) > 1 else ""
            lost += [] if value == [FIRST_CARD] else [f"its {many}{_CALLED.get(key) or readable(key).lower()}"]
    if entry["kind"] == "card" and not (entry.get("sheet") or entry.get("cards")):
        entry["cards"] = [dict(FIRST_CARD)]
    return " and ".join(filter(None, [", ".join(lost[:-1]), *lost[-1:]]))
