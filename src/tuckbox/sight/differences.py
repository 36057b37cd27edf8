"""Remembers what each audience was last shown of a thing, and makes the patch to what it is shown now."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.protocol.messages import Patch
from tuckbox.protocol.views import LookView, Onlooker, PieceView, QuestionView, Slide, SpaceCount, SpaceOutline

V = TypeVar("V")
W = TypeVar("W")


class Shown(Struct, Generic[V]):
    """The public's view of one thing, and the views of the audiences for whom it is different."""

    public: V | None
    own: Mapping[int, V]

    def to(self, audience: int) -> V | None:
        return self.own.get(audience, self.public)


class Shelf(Generic[V]):
    """All that is shown of one kind of thing, by record."""

    def __init__(self) -> None:
        self._shown: dict[int, Shown[V]] = {}
        self._nothing: Shown[V] = Shown(None, {})

    def get(self, record: int) -> Shown[V]:
        return self._shown.get(record, self._nothing)

    def view(self, record: int, audience: int) -> V | None:
        shown = self._shown.get(record, self._nothing)
        return shown.own.get(audience, shown.public)

    def records(self) -> list[int]:
        return list(self._shown)

    def all_for(self, audience: int) -> list[V]:
        return [view for shown in self._shown.values() if (view := shown.to(audience)) is not None]

    def swap(self, record: int, public: V | None, own: Mapping[int, V]) -> tuple[Shown[V], Shown[V]]:
        old = self._shown.pop(record, self._nothing)
        if public is None and not own:
            return old, self._nothing
        # Most things look the same to everyone, and share one empty mapping.
        new = self._shown[record] = Shown(public, own or self._nothing.own)
        return old, new


class Differences(Struct):
    """Each thing that one change may have altered, before and after."""

    pieces: dict[int, tuple[Shown[PieceView], Shown[PieceView]]] = {}
    counts: list[tuple[Shown[SpaceCount], Shown[SpaceCount]]] = []
    looks: list[tuple[Shown[LookView], Shown[LookView]]] = []
    spaces: list[tuple[Shown[SpaceOutline], Shown[SpaceOutline]]] = []
    questions: list[tuple[Shown[QuestionView], Shown[QuestionView]]] = []
    onlookers: list[tuple[Shown[tuple[Onlooker, ...]], Shown[tuple[Onlooker, ...]]]] = []
    turn: int | None = None

    def special_audiences(self) -> set[int]:
        """Those whose patch may differ from the public's."""
        audiences: set[int] = set()
        pairs: list[tuple[Shown[Any], Shown[Any]]]
        pairs = [*self.pieces.values(), *self.counts, *self.looks, *self.spaces, *self.questions, *self.onlookers]
        for old, new in pairs:
            if old.own or new.own:
                audiences.update(old.own, new.own)
        return audiences

    def patch(self, audience: int) -> Patch:
        slides, pieces, gone = [], [], []
        for before, after in self.pieces.values():
            old, new = before.own.get(audience, before.public), after.own.get(audience, after.public)
            if old == new:
                continue
            if old and (new is None or new.id != old.id):
                gone.append(old.id)
            if new and old and replace(old, x=new.x, y=new.y, z=new.z) == new:
                slides.append(Slide(new.id, new.x, new.y, new.z))
            elif new:
                pieces.append(new)
        # The order in which pieces went is the order they now have in places that this audience cannot see.
        gone.sort()
        patch = Patch(slides=tuple(slides), pieces=tuple(pieces), gone=tuple(gone), turn=self.turn)
        if self.counts:
            counts = [new for _, new in _changed(self.counts, audience) if new]
            patch.counts = tuple(sorted(counts, key=_space_counted))
        if self.looks:
            looks = _changed(self.looks, audience)
            patch.looks = tuple(new for _, new in looks if new)
            patch.looks_ended = tuple((old.seat, old.by) for old, new in looks if old and not new)
        if self.spaces:
            spaces = _changed(self.spaces, audience)
            patch.spaces = tuple(sorted((new for _, new in spaces if new), key=lambda space: space.id))
            patch.spaces_gone = tuple(sorted(old.id for old, new in spaces if old and not (new and new.id == old.id)))
        if self.questions:
            questions = _changed(self.questions, audience)
            patch.questions = tuple(new for _, new in questions if new)
            patch.questions_ended = tuple(old.id for old, new in questions if old and not new)
        if self.onlookers:
            for _, signs in _changed(self.onlookers, audience):
                patch.onlookers = signs or ()
        return patch

    def views_of(self, piece: int, audience: int) -> tuple[PieceView | None, PieceView | None]:
        """Before the change, and now."""
        pair = self.pieces.get(piece)
        return (pair[0].to(audience), pair[1].to(audience)) if pair else (None, None)


def _space_counted(count: SpaceCount) -> int:
    return count.space


def _changed(pairs: Iterable[tuple[Shown[W], Shown[W]]], audience: int) -> list[tuple[W | None, W | None]]:
    changed = []
    for old, new in pairs:
        before, after = old.own.get(audience, old.public), new.own.get(audience, new.public)
        if before != after:
            changed.append((before, after))
    return changed
