"""Finds the cells that a clause or a total takes for numbers, and that hold something else."""

from collections.abc import Sequence

from tuckbox.game.content.definition import HasFields, cell_text, compared_value
from tuckbox.game.content.fields import as_number
from tuckbox.game.content.matching import could_pass
from tuckbox.game.schema.clauses import Clause
from tuckbox.sheets.card_sheet import shortened


def not_a_number(card: HasFields, where: Sequence[Clause], user: str, summed: str | None = None) -> str | None:
    """What is wrong with a card that the other clauses let through. Nothing, X and * are the usual ways to say none."""
    if not could_pass([clause for clause in where if not clause.compares_numbers], card):
        return None
    compared = [clause.field for clause in where if clause.compares_numbers]
    for field in (*compared, *filter(None, [summed])):
        if as_number(compared_value(card, field)) is None:
            use = "compares it with a number" if field in compared else "adds it up"
            return f"`{field}` is `{shortened(cell_text(card, field))}`, which is not a number, and {user} {use}."
    return None
