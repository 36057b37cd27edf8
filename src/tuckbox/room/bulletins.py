"""Composes each connection's frames from what `sight` allows it to see."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from tuckbox.protocol.frames import Encoded, Frame, encoded, frame_of
from tuckbox.protocol.messages import Chat, Message, Patch, Roster
from tuckbox.protocol.views import ChatLine, PersonView
from tuckbox.room.connection import Connection
from tuckbox.room.feedback import ending_view, notes_for, survey_for
from tuckbox.room.ledger import Entry, Ledger
from tuckbox.room.outbox import Post
from tuckbox.sight.audience import PUBLIC, audience_of
from tuckbox.sight.cues import cue_for
from tuckbox.sight.differences import Differences
from tuckbox.sight.gallery import FaceKey
from tuckbox.sight.log import lines_for
from tuckbox.sight.table_views import choices, seat_view, welcome

Part = Message | Encoded
_NO_CHANGE = Patch()


class Invitation(NamedTuple):
    link: str
    news: str = ""
    """Why the link that a host sent no longer works."""


class _News(Struct):
    parts: list[Part]
    cards: Sequence[FaceKey]
    """Those whose faces it shows."""
    frame: Frame | None = None
    """For all who have those faces already."""


class Bulletin:
    """One entry's news. It is projected and encoded once for all who get the same."""

    def __init__(self, ledger: Ledger, entry: Entry, differences: Differences) -> None:
        self._gallery, self._state = ledger.gallery, ledger.state
        self._membership = ledger.membership
        self._entry = entry
        self._differences = differences
        special = differences.special_audiences()
        for line in entry.told:
            for seat in line.own:
                special.update((seat, audience_of(seat, all_seeing=True)))
        self._special = special
        self._public = self._compose(PUBLIC)
        self._own: dict[int, _News] = {}

    def post(
        self, viewers: Iterable[Connection], sender: Connection | None = None, answer: Sequence[Part] = ()
    ) -> Post:
        """For when there is nothing else to tell. The sender is told first."""
        post: Post = []
        if sender and (parts := [*self.parts_for(sender), *answer]):
            post.append((sender, frame_of(parts)))
        for viewer in viewers:
            if viewer is sender or not viewer.person:
                continue
            news = self._news_for(viewer.audience) if viewer.audience in self._special else self._public
            if news.cards and not viewer.faces_sent.issuperset(news.cards):
                post.append((viewer, frame_of(self.parts_for(viewer))))
            elif news.parts:
                news.frame = news.frame or frame_of(news.parts)
                post.append((viewer, news.frame))
        return post

    def parts_for(self, connection: Connection) -> list[Part]:
        news = self._news_for(connection.audience) if connection.audience in self._special else self._public
        if self._entry.note:
            return [*news.parts, *notes_for([self._entry.note], self._membership, connection.person)]
        if not news.cards or connection.faces_sent.issuperset(news.cards):
            return news.parts
        faces = self._gallery.faces_of(news.cards, connection.faces_sent, connection.audience, self._public.cards)
        return [faces, *news.parts] if faces else news.parts

    def _news_for(self, audience: int) -> _News:
        if audience not in self._own:
            self._own[audience] = self._compose(audience)
        return self._own[audience]

    def _compose(self, audience: int) -> _News:
        entry, patch = self._entry, self._differences.patch(audience)
        if entry.told:
            patch.log = lines_for(entry.told, audience)
        if patch.log:
            patch.cue = cue_for(self._state, entry.change.events if entry.change else (), audience)
        parts: list[Part] = [] if patch == _NO_CHANGE else [encoded(patch)]
        if entry.said:
            parts.append(Chat((ChatLine(*entry.said),)))
        return _News(parts, self._gallery.shown_by(patch) if patch.pieces or patch.looks else ())


def whole_picture(
    ledger: Ledger, connection: Connection, roster: Roster, more: Sequence[Part], reader: int = 0
) -> Frame:
    """`reader` is the person whose secret notes it has, where that is not the connection's own."""
    host, may_edit = ledger.membership.is_host(connection.person), ledger.membership.may_edit(connection.person)
    patch = ledger.pictures.whole(connection.audience)
    patch.log = ledger.log.lines(connection.audience)
    connection.faces_sent = set()
    faces = ledger.gallery.faces_for(patch, connection.faces_sent, connection.audience)
    greeting = welcome(ledger.state, ledger.gallery, connection.person, host, connection.audience, may_edit)
    chat = Chat(tuple(ChatLine(*said) for said in ledger.chat))
    notes = notes_for(ledger.notes, ledger.membership, reader or connection.person)
    return frame_of([greeting, roster, *([faces] if faces else []), patch, chat, *notes, *more])


def roster_for(ledger: Ledger, viewer: Connection, present: set[int], link: Callable[[str], Invitation]) -> Roster:
    membership, state = ledger.membership, ledger.state
    is_host, own = membership.is_host(viewer.person), membership.people.get(viewer.person)
    # A host is shown everyone who could come back, and those who were removed.
    listed = map(
        membership.people.__getitem__, sorted(membership.people if is_host else {*present, *membership.seats.values()})
    )
    invitation = link(membership.invite_key) if is_host else Invitation("")
    return Roster(
        seats=tuple(
            seat_view(state, seat, membership.seats.get(seat, 0)) for seat in range(1, state.settings.seats + 1)
        ),
        people=tuple(
            PersonView(each.id, each.name, each.host, each.id not in present, each.removed, each.wants_seat)
            for each in listed
        ),
        choices=choices(state, ledger.published.definition),
        locked=membership.locked,
        all_seeing=membership.all_seeing,
        undo_reveals=membership.undo_reveals,
        invite=invitation.link,
        is_blind=membership.blind is not None,
        invite_news=invitation.news,
        holds_changes=membership.holds_changes,
        ending=ending_view(ledger.ending),
        survey=survey_for(ledger.survey, viewer.person),
        notice=own.notice if own else "",
    )
