"""Provides the faces and art for one table. A face is sent only with a view that already names its card."""

import base64
import hmac
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from tuckbox.faces.compose import compose_back, compose_front
from tuckbox.faces.lookalikes import lookalikes_in
from tuckbox.faces.model.display import AnyItem, Face, Picture, Run
from tuckbox.faces.pictures.levels import ScreenPicture, screen_pictures
from tuckbox.game.content.definition import PieceSet, field_text
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.footprints import span_of
from tuckbox.geometry.units import hundredths
from tuckbox.protocol.messages import Faces, Patch
from tuckbox.protocol.views import CardFace, ComponentView, PieceView, RewrittenFace
from tuckbox.sight.card_rules import card_rules, rules_met

CardKey = tuple[int, str, int]
"""A component, a row of it and a state."""


class Rewriting(NamedTuple):
    """The fields of a `RewrittenFace` that tell it from others."""

    component: int
    card: str | None
    state: int
    values: tuple[tuple[str, int | float | str], ...]


FaceKey = CardKey | Rewriting

_GALLERIES_KEPT = 3
_FACES_SHARED = 2_000
_FACES_SHARED_AT_A_TIME = 20


@dataclass
class _Composed:
    """What all tables of one revision share. It names pictures by their paths, so it is never sent as it is."""

    components: tuple[ComponentView, ...] = ()
    fronts: dict[CardKey, CardFace] = field(default_factory=dict)
    """The first of the game's, in its order. If it filled as they are sent, a quick answer would reveal a card."""
    pictures: dict[str, ScreenPicture] = field(default_factory=dict)
    row_numbers: list[dict[str, int]] = field(default_factory=list)


_composed: WeakKeyDictionary[Revision, _Composed] = WeakKeyDictionary()


class Gallery:
    def __init__(self, revision: Revision, secret: bytes) -> None:
        self._definition = definition = revision.definition
        self._shared = shared = _composed.setdefault(revision, _Composed())
        self._sets = list(definition.sets.values())
        self._fronts: defaultdict[int, dict[CardKey, CardFace]] = defaultdict(dict)
        """By the audience that was shown them."""
        self._seen_by_all: dict[CardKey, CardFace] = {}
        # Keyed by the table's secret, so that art can be neither guessed nor matched against a known file.
        pictures = shared.pictures = shared.pictures or screen_pictures(definition)
        self.art_tokens = {path: f"{_token(secret, it.digest)}.{it.width}x{it.height}" for path, it in pictures.items()}
        """Each ends with the size of its sharpest level, by which a browser knows which tiles there are."""
        self.pictures = {token: pictures[path] for path, token in self.art_tokens.items()}
        self.font_digests = {_token(secret, font.digest): font.digest for font in definition.fonts}
        self._font_tokens = {font.path: _token(secret, font.digest) for font in definition.fonts}
        self.card_rules = card_rules(definition.card_schema, self.art_tokens)
        self._written_over = {field.name for field in self.card_rules.live if field.kind == "replace"}
        if shared.components:
            self._share_more_faces()
        else:
            shared.row_numbers = [{key: number for number, key in enumerate(each.cards)} for each in self._sets]
            shared.components = tuple(map(self._component, self._sets))
        self.components = tuple(
            replace(each, back=self._with_tokens(each.back), front=each.front and self._with_tokens(each.front))
            for each in shared.components
        )

    def paths_by_digest(self) -> dict[str, str]:
        """Of the game's pictures and fonts."""
        fonts = {font.digest: font.path for font in self._definition.fonts}
        return fonts | {art.digest: path for path, art in self._definition.art.items()}

    def faces_for(self, patch: Patch, already_sent: set[FaceKey], audience: int | None = None) -> Faces | None:
        """The faces that a patch shows and one connection lacks. They are added to `already_sent`."""
        return self.faces_of(self.shown_by(patch), already_sent, audience)

    def shown_by(self, patch: Patch) -> list[FaceKey]:
        shown: list[FaceKey] = []
        for card in dict.fromkeys(_cards_shown(patch)):
            shown += self._in_any_state(card)
        if self._written_over:
            shown += filter(None, map(self._rewriting_of, patch.pieces))
        return shown

    def faces_of(
        self,
        cards: Iterable[FaceKey],
        already_sent: set[FaceKey],
        audience: int | None = None,
        public: Iterable[FaceKey] = (),
    ) -> Faces | None:
        """Unless it is `public`, what is composed is kept for that audience alone, and without one for nobody."""
        new = [key for key in dict.fromkeys(cards) if key not in already_sent]
        already_sent.update(new)
        printed = [key for key in new if not isinstance(key, Rewriting)]
        for key in set(printed).intersection(public).difference(self._seen_by_all):
            self._seen_by_all[key] = self._shared.fronts.get(key) or self._compose(key)
        kept = {} if audience is None else self._fronts[audience]
        rewritten = tuple(self._rewritten(key) for key in new if isinstance(key, Rewriting))
        return Faces(tuple(self._front(key, kept) for key in printed), rewritten) if new else None

    def _rewriting_of(self, piece: PieceView) -> Rewriting | None:
        """It goes by the view alone, so it tells nothing more. Nothing is printed on a back, so all values count."""
        is_a_back, marked = piece.card is None, piece.marks.values if piece.marks else ()
        values = tuple(
            (name, value) for name, value, way in marked if name in self._written_over and (way or is_a_back)
        )
        if not values or (is_a_back and not piece.back and not self.components[piece.component].back.live):
            return None
        return Rewriting(piece.component, piece.card, piece.back if is_a_back else piece.state, values)

    def _rewritten(self, key: Rewriting) -> RewrittenFace:
        pieces, written = self._sets[key.component], {name: field_text(value) for name, value in key.values}
        if key.card is None:
            face = compose_back(self._definition, pieces, key.state, written)
        else:
            face = compose_front(self._definition, pieces, pieces.row(key.card), key.state, written)
        return RewrittenFace(*key, self._with_tokens(face))

    def _in_any_state(self, key: CardKey) -> list[CardKey]:
        """A drag previews the state that a landing row gives. Pieces that are all alike have none to keep secret."""
        component, card, _ = key
        piece_set = self._sets[component]
        if piece_set.cards or not KINDS[piece_set.kind].catalogued:
            return [key]
        return [(component, card, state) for state in range(len(piece_set.states) or 1)]

    def _component(self, piece_set: PieceSet) -> ComponentView:
        """Pieces that are all alike have no face to keep secret."""
        definition, counting, alike = self._definition, piece_set.counting, lookalikes_in(self._definition)
        front = None if piece_set.cards else compose_front(definition, piece_set, piece_set.row(""))
        return ComponentView(
            name=piece_set.name,
            label=piece_set.label,
            kind=piece_set.kind,
            form=piece_set.form,
            width=hundredths(piece_set.size[0]),
            height=hundredths(piece_set.size[1]),
            corner_rounding=definition.corner_rounding(piece_set),
            back=compose_back(definition, piece_set),
            front=front,
            two_sided=piece_set.two_sided,
            states=tuple(state.name for state in piece_set.states),
            fields=piece_set.fields,
            rows=piece_set.rows,
            counting=(counting.least, counting.most, counting.step),
            browsable=piece_set.browsable,
            passes_for=list(definition.sets).index(alike.first(piece_set.name)) if piece_set.name in alike else None,
            back_art_in_stacks=piece_set.back_art_in_stacks,
            seat_colored=piece_set.seat_colored,
            rotation_step=piece_set.rotation_step or 0,
            span=span_of(piece_set.footprint) if piece_set.footprint else None,
        )

    def _front(self, key: CardKey, kept: dict[CardKey, CardFace]) -> CardFace:
        front = self._shared.fronts.get(key) or self._seen_by_all.get(key) or kept.get(key)
        front = front or kept.setdefault(key, self._compose(key))
        face = self._with_tokens(front.face)
        return front if face is front.face else replace(front, face=face)

    def _share_more_faces(self) -> None:
        """Each table after a revision's first adds a few, so that none waits long and a lone one pays nothing."""
        fronts = self._shared.fronts
        cards = ((index, card, 0) for index, each in enumerate(self._sets) for card in each.cards or [""])
        for key in islice(cards, len(fronts), min(len(fronts) + _FACES_SHARED_AT_A_TIME, _FACES_SHARED)):
            fronts[key] = self._compose(key)

    def _compose(self, key: CardKey) -> CardFace:
        component, card, state = key
        definition, piece_set = self._definition, self._sets[component]
        if state < 0:
            return CardFace(*key, "", compose_back(definition, piece_set, -state))
        row = piece_set.row(card)
        own, usual = (definition.corner_rounding(piece_set, each) for each in (row, None))
        face, met = compose_front(definition, piece_set, row, state), rules_met(definition.card_schema, row)
        rounding, number = None if own == usual else own, self._shared.row_numbers[component].get(card, -1)
        return CardFace(*key, row.name, face, piece_set.is_blank(card), rounding, *met, row=number)

    def _with_tokens(self, face: Face) -> Face:
        if not (self._font_tokens or face.live or Picture in map(type, face.items)):
            return face
        live = tuple(
            replace(each, own=self._font_tokens.get(each.own, ""), items=tuple(map(self._with_token, each.items)))
            for each in face.live
        )
        return replace(face, items=tuple(map(self._with_token, face.items)), live=live)

    def _with_token(self, item: AnyItem) -> AnyItem:
        if isinstance(item, Picture):
            return replace(item, art=self.art_tokens[item.art])
        return replace(item, own=self._font_tokens[item.own]) if isinstance(item, Run) and item.own else item


class Galleries:
    """One table's, for each revision that it is played or replayed under."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self._recent: deque[tuple[Revision, Gallery]] = deque(maxlen=_GALLERIES_KEPT)
        self.pictures: dict[str, ScreenPicture] = {}
        self.font_digests: dict[str, str] = {}

    def of(self, revision: Revision) -> Gallery:
        # A replay asks from another thread, so the list is copied.
        gallery = next((gallery for its, gallery in list(self._recent) if its is revision), None)
        if gallery is None:
            gallery = Gallery(revision, self._secret)
            self._recent.append((revision, gallery))
            self.pictures |= gallery.pictures
            self.font_digests |= gallery.font_digests
        return gallery


def _cards_shown(patch: Patch) -> Iterator[CardKey]:
    for piece in patch.pieces:
        if piece.card is not None:
            yield piece.component, piece.card, piece.state
        if piece.back:
            yield piece.component, "", -piece.back
        for inlay in piece.details.inlays if piece.details else ():
            if inlay.card is not None:
                yield inlay.component, inlay.card, inlay.state
    for look in patch.looks:
        yield from ((component, card, 0) for component, card in look.cards)


def _token(secret: bytes, digest: str) -> str:
    return base64.urlsafe_b64encode(hmac.digest(secret, digest.encode(), "sha256")[:15]).decode()
