"""Picks things at random from one viewer's own picture of the table, as that viewer could."""

from random import Random

from tuckbox.client.picture import TablePicture
from tuckbox.geometry.pose import Point, Size
from tuckbox.protocol.views import PieceView, SpaceOutline
from tuckbox.table.model.commands import Drop


class RandomPicker:
    def __init__(self, random: Random, picture: TablePicture, table: Size) -> None:
        self.pieces = sorted(picture.pieces.values(), key=lambda piece: piece.id)
        self.spaces = sorted(picture.spaces.values(), key=lambda space: space.id)
        self.boards = [space for space in self.spaces if space.board]
        self._random = random
        self._picture = picture
        self._table = table

    def of_kind(self, *kinds: str) -> list[PieceView]:
        return [piece for piece in self.pieces if self._picture.components[piece.component].kind in kinds]

    def some(self, *kinds: str, movable: bool = False) -> tuple[int, ...]:
        """Mostly of these kinds, and now and then a made-up id."""
        random = self._random
        if not self.pieces or random.random() < 0.02:
            return (random.randint(-200, 200),)
        pieces = self.of_kind(*kinds) or self.pieces
        if movable:
            out_of_reach = {space.id for space in self.spaces if not space.reachable}
            pieces = [piece for piece in pieces if not (piece.locked or piece.space in out_of_reach)] or pieces
        return tuple(piece.id for piece in random.sample(pieces, min(len(pieces), random.choice([1, 1, 1, 2, 3]))))

    def often_cards(self) -> tuple[int, ...]:
        kinds = self._random.choice([(), ("card",), ("card",), ("tile",), ("token", "die")])
        return self.some(*kinds, movable=self._random.random() < 0.8)

    def space(self, *arrangements: str) -> int:
        spaces = [space for space in self.spaces if space.arrangement in arrangements] or self.spaces
        return self._random.choice(spaces).id if spaces else 0

    def spot(self, space: int) -> str:
        """A cell of a board, or a spot that has a piece on it."""
        board = self._picture.spaces[space].board if space else None
        cells = [f"{q},{r}" for q, r in board.cells[:20]] + [node[0] for node in board.nodes] if board else []
        return self._random.choice([*cells, *(piece.spot for piece in self.pieces if piece.space == space), "0,0"])

    def point(self, *kinds: str) -> Point:
        """Mostly near a space or a piece; given kinds, near a piece of one of them."""
        random, pieces = self._random, self._picture.pieces
        things: list[PieceView | SpaceOutline | None] = [*self.spaces, *self.spaces, *self.pieces, None, None]
        near = pieces.get(self.some(*kinds)[0]) if kinds else random.choice(things)
        if near is None:
            return random.uniform(-0.6, 0.6) * self._table[0], random.uniform(-0.6, 0.6) * self._table[1]
        x, y, across = near.x, near.y, random.choice([4.0, 60.0])
        if isinstance(near, SpaceOutline):
            across = random.choice([4, max(60, near.width / 200, near.height / 200)])
            if bearer := pieces.get(near.on):
                x, y = x + bearer.x, y + bearer.y
        return x / 100 + random.uniform(-across, across), y / 100 + random.uniform(-across, across)

    def source(self) -> tuple[int, int]:
        """A space and a piece, one of them 0."""
        random = self._random
        occupied = [space.id for space in self.spaces if self._picture.counts[space.id].count] or [self.space()]
        stacked = {space.id for space in self.spaces if space.arrangement == "stack"}
        decks = [piece.id for piece in self.pieces if piece.count or piece.space in stacked] or self.some()
        sources = [
            (random.choice(occupied), 0),
            (0, random.choice(decks)),
            (0, self.some("bag", "bowl")[0]),
            (0, self.some()[0]),
        ]
        return random.choices(sources, [3, 4, 1, 1])[0]

    def drops(self, *onto: str) -> tuple[Drop, ...]:
        x, y = self.point(*onto)
        return tuple(Drop(piece, x + 40 * n, y) for n, piece in enumerate(self.often_cards()))

    def card_onto_card(self) -> tuple[Drop, ...]:
        """Squarely, and mostly onto one that lies by itself."""
        laid_out = {0, *(space.id for space in self.spaces if space.on_table and space.arrangement != "stack")}
        cards = [card for card in self.of_kind("card") if card.space in laid_out and not card.count]
        if not cards:
            return self.drops()
        host = self._random.choice(cards)
        return (Drop(self.some("card", movable=True)[0], host.x / 100, host.y / 100),)
