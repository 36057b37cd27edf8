"""Fits a configuration to the game as it is now. What the game no longer has is left out, with a warning."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import getitem
from typing import Any

from tuckbox.game.checks.boards import board_faults, unknown_names
from tuckbox.game.content.catalogue import CatalogueEntry
from tuckbox.game.content.definition import Definition, PieceSet
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.content.matching import holds
from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.configuration import Attached, Configuration, SavedPiece, SavedSpace
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_NUMBER, MAX_PIECES, MAX_SEATS, PieceKind
from tuckbox.game.schema.space_settings import MAX_SPACES, SpaceSettings
from tuckbox.game.text.document import Document, Fault, Place
from tuckbox.geometry.regions import crosses_itself
from tuckbox.sheets.card_sheet import shortened

_SEATS = (None, *range(1, MAX_SEATS + 1))
_HOLDS = {"sleeve": {"card"}, "token": {"token"}}


class ConfigurationChecker:
    def __init__(self, definition: Definition, document: Document) -> None:
        self._definition = definition
        self._document = document
        self._values = value_rules(definition.card_schema)
        self._remarks: dict[str, list[Place]] = {}
        self._ids: set[int] = set()
        self._by_id: dict[int | None, SavedPiece] = {}
        self._names: set[tuple[str, int | None]] = set()
        self._players = 0

    def fitted(self, saved: Configuration) -> Configuration:
        file, self._players = self._definition.file, saved.players
        in_spaces = (piece for space in _all(saved.spaces) for piece in space.pieces)
        outermost = (*saved.pieces, *saved.box, *saved.trash, *in_spaces)
        self._by_id = {piece.id: piece for piece in _with_all_within(outermost)}
        changes: dict[str, object] = {
            key: self._pieces(getattr(saved, key), (key,)) for key in ("pieces", "box", "trash")
        }
        changes["spaces"] = self._spaces(saved.spaces, ("spaces",), self._names)
        if saved.variant is not None and saved.variant not in file.variants:
            self._remark(("variant",), f"The game has no variant `{shortened(saved.variant)}`, so it is left out.")
            changes["variant"] = None
        if not file.players.min <= saved.players <= file.players.max:
            self._remark(("players",), f"The game is not for {saved.players}, so seats are added or removed.")
        if (saved.turn or 0) > saved.players:
            self._document.error(("turn",), f"There is no seat {saved.turn}: `players` is {saved.players}.")
        if len(self._names) > MAX_SPACES:
            self._document.error(("spaces",), f"A table holds at most {MAX_SPACES:,} spaces.")
        if sum(piece.total for piece in outermost) > MAX_PIECES:
            self._document.error((), f"A table holds at most {MAX_PIECES:,} pieces.")
        for remark, places in self._remarks.items():
            self._document.warn(places[0], remark + (f" It comes up {len(places):,} times." if places[1:] else ""))
        return saved.model_copy(update=changes)

    def _remark(self, place: Place, message: str) -> None:
        self._remarks.setdefault(message, []).append(place)

    def _spaces(
        self, spaces: Sequence[SavedSpace], around: Place, names: set[tuple[str, int | None]]
    ) -> tuple[SavedSpace, ...]:
        fitted, on_a_face = [], names is not self._names
        for index, space in enumerate(spaces):
            place = (*around, index)
            for inside, fault in self._faults(space, names, on_a_face):
                self._document.error((*place, *inside), fault)
            names.add((space.name, space.seat))
            changes = {
                "settings": self._settings(space, (*place, "settings")),
                "pieces": self._pieces(space.pieces, (*place, "pieces")),
                "spaces": self._spaces(space.spaces, (*place, "spaces"), names),
            }
            fitted.append(space.model_copy(update=changes))
        return tuple(fitted)

    def _faults(self, space: SavedSpace, names: set[tuple[str, int | None]], on_a_face: bool) -> Iterator[Fault]:
        settings, name = space.settings, shortened(space.name)
        rivals = [(space.name, None), (space.name, space.seat)] if space.seat else [(space.name, n) for n in _SEATS]
        if any(rival in names for rival in rivals):
            yield ("name",), f"There is already a space called `{name}`."
        if (space.seat or 0) > self._players:
            yield ("seat",), f"There is no seat {space.seat}: `players` is {self._players}."
        if on_a_face and (space.seat or space.spaces):
            yield (), f"`{name}` is on a face, so it takes no `seat` and no `spaces`."
        if space.player_area and not space.seat:
            yield ("playerArea",), "A player area needs its `seat`."
        if settings.at is None and (not space.seat or space.spaces or space.player_area):
            yield ("settings",), f"`{name}` needs `at`."
        for key in ("spaces", "layout", "variants", "scope"):
            if key in settings.model_fields_set:
                yield ("settings", key), f"Here each space is listed by itself, so its `settings` take no `{key}`."
        if settings.shape == "polygon" and (len(set(settings.points)) < 3 or crosses_itself(settings.points)):
            yield ("settings", "points"), f"The outline of `{name}` crosses itself, or encloses nothing."
        yield from ((("settings", *inside), fault) for inside, fault in board_faults(settings))

    def _settings(self, space: SavedSpace, place: Place) -> SpaceSettings:
        settings, definition = space.settings, self._definition
        stale = list(unknown_names(settings, definition.sets, definition.file.sequences))
        for inside, art in settings.grid.pictures() if settings.grid else ():
            if art not in definition.art:
                stale.append((("grid", *inside), f"The game does not use the picture `{shortened(art)}`."))
        if not stale:
            return settings
        written: Any = settings.model_dump(mode="json", by_alias=True, exclude_unset=True)
        for inside, fault in reversed(stale):
            *way, key = inside[:2] if inside[0] == "triggers" else inside
            del reduce(getitem, way, written)[key]
            self._remark((*place, *inside), f"{fault} That setting of `{shortened(space.name)}` is left out.")
        return SpaceSettings.model_validate(written)

    def _pieces(self, pieces: Sequence[SavedPiece], around: Place) -> tuple[SavedPiece, ...]:
        fitted = (self._piece(piece, (*around, index)) for index, piece in enumerate(pieces))
        return tuple(piece for piece in fitted if piece)

    def _piece(self, piece: SavedPiece, place: Place) -> SavedPiece | None:
        if piece.id in self._ids or (piece.id and piece.count > 1):
            self._document.error((*place, "id"), f"More than one piece has the `id` {piece.id}.")
        self._ids.update([piece.id] if piece.id else [])
        if piece.component is None:
            return self._pile(piece, place)
        pieces = self._definition.sets.get(piece.component)
        if pieces is None or (piece.card and piece.card not in pieces.cards):
            gone = f"`{shortened(piece.component)}` has no card `{shortened(piece.card)}`"
            gone = gone if pieces else f"The game has no component `{shortened(piece.component)}`"
            along = f", with the {count:,} in it" if (count := sum(each.total for each in piece.within)) else ""
            self._remark(place, f"{gone}, so that piece is left out{along}.")
            return None
        if pieces.kind == "annotation" and not (piece.writing.get("text", "").strip() or len(piece.points) > 1):
            self._document.error(place, "An annotation needs `writing: {text: …}`, or two or more `points`.")
        changes: dict[str, object] = {"holds": self._held(piece, pieces, place), **self._marks(piece, pieces, place)}
        for side in ("front", "back"):
            changes[side] = self._spaces(getattr(piece, side), (*place, side), set())
            if changes[side] and not KINDS[pieces.kind].is_panel:
                self._remark(place, f"`{pieces.name}` is a {pieces.kind}, so its spaces and their pieces are left out.")
                changes[side] = ()
        return piece.model_copy(update=changes)

    def _pile(self, pile: SavedPiece, place: Place) -> SavedPiece | None:
        if not pile.holds or pile.front or pile.back or pile.card or any(not each.component for each in pile.holds):
            self._document.error(place, "A piece needs its `component`. A pile has none, and `holds` its pieces.")
            return None
        held, sets = self._pieces(pile.holds, (*place, "holds")), self._definition.sets
        families = [KINDS[sets[each.component or ""].kind].piles_with for each in held]
        family = next(filter(None, families), "")
        for each in (each for each, its in zip(held, families, strict=True) if its != family):
            self._remark(place, f"`{each.component}` cannot share a pile with the rest, so it is left out.")
        held = tuple(each for each, its in zip(held, families, strict=True) if its == family)
        return pile.model_copy(update={"holds": held, "values": {}, "attached": None}) if held else None

    def _held(self, holder: SavedPiece, pieces: PieceSet, place: Place) -> tuple[SavedPiece, ...]:
        held = []
        for each in self._pieces(holder.holds, (*place, "holds")):
            kind: PieceKind = self._definition.sets[each.component].kind if each.component else "pile"
            in_a_bag = pieces.kind == "bag" and kind != "pile" and KINDS[kind].fits_in_bag
            if in_a_bag or (pieces.kind == "bowl" and KINDS[kind].is_supply) or kind in _HOLDS.get(pieces.kind, ()):
                held.append(each)
            else:
                self._remark(place, f"`{pieces.name}` cannot hold a {kind}, so that is left out.")
        return tuple(held)

    def _marks(self, piece: SavedPiece, pieces: PieceSet, place: Place) -> dict[str, object]:
        def lacks(key: str, what: str, name: object) -> None:
            self._remark((*place, key), f"`{pieces.name}` has no {what} `{shortened(str(name))}`, so it is left out.")

        names, state = [each.name for each in pieces.states], piece.state
        if state is not None and not (state <= len(names) if isinstance(state, int) else state in names):
            lacks("state", "state", state)
            state = None
        values = {name: value for name, value in piece.values.items() if self._takes(pieces, name, value)}
        for name in piece.values.keys() - values.keys():
            lacks("values", "counter or live value", f"{name}: {piece.values[name]}")
        for field in piece.writing.keys() - set(writable(pieces)):
            lacks("writing", "field", field)
        attached = piece.attached and self._attached(piece, piece.attached)
        if piece.attached and not attached:
            self._remark((*place, "attached"), "No attachment rule fits a card and its host, so it lies loose.")
        return {"state": state, "values": values, "attached": attached}

    def _attached(self, piece: SavedPiece, attached: Attached) -> Attached | None:
        """Rules may have been moved or removed since, so its number holds only if that rule fits the two cards."""

        def meets(card: SavedPiece | None, clauses: Sequence[Clause]) -> bool:
            pieces = card and self._definition.sets.get(card.component or "")
            row = pieces.cards.get(card.card) if card and pieces else None
            return all(holds(clause, row or CatalogueEntry(0, {}, 0)) for clause in clauses)

        host, rules = self._by_id.get(attached.to), enumerate(self._definition.card_schema.attachments, 1)
        fitting = [number for number, rule in rules if meets(piece, rule.match) and meets(host, rule.host_match)]
        if not fitting or self._definition.sets[piece.component or ""].kind != "card":
            return None
        return attached if attached.rule in fitting else attached.model_copy(update={"rule": fitting[0]})

    def _takes(self, pieces: PieceSet, name: str, value: float | str) -> bool:
        rule = self._values.get(name)
        if rule is None or not KINDS[pieces.kind].has_values:
            return False
        least, most = (1, rule.counter.max) if rule.counter else (-MAX_NUMBER, MAX_NUMBER)
        return rule.kind == "replace" or (type(value) is int and least <= value <= most)


def writable(pieces: PieceSet) -> tuple[str, ...]:
    return ("text",) if KINDS[pieces.kind].has_text else pieces.fields


def _with_all_within(pieces: Sequence[SavedPiece]) -> Iterator[SavedPiece]:
    for piece in pieces:
        yield piece
        yield from _with_all_within(piece.within)


def _all(spaces: Sequence[SavedSpace]) -> Iterator[SavedSpace]:
    for space in spaces:
        yield space
        yield from _all(space.spaces)
