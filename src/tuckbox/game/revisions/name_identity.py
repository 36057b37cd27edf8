"""Matches components, states, fields and attachment rules with those from before a save."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import product
from typing import NamedTuple

from tuckbox.game.content.definition import Definition, PieceSet, field_text
from tuckbox.game.loading.load import GAME_FILES
from tuckbox.game.schema.card_schema import Attachment

_NOT_ITS_OWN = {"name", "label", "line", "triggers", "spaces", "supplies"}


class Followed(NamedTuple):
    positions: dict[int, int]
    """The new by the old. One that is gone has none."""
    is_a_guess: bool


def follow_names(was: Sequence[str], now: Sequence[str]) -> Followed:
    """If as many names are new as are gone, they count as renamed. Several are matched by their order."""
    old, new = _numbered(was), _numbered(now)
    positions = {old[name]: new[name] for name in old if name in new}
    gone, come = [old[name] for name in old if name not in new], [new[name] for name in new if name not in old]
    if len(gone) != len(come):
        return Followed(positions, is_a_guess=False)
    return Followed(positions | dict(zip(gone, come, strict=True)), is_a_guess=len(gone) > 1)


def follow_states(was: PieceSet, now: PieceSet) -> Followed:
    if was.pages:
        # A book's states are named by their page numbers, so the last has a new name when a page is added.
        return Followed({position: position for position in range(len(now.states))}, is_a_guess=False)
    return follow_names([each.name for each in was.states], [each.name for each in now.states])


def _numbered(names: Sequence[str]) -> dict[tuple[str, int], int]:
    """The faces of a die can share a name."""
    seen, positions = Counter[str](), {}
    for position, name in enumerate(names):
        seen[name] += 1
        positions[name, seen[name]] = position
    return positions


def follow_rules(was: Sequence[Attachment], now: Sequence[Attachment]) -> dict[int, int]:
    """New positions by old. A rule is known by its name, or else its clauses, or else its other settings."""
    traits: list[Callable[[Attachment], Hashable]] = [
        lambda rule: rule.model_dump_json(),
        lambda rule: rule.name or None,
        lambda rule: rule.model_dump_json(include={"match", "host_match"}),
        lambda rule: rule.model_dump_json(exclude={"name", "match", "host_match"}),
    ]
    positions: dict[int, int] = {}
    for trait in traits:
        alike = defaultdict[Hashable, tuple[list[int], list[int]]](lambda: ([], []))
        for side, (rules, known) in enumerate(((was, set(positions)), (now, set(positions.values())))):
            for position, rule in enumerate(rules):
                if position not in known and (value := trait(rule)) is not None:
                    alike[value][side].append(position)
        for old, new in alike.values():
            if old and new and (len(old) == len(new) == 1 or trait is traits[0]):
                positions |= dict.fromkeys(old, new[0])
    return positions


def new_component_names(old: Definition, new: Definition) -> dict[str, str]:
    """By old name, for each that has gone while one came that is like it and like no other."""
    gone = [each for name, each in old.sets.items() if name not in new.sets]
    come = [each for name, each in new.sets.items() if name not in old.sets]
    names: dict[str, str] = {}
    for leeway in (0, 1):
        pairs = [
            (was.name, now.name)
            for was in gone
            for now in come
            if was.name not in names and now.name not in names.values() and _are_alike(was, now, leeway)
        ]
        fits = Counter(name for pair in pairs for name in pair)
        names |= {was: now for was, now in pairs if fits[was] == fits[now] == 1}
    return names


def _are_alike(was: PieceSet, now: PieceSet, leeway: int) -> bool:
    """A set by most of its rows, or with leeway by its spreadsheet. Any other by all but `leeway` of its settings."""
    if (was.kind, was.two_sided) != (now.kind, now.two_sided):
        return False
    if keys := {key for key, row in was.cards.items() if not row.retired}:
        return len(keys & now.cards.keys()) * 2 > len(keys) or bool(leeway and _sheets(was) & _sheets(now))
    return sum(getattr(was, key) != getattr(now, key) for key in PieceSet.model_fields.keys() - _NOT_ITS_OWN) <= leeway


def _sheets(pieces: PieceSet) -> set[str]:
    return {row.file for row in pieces.cards.values() if not row.retired and row.file.lower() not in GAME_FILES}


def new_field_names(was: PieceSet, now: PieceSet) -> dict[str, str]:
    """By old key, for each column of a catalogue that has gone while one came with the very same cells."""
    cards = [key for key, row in was.cards.items() if key in now.cards and not (row.retired or now.cards[key].retired)]
    old, new = ({field for key in cards for field in each.cards[key].fields} for each in (was, now))
    alike = defaultdict[tuple[str, ...], tuple[list[str], list[str]]](lambda: ([], []))
    for side, (pieces, fields) in enumerate(((was, old - new), (now, new - old))):
        for field in sorted(fields):
            alike[tuple(field_text(pieces.cards[key].fields.get(field, "")) for key in cards)][side].append(field)
    return {gone[0]: come[0] for gone, come in alike.values() if len(gone) == len(come) == 1}


def retouched_field_names(was: PieceSet, now: PieceSet) -> dict[str, str]:
    """The same, for those too that kept only half of their cells: one save often renames a column and edits it."""
    names = new_field_names(was, now)
    pairs = [(row.fields, now.cards[key].fields) for key, row in was.cards.items() if key in now.cards]
    old, new = ({field for pair in pairs for field in pair[side]} for side in (0, 1))

    def is_alike(gone: str, come: str) -> bool:
        cells = ((field_text(before.get(gone, "")), field_text(after.get(come, ""))) for before, after in pairs)
        kept = [one == other for one, other in cells if one or other]
        return sum(kept) * 2 >= len(kept) > 0

    unclaimed = product(old - new - names.keys(), new - old - set(names.values()))
    alike = [pair for pair in unclaimed if is_alike(*pair)]
    fits = Counter(field for pair in alike for field in pair)
    return names | {gone: come for gone, come in alike if fits[gone] == fits[come] == 1}


def new_state_names(was: PieceSet, now: PieceSet) -> dict[str, str]:
    kept = {each.name for each in now.states}
    positions = follow_states(was, now).positions
    gone = ((at, each.name) for at, each in enumerate(was.states) if each.name not in kept and at in positions)
    return {name: now.states[positions[at]].name for at, name in gone}


def under_names_in_play(in_play: Definition, published: Definition) -> Definition:
    """A table's spaces and sequences name its components, so those keep their names until the next game."""
    names = {new: old for old, new in new_component_names(in_play, published).items()}
    if not names:
        return published
    sets = {}
    for name, each in published.sets.items():
        supplies = each.supplies and (names.get(each.supplies[0], each.supplies[0]), each.supplies[1])
        sets[names.get(name, name)] = each.model_copy(update={"name": names.get(name, name), "supplies": supplies})
    return published.model_copy(update={"sets": sets})
