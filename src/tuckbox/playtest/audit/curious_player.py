"""The curious player chains ordinary actions to learn a hidden card, and to hide having done so."""

from collections.abc import Callable, Generator
from random import Random

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.pose import Point
from tuckbox.playtest.audit.audit_room import AuditRoom
from tuckbox.playtest.audit.random_picks import RandomPicker
from tuckbox.protocol.requests import AnyCommand, Undo
from tuckbox.protocol.views import PieceView
from tuckbox.table.model import commands

Chain = Generator[AnyCommand, bool, None]
"""It is told whether each action was allowed."""


class CuriousPlayer:
    """It uses only its own picture, so it follows a card only as far as a person could."""

    def __init__(self, audit_room: AuditRoom, viewer: int, random: Random) -> None:
        self._guest = audit_room.guests[viewer]
        self._table = audit_room.state.settings.size
        self._random = random
        self._thing = 0
        """The card, or whatever it has been put in."""
        self._allowed = 0

    def chain(self) -> Chain:
        random = self._random
        backs = [piece for piece in self._picker.of_kind("card", "tile") if piece.card is None]
        if not backs:
            return
        self._thing = random.choice(backs).id
        disguises = [self._copy, self._paste, self._paste, self._pack, self._pack, self._attach, self._set_aside]
        for disguise in random.sample(disguises, random.choice([0, 1, 1, 1, 2])):
            yield from disguise()
        if random.random() < 0.7:
            yield from self._take_home()
        yield from self._unpack()
        for _ in range(random.choice([1, 1, 2])):
            yield from self._look()
        for _ in range(random.choice([0, self._allowed, self._allowed, self._allowed])):
            if not (yield Undo()):
                return

    @property
    def _picker(self) -> RandomPicker:
        return RandomPicker(self._random, self._guest.picture, self._table)

    def _try(self, command: AnyCommand, follow: Callable[[PieceView], bool] = lambda piece: True) -> Chain:
        """Whatever has newly appeared is assumed to be the target. A back is preferred to a face."""
        before = set(self._guest.picture.pieces)
        self._allowed += yield command
        new = [piece for piece in self._picker.pieces if piece.id not in before and follow(piece)]
        if new:
            self._thing = max(new, key=lambda piece: (piece.card is None, piece.count)).id

    def _carry(self, command: AnyCommand) -> Chain:
        """The card under a deck's top appears too, and is not the one that was taken."""
        thing = self._guest.picture.pieces.get(self._thing)
        left = thing and (thing.space, thing.pile)
        yield from self._try(command, lambda piece: (piece.space, piece.pile) != left)

    def _copy(self) -> Chain:
        yield from self._try(commands.Copy((self._thing,)))

    def _paste(self) -> Chain:
        yield from self._try(commands.Paste((self._thing,), self._out_of_sight()))

    def _pack(self) -> Chain:
        if holders := self._picker.of_kind("bag", "sleeve", "bowl"):
            holder = self._random.choice(holders).id
            self._allowed += yield commands.Send((self._thing,), pile=holder)
            self._thing = holder

    def _attach(self) -> Chain:
        """To a card, or onto a tile that will carry it."""
        if hosts := [
            host for host in self._picker.of_kind("card", "tile") if host.id != self._thing and not host.space
        ]:
            host = self._random.choice(hosts)
            self._allowed += yield commands.Move((commands.Drop(self._thing, host.x / 100, host.y / 100),))
            self._thing = host.id

    def _set_aside(self) -> Chain:
        onto_the_felt = commands.Move((commands.Drop(self._thing, *self._picker.point()),), "over")
        ways: list[AnyCommand] = [onto_the_felt, commands.Trash((self._thing,)), commands.PutInBox((self._thing,))]
        yield from self._carry(self._random.choices(ways, [2, 1, 1])[0])

    def _take_home(self) -> Chain:
        if self._random.random() < 0.5:
            yield from self._carry(commands.Send((self._thing,), self._own_space()))
        else:
            drop = commands.Drop(self._thing, *self._out_of_sight())
            yield from self._carry(commands.Move((drop,), "over", face_up=False))

    def _unpack(self) -> Chain:
        picture = self._guest.picture
        thing = picture.pieces.get(self._thing)
        kind = thing and picture.components[thing.component].kind
        if kind == "sleeve":
            yield from self._try(commands.Release((self._thing,)))
        elif thing and KINDS[picture.components[thing.component].kind].dispenses:
            yield from self._try(commands.TakeOut(pile=self._thing, into=self._own_space()))

    def _look(self) -> Chain:
        thing, seat = self._thing, self._guest.picture.seat or 1
        looks: list[AnyCommand] = [
            commands.Flip((thing,)),
            commands.Peek((thing,)),
            commands.Draw(pile=thing, count=3),
            commands.LookAtTop(pile=thing, count=3),
            commands.Search(pile=thing),
            commands.Show((thing,), (seat,)),
        ]
        [look] = self._random.choices(looks, [8, 3, 2, 1, 1, 1])
        allowed = yield look
        self._allowed += allowed and isinstance(look, commands.Flip | commands.Draw)

    def _own_space(self) -> int:
        hidden = [space.id for space in self._picker.spaces if space.veil and space.listed and space.reachable]
        return self._random.choice(hidden or [self._picker.space()])

    def _out_of_sight(self) -> Point:
        """A point of the table that the others cannot watch, if the game has one."""
        nooks = [space for space in self._picker.spaces if space.veil and space.listed and space.on_table]
        if not nooks or self._random.random() < 0.2:
            return self._picker.point()
        nook = self._random.choice(nooks)
        return nook.x / 100, nook.y / 100
