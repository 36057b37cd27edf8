"""Compares two revisions: finds the cards that differ, and draws them a page at a time."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct, msgpack, structs

from tuckbox.game.content.definition import CardRow, Definition, PieceSet
from tuckbox.game.revisions.changes import CardChange, card_changes
from tuckbox.game.revisions.name_identity import new_component_names
from tuckbox.game.revisions.revision import Revision, pictures_of
from tuckbox.game.text.progress import report_progress
from tuckbox.protocol.frames import frame_of
from tuckbox.protocol.messages import Faces
from tuckbox.protocol.views import CardFace
from tuckbox.sight.gallery import Gallery
from tuckbox.studio.history.setting_changes import setting_changes

_CARDS_ON_A_PAGE = 24
_MOST_LINES = 500
_BACK = -1
"""In place of a state."""


class _Side(NamedTuple):
    component: str
    key: str
    state: int = 0


class ChangedPiece(NamedTuple):
    component: str
    name: str
    words: str
    before: tuple[_Side, ...]
    after: tuple[_Side, ...]


class Drawn(Struct):
    face: int
    """Its place among the page's faces."""
    form: str
    kind: str


class Pair(Struct):
    component: str
    name: str
    words: str
    before: list[Drawn]
    after: list[Drawn]


class ComparisonPage(Struct):
    lines: list[str]
    """All that differs but the cards."""
    total: int
    """Of the cards that differ and that the search finds."""
    pages: int
    pairs: list[Pair]
    faces: bytes
    fonts: list[str]


class _Drawing:
    def __init__(self, definition: Definition) -> None:
        # With one secret, a picture has the same token in both revisions, and so equal faces are equal.
        self.definition, self.gallery = definition, Gallery(Revision(definition), bytes(32))
        self._numbers = {name: number for number, name in enumerate(definition.sets)}

    def face(self, side: _Side) -> CardFace:
        number, pieces = self._numbers[side.component], self.definition.sets[side.component]
        usual, key = self.gallery.components[number], (number, side.key, side.state)
        if side.state == _BACK:
            if not (own := pieces.row(side.key).back):
                return CardFace(*key, "", usual.back, corner_rounding=usual.corner_rounding)
            key = number, "", -own
        faces = self.gallery.faces_of([key], set())
        assert faces
        [face] = faces.faces
        return structs.replace(face, corner_rounding=usual.corner_rounding) if face.corner_rounding is None else face

    def look(self, side: _Side) -> object:
        face = self.face(side)
        return face.face, face.corner_rounding, self.definition.sets[side.component].form

    def design(self, pieces: PieceSet) -> object:
        """What goes into the faces of a set, beside its rows."""
        definition, bare = self.definition, pieces.model_copy(update={"cards": {}, "own_backs": (), "line": None})
        pictures = [
            definition.art[path].digest for path in (*pictures_of(bare), *definition.card_schema.icons.values())
        ]
        # The plain layout prints the columns' names, in their order.
        columns = list(dict.fromkeys(key for row in pieces.cards.values() for key in row.fields))
        return dict(bare), self._numbers[pieces.name], definition.card_schema, pictures, columns


class Comparison:
    def __init__(self, old: Definition, new: Definition, found: bytes | None = None) -> None:
        """`found` is that of an earlier comparison of the same two, and saves the long part of the work."""
        self._old, self._new = _Drawing(old), _Drawing(new)
        self.galleries = self._old.gallery, self._new.gallery
        if found:
            self.lines, self.pieces = msgpack.decode(found, type=tuple[list[str], list[ChangedPiece]])
            return
        lines = list(setting_changes(old, new))
        self.lines = lines[:_MOST_LINES] + [f"And {len(lines) - _MOST_LINES:,} more"] * (len(lines) > _MOST_LINES)
        self.pieces = list(self._changed_pieces())

    def found(self) -> bytes:
        return msgpack.encode((self.lines, self.pieces))

    def unlike_in_play(self) -> list[ChangedPiece]:
        """Those that differ in their copies or their looks, and not only in cells that are never drawn."""

        def in_play(drawing: _Drawing, sides: tuple[_Side, ...]) -> object:
            return [(drawing.look(each), drawing.definition.sets[each.component].row(each.key).count) for each in sides]

        return [each for each in self.pieces if in_play(self._old, each.before) != in_play(self._new, each.after)]

    def page(self, number: int, search: str = "") -> ComparisonPage:
        """From 0."""
        words, faces = search.casefold().split(), list[CardFace]()
        found = [each for each in self.pieces if all(map(" ".join(each[:3]).casefold().__contains__, words))]

        def drawn(drawing: _Drawing, side: _Side) -> Drawn:
            faces.append(drawing.face(side))
            pieces = drawing.definition.sets[side.component]
            return Drawn(len(faces) - 1, pieces.form, pieces.kind)

        pairs = [
            Pair(*each[:3], [drawn(self._old, s) for s in each.before], [drawn(self._new, s) for s in each.after])
            for each in found[number * _CARDS_ON_A_PAGE :][:_CARDS_ON_A_PAGE]
        ]
        fonts = [*self._old.gallery.font_digests, *self._new.gallery.font_digests]
        pages, frame = math.ceil(len(found) / _CARDS_ON_A_PAGE), frame_of([Faces(tuple(faces))])
        return ComparisonPage(self.lines, len(found), pages, pairs, frame, fonts)

    def _changed_pieces(self) -> Iterator[ChangedPiece]:
        """Those whose rows differ come first, as a new layout can redraw thousands."""
        old, new = self._old.definition, self._new.definition
        names, redrawn = new_component_names(old, new), list[ChangedPiece]()
        earlier = {names.get(name, name): each for name, each in old.own_sets.items()}
        for name in new.own_sets | earlier:
            was, now = earlier.get(name), new.sets.get(name)
            if was and now:
                before, after = (d.model_copy(update={"sets": {name: each}}) for d, each in ((old, was), (new, now)))
                changes = card_changes(before, after)
                redrawn += self._redrawn(was, now, {each.after.key for each in changes if each.after})
            else:
                changes = [CardChange(name, row, None) for row in (was.cards.values() if was else ())]
                changes += [CardChange(name, None, row) for row in (now.cards.values() if now else ())]
            yield from (self._of_a_row(was, now, each) for each in changes if each.in_words())
        yield from redrawn

    def _of_a_row(self, was: PieceSet | None, now: PieceSet | None, change: CardChange) -> ChangedPiece:
        before, after = _front(was, change.before), _front(now, change.after)
        if change.has_new_art:
            backs = before[0]._replace(state=_BACK), after[0]._replace(state=_BACK)
            has_its_own = any(row and row.back for row in (change.before, change.after))
            if has_its_own and self._old.look(backs[0]) != self._new.look(backs[1]):
                before, after = (*before, backs[0]), (*after, backs[1])
        return ChangedPiece(change.component, change.row.name, change.what_changed(), before, after)

    def _redrawn(self, was: PieceSet, now: PieceSet, told: set[str]) -> Iterator[ChangedPiece]:
        """Sides that look different although their rows are the same."""
        sides = {("", _BACK): f"The back of {now.label}"} if was.two_sided and now.two_sided else {}
        if not (was.cards or now.cards):
            for state in range(min(len(was.states), len(now.states)) or 1):
                sides["", state] = f"{now.label} ({now.states[state].name})" if state else now.label
        elif self._old.design(was) != self._new.design(now):
            sides |= {(key, 0): row.name for key, row in now.cards.items() if key in was.cards and key not in told}
        for done, ((key, state), name) in enumerate(sides.items()):
            report_progress("Comparing faces", done, len(sides))
            before, after = _Side(was.name, key, state), _Side(now.name, key, state)
            if self._old.look(before) != self._new.look(after):
                yield ChangedPiece(now.name, name, "a new look", (before,), (after,))


def _front(pieces: PieceSet | None, row: CardRow | None) -> tuple[_Side, ...]:
    return (_Side(pieces.name, row.key),) if pieces and row else ()
