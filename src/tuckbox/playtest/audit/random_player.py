"""The random player does anything that its own picture of the table suggests, in any game."""

import json
from collections.abc import Callable
from functools import partial, reduce
from operator import getitem
from random import Random

from tuckbox.client.picture import TablePicture
from tuckbox.game.schema.seat_colors import SEAT_COLORS
from tuckbox.game.schema.sheet_fields import TICK
from tuckbox.playtest.audit.audit_room import HOST, AuditRoom, Wait
from tuckbox.playtest.audit.random_picks import RandomPicker
from tuckbox.playtest.audit.random_spaces import Settings, random_board, random_rules, random_space
from tuckbox.protocol import requests
from tuckbox.protocol.messages import Inspection
from tuckbox.protocol.requests import AnyCommand, Grip, Hold, Point
from tuckbox.sight.inspection import inspection
from tuckbox.table.actions.bring_deck import offered
from tuckbox.table.model import commands
from tuckbox.table.model.state import TableState

Weighted = list[tuple[float, Callable[[], AnyCommand]]]

_LONGEST_TIMER = 100 * 3_600_000
_PLACE_AND_SHAPE = ("at", "shape", "size", "points", "reach", "rotation", "scope", "owner")
_WITHOUT_THE_PIECE = 0.1
"""How much less often a command is tried when there is nothing in sight for it."""


def someone(audit_room: AuditRoom, random: Random) -> tuple[int, "RandomPlayer"]:
    """The host or a seat, about to do something."""
    viewer = random.choice([HOST, HOST, *[seat for seat in audit_room.guests if seat > 0] * 3])
    guest = audit_room.guests[viewer]
    inspect = partial(inspection, audit_room.state, audit_room.ledger.pictures, guest.picture.seat)
    return viewer, RandomPlayer(random, guest.picture, audit_room.state, viewer == HOST, inspect)


def a_while(audit_room: AuditRoom, random: Random) -> Wait | None:
    """Now and then while a timer runs: a moment, or long enough for any timer to end."""
    return (
        Wait(random.choice([700, _LONGEST_TIMER]))
        if audit_room.state.running_timers and random.random() < 0.3
        else None
    )


class RandomPlayer:
    def __init__(
        self, random: Random, picture: TablePicture, state: TableState, host: bool, inspect: Callable[[], Inspection]
    ) -> None:
        """Only what is public is taken from `state`. `inspect` answers as the table would answer the host."""
        self._inspect = inspect
        self._random = random
        self._picture = picture
        self._host = host
        self._file = state.definition.file
        self._values = state.values
        self._attaches = bool(state.definition.card_schema.attachments)
        self._offered = [cards for cards in offered(state, host).values() if cards.cards]
        self._seats = state.settings.seats
        self._picker = RandomPicker(random, picture, state.settings.size)

    def command(self) -> AnyCommand:
        weighted = [*self._handling(), *self._dealing(), *self._making(), *self._gadgets(), *self._looking()]
        weighted += self._voting()
        weighted += self._marking() if self._values else ()
        weighted += [(12, requests.Undo), (5, requests.Redo), *(self._hosting() if self._host else ())]
        [(_, make)] = self._random.choices(weighted, [weight for weight, _ in weighted])
        return make()

    def gesture(self) -> Hold | Point:
        if self._random.random() < 0.5:
            return Point(self._picker.point())
        return Hold(tuple(Grip(piece, 5, 5) for piece in self._picker.often_cards()))

    def _move(self, *onto: str) -> AnyCommand:
        choice = self._random.choice
        modes: list[commands.Mode] = ["pile", "under", "over"]
        [mode] = self._random.choices(modes, [5, 1, 1])
        face_up, row = choice([None] * 5 + [True, False]), choice([None] * 5 + [1, 2, 9])
        return commands.Move(self._picker.drops(*onto), mode, face_up, choice([0, 0, 0, 45]), 90, row)

    def _send_to_a_spot(self, pieces: tuple[int, ...]) -> AnyCommand:
        board = self._picker.space("board")
        return commands.Send(pieces, board, spot=self._picker.spot(board))

    def _given(self, *kinds: str) -> float:
        return 1 if self._picker.of_kind(*kinds) else _WITHOUT_THE_PIECE

    def _handling(self) -> Weighted:
        picker, choice, on = self._picker, self._random.choice, self._random.random() < 0.4
        some, put_away = picker.often_cards, tuple(piece.id for piece in picker.pieces if piece.space < 0)
        return [
            (40, self._move),
            (12, lambda: self._move("tile")),
            (20 if self._attaches else 2, lambda: commands.Move(picker.card_onto_card())),
            (6, lambda: self._move("bag", "bowl", "sleeve")),
            (5, lambda: commands.Flick(picker.drops())),
            (10, lambda: commands.Send(some(), picker.space(), depth=choice([None, None, 0, 1, 99]))),
            (2, lambda: commands.Send(some(), pile=some()[0], depth=choice([None, 1, 99]))),
            (3, lambda: commands.Send(picker.some("card")[:1], pile=picker.some("sleeve", "bag")[0])),
            (2, lambda: commands.Send(picker.some("token")[:1], pile=picker.some("token")[0])),
            (4 if picker.boards else 0.2, lambda: self._send_to_a_spot(some())),
            (3, lambda: commands.Group(some())),
            (6, lambda: commands.Flip(some())),
            (4, lambda: commands.Rotate(some(), choice([15, -90]))),
            (2, lambda: commands.Exhaust(some(), on)),
            (2, lambda: commands.Lock(some(), on)),
            (2, lambda: commands.FlipNewTop(picker.some("card")[:1], True)),
            (2, lambda: commands.Layer(some(), "front" if on else "back")),
            (2, lambda: commands.Trash(some())),
            (1, lambda: commands.PutInBox(some())),
            (3, lambda: commands.Restore(put_away[:2] or some())),
        ]

    def _dealing(self) -> Weighted:
        picker, choice, count = self._picker, self._random.choice, self._random.randint(1, 3)
        source = picker.source
        return [
            (6, lambda: commands.Draw(*source(), count=count)),
            (1, lambda: commands.Deal(*source())),
            (3, lambda: commands.Deal(*source(), count=count, into=picker.space())),
            (3, lambda: commands.TakeOut(*source(), count=count, at=choice([None, picker.point()]))),
            (2, lambda: commands.TakeOut(*source(), into=picker.space())),
            (6, lambda: commands.Shuffle(*source())),
            (1, lambda: commands.Cut(*source())),
            (3, lambda: commands.Split(*source(), count=count)),
            (1, lambda: commands.TurnOver(*source())),
            (2, lambda: commands.Release(picker.some("sleeve", *choice([(), ("token",)]))[:1])),
            (2, lambda: commands.PutBack(*source(), into=picker.space("stack", "bag"), shuffle=count > 1)),
            (1, lambda: commands.Recall(self._component(), choice([0, picker.space("stack", "bag")]), picker.point())),
            (2, lambda: commands.Sort(source()[0] or picker.space(), "name" if count > 1 else "catalogue")),
            (1, lambda: commands.TakeBlind(self._seat())),
            (1.5, lambda: commands.PassRound(self._own_hand(), "left" if count > 1 else "right")),
            (0.3, lambda: commands.ChooseColor(choice(list(SEAT_COLORS)))),
            (1, lambda: commands.PassTurn(choice([None, 0, self._seat()]))),
        ]

    def _own_hand(self) -> int:
        own = (space.id for space in self._picker.spaces if space.role == "hand" and space.seat == self._picture.seat)
        return next(own, 0)

    def _voting(self) -> Weighted:
        random, votes = self._random, [each for _, each in sorted(self._picture.questions.items()) if each.options]
        own = [vote.id for vote in votes if self._picture.seat in vote.waiting]
        options = random.choice([(), ("Aye", "Nay")])
        return [
            (1, lambda: commands.CallVote("Shall we?", options, random.random() < 0.5)),
            (25 if own else 0.1, lambda: commands.Choose(random.choice(own or [1]), random.randint(0, 1))),
            (60 if votes and self._host else 0.1, lambda: commands.CloseVote(votes[0].id if votes else 1)),
        ]

    def _component(self) -> str:
        """Mostly one that is in play."""
        components, pieces = self._picture.components, self._picker.pieces
        in_play = pieces and self._random.random() < 0.5
        return (components[self._random.choice(pieces).component] if in_play else self._random.choice(components)).name

    def _seat(self) -> int:
        return self._random.randint(1, self._seats)

    def _making(self) -> Weighted:
        picker, choice = self._picker, self._random.choice
        count, into = choice([1, 1, 2]), choice([0, 0, picker.space()])
        return [
            (2, lambda: commands.Copy(picker.often_cards(), count)),
            (2, lambda: commands.Paste(picker.often_cards(), picker.point())),
            (3, lambda: commands.Add(self._component(), choice(["", "", None]), count, picker.point(), into)),
            (0.5, lambda: commands.Annotate(picker.point(), "Here")),
            (0.5, lambda: commands.Annotate(picker.point(), stroke=((0, 0), (30, 5)))),
            (1, lambda: commands.MakeBowl(picker.often_cards()[:1])),
            (1.5 if self._offered else 0, self._bring_deck),
        ]

    def _bring_deck(self) -> AnyCommand:
        random, cards = self._random, self._random.choice(self._offered)
        wanted = tuple((cards.name, key, random.randint(1, 2)) for key in random.choices(list(cards.cards), k=2))
        return commands.BringDeck((commands.DeckPart(wanted, random.choice([0, self._picker.space()])),))

    def _marking(self) -> Weighted:
        random, cards = self._random, self._picker.some("card", movable=True)
        rule = random.choice(list(self._values.values()))
        if rule.kind == "replace":
            return [(30, lambda: commands.Write(cards[0], rule.name, random.choice(["", "3", "7", "12"])))]
        return [(30, lambda: commands.Adjust(cards, random.randint(-1, 4), random.choice([None, None, 1]), rule.name))]

    def _gadgets(self) -> Weighted:
        random, some, given = self._random, self._picker.some, self._given
        questions = sorted(key for key, each in self._picture.questions.items() if not each.options)
        inked = [piece.id for piece in self._picture.pieces.values() if piece.details and piece.details.ink]
        return [
            (2, lambda: commands.SetState(some("book", "card", "token"), random.randint(0, 1))),
            (2 * given("die"), lambda: commands.Roll(some("die"))),
            (given("counter"), lambda: commands.Adjust(some("counter"), random.randint(-3, 6))),
            (3 * given("timer"), lambda: commands.RunTimer(some("timer"), "start")),
            (given("timer"), lambda: commands.RunTimer(some("timer"), random.choice(("pause", "reset")))),
            (10 * given("button"), lambda: commands.Press(some("button"))),
            (40 if questions else 0.2, lambda: commands.Answer(random.choice(questions or [1]), random.random() < 0.8)),
            (1 + 2 * (given("sheet") or given("scorepad")), self._write),
            (1, lambda: commands.Ink(self._picker.often_cards()[0], ((0, 0), (random.randint(1, 20), 5)))),
            (2 if inked else 0.1, lambda: commands.Erase(random.choice(inked or [0]))),
        ]

    def _write(self) -> AnyCommand:
        has_a_pad = any(each.rows for each in self._picture.components)
        handle = self._picker.some("scorepad" if has_a_pad and self._random.random() < 0.5 else "sheet")[0]
        piece = self._picture.pieces.get(handle)
        fields = (piece and self._picture.components[piece.component].fields) or ("text",)
        field, number = self._random.choice(fields), self._random.randint(1, 999)
        return commands.Write(handle, field, (f"Note {number}", str(number), TICK)[number % 3])

    def _looking(self) -> Weighted:
        picker, seat, count = self._picker, self._seat(), self._random.randint(1, 3)
        return [
            (1, lambda: commands.Peek(picker.often_cards())),
            (1, lambda: commands.Show(picker.often_cards(), (seat,))),
            (4, lambda: commands.Search(*picker.source())),
            (3, lambda: commands.LookAtTop(*picker.source(), count=count, seat=self._random.choice([seat, None]))),
            (60 if self._picture.looks else 1, self._answer_a_look),
        ]

    def _answer_a_look(self) -> AnyCommand:
        random, picture = self._random, self._picture
        look = random.choice([*sorted(picture.looks.values(), key=lambda look: (look.seat, look.by)), None])
        if look and look.kind == "search":
            component, key = random.choice(look.cards)
            return commands.Pick(picture.components[component].name, key)
        if look and look.kind == "top":
            return commands.Reorder(look.by, tuple(random.sample(range(look.count), look.count)))
        return commands.EndLook(look.seat, look.by) if look else requests.Undo()

    def _hosting(self) -> Weighted:
        random, picker, players = self._random, self._picker, self._file.players
        seats = random.randint(players.min, players.max)
        declared = [*self._file.spaces, "extra"]
        gone = [name for name in declared if all(space.name != name for space in picker.spaces)] or declared
        return [
            (10, lambda: commands.SetSeats(seats)),
            (8, commands.EmptyTrash),
            (2, commands.PlayAgain),
            (2, lambda: commands.PlayAgain(seats, random.choice(["", *self._file.variants]))),
            (35, self._add_space),
            (90, self._move_space),
            (25, lambda: commands.CopySpace(picker.space(), picker.point())),
            (12, lambda: commands.TrashSpace(picker.space())),
            (25, lambda: commands.RestoreSpace(random.choice(gone))),
            (70, self._set_space),
            (12, self._set_table),
            (30, self._together),
        ]

    def _set_space(self) -> AnyCommand:
        """Its place and shape mostly stay, or it would seldom fit."""
        random, space = self._random, self._picture.spaces.get(self._picker.space())
        if space is None:
            return commands.SetSpace(0, "extra", "{}")
        settings = self._settings_of(space.id)
        if random.random() < 0.6:
            kept = {key: value for key, value in settings.items() if key in _PLACE_AND_SHAPE}
            settings = kept | random_rules(random, random.choice([None, None, "owner", "othersOnly", [1, 2]]))
        settings |= random.choice([{}, {}, random_board(random), {"scope": random.choice(["shared", "perSeat"])}])
        settings |= random.choice([{}, {}, {"capacity": 1}, {"size": [50, 50]}, {"rotation": 10}])
        if settings.get("scope") == "perSeat":
            settings.pop("owner", None)
        return commands.SetSpace(space.id, random.choice([space.name] * 5 + ["extra"]), json.dumps(settings))

    def _settings_of(self, space: int) -> Settings:
        answer = self._inspect()
        settings: Settings = reduce(getitem, dict(answer.places)[space], json.loads(answer.game))
        return settings

    def _set_table(self) -> AnyCommand:
        random, (width, height) = self._random, self._file.table.size
        scale = random.choice([0.8, 0.95, 1, 1])
        table = {
            "size": [width * scale, height * scale],
            "felt": random.choice(["navy", "teal"]),
            "seating": self._file.table.seating,
        }
        return commands.SetTable(json.dumps(table | {"playerAreas": random.random() < 0.5}))

    def _together(self) -> AnyCommand:
        makers = [self._move_space, self._move_space, self._add_space, self._set_space, self.command, self.command]
        tried = (self._random.choice(makers)() for _ in range(self._random.randint(2, 3)))
        edits = tuple(command for command in tried if isinstance(command, commands.Edit))
        return commands.Together(edits or (commands.Flip(self._picker.often_cards()),))

    def _add_space(self) -> AnyCommand:
        random, picker, choice = self._random, self._picker, self._random.choice
        rules = random_rules(random, choice([None, None, "owner"]))
        small = {"at": picker.point(*choice([(), ("tile",)])), "size": [30, 30], **rules}
        settings = choice([small, small, small | {"scope": "perSeat"}, random_space(random, picker.point())])
        return commands.AddSpace(f"extra{choice(['', 1, 2, 3])}", json.dumps(settings), random.random() < 0.5)

    def _move_space(self) -> AnyCommand:
        random, picker, choice = self._random, self._picker, self._random.choice
        size = choice([None, None, (random.uniform(20, 260), random.uniform(20, 200))])
        to = choice([None, picker.point(), picker.point("tile")])
        points = choice([None] * 5 + [((-60, -40), (70, -50), (0, 60))])
        return commands.MoveSpace(picker.space(), to, choice([None, 0, 20]), size, points)
