"""Which row of a catalogue, after a save, is which row from before it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from tuckbox.game.cardschema import Roles
from tuckbox.game.definition import CardRow, field_text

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
    old_keys = _of_one_name(before, after, roles)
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


def _of_one_name(before: Rows, after: Rows, roles: Roles) -> dict[str, str]:
    """Rows that share a name have their keys by their order, which sorting or a pasted row upsets."""
    old_keys = {key: key for key in after if key in before}
    namesakes = defaultdict[str, tuple[list[str], list[str]]](lambda: ([], []))
    for side, rows in enumerate((before, after)):
        for key, row in rows.items():
            namesakes[row.name][side].append(key)
    for old, new in namesakes.values():
        # The copies of a row that has gone keep its key, so no other row can be given that.
        if len(new) < 2 or not set(old) <= set(new) or any(key in before for key in set(new) - set(old)):
            continue
        waiting = defaultdict[Cells, list[str]](list)
        for key in reversed(old):
            waiting[_cells(before[key], roles)].append(key)
            del old_keys[key]
        same = {key: alike.pop() for key in new if (alike := waiting[_cells(after[key], roles)])}
        taken = set(same.values())
        changed = zip((key for key in new if key not in same), (key for key in old if key not in taken), strict=False)
        old_keys |= same | dict(changed)
    return old_keys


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
