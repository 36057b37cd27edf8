"""Turns the events of a change into the log's sentences, in each seat's own wording."""

import re
from collections.abc import Callable, Iterable

from tuckbox.game.schema.steps import MAX_QUESTION
from tuckbox.sight.audience import PUBLIC
from tuckbox.sight.differences import Differences
from tuckbox.sight.log import LogEntry
from tuckbox.sight.naming import Names, listed, one_line
from tuckbox.table.model.change import Change
from tuckbox.table.model.events import WORDING, Event, Verb
from tuckbox.table.model.phrases import counted
from tuckbox.table.model.records import Piece, is_piece
from tuckbox.table.model.state import TableState

_MOST_DICE_LISTED = 20

_BLANKS = {verb: re.findall(r"{(\w+)}", wording) for verb, wording in WORDING.items()}

_EDITS: tuple[Verb, ...] = ("addedSpace", "movedSpace", "trashedSpace", "restoredSpace", "exposed", "resized")

_UNDONE: dict[Verb | None, str] = {
    "drew": "a draw",
    "tookOut": "a draw",
    "tookBlind": "a draw",
    "dealt": "a deal",
    "shuffled": "a shuffle",
    "shuffledBack": "a shuffle",
    "passedRound": "a pass",
    "cut": "a cut",
    "split": "a split",
    "flipped": "a flip",
    "turnedOver": "a flip",
    "turned": "a turn",
    "copied": "a copy",
    "rolled": "a roll",
    "slid": "a move",
    "moved": "a move",
    **dict.fromkeys(_EDITS, "an edit of the table"),
}

# An edit of the spaces can widen what someone sees.
_NOTABLE: frozenset[Verb] = frozenset(
    ("seated", "setUp", "movedSpace", "trashedSpace", "exposed", "resized", "sighted", "passedRound", "tallied")
)


def _is_notable(event: Event) -> bool:
    is_public_news = event.heard_by is None and (event.verb in _NOTABLE or event.of in _EDITS)
    return is_public_news or event.revealed or event.seen_since


def _capital(words: str) -> str:
    """Only a free seat's name is capitalised here. People's names stay as they typed them."""
    return f"S{words[1:]}" if words.startswith("seat ") else words


def _quoted(question: str) -> str:
    return f"“{one_line(question, MAX_QUESTION)}”"


class Narrator:
    def __init__(
        self, state: TableState, change: Change, differences: Differences, who: str, name_of: Callable[[int], str]
    ) -> None:
        self._state = state
        self._change = change
        self._differences = differences
        self._who = who
        self._names = Names(state, change, differences, name_of)

    def lines(self, last_public: str | None) -> list[LogEntry]:
        """Nudging pieces about is said once and not again, so that it does not drown everything else."""
        actor, lines = self._change.actor, []
        for event in self._change.events:
            if event.heard_by is not None:
                if event.verb != "slid":
                    lines.append(
                        LogEntry(None, self._sentences(event, event.heard_by, None), actor, _is_notable(event))
                    )
                continue
            public = self._sentence(event, PUBLIC)
            if event.verb != "slid" or self._is_tuck(event):
                own = self._sentences(event, sorted(self._differences.special_audiences()), public)
                lines.append(LogEntry(public, own, actor, _is_notable(event), event.verb == "tallied"))
            elif public != last_public:
                lines.append(LogEntry(public, {}, actor))
        return lines

    def _sentences(self, event: Event, audiences: Iterable[int], public: str | None) -> dict[int, str]:
        """By seat, where they are not the public's."""
        return {seat: text for seat in audiences if seat >= 0 and (text := self._sentence(event, seat)) != public}

    def _sentence(self, event: Event, audience: int) -> str:
        if event.verb == "sighted" and not event.of:
            self._names.doer = event.seats[0] if len(event.seats) == 1 else 0
            source = one_line(event.name) or self._names.place(event.source)
            return f"{_capital(self._seats(event))} can now see hidden cards from {source}."
        if event.verb == "tallied":
            return self._result(event)
        self._names.doer = 0 if event.automatic else self._change.actor
        return f"{'The table' if event.automatic else self._who} {self._deed(event, audience)}."

    def _deed(self, event: Event, audience: int) -> str:
        names = self._names
        match event.verb:
            case "slid" if self._is_tuck(event):
                under = f"under {counted(event.count)} of {names.place(event.target)}"
                return f"slid {names.pieces(event, audience)} {under}"
            case "slid":
                return f"rearranged {names.place(event.target)}" if event.target else "moved pieces on the table"
            case "moved":
                return self._move(event, names.pieces(event, audience))
            case "dealt" if event.target:
                return f"dealt {names.pieces(event, audience)} to {names.place(event.target)}"
            case "dealt":
                each = counted(event.count, names.noun(event, audience))
                everyone = len(event.seats) == self._state.settings.seats
                return f"dealt {each} to {'each seat' if everyone else self._seats(event)}"
            case "rolled" | "changed" | "counted" if outcome := self._outcome(event, audience):
                return outcome
            case "marked":
                what = f"{one_line(self._state.values[event.name].label)} on {names.pieces(event, audience)}"
                return f"set {what} to {now}" if (now := names.mark(event, audience)) else f"changed {what}"
            case "attached":
                return f"attached {names.pieces(event, audience)} to {names.host(event, audience)}"
            case "lookedAtTop":
                top = f"the top {'card' if event.count == 1 else counted(event.count)} of {names.place(event.source)}"
                alone = event.seats == (self._change.actor,)
                return f"looked at {top}" if alone else f"showed {top} to {self._seats(event)}"
            case "adjusted":
                return f"set a pile {'to' if event.count else 'not to'} turn up its new top card"
            case "passed":
                return f"passed the turn to {self._seats(event)}" if event.seats else "put the turn marker away"
            case "advanced":
                far = f"{'forward' if event.count > 0 else 'back'} {abs(event.count)}"
                return f"moved {self._whose(event, audience)} {far}, to {names.spot(event.target, event.name)}"
            case "sentHome":
                return f"sent {one_line(event.name) or 'pieces'} home"
            case "choseColor":
                return f"chose the colour {event.name}"
            case "passedRound":
                far = f"{abs(event.count)} seats " if abs(event.count) != 1 else ""
                return f"passed {one_line(event.name)} {far}to the {'right' if event.count < 0 else 'left'}"
            case "calledVote":
                return f"called the {'anonymous ' * event.count}vote {_quoted(event.name)}"
            case "setUp":
                return f"set up a new game for {event.count}{f': {one_line(event.name)}' if event.name else ''}"
            case "seated":
                return f"set the table for {event.count}"
            case "undid" | "redid":
                seen = ", after seeing it" if event.of == "rolled" else ", which had shown a hidden card"
                why = seen if event.revealed else ", made before a hidden card was seen" if event.seen_since else ""
                return f"{event.verb} {_UNDONE.get(event.of, 'an action')}{why}"
            case "sighted":
                return f"copied hidden cards from {names.place(event.source)}, which counts as looking at them"
        blanks = {blank: self._filling(blank, event, audience) for blank in _BLANKS[event.verb]}
        return WORDING[event.verb].format_map(blanks)

    def _whose(self, event: Event, audience: int) -> str:
        """Markers differ only in whose they are."""
        seats = {view.whose for _, view in self._names.faces_now(event, audience)} - {0}
        pieces = self._names.pieces(event, audience)
        return f"{pieces} of {self._names.seat(seats.pop())}" if len(seats) == 1 else pieces

    def _result(self, event: Event) -> str:
        """The most chosen first."""
        name_of, parts = self._names.seat, []
        for tally in sorted(event.tallies, key=lambda tally: -tally.votes):
            option = one_line(tally.option) if isinstance(tally.option, str) else name_of(tally.option)
            who = f" ({listed(list(map(name_of, tally.seats)))})" if tally.seats else ""
            parts.append(f"{option}: {tally.votes}{who}")
        absent = f" {_capital(self._seats(event))} did not vote." if event.seats else ""
        result = _capital("; ".join(parts)) or "Too few voted for a tally"
        return f"The vote {_quoted(event.name)} ended. {result}.{absent}"

    def _filling(self, blank: str, event: Event, audience: int) -> str:
        names = self._names
        match blank:
            case "pieces":
                return names.pieces(event, audience)
            case "origin":
                return self._origin(event)
            case "count":
                return counted(len(event.pieces), names.noun(event, audience))
            case "each":
                return counted(event.count, event.name)
            case "source":
                return names.place(event.source) if event.source else "a pile"
            case "target":
                return names.place(event.target)
            case "seats":
                return self._seats(event)
            case "spaces":
                return f"the space {one_line(event.name)}" if event.name else f"{event.count} spaces"
        return one_line(event.name)

    def _by_seat(self, counters: list[Piece], numbers: list[str]) -> str:
        """Each seat's counter has the same name, so where it lies says whose it is. Empty if that needs no saying."""
        state, names = self._state, self._names
        owners = [space.owner for each in counters if (space := state.spaces.get(each.place)) and space.per_seat]
        is_plain = set(owners) <= {names.doer} or (len(set(owners)) == state.settings.seats and len(set(numbers)) == 1)
        if is_plain or len(owners) < len(counters) or len(counters) > state.settings.seats:
            return ""
        called = (one_line(state.definition.sets[each.component].label) for each in counters)
        readings = zip(called, counters, numbers, strict=True)
        return listed([f"{name} in {names.place(each.place)} to {number}" for name, each, number in readings])

    def _outcome(self, event: Event, audience: int) -> str | None:
        """What the pieces show now, if the audience sees them all."""
        sets, seen = self._state.definition.sets, self._names.faces_now(event, audience)
        if len(seen) < len(event.pieces):
            return None
        pieces = self._names.pieces(event, audience)
        limit = f", the {event.name} it can be" if event.verb == "counted" and event.name else ""
        if event.verb == "counted":
            shown = [str(view.details.value if view.details else 0) for _, view in seen]
            if by_seat := self._by_seat([piece for piece, _ in seen], shown):
                return f"set {by_seat}{limit}"
        else:
            shown = [one_line(sets[piece.component].states[view.state].name) for piece, view in seen]
        if event.verb != "rolled":
            return f"set {pieces} to {listed(list(dict.fromkeys(shown))[:_MOST_DICE_LISTED])}{limit}"
        dice = [(sets[piece.component].states, view.state) for piece, view in seen]
        adds_up = len(shown) > 1 and all(any(face.worth is not None for face in faces) for faces, _ in dice)
        total = sum(faces[up].worth or 0 for faces, up in dice)
        faces = listed(shown) if len(shown) <= _MOST_DICE_LISTED else counted(len(shown), "die")
        return f"rolled {pieces}: {faces}{f', {total} in all' if adds_up else ''}"

    def _move(self, event: Event, pieces: str) -> str:
        spaces, actor = self._state.spaces, self._names.doer
        source, target = spaces.get(event.source), spaces.get(event.target)
        if target and target.role == "hand" and target.owner:
            if target.owner == actor:
                return f"took {pieces}{self._origin(event)}"
            return f"gave {pieces} to {self._names.seat(target.owner)}"
        under = f", under {counted(event.count)}" if self._is_tuck(event) else ""
        destination = f" to {self._names.spot(event.target, event.name)}{under}"
        if source and source.role == "hand" and actor and source.owner == actor:
            return f"played {pieces}{destination if event.target else ''}"
        return f"moved {pieces}{self._origin(event)}{destination}"

    def _is_tuck(self, event: Event) -> bool:
        """Everyone saw how deep it went, unless that was behind a veil."""
        if not event.count or self._state.veil(event.target):
            return False
        target = self._state.spaces.get(event.target)
        return target.arrangement == "stack" if target else is_piece(event.target)

    def _origin(self, event: Event) -> str:
        return f" from {self._names.place(event.source)}" if event.source > 0 else ""

    def _seats(self, event: Event) -> str:
        return listed([self._names.seat(seat) for seat in event.seats])
