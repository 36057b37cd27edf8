"""Finds the sets that look the same face down. A viewer who cannot see a face is told the first such set."""

import weakref
from collections import defaultdict
from collections.abc import Hashable, Sequence

import msgspec
from msgspec.structs import replace

from tuckbox.faces.compose import compose_back
from tuckbox.faces.model.display import Picture
from tuckbox.game.content.definition import Definition, PieceSet

Back = tuple[str, int]
"""A component, and one of its own backs or 0."""


class Lookalikes:
    def __init__(self, definition: Definition) -> None:
        self.groups = _groups(definition)
        """Each has two or more sets, in the game's order."""
        self._alone = {name: (each,) for name, each in definition.sets.items()}
        self._group = {each.name: group for group in self.groups for each in group}
        self._own_backs: dict[Back, Back] = {}
        for name, pieces in definition.sets.items():
            if self.first(name) == name:
                by_digest: dict[Hashable, Back] = {definition.art[pieces.back].digest: (name, 0)} if pieces.back else {}
                is_drawn_by_row = name in self and any(each.backs_show_fields for each in self.of(name))
                if pieces.backs_show_fields and not is_drawn_by_row:
                    # Loading has given rows that look alike one number.
                    self._own_backs |= {(name, own + 1): (name, own + 1) for own in range(len(pieces.own_backs))}
                    continue
                for each in self.of(name):
                    for own, path in enumerate(each.own_backs, 1):
                        back = each.name, own
                        look = _drawn(definition, each, own) if is_drawn_by_row else definition.art[path].digest
                        self._own_backs[back] = by_digest.setdefault(look, back)

    def __contains__(self, component: str) -> bool:
        """Whether any other set looks like this one."""
        return component in self._group

    def of(self, component: str) -> Sequence[PieceSet]:
        """All that a face-down piece of this set could be, itself included."""
        return self._group.get(component) or self._alone[component]

    def first(self, component: str) -> str:
        return self._group[component][0].name if component in self._group else component

    def back(self, component: str, own: int) -> Back:
        """The first that looks like this one."""
        return self._own_backs[component, own] if own else (self.first(component), 0)


_known: dict[int, Lookalikes] = {}


def lookalikes_in(definition: Definition) -> Lookalikes:
    """Worked out once for each definition, which cannot itself be a key."""
    key = id(definition)
    if key not in _known:
        _known[key] = Lookalikes(definition)
        weakref.finalize(definition, _known.pop, key, None)
    return _known[key]


def _groups(definition: Definition) -> list[tuple[PieceSet, ...]]:
    # A back is drawn only where all that is cheaper to compare agrees.
    similar: defaultdict[Hashable, list[PieceSet]] = defaultdict(list)
    for each in definition.sets.values():
        if each.two_sided:
            picture = each.back and definition.art[each.back].digest
            similar[each.kind, each.form, each.size, definition.corner_rounding(each), picture].append(each)
    alike: defaultdict[Hashable, list[PieceSet]] = defaultdict(list)
    for key, sets in similar.items():
        for each in sets if len(sets) > 1 else ():
            alike[key, _drawn(definition, each), _spaces_on_the_back(definition, each)].append(each)
    return [tuple(sets) for sets in alike.values() if len(sets) > 1]


def _drawn(definition: Definition, pieces: PieceSet, own: int = 0) -> bytes:
    """Two files with one content are one picture."""
    face = compose_back(definition, pieces, own)
    items = (replace(it, art=definition.art[it.art].digest) if isinstance(it, Picture) else it for it in face.items)
    return msgspec.msgpack.encode(replace(face, items=tuple(items)))


def _spaces_on_the_back(definition: Definition, pieces: PieceSet) -> str:
    return repr([definition.face_spaces(pieces.name, variant).back for variant in (None, *definition.variant_spaces)])
