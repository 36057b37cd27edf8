"""Finds changes in a save that look like mistakes or are unclear, so that a running table asks before using them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from tuckbox.game.checks.card_schema import known_as
from tuckbox.game.content.definition import Definition, PieceSet
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.revisions.name_identity import follow_names, follow_rules, under_names_in_play
from tuckbox.game.revisions.row_identity import new_value_names, of_one_name
from tuckbox.game.text.labels import readable
from tuckbox.game.text.problems import Problem

_COLUMNS = {"count": "quantities", "art": "pictures", "title": "names", "key": "keys"}


def slips_between(old: Definition, new: Definition) -> Iterator[str]:
    """A sentence for each."""
    new = under_names_in_play(old, new)
    for name in (name for name in new.sets if name in old.sets):
        was, now = old.sets[name], new.sets[name]
        for role, holds in _COLUMNS.items():
            if getattr(was.roles, role) and not getattr(now.roles, role) and now.cards:
                yield f"{readable(name)} has lost its column of {holds}, which was `{getattr(was.roles, role)}`."
        yield from _lost_from_pieces(was, now)
        if not now.roles.key:
            before = {key: row for key, row in was.cards.items() if not row.retired}
            for card in sorted({now.cards[key].name for key in of_one_name(before, now.cards, now.roles)[1]}):
                yield (
                    f"It is not clear which row called {card} is which, so they would be matched in their order. "
                    "To be sure, change one at a time, or add a key column."
                )
    for key, renamed in new_value_names(old.card_schema, new.card_schema).items():
        if renamed is None:
            yield f"{value_rules(old.card_schema)[key].label} is gone, and would be cleared from the cards in play."
    rules = follow_rules(old.card_schema.attachments, new.card_schema.attachments)
    for index, rule in enumerate(old.card_schema.attachments):
        if index not in rules:
            yield f"{known_as('attachment rule', rule.name, index)} is gone, and its cards would come off their hosts."


def _lost_from_pieces(was: PieceSet, now: PieceSet) -> Iterator[str]:
    if was.kind != now.kind or was.pages:
        return
    states = [[state.name for state in each.states] for each in (was, now)]
    for sort, (before, after), loss in (
        ("field", (was.fields, now.fields), "what is written there would be cleared"),
        ("state", states, "pieces in it would go back to the first"),
    ):
        positions, is_a_guess = follow_names(before, after)
        if is_a_guess:
            yield f"Several {sort}s of {readable(was.name)} have new names, so they would be matched in their order."
        elif gone := [f"`{name}`" for position, name in enumerate(before) if position not in positions]:
            yield f"{readable(was.name)} has lost the {sort} {' and '.join(gone[:3])}, and {loss}."


def new_warnings(known: Iterable[Problem], now: Iterable[Problem]) -> list[Problem]:
    """One that has only moved to another line is not new."""
    left, fresh = Counter(map(_gist, known)), []
    for warning in now:
        left[_gist(warning)] -= 1
        if left[_gist(warning)] < 0:
            fresh.append(warning)
    return fresh


def _gist(warning: Problem) -> tuple[str, str]:
    return warning.file, re.sub(r"\b(lines?|rows?) [0-9][0-9, and]*", "", warning.message)
