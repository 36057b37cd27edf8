"""A room is one live table. It handles requests one at a time, each to its end, and does no input or output."""

from collections import deque
from collections.abc import Callable, Sequence
from math import ceil
from random import Random
from typing import Any, get_args

from tuckbox.protocol.frames import frame_of
from tuckbox.protocol.messages import Changes, Closed, Done, Door, Now, Refusal, Roster, try_again_later
from tuckbox.protocol.requests import (
    Act,
    AnswerSurvey,
    AnyCommand,
    AnyRequest,
    Browse,
    Browsing,
    Clock,
    DismissNotice,
    DropSeatRequest,
    EndGame,
    Hello,
    Hold,
    Inspect,
    Leaf,
    LeaveSeat,
    Ping,
    PinNote,
    Point,
    ReadList,
    RoomCommand,
    Say,
    Sit,
    UndoGuest,
)
from tuckbox.room.admission import BAD_LINK, REMOVED, door
from tuckbox.room.bulletins import Bulletin, Invitation, Part, roster_for, whole_picture
from tuckbox.room.connection import Connection, Transport
from tuckbox.room.feedback import answer_survey, pin_note
from tuckbox.room.guest_undo import undo_guest
from tuckbox.room.host_links import admit_by_any_link, changes_for, with_a_new_host_key
from tuckbox.room.hosting import HostCommand, host_action
from tuckbox.room.ledger import Entry, Ledger, weigh
from tuckbox.room.limits import Limits, TooSoon
from tuckbox.room.membership import Designer, Person, one_line
from tuckbox.room.outbox import Journal, Outbox
from tuckbox.room.parsing import read_request
from tuckbox.room.playing import play, time_up
from tuckbox.room.presence import Presence
from tuckbox.room.quick_requests import LONGEST_QUICK_REQUEST, may_be_quick
from tuckbox.room.receipts import Receipt
from tuckbox.room.repeatable_random import RepeatableRandom
from tuckbox.room.seating import drop_request, leave_seat, take_seat
from tuckbox.room.tabs import TOO_MANY_TABS, surplus_at_the_door, surplus_tab
from tuckbox.sight.audience import audience_of, seat_of
from tuckbox.sight.deck_catalogues import DeckCatalogues
from tuckbox.sight.differences import Differences
from tuckbox.sight.inspection import inspection
from tuckbox.sight.log import LogEntry
from tuckbox.sight.table_views import tabletop
from tuckbox.store.clock import now
from tuckbox.table.automation.timers import next_to_ring
from tuckbox.table.lifecycle.to_configuration import as_configuration
from tuckbox.table.model.draft import Actor
from tuckbox.table.model.growth import GrowthCheck
from tuckbox.table.model.refusal import Refused, TooHeavy
from tuckbox.table.model.scene_updates import survey
from tuckbox.table.rules import pick_up

_ROOM_COMMANDS = frozenset(get_args(RoomCommand))
_USUAL_ENTRY_BYTES = 1_000


class Room:
    def __init__(
        self,
        ledger: Ledger,
        random: Random,
        journal: Journal | None = None,
        link: Callable[[str], Invitation] = Invitation,
        clock: Callable[[], int] | None = None,
        alarm: Callable[[float], None] = lambda seconds: None,
        limits: Limits | None = None,
    ) -> None:
        """Without a journal nothing is stored. `link` makes an invitation from its key.

        `clock` gives milliseconds. `alarm` asks for `ring_timers` to be called after so many seconds.
        `limits` are for a table that strangers can reach.
        """
        self._clock = clock or _now
        self._alarm = alarm
        self.limits = limits
        self.ledger = ledger
        self.present: set[int] = set()
        self._random, self._luck = random, RepeatableRandom(random)
        self._link = link
        self._outbox = Outbox(ledger, journal)
        self._must_be_quick = self._was_cut_short = False
        self._presence = Presence(ledger)
        self._library = DeckCatalogues(ledger.state)
        self._connections: dict[Connection, None] = {}
        self.is_listening = True
        self.designers_secrets: dict[Designer, str] = {}
        """What the owner's and the editor's own links to this table are derived from."""
        self._changes: Changes | None = None
        self.on_next_game: Callable[[], None] = lambda: None
        """Called when Play again has taken on what was waiting for it."""
        self._unanswered: deque[tuple[int, Connection, int]] = deque()

    def connect(self, transport: Transport) -> Connection:
        connection = Connection(transport)
        if self.is_listening:
            self._connections[connection] = None
        else:
            transport.close()
        return connection

    def disconnect(self, connection: Connection) -> None:
        if connection not in self._connections:
            return
        del self._connections[connection]
        if connection.person:
            self._presence.forget(connection)
            left = not any(other.person == connection.person for other in self._connections)
            if left:
                self.present.discard(connection.person)
            for viewer in self._viewers():
                roster = [self._roster(viewer)] if left else []
                self._send(viewer, [*roster, *self._presence.news(viewer, [connection.person])])

    def receive(self, connection: Connection, raw: str | bytes) -> None:
        if self._was_cut_short:
            survey(self.ledger.state)
        try:
            self._handle(connection, read_request(raw))
        finally:
            self._was_cut_short = False
            self._luck.forget()

    def receive_if_quick(self, connection: Connection, raw: str | bytes) -> bool:
        """If it is not, nothing is done and nobody is answered. The next call must then be to `receive` it."""
        if len(raw) > LONGEST_QUICK_REQUEST or not may_be_quick(request := read_request(raw)):
            return False
        if type(request) is Act and self.ledger.is_due_a_snapshot(_USUAL_ENTRY_BYTES):
            return False
        self._must_be_quick = True
        self._luck.forget()
        try:
            self._handle(connection, request)
        except TooHeavy:
            self._was_cut_short = True
            self._luck.repeat()
            return False
        finally:
            self._must_be_quick = False
        return True

    def _handle(self, connection: Connection, request: AnyRequest | Refusal) -> None:
        if connection not in self._connections or not self.is_listening:
            return
        if self._ring_timers():
            raise TooHeavy
        try:
            match request:
                case Act() if connection.person:
                    self._act(connection, request)
                case Point() | Hold() | Ping() if connection.person:
                    self._gesture(connection, request)
                case Clock() if connection.person:
                    self._send(connection, [Now(self._clock())])
                case Browse() | Leaf() | ReadList() if connection.person:
                    self._browse(connection, request)
                case Inspect() if connection.person:
                    self._inspect(connection)
                case Hello() if not connection.person:
                    self._greet(connection, request)
                case Refusal():
                    self._send(connection, [request])
                case _:
                    raise Refused("not_allowed", "Say hello once, before anything else.")
        except Refused as refusal:
            number = request.number if isinstance(request, Act) else 0
            retry_in = ceil(refusal.seconds * 1000) if isinstance(refusal, TooSoon) else 0
            self._send(connection, [Refusal(number, refusal.code, str(refusal), refusal.place, retry_in)])

    def ring_timers(self) -> None:
        """End each timer that has run out and has a trigger, and set the alarm for the next."""
        if self._ring_timers():
            self._alarm(0)

    def _ring_timers(self) -> bool:
        """Returns whether one that has run out was left alone, as its trigger may not be quick."""
        while self.ledger.state.running_timers and (due := next_to_ring(self.ledger.state)):
            if (wait := due[0] - self._clock()) > 0:
                self._alarm(wait / 1000)
                break
            if self._must_be_quick:
                return True
            self._publish(*time_up(self.ledger, due[1], self._random))
        return False

    def as_configuration(self, name: str) -> dict[str, Any]:
        """With every secret. Whoever hands it out must `announce` that."""
        return as_configuration(self.ledger.state, name, self._clock())

    def announce(self, news: str) -> None:
        self.note(Entry(told=[LogEntry(news, notable=True)]))

    def replaced(self, entry: Entry, sender: Connection | None = None) -> None:
        """The ledger has a whole new table, so everyone gets the whole picture again. Drags carry on."""
        assert entry.change
        done = self._record(entry, sender)
        self._library = DeckCatalogues(self.ledger.state)
        self._presence.follow(entry.change)
        # As news first, since the log that comes with a picture is taken for history.
        self._outbox.send_all(Bulletin(self.ledger, entry, Differences()).post(self._connections))
        for viewer in self._viewers():
            self._presence.start_afresh(viewer)
            self._show_all(viewer, viewer.seat, done if viewer is sender else ())
        self._tell_knockers()

    def note(self, entry: Entry) -> None:
        """One that changes no piece."""
        self._publish(entry, Differences())

    def renew_host_link(self, key: str, renewer: Person | None) -> None:
        for knocker in [each for each in self._connections if each.knocking_as_host]:
            self._send_away(knocker, BAD_LINK)
        self.note(with_a_new_host_key(self.ledger.membership, key, renewer))

    def tell_hosts(self, changes: Changes) -> None:
        if changes != self._changes:
            self._changes = changes
            for viewer in self._viewers():
                self._send(viewer, self._for_a_host(viewer))

    def tell_hosts_the_invitation(self) -> None:
        for viewer in self._viewers():
            if self.ledger.membership.is_host(viewer.person):
                self._send(viewer, [self._roster(viewer)])

    def stored(self, number: int) -> None:
        while self._unanswered and self._unanswered[0][0] <= number:
            self._unanswered.popleft()
        self._outbox.stored(number)

    @property
    def backlog(self) -> int:
        """How many entries are still to be stored."""
        return self._outbox.backlog

    @property
    def connections(self) -> int:
        return len(self._connections)

    def stop_listening(self) -> None:
        """Requests go unanswered from now on, so that their senders ask them again wherever the table opens next."""
        self.is_listening = False

    def abandon(self, refusal: str | None) -> None:
        """Everyone is sent away, to come back to what was stored. With `refusal`, what was not stored is refused."""
        self.stop_listening()
        everyone = dict.fromkeys([*self._outbox.discard(), *self._connections])
        self._connections.clear()
        bystanders = everyone.keys() - {connection for _, connection, _ in self._unanswered}
        while refusal and self._unanswered:
            _, connection, number = self._unanswered.popleft()
            self._send(connection, [Refusal(number, "not_allowed", refusal)])
        for connection in everyone:
            if refusal and connection in bystanders:
                self._send(connection, [try_again_later(refusal)])
            self._outbox.send(connection, None)

    def _greet(self, connection: Connection, hello: Hello) -> None:
        answer = admit_by_any_link(self.ledger, hello, self.present, self.designers_secrets, self.limits)
        if isinstance(answer, Closed):
            self._send_away(connection, answer)
        elif isinstance(answer, Door):
            connection.knocking_as_host = answer.host
            self._send(connection, [answer])
            if surplus := surplus_at_the_door(self._connections):
                self._send_away(surplus)
        elif self.limits and not answer.entry and self.limits.pause_for(answer.person):
            # Another whole picture must wait. With no farewell, the client tries again.
            self._send_away(connection)
        else:
            connection.knocking_as_host = None
            arrived = answer.person not in self.present
            self.present.add(answer.person)
            if answer.entry:
                self._publish(answer.entry, Differences())
            elif arrived:
                for viewer in self._viewers():
                    self._send(viewer, [self._roster(viewer)])
            connection.person, connection.client = answer.person, hello.client
            if self.ledger.membership.people[answer.person].has_personal_key(hello.token):
                connection.personal_key = hello.token
            self._welcome(connection, hello.seat)
            if self.limits and (surplus := surplus_tab(self._connections)):
                self._send_away(surplus, TOO_MANY_TABS)

    def _act(self, connection: Connection, act: Act) -> None:
        receipt = Receipt(connection.person, connection.client, act.number)
        applied = self.ledger.receipts.was_applied(receipt)
        if applied:
            self._send(connection, [Done(act.number)])
            return
        if applied is not None:
            raise Refused("conflict", "That did not go through. Try it again.")
        ends_a_hold = type(act.command) is not Say
        try:
            entry, differences = self._outcome(connection, act.command)
        except Refused:
            if ends_a_hold and self._presence.let_go(connection.person):
                self._share_hand(connection.person)
            raise
        released = ends_a_hold and self._presence.let_go(connection.person)
        entry.receipt = receipt
        if entry.edition:
            self.replaced(entry, connection)
            self.on_next_game()
        else:
            self._publish(entry, differences, connection, released)
        self.ring_timers()

    def _outcome(self, connection: Connection, command: AnyCommand) -> tuple[Entry, Differences]:
        ledger, limits = self.ledger, self.limits
        person = ledger.membership.people[connection.person]
        if limits:
            limits.require_room(isinstance(command, EndGame | AnswerSurvey | PinNote))
        if type(command) not in _ROOM_COMMANDS:
            actor = self._actor(connection, limits.growth_check(person) if limits else None)
            pieces = ledger.state.piece_count
            # The audit's own source of chance sees whole shuffles, which it would not through the recorder.
            random = self._luck if self._must_be_quick or self._was_cut_short else self._random
            entry, differences = play(ledger, person, actor, command, random)
            if limits:
                limits.charge_for_action(person, ledger.state.piece_count - pieces, weigh(entry))
            return entry, differences
        entry = self._room_entry(connection, person, command)
        if limits:
            limits.charge_for_words(person, entry)
        membership = entry.membership or ledger.membership
        if isinstance(command, Sit) and command.seat in (0, *membership.seats_of(person.id)):
            connection.seat = command.seat
        if membership.all_seeing != ledger.membership.all_seeing:
            ledger.pictures.redraw(membership.all_seeing)
        return entry, Differences()

    def _room_entry(self, connection: Connection, person: Person, command: AnyCommand) -> Entry:
        ledger, membership = self.ledger, self.ledger.membership
        match command:
            case Say():
                if not (text := one_line(command.text)):
                    raise Refused("not_allowed", "That message is empty.")
                return Entry(said=(person.name, text, connection.seat))
            case PinNote():
                return pin_note(ledger, connection, command)
            case AnswerSurvey():
                return answer_survey(ledger, person, command)
            case Sit(seat):
                return Entry() if seat in (0, *membership.seats_of(person.id)) else take_seat(ledger, person, seat)
            case LeaveSeat(seat):
                return leave_seat(membership, person, seat)
            case DropSeatRequest(asker):
                return drop_request(membership, person, asker)
            case DismissNotice():
                return Entry(membership=membership.with_notice(person.id, "") if person.notice else None)
            case UndoGuest():
                for entry, differences in undo_guest(ledger, person, self._actor(connection), command, self._random):
                    if entry.change:
                        self._publish(entry, differences)
                return entry
        assert isinstance(command, HostCommand)
        return host_action(ledger, person, command, self.present, self._random)

    def _publish(
        self, entry: Entry, differences: Differences, sender: Connection | None = None, released: bool = False
    ) -> None:
        before = self.ledger.membership
        done = self._record(entry, sender)
        membership, bulletin = self.ledger.membership, Bulletin(self.ledger, entry, differences)
        holders = self._presence.follow(entry.change) if entry.change else []
        if released and sender:
            holders.append(sender.person)
        if entry.change and not entry.membership and not holders:
            self._outbox.send_all(bulletin.post(self._connections, sender, done))
            return
        for viewer in self._viewers():
            answer: Sequence[Part] = done if viewer is sender else ()
            seat, has_other_powers = viewer.seat, False
            if entry.membership:
                if membership.people[viewer.person].removed:
                    self._send_away(viewer, REMOVED)
                    continue
                was, now = before.people[viewer.person], membership.people[viewer.person]
                if viewer.personal_key not in ("", now.personal_key):
                    self._send_away(viewer, BAD_LINK)
                    continue
                has_other_powers = (was.host, was.designer) != (now.host, now.designer)
                seats = membership.seats_of(viewer.person)
                if seats and not before.seats_of(viewer.person):
                    seat = seats[0]
                elif (wanted := before.people[viewer.person].wants_seat) in seats:
                    seat = wanted
                answer = [*([tabletop(self.ledger.state)] if entry.change else []), self._roster(viewer), *answer]
            if has_other_powers:
                # As news first, since the log that comes with a picture is taken for history.
                self._send(viewer, bulletin.parts_for(viewer))
                self._welcome(viewer, seat, done if viewer is sender else ())
            elif (entry.membership or not entry.change) and self._audience(viewer, seat) != viewer.audience:
                self._welcome(viewer, seat, done if viewer is sender else ())
            else:
                hands = self._presence.news(viewer, holders) if holders else ()
                self._send(viewer, [*bulletin.parts_for(viewer), *hands, *answer])
        if entry.membership:
            self._tell_knockers()

    def _record(self, entry: Entry, sender: Connection | None) -> list[Done]:
        """Returns the sender's answer."""
        self._outbox.record(entry)
        done = [Done(entry.receipt.number)] if entry.receipt else []
        if sender and done and self.backlog:
            self._unanswered.append((self.ledger.number, sender, done[0].number))
        return done

    def _tell_knockers(self) -> None:
        for knocker in self._connections:
            if knocker.knocking_as_host is not None:
                self._send(knocker, [door(self.ledger, knocker.knocking_as_host)])

    def _gesture(self, connection: Connection, request: Point | Hold | Ping) -> None:
        if isinstance(request, Ping):
            for viewer in self._viewers():
                self._send(viewer, self._presence.ping(viewer, connection.person, request.at))
            return
        if isinstance(request, Point):
            self._presence.point(connection, request.at)
            self._outbox.send_all(self._presence.pointer_news(connection.person, self._viewers()))
            return
        if request.grips:
            actor = self._actor(connection)
            grips = {actor.find(grip.piece): grip for grip in request.grips}
            pieces = pick_up(self.ledger.state, actor, (grip.piece for grip in request.grips), self._random)
            self._presence.hold(connection, {piece.id: grips[piece.id] for piece in pieces})
        else:
            self._presence.let_go(connection.person)
        self._share_hand(connection.person)

    def _browse(self, connection: Connection, request: Browsing) -> None:
        host = self.ledger.membership.may_edit(connection.person)
        match request:
            case Browse(component):
                self._send(connection, [self._library.catalogue(component, host)])
            case Leaf(component, keys):
                faces = self.ledger.gallery.faces_of(self._library.cards(component, keys, host), connection.faces_sent)
                self._send(connection, [faces] if faces else [])
            case ReadList(text):
                self._send(connection, [self._library.deck_list(text, host)])

    def _inspect(self, connection: Connection) -> None:
        self.ledger.membership.require_editor(connection.person)
        self._send(connection, [inspection(self.ledger.state, self.ledger.pictures, connection.audience)])

    def _share_hand(self, person: int) -> None:
        for viewer in self._viewers():
            self._send(viewer, self._presence.news(viewer, [person]))

    def _actor(self, connection: Connection, growth_check: GrowthCheck | None = None) -> Actor:
        host, pictures = self.ledger.membership.is_host(connection.person), self.ledger.pictures
        if not connection.seat and not host:
            raise Refused("not_allowed", "You are watching. Take a seat to play.")
        return Actor(
            connection.seat,
            host,
            find=lambda handle: pictures.find(handle, connection.audience),
            find_space=lambda handle: pictures.find_space(handle, connection.audience),
            held=self._presence.held_from(connection.person),
            now=self._clock(),
            growth_check=growth_check,
            must_be_quick=self._must_be_quick,
            leads_blind=host and not self.ledger.membership.may_edit(connection.person),
        )

    def _audience(self, connection: Connection, wanted_seat: int | None) -> int:
        """A connection views from a seat only while its person has that seat."""
        membership, seat = self.ledger.membership, wanted_seat
        if seat is None or (seat and membership.seats.get(seat) != connection.person):
            seat = next(iter(membership.seats_of(connection.person)), 0)
        return audience_of(seat, membership.all_seeing and membership.people[connection.person].host)

    def _welcome(self, connection: Connection, wanted_seat: int | None, more: Sequence[Part] = ()) -> None:
        self._presence.forget(connection)
        self._show_all(connection, wanted_seat, more)
        self._share_hand(connection.person)

    def _show_all(self, connection: Connection, wanted_seat: int | None, more: Sequence[Part]) -> None:
        connection.audience = self._audience(connection, wanted_seat)
        connection.seat = seat_of(connection.audience)
        rest = [*self._presence.news(connection), *self._for_a_host(connection), *more]
        self._outbox.send(connection, whole_picture(self.ledger, connection, self._roster(connection), rest))

    def _for_a_host(self, viewer: Connection) -> list[Part]:
        person = self.ledger.membership.people[viewer.person]
        return [changes_for(person, self._changes)] if self._changes and person.host else []

    def _send_away(self, connection: Connection, closed: Closed | None = None) -> None:
        self._send(connection, [closed] if closed else [])
        self._outbox.send(connection, None)
        self.disconnect(connection)

    def _roster(self, viewer: Connection) -> Roster:
        return roster_for(self.ledger, viewer, self.present, self._link)

    def _viewers(self) -> list[Connection]:
        return [connection for connection in self._connections if connection.person]

    def _send(self, connection: Connection, parts: Sequence[Part]) -> None:
        if parts:
            self._outbox.send(connection, frame_of(parts))


def _now() -> int:
    return int(now() * 1000)
