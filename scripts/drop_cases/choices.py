"""Random commands, chosen only from one seat's picture, as a browser's are."""

from functools import cached_property
from random import Random

import tuckbox
from scripts.drop_cases.games import TABLE
from scripts.drop_cases.schemas import COUNTED, WRITTEN
from tuckbox.geometry.pose import Point, Pose
from tuckbox.protocol.requests import AnyCommand, Redo, Undo
from tuckbox.protocol.views import PieceView
from tuckbox.table.model import commands

CROWDED = 45


class Chooser:
    def __init__(self, seat: tuckbox.Seat, random: Random, has_schema: bool) -> None:
        self.random = random
        self.picture = seat._session.picture
        self.has_schema = has_schema
        self.seat = seat
        spaces = self.picture.spaces
        self.put_away = [piece for piece in self.picture.pieces.values() if piece.space < 0]
        self.pieces = [
            piece
            for piece in self.picture.pieces.values()
            if piece.space == 0 or (piece.space > 0 and spaces[piece.space].reachable)
        ]

    @cached_property
    def drawn(self) -> dict[int, Pose]:
        """Only when it is asked for, as laying the table out takes about as long as an action."""
        return {piece.id: Pose(piece.x, piece.y, piece.rotation) for piece in self.seat.view().pieces}

    def command(self) -> AnyCommand:
        if self.has_schema and self.random.random() < 0.35:
            return self.random.choice([self._attaching, self._attaching, self._attaching, self._marking])()
        kinds = [self._move, self._handling, self._from_a_source, self._making, self._gadget]
        return self.random.choices(kinds, [62, 20, 8, 6 if len(self.pieces) < CROWDED else 0, 4])[0]()

    def tidying(self, last: AnyCommand | None) -> AnyCommand | None:
        """Now and then. Undos and redos come in runs."""
        random = self.random
        if isinstance(last, Undo | Redo) and random.random() < 0.6:
            return Undo() if random.random() < 0.5 else Redo()
        if random.random() > 0.16:
            return None
        decks = [space.id for space in self.picture.spaces.values() if space.arrangement in ("stack", "bag")]
        space, pile = random.choice([(random.choice(self.pieces).space, 0), (0, self._one("pile", "bowl"))])
        choices: list[AnyCommand] = [
            Undo(),
            commands.Sort(random.choice(self.pieces).space, random.choice(["catalogue", "name"])),
            commands.PutBack(space, pile, random.choice(decks or [0]), shuffle=False),
        ]
        return random.choice(choices)

    def _move(self) -> AnyCommand:
        random = self.random
        return commands.Move(
            self._well_aimed_drop() if random.random() < 0.1 else self._drops(),
            mode=random.choice(["pile", "pile", "pile", "pile", "under", "over"]),
            face_up=random.choice([None, None, None, None, None, True, False]),
            turn=random.choice([0, 0, 0, 15, -90]),
            upright=random.choice([0, 120, 240]),
            row=random.choice([None, None, None, 1, 2, 7]),
        )

    def _attaching(self) -> AnyCommand:
        """Cards on a lone card, and by preference on one that has some already."""
        random = self.random
        lone = [piece.id for piece in self.pieces if self._kind(piece) == "card" and not piece.pile]
        lying = [key for key in lone if self._lies_on_the_table(key)]
        x, y, _ = self.drawn.get(random.choice([*lying, *self._linked() * 2] or [0]), Pose(*self._point()))
        cards = {self._one("card"): None for _ in range(random.choice([1, 1, 1, 2]))}
        return commands.Move(
            tuple(commands.Drop(card, round(x + 3, 2), round(y - 4, 2)) for card in cards),
            face_up=random.choice([*[None] * 8, True, False]),
            attach=random.random() < 0.9,
        )

    def _marking(self) -> AnyCommand:
        random = self.random
        card = random.choice([piece for piece in self.pieces if piece.marks and not piece.pile] or self.pieces).id
        if random.random() < 0.25:
            return commands.Write(card, WRITTEN, random.choice(["", " Hold  fast "]))
        return commands.Adjust((card,), random.randint(-3, 6), random.choice([None, None, 0]), random.choice(COUNTED))

    def _lies_on_the_table(self, key: int) -> bool:
        space = self.picture.spaces.get(self.picture.pieces[key].space)
        return space is None or (space.on_table and space.arrangement != "stack")

    def _linked(self) -> list[int]:
        """Attachments and their hosts."""
        return [key for piece in self.pieces if piece.link for key in (piece.id, piece.link.host)]

    def _handling(self) -> AnyCommand:
        random, ids = self.random, self._selection()
        locked = tuple(piece.id for piece in self.pieces if piece.locked)
        hand = next(space.id for space in self.picture.spaces.values() if space.reachable and not space.on_table)
        depth = random.choice([None, 0, 1, 9])
        choices: list[AnyCommand] = [
            *[commands.Flick(self._drops())] * 3,
            commands.Rotate(ids, random.choice([15, -90, 33.3])),
            commands.Exhaust(ids, on=random.random() < 0.6),
            commands.Flip(ids),
            commands.Lock(locked or ids[:1], on=not locked),
            commands.Layer(ids, random.choice(["front", "back"])),
            commands.Send(ids, random.choice(list(self.picture.spaces)), depth=depth),
            commands.Send(ids, hand, depth=depth),
            self._to_a_board(ids, depth),
            commands.Send(ids, pile=self._one("pile", "bag", "bowl", "sleeve", "card"), depth=depth),
            commands.Group((self._one("card"), self._one("card", "pile"), *ids)),
            commands.FlipNewTop((self._one("pile"),), on=True),
            commands.Trash(ids[:2]) if random.random() < 0.5 else commands.PutInBox(ids[:2]),
            *[commands.Restore((random.choice(self.put_away or self.pieces).id,))] * 2,
        ]
        return random.choice(choices)

    def _to_a_board(self, ids: tuple[int, ...], depth: int | None) -> AnyCommand:
        spaces = list(self.picture.spaces.values())
        board = self.random.choice([space for space in spaces if space.board] or spaces)
        spots = ["B", "A|B"] if board.board and board.board.nodes else ["0,0", "1,0|0,0", "0,1|0,0|1,0", "40,0"]
        spot, row = self.random.choice([None, None, *spots]), self.random.choice([None, None, 1, 2, 9])
        return commands.Send(ids, board.id, depth=depth, spot=spot, row=row)

    def _from_a_source(self) -> AnyCommand:
        random = self.random
        space, pile = random.choice([(random.choice(self.pieces).space, 0), (0, self._one("pile", "pile", "bowl"))])
        count = random.choice([1, 1, 2, 3])
        filled = [p for p in self.pieces if p.details and p.details.inlays and self._kind(p) != "bowl"]
        choices: list[AnyCommand] = [
            commands.Draw(space, pile, count),
            commands.TakeOut(space, pile, count, random.choice([None, self._point()])),
            commands.TakeOut(0, self._one("bowl", "bag"), count, random.choice([None, self._point()])),
            commands.TakeOut(space, pile, count, into=random.choice(list(self.picture.spaces))),
            commands.Split(space, pile, count),
            commands.Deal(space, pile, 1, random.choice([(), (1,), (1, 2)])),
            commands.Deal(space, pile, count, into=random.choice(list(self.picture.spaces))),
            commands.TurnOver(space, pile),
            *[commands.Release((random.choice(filled or self.pieces).id,))] * 4,
        ]
        return random.choice(choices)

    def _making(self) -> AnyCommand:
        random, at = self.random, self._point()
        ids = random.choice([self._selection()[:3], self._selection()[:3], (self._one("tile"),)])
        component = random.choice(["coin", "large", "ring", "@die", "@sleeve"])
        choices: list[AnyCommand] = [
            *[commands.Copy(ids, random.choice([1, 1, 2]))] * 2,
            *[commands.Paste((*ids, *(piece.id for piece in self.put_away[:1])), at)] * 2,
            commands.Add(component, count=random.randint(1, 3), at=at, upright=random.choice([0, 120])),
            commands.Add(component, space=random.choice(list(self.picture.spaces))),
            random.choice(
                [commands.Annotate(at, "Here", upright=90), commands.Annotate(at, stroke=((0, 0), (9.555, 4)))]
            ),
            commands.MakeBowl(ids[:1]),
        ]
        return random.choice(choices)

    def _gadget(self) -> AnyCommand:
        random = self.random
        choices: list[AnyCommand] = [
            commands.SetState((self._one("token", "die"),), random.randrange(3)),
            commands.Adjust((self._one("counter"),), random.randint(-4, 8), random.choice([None, 3])),
            commands.Press((self._one("button"),)),
            commands.RunTimer((self._one("timer"),), "reset", random.choice([None, 30])),
            commands.Write(self._one("sheet", "card", "annotation"), random.choice(["score", "text"]), "12"),
            commands.Write(self._one("sheet"), random.choice(["name", "score"]), "Ann"),
            commands.PassTurn(random.choice([None, None, 0, 2, 7])),
        ]
        return random.choice(choices)

    def _kind(self, piece: PieceView) -> str:
        return "pile" if piece.count else self.picture.components[piece.component].kind

    def _one(self, *kinds: str) -> int:
        return self.random.choice([piece for piece in self.pieces if self._kind(piece) in kinds] or self.pieces).id

    def _selection(self) -> tuple[int, ...]:
        random = self.random
        if random.random() < 0.15:
            bases = [base for piece in self.pieces for base in piece.on]
            return (random.choice([*bases, self._one("tile")]),)
        if (linked := self._linked()) and random.random() < 0.5:
            return tuple(dict.fromkeys(random.choices(linked, k=random.choice([1, 1, 1, 2]))))
        count = min(len(self.pieces), random.choice([1, 1, 1, 1, 2, 3, 5]))
        return tuple(piece.id for piece in random.sample(self.pieces, count))

    def _drops(self) -> tuple[commands.Drop, ...]:
        random, (x, y), (lead, *others) = self.random, self._point(), self._selection()
        spread = random.choice([5, 60, 60, 500])
        around = [(other, x + random.uniform(-spread, spread), y + random.uniform(-spread, spread)) for other in others]
        return tuple(commands.Drop(piece, round(x, 2), round(y, 2)) for piece, x, y in [(lead, x, y), *around])

    def _well_aimed_drop(self) -> tuple[commands.Drop, ...]:
        """A piece on one that might take it, and sometimes just too far off."""
        random = self.random
        kind, target = random.choice([("card", "sleeve"), ("card", "card"), ("pile", "pile"), ("token", "token")])
        x, y, _ = self.drawn.get(self._one(target), Pose(0, 0))
        dx, dy = random.choice([(0, 0), (3, -4), (5.9, 8), (6.1, 8)])
        return (commands.Drop(self._one(kind), round(x + dx, 2), round(y + dy, 2)),)

    def _point(self) -> Point:
        """Mostly where the answer is close: by another piece, or on and about a space's outline."""
        random, kind = self.random, self.random.random()
        if kind < 0.35:
            near = random.choice([self._one("bag", "bowl", "sleeve"), self._one("card", "pile"), self._one("token")])
            pose = self.drawn.get(random.choice([near, near, self._one("tile")]), Pose(0, 0))
            reach = random.choice([0, 4, 11, 11, 30])
            return pose.x + random.uniform(-reach, reach), pose.y + random.uniform(-reach, reach)
        if kind < 0.85:
            space = random.choice([space for space in self.picture.spaces.values() if space.on_table])
            across, down = (random.choice([-0.5, 0.5, *[random.uniform(-0.55, 0.55)] * 12]) for _ in range(2))
            width, height = min(space.width / 100, TABLE[0]), min(space.height / 100, TABLE[1])
            pose = self.drawn.get(space.on, Pose(0, 0)).to_table(
                Pose(space.x / 100, space.y / 100, space.rotation / 100)
            )
            return pose.to_table(Pose(across * width, down * height))[:2]
        return random.uniform(-0.6, 0.6) * TABLE[0], random.uniform(-0.6, 0.6) * TABLE[1]
