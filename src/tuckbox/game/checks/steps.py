"""Checks that a step of setup or of a sequence is complete, and names things that exist in a variant."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from tuckbox.game.checks.boards import board_faults
from tuckbox.game.checks.spaces import spaces_by_name
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.schema import steps
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.game_file import PLAYER_AREA, GameFile
from tuckbox.game.schema.kinds import KINDS, CardComponent, TileComponent
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.game.schema.traits import Traits
from tuckbox.game.text.document import Document, Place
from tuckbox.game.text.findings import no_such, suggestion
from tuckbox.geometry.grids import JOINT, Grid, Within
from tuckbox.sheets.card_sheet import shortened


class StepChecker:
    def __init__(
        self,
        game: GameFile,
        sets: Mapping[str, PieceSet],
        schema: CardSchema | None,
        document: Document,
        variant: str | None,
    ) -> None:
        self.game = game
        self.sets = sets
        self.document = document
        self.components = dict.fromkeys([*game.components, *sets])
        self.spaces = spaces_by_name(game.spaces)
        if game.table.player_areas:
            self.spaces[PLAYER_AREA] = SpaceSettings(scope="perSeat")
        self.bearers: dict[str, str] = {}
        """The component whose face each space is on."""
        for name, component in game.components.items():
            for _, spaces in component.spaces if isinstance(component, CardComponent | TileComponent) else ():
                self.spaces |= spaces
                self.bearers |= dict.fromkeys(spaces, name)
        self._variant = variant
        self._values = value_rules(schema) if schema else None

    def checked(self, entries: Sequence[steps.Step], around: Place) -> Iterator[tuple[steps.AnyStep, Place]]:
        """Each step that runs in this variant, once all but a placement's own keys are checked."""
        for index, entry in enumerate(entries):
            given = list(entry.given())
            if len(given) != 1:
                keys = ", ".join(f"`{field.alias}`" for field in type(entry).model_fields.values())
                message = f"A step has exactly one of {keys}, with its settings. Start each step with its own dash."
                self.document.error((*around, index), message)
            for key, step in given:
                if step.variant in (None, self._variant) or step.variant not in self.game.variants:
                    self._check(step, (*around, index, key))
                    yield step, (*around, index, key)

    def refer(self, what: str, name: str | None, known: Collection[str], place: Place) -> None:
        if name is not None and name not in known:
            self.document.error(place, no_such(what, name, known))

    def check_seat(self, seat: object, place: Place) -> None:
        if isinstance(seat, int) and seat > self.game.players.max:
            self.document.error(place, f"There is no seat {seat}: `players` allows at most {self.game.players.max}.")

    def check_spot(self, spot: str, space: str | None, place: Place) -> None:
        board = self.spaces.get(space or "")
        if space is None or (board and not board.grid):
            self.document.error(place, "A spot belongs to a board, and this step does not name one.")
        elif board and board.grid and not any(board_faults(board)) and not board.grid.grid().find(spot):
            message = f"There is no spot called `{shortened(spot)}` on `{space}`."
            self.document.error(place, message + _spot_hint(spot, board.grid.grid(), board.outline.contains))

    def _check(self, step: steps.AnyStep, place: Place) -> None:
        for key, name in step.names_of("variant").items():
            self.refer("variant", name, self.game.variants, (*place, key))
        players = self.game.players
        for count in step.players:
            if not players.min <= count <= players.max:
                message = f"The game is for {players.min} to {players.max} players, so it is never set up for {count}."
                self.document.warn((*place, "players"), message)
        if step.condition:
            self.refer("component", step.condition.component, self.components, (*place, "if", "component"))
            if step.condition.space:
                self._check_spaces(step.condition.space, (*place, "if", "space"), ())
            self._check_pick(step.condition, (*place, "if"))
        for key, spaces in step.spaces_chosen().items():
            self._check_spaces(spaces, (*place, key), self._besides_spaces(step, key))
        if isinstance(step, steps.PieceChoice):
            self._check_pick(step, place, step.picks_by_kind)
        for key, name in step.names_of("field").items():
            self._check_field(name, (*place, key))
        for key, name in step.names_of("sequence").items():
            self.refer("sequence", name, self.game.sequences, (*place, key))
        for key, name in step.names_of("component").items():
            self.refer("component", name, self.components, (*place, key))
        for key, name in step.names_of("space").items():
            self.refer("space", name, self.spaces, (*place, key))
        match step:
            case steps.DealStep() if step.to == step.space and not step.owner:
                self.document.error((*place, "to"), "A deal needs two different spaces.")
            case steps.MoveStep(spot=str(spot)):
                for name in step.to.name:
                    self.check_spot(spot, name, (*place, "spot"))
            case steps.AdjustStep(by=0, to=None):
                self.document.error(place, "`adjust` needs `by` (how much to add) or `to` (the new number).")
            case steps.AdjustStep(name=None):
                self._check_kind(step, lambda it: it.counts, "Without `name`, `adjust` changes only counters", place)
            case steps.RollStep():
                self._check_kind(step, lambda it: it.rolls, "`roll` rolls only dice", place)
            case steps.AdjustStep(name=str(name)) if self._values is not None:
                counted = [key for key, rule in self._values.items() if rule.kind != "replace"]
                self.refer("counter or `delta` value", name, counted, (*place, "name"))

    def _besides_spaces(self, step: steps.AnyStep, key: str) -> list[str]:
        if isinstance(step, steps.DrawStep):
            return [name for name, each in self.sets.items() if KINDS[each.kind].dispenses] if key == "from" else []
        return [steps.THE_BOX] if key == "to" else []

    def _check_kind(self, pick: steps.PieceChoice, can: Callable[[Traits], bool], rule: str, place: Place) -> None:
        named = self.sets.get(pick.component or "")
        if named and not can(KINDS[named.kind]):
            self.document.error((*place, "component"), f"{rule}, and `{named.name}` is a {named.kind}.")

    def _check_pick(self, pick: steps.PieceChoice, place: Place, picks_by_kind: bool = False) -> None:
        if not (pick.space or pick.narrows or pick.owner or picks_by_kind):
            source = "from" if isinstance(pick, steps.TransferStep) else "space"
            self.document.error(place, f"Say which pieces, with `{source}`, `component`, `kinds` or `tags`.")
        self.check_seat(pick.owner, (*place, "owner"))
        if self._all_read:
            tags = {tag.strip().casefold() for each in self.sets.values() for tag in each.tags}
            for tag in pick.tags:
                self.refer("tag", tag.strip().casefold(), sorted(tags), (*place, "tags"))
        for index, clause in enumerate(pick.where):
            self._check_field(clause.field, (*place, "where", index, "field"))

    def _check_spaces(self, spaces: steps.Spaces, place: Place, others: Collection[str]) -> None:
        if not (spaces.name or spaces.tag):
            self.document.error(place, "Name a space, or pick spaces by their tag, as in {tag: market}.")
        for name in spaces.name:
            if name not in others and (name != steps.HERE or place[0] == "setup"):
                self.refer("space", name, self.spaces, place)
        tags = {tag.strip().casefold() for space in self.spaces.values() for tag in space.tags}
        if spaces.tag and spaces.tag.strip().casefold() not in tags:
            self.document.error((*place, "tag"), no_such("tag", spaces.tag, sorted(tags), of=" on any space"))
        self.check_seat(spaces.owner, (*place, "owner"))

    def _check_field(self, field: str, place: Place) -> None:
        if self._all_read:
            fields = {key: None for each in self.sets.values() for row in each.cards.values() for key in row.fields}
            self.refer("card field", field, fields, place)

    @property
    def _all_read(self) -> bool:
        """A catalogue that could not be read has an error already, so its missing cards are not reported too."""
        return self.game.components.keys() <= self.sets.keys()


def _spot_hint(spot: str, grid: Grid, within: Within) -> str:
    if grid.type == "graph":
        if JOINT in spot and all(map(grid.find, spot.split(JOINT))):
            return " No edge joins those nodes."
        nodes = [name for name, _, _ in grid.nodes]
        stranger = next((part for part in spot.split(JOINT) if not grid.find(part)), spot)
        return suggestion(stranger, nodes, otherwise="Its nodes are")
    if "," not in spot:
        return ' A cell is named by two numbers in quotes, such as "2,0".'
    if JOINT in spot:
        return " A node or an edge is named by all the cells that meet there, and one of them must be on the board."
    cells = grid.spots(["cells"], within)
    return f" In reading order, its cells run from `{cells[0].name}` to `{cells[-1].name}`."
