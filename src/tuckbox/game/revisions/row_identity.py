"""Matches a catalogue's rows, and the values on its cards, with those from before a save."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import pairwise

from tuckbox.game.content.definition import CardRow, field_text
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.schema.card_schema import CardSchema, Roles

_LEAST_CELLS_KEPT = 3
_MOST_PAIRS = 10_000

Rows = Mapping[str, CardRow]
Cells = frozenset[tuple[str, str]]


def old_keys_of(before: Rows, after: Rows, roles: Roles, between: Iterable[Rows] = ()) -> dict[str, str]:
    """By new key. With no key column, a row's other cells tell what its name cannot.

    `between` are the saves that led from one to the other. They are read only if rows have both gone and come.
    """
    if roles.key:
        return {key: key for key in after if key in before}
    old_keys, _ = of_one_name(before, after, roles)
    gone = {key: _cells(before[key], roles) for key in before.keys() - old_keys.values()}
    come = {key: _cells(after[key], roles) for key in after.keys() - old_keys.keys()}
    if gone and come and (saves := list(between)):
        followed = _through([before, *saves, after], roles)
        old_keys |= {new: old for new, old in followed.items() if new in come and old in gone}
    for renamed in (_only_renamed, _renamed_and_retouched):
        gone = {key: gone[key] for key in gone.keys() - old_keys.values()}
        come = {key: come[key] for key in come.keys() - old_keys.keys()}
        old_keys |= renamed(gone, come)
    return old_keys


def _through(saves: list[Rows], roles: Roles) -> dict[str, str]:
    first_keys = {key: key for key in saves[0]}
    for was, now in pairwise(saves):
        first_keys = {new: first_keys[old] for new, old in old_keys_of(was, now, roles).items() if old in first_keys}
    return first_keys


def of_one_name(before: Rows, after: Rows, roles: Roles) -> tuple[dict[str, str], set[str]]:
    """Old keys by new, and the new keys for which that is only a guess.

    Rows that share a name have their keys by their order, which sorting, adding or removing one upsets.
    """
    old_keys, guessed = dict[str, str](), set[str]()
    namesakes = defaultdict[str, tuple[list[str], list[str]]](lambda: ([], []))
    for side, rows in enumerate((before, after)):
        for key, row in rows.items():
            namesakes[row.name][side].append(key)
    for old, new in namesakes.values():
        if len(old) == len(new) == 1:
            old_keys[new[0]] = old[0]
            continue
        gone, come = {key: _cells(before[key], roles) for key in old}, {key: _cells(after[key], roles) for key in new}
        waiting = defaultdict[Cells, list[str]](list)
        for key in reversed(old):
            waiting[gone[key]].append(key)
        for key in new:
            if alike := waiting[come[key]]:
                old_keys[key] = alike.pop()
                del gone[old_keys[key]], come[key]
        for key, was in _most_alike(gone, come).items():
            old_keys[key] = was
            del gone[was], come[key]
        in_order = dict(zip(come, gone, strict=False))
        old_keys |= in_order
        guessed.update(in_order if len(gone) + len(come) > 2 else ())
    # A name that changed in no more than its spacing has the same key.
    unclaimed = before.keys() - old_keys.values()
    return {key: key for key in after if key in unclaimed and key not in old_keys} | old_keys, guessed


def _most_alike(gone: Mapping[str, Cells], come: Mapping[str, Cells]) -> dict[str, str]:
    """The pairs in which each is more like the other than like any of the rest."""

    def best(cells: Cells, among: Mapping[str, Cells]) -> str | None:
        first, *second = Counter({key: len(cells & other) for key, other in among.items()}).most_common(2)
        return first[0] if not second or first[1] > second[0][1] else None

    if not gone or len(gone) * len(come) > _MOST_PAIRS:
        return {}
    favourites = {new: best(cells, gone) for new, cells in come.items()}
    return {new: old for new, old in favourites.items() if old and best(gone[old], come) == new}


def new_value_names(before: CardSchema, after: CardSchema) -> dict[str, str | None]:
    """For each counter and live field that has lost its name: the new one, or None if that is not clear."""
    was, now = value_rules(before), value_rules(after)
    gone, come = [key for key in was if key not in now], [key for key in now if key not in was]
    names: dict[str, str | None] = dict.fromkeys(gone)

    def by_label(schema: CardSchema, key: str) -> Hashable:
        rule = (was if schema is before else now)[key]
        return rule.kind, rule.label

    for trait in (by_label, _how_it_shows):
        alike = defaultdict[Hashable, tuple[list[str], list[str]]](lambda: ([], []))
        for key in gone:
            if names[key] is None:
                alike[trait(before, key)][0].append(key)
        for key in come:
            if key not in names.values():
                alike[trait(after, key)][1].append(key)
        names |= {old[0]: new[0] for old, new in alike.values() if len(old) == len(new) == 1}
    return names


def _how_it_shows(schema: CardSchema, key: str) -> Hashable:
    """A counter's settings, or the places of a live field on the cards."""
    counters = (
        each.model_dump_json(exclude={"key", "label", "on_flip"}) for each in schema.counters if each.key == key
    )
    regions = (region for layout in schema.layouts for region in layout.regions)
    return *counters, *((each.rect, each.bind.live) for each in regions if each.bind.field == key and each.bind.live)


def _only_renamed(gone: Mapping[str, Cells], come: Mapping[str, Cells]) -> dict[str, str]:
    alike = defaultdict[Cells, tuple[list[str], list[str]]](lambda: ([], []))
    for side, rows in enumerate((gone, come)):
        for key, cells in rows.items():
            alike[cells][side].append(key)
    return {new[0]: old[0] for cells, (old, new) in alike.items() if cells and len(old) == len(new) == 1}


def _renamed_and_retouched(gone: Mapping[str, Cells], come: Mapping[str, Cells]) -> dict[str, str]:
    """One more cell often changes with a name: the picture's, or a text that has the name in it."""
    if len(gone) * len(come) > _MOST_PAIRS:
        return {}
    pairs = [
        (new, old)
        for new, now in come.items()
        for old, was in gone.items()
        if len(now & was) >= _LEAST_CELLS_KEPT and len({field for field, _ in now ^ was}) <= 1
    ]
    fits = Counter(key for pair in pairs for key in pair)
    return {new: old for new, old in pairs if fits[new] == fits[old] == 1}


def _cells(row: CardRow, roles: Roles) -> Cells:
    others = row.fields.keys() - {roles.title, roles.count}
    return frozenset((field, text) for field in others if (text := field_text(row.fields[field])))
