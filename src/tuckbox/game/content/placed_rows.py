"""Works out which rows of a catalogue a `place` step means, for the checker and for setup alike."""

from collections.abc import Sequence

from tuckbox.game.content.definition import CardRow, PieceSet, cell_text
from tuckbox.game.schema.steps import PlaceStep


def listed_keys(step: PlaceStep, pieces: PieceSet) -> list[str]:
    """One for each piece, before `where`, `pick` and `count` have their say."""
    rows = (row for row in pieces.cards.values() if step.card in (None, row.key))
    return list(step.cards) or [row.key for row in rows for _ in range(row.count)]


def pile_of(row: CardRow, field: str) -> str:
    return cell_text(row, field).casefold()


def lots(step: PlaceStep, pieces: PieceSet, keys: Sequence[str]) -> list[list[str]]:
    """What `pick` chooses among: the piles, in the order of their first rows, or else each piece by itself."""
    if step.piles_by is None:
        return [[key] for key in keys]
    piles: dict[str, list[str]] = {}
    for key in keys:
        piles.setdefault(pile_of(pieces.cards[key], step.piles_by), []).append(key)
    return list(piles.values())


def too_few_to_pick(step: PlaceStep, wanted: int, there: Sequence[object]) -> str | None:
    if wanted <= len(there):
        return None
    what = f"value{'s' * (len(there) != 1)} of `{step.piles_by}`" if step.piles_by else "to pick from"
    return f"`pick` asks for {wanted:,}, and `{step.component}` has only {len(there):,} {what} here."
