"""A player who does anything that their own picture suggests."""

import json

from tests.properties.random_games import HEIGHT, WIDTH, random_rules, random_space
from tuckbox.protocol import requests
from tuckbox.table import commands


class Whim:
    def __init__(self, random, picture):
        self.random, self.picture = random, picture
        self.pieces = sorted(picture.pieces.values(), key=lambda piece: piece.id)
        self.spaces = sorted(picture.spaces.values(), key=lambda space: space.id)

    def command(self):
        weighted = [*self.handling(), *self.dealing(), *self.making(), *self.gadgets(), *self.looking()]
        weighted += [(12, requests.Undo), (5, requests.Redo), *(() if self.picture.seat else self.hosting())]
        [(_, make)] = self.random.choices(weighted, [weight for weight, _ in weighted])
        return make()

    def some(self, *kinds):
        """Mostly of these kinds, and now and then a made-up id."""
        random, components = self.random, self.picture.components
        if not self.pieces or random.random() < 0.02:
            return (random.randint(-200, 200),)
        pieces = [piece for piece in self.pieces if components[piece.component].kind in kinds] or self.pieces
        return tuple(piece.id for piece in random.sample(pieces, min(len(pieces), random.choice([1, 1, 1, 2, 3]))))

    def often_cards(self):
        return self.some(*self.random.choice([(), ("card",), ("card",), ("tile",), ("token", "die")]))

    def space(self, *arrangements):
        return self.random.choice(
            [space for space in self.spaces if space.arrangement in arrangements] or self.spaces
        ).id

    def point(self, *kinds):
        random = self.random
        near = random.choice([*self.spaces, *self.spaces, *self.pieces, None, None])
        near = self.picture.pieces.get(self.some(*kinds)[0]) if kinds else near
        if near is None:
            return random.uniform(-WIDTH, WIDTH) * 0.6, random.uniform(-HEIGHT, HEIGHT) * 0.6
        bearer = self.picture.pieces.get(near.on) if isinstance(near.on, int) else None
        x, y, spread = (
            near.x + (bearer.x if bearer else 0),
            near.y + (bearer.y if bearer else 0),
            random.choice([4, 60]),
        )
        return x / 100 + random.uniform(-spread, spread), y / 100 + random.uniform(-spread, spread)

    def source(self):
        occupied = [space for space in self.spaces if self.picture.counts[space.id].count] or self.spaces
        stacked = {space.id for space in self.spaces if space.arrangement == "stack"}
        decks = [piece.id for piece in self.pieces if piece.count or piece.space in stacked] or self.some()
        options = [
            {"space": self.random.choice(occupied).id},
            {"pile": self.random.choice(decks)},
            {"pile": self.some("bag", "bowl")[0]},
            {"pile": self.some()[0]},
        ]
        return self.random.choices(options, [3, 4, 1, 1])[0]

    def drops(self, *onto):
        x, y = self.point(*onto)
        return tuple(commands.Drop(piece, x + 40 * n, y) for n, piece in enumerate(self.often_cards()))

    def move(self, *onto):
        choice = self.random.choice
        mode = choice(["pile"] * 5 + ["under", "over"])
        return commands.Move(self.drops(*onto), mode, choice([None] * 5 + [True, False]), choice([0, 0, 0, 45]), 90)

    def handling(self):
        random, some, on = self.random, self.often_cards, self.random.random() < 0.4
        put_away = tuple(piece.id for piece in self.pieces if piece.space < 0)
        return [
            (40, self.move),
            (12, lambda: self.move("tile")),
            (6, lambda: self.move("bag", "bowl", "sleeve")),
            (5, lambda: commands.Flick(self.drops())),
            (10, lambda: commands.Send(some(), self.space(), depth=random.choice([None, None, 0, 1, 99]))),
            (2, lambda: commands.Send(some(), pile=some()[0], depth=random.choice([None, 1, 99]))),
            (3, lambda: commands.Send(self.some("card")[:1], pile=self.some("sleeve", "bag")[0])),
            (2, lambda: commands.Send(self.some("token")[:1], pile=self.some("token")[0])),
            (3, lambda: commands.Group(some())),
            (6, lambda: commands.Flip(some())),
            (4, lambda: commands.Rotate(some(), random.choice([15, -90]))),
            (2, lambda: commands.Exhaust(some(), on)),
            (2, lambda: commands.Lock(some(), on)),
            (2, lambda: commands.FlipNewTop(self.some("card")[:1], True)),
            (2, lambda: commands.Layer(some(), "front" if on else "back")),
            (2, lambda: commands.Trash(some())),
            (1, lambda: commands.PutInBox(some())),
            (3, lambda: commands.Restore(put_away[:2] or some())),
        ]

    def dealing(self):
        random, source, count = self.random, self.source, self.random.randint(1, 3)
        return [
            (6, lambda: commands.Draw(**source(), count=count)),
            (1, lambda: commands.Deal(**source())),
            (3, lambda: commands.Deal(**source(), count=count, into=self.space())),
            (3, lambda: commands.TakeOut(**source(), count=count, at=random.choice([None, self.point()]))),
            (2, lambda: commands.TakeOut(**source(), into=self.space())),
            (4, lambda: commands.Shuffle(**source())),
            (1, lambda: commands.Cut(**source())),
            (3, lambda: commands.Split(**source(), count=count)),
            (1, lambda: commands.TurnOver(**source())),
            (2, lambda: commands.Release(self.some("sleeve", *random.choice([(), ("token",)]))[:1])),
            (2, lambda: commands.PutBack(**source(), into=self.space("stack", "bag"), shuffle=count > 1)),
            (
                1,
                lambda: commands.Recall(self.component(), random.choice([0, self.space("stack", "bag")]), self.point()),
            ),
            (2, lambda: commands.Sort(source().get("space") or self.space(), random.choice(["catalogue", "name"]))),
            (1, lambda: commands.TakeBlind(count)),
            (1, lambda: commands.PassTurn(random.choice([None, 0, count]))),
        ]

    def component(self):
        return self.random.choice(self.picture.components).name

    def making(self):
        random, count = self.random, self.random.choice([1, 1, 2])
        return [
            (2, lambda: commands.Copy(self.often_cards(), count)),
            (2, lambda: commands.Paste(self.often_cards(), self.point())),
            (
                3,
                lambda: commands.Add(
                    self.component(),
                    random.choice(["", "", None]),
                    count,
                    self.point(),
                    random.choice([0, 0, self.space()]),
                ),
            ),
            (1, lambda: commands.Annotate(self.point(), *random.choice([("Here", ()), ("", ((0, 0), (30, 5)))]))),
            (1, lambda: commands.MakeBowl(self.often_cards()[:1])),
        ]

    def gadgets(self):
        random, some = self.random, self.some
        return [
            (2, lambda: commands.SetState(some("book", "card", "token"), random.randint(0, 1))),
            (2, lambda: commands.Roll(some("die"))),
            (1, lambda: commands.Adjust(some("counter"), random.randint(-3, 6))),
            (1, lambda: commands.RunTimer(some("timer"), random.choice(["start", "pause", "reset"]))),
            (1, lambda: commands.Press(some("button"))),
            (2, lambda: commands.Write(some("sheet")[0], "notes", f"Note {random.randint(1, 999)}")),
        ]

    def looking(self):
        seat, count = self.random.randint(1, 3), self.random.randint(1, 3)
        return [
            (1, lambda: commands.Peek(self.often_cards())),
            (1, lambda: commands.Show(self.often_cards(), (seat,))),
            (4, lambda: commands.Search(**self.source())),
            (3, lambda: commands.LookAtTop(**self.source(), count=count, seat=self.random.choice([seat, None]))),
            (60 if self.picture.looks else 1, self.answer_a_look),
        ]

    def answer_a_look(self):
        random, picture = self.random, self.picture
        look = random.choice([*sorted(picture.looks.values(), key=lambda look: (look.seat, look.by)), None])
        if look and look.kind == "search":
            component, key = random.choice(look.cards)
            return commands.Pick(picture.components[component].name, key)
        if look and look.kind == "top":
            return commands.Reorder(look.by, tuple(random.sample(range(look.count), look.count)))
        return commands.EndLook(look.seat, look.by) if look else requests.Undo()

    def hosting(self):
        random, choice = self.random, self.random.choice
        declared = ["deck", "peg", "area0", "area1", "area2", "inner0", "inner1", "inner2", "left", "right"]
        names = [name for name in declared if all(space.name != name for space in self.spaces)] or declared

        def add_space():
            small = {
                "at": self.point(*choice([(), ("tile",)])),
                "size": [30, 30],
                **random_rules(random, choice([None, None, "owner"])),
            }
            return commands.AddSpace(
                f"extra{random.randrange(4)}", json.dumps(choice([small, small, random_space(random, self.point())]))
            )

        def move_space():
            size = choice([None, None, (random.uniform(20, 260), random.uniform(20, 200))])
            return commands.MoveSpace(
                self.space(), choice([None, self.point(), self.point("tile")]), choice([None, 0, 20]), size
            )

        return [
            (10, lambda: commands.SetSeats(random.randint(2, 4))),
            (8, commands.EmptyTrash),
            (2, commands.PlayAgain),
            (35, add_space),
            (90, move_space),
            (25, lambda: commands.CopySpace(self.space(), self.point())),
            (12, lambda: commands.TrashSpace(self.space())),
            (25, lambda: commands.RestoreSpace(choice(names))),
        ]
