"""Checks that a step of setup or of a sequence is complete, and names things that exist in a variant."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from tuckbox.game.checks.boards import board_faults
from tuckbox.game.checks.cells import not_a_number
from tuckbox.game.checks.spaces import spaces_by_name
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.schema import steps
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.game_file import PLAYER_AREA, GameFile
from tuckbox.game.schema.kinds import KINDS, CardComponent, TileComponent
from tuckbox.game.schema.picks import HERE, Measure, Owner, PieceChoice, Spaces, picks_in
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.game.schema.traits import Traits
from tuckbox.game.text.document import Document, Place
from tuckbox.game.text.findings import no_such, suggestion
from tuckbox.game.text.problems import Problem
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
        layouts: Mapping[str, Sequence[str]],
    ) -> None:
        self.layouts = layouts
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

    def user(self, place: Place) -> str:
        """For a problem that is told in another file."""
        return f"the step on line {self.document.line(place)} of {self.document.file}"

    def named(self, choice: Spaces | None) -> dict[str, SpaceSettings]:
        """The declared spaces that it could mean."""
        tag = choice and choice.tag and choice.tag.strip().casefold()
        names = [each for name in (choice.name if choice else ()) for each in self.layouts.get(name, [name])]
        found = {name: self.spaces[name] for name in names or (self.spaces if tag else ()) if name in self.spaces}
        return {
            name: each for name, each in found.items() if not tag or tag in (t.strip().casefold() for t in each.tags)
        }

    def check_seat(self, seat: object, place: Place) -> None:
        if isinstance(seat, int) and seat > self.game.players.max:
            self.document.error(place, f"There is no seat {seat}: `players` allows at most {self.game.players.max}.")

    def check_spot(self, spot: str, space: str | None, place: Place) -> None:
        board = self.spaces.get(self.layouts.get(space, [space])[0]) if space else None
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
        for pick, at in picks_in(step, place):
            self._check_pick(pick, at, at == place and step.picks_by_kind)
            if at != place:
                self.refer("component", pick.component, self.components, (*at, "component"))
                if pick.space:
                    self._check_spaces(pick.space, (*at, "space"), ())
                    self._check_owner_spares(pick.space, pick.owner, (*at, "space"))
        for key, spaces in step.spaces_chosen().items():
            self._check_spaces(spaces, (*place, key), self._besides_spaces(step, key))
            self._check_owner_spares(spaces, step.owner if isinstance(step, PieceChoice) else None, (*place, key))
        for key, name in step.names_of("field").items() if not isinstance(step, steps.PlaceStep | Measure) else ():
            self._check_field(name, (*place, key))
        for key, name in step.names_of("sequence").items():
            self.refer("sequence", name, self.game.sequences, (*place, key))
        for key, name in step.names_of("component").items():
            self.refer("component", name, self.components, (*place, key))
        for key, name in step.names_of("space").items():
            self.refer("space", name, [*self.spaces, *self.layouts], (*place, key))
        match step:
            case steps.DealStep() if step.to == step.space and not step.owner:
                self.document.error((*place, "to"), "A deal needs two different spaces.")
            case steps.MoveStep(spot=str(spot)):
                for name in step.to.name:
                    self.check_spot(spot, name, (*place, "spot"))
            case steps.PassStep():
                for key, spaces in step.spaces_chosen().items():
                    for name in (
                        name for name, each in self.named(spaces).items() if each.scope == "shared" and not each.owner
                    ):
                        message = f"`pass` goes from seat to seat, and `{name}` is no seat's. Give it `scope: perSeat`."
                        self.document.error((*place, key), message)
            case steps.PassTurnStep(to=seat) | steps.ShowStep(to=seat):
                self.check_seat(seat, (*place, "to"))
            case steps.VoteStep():
                self.check_seat(step.who, (*place, "who"))
            case steps.AdjustStep(by=0, to=None):
                self.document.error(place, "`adjust` needs `by` (how much to add) or `to` (the new number).")
            case steps.AdjustStep(name=None):
                self._check_kind(step, lambda it: it.counts, "Without `name`, `adjust` changes only counters", place)
            case steps.AdvanceStep(to=to) if to is not None and "by" in step.model_fields_set:
                self.document.error((*place, "to"), "`advance` takes `by` (how far) or `to` (which spot), not both.")
            case steps.RollStep():
                self._check_kind(step, lambda it: it.rolls, "`roll` rolls only dice", place)
            case steps.AdjustStep(name=str(name)) if self._values is not None:
                counted = [key for key, rule in self._values.items() if rule.kind != "replace"]
                self.refer("counter or `delta` value", name, counted, (*place, "name"))

    def _besides_spaces(self, step: steps.AnyStep, key: str) -> list[str]:
        if isinstance(step, steps.DrawStep):
            return [name for name, each in self.sets.items() if KINDS[each.kind].dispenses] if key == "from" else []
        return [steps.THE_BOX] if key == "to" and isinstance(step, steps.TransferStep) else []

    def _check_kind(self, pick: PieceChoice, can: Callable[[Traits], bool], rule: str, place: Place) -> None:
        named = self.sets.get(pick.component or "")
        if named and not can(KINDS[named.kind]):
            self.document.error((*place, "component"), f"{rule}, and `{named.name}` is a {named.kind}.")

    def _check_pick(self, pick: PieceChoice, place: Place, picks_by_kind: bool = False) -> None:
        is_of_players = isinstance(pick, Measure) and pick.measure == "players"
        if is_of_players and (pick.space or pick.narrows or pick.owner):
            self.document.error((*place, "measure"), "`measure: players` counts the seats, so it picks no pieces.")
        if not (pick.space or pick.narrows or pick.owner or picks_by_kind or is_of_players):
            source = "from" if isinstance(pick, steps.TransferStep) else "space"
            self.document.error(place, f"Say which pieces, with `{source}`, `component`, `kinds` or `tags`.")
        if isinstance(pick, steps.AdvanceStep):
            self._check_track(pick, "`advance` moves pieces along a track", place)
        elif isinstance(pick, Measure) and pick.measure == "position":
            self._check_track(pick, "`position` is a spot of a track", (*place, "measure"))
        if isinstance(pick, Measure) and pick.divided_by == 0:
            self.document.error((*place, "dividedBy"), "Nothing can be divided by 0.")
        self.check_seat(pick.owner, (*place, "owner"))
        self.check_seat(pick.whose, (*place, "whose"))
        if pick.whose and self._all_read:
            self._check_whose(pick, (*place, "whose"))
        if self._all_read:
            tags = {tag.strip().casefold() for each in self.sets.values() for tag in each.tags}
            for tag in pick.tags:
                self.refer("tag", tag.strip().casefold(), sorted(tags), (*place, "tags"))
        for index, clause in enumerate(pick.where):
            self._check_field(clause.field, (*place, "where", index, "field"))
        summed = pick.field if isinstance(pick, Measure) else None
        if isinstance(pick, Measure) and summed is not None:
            self._check_field(summed, (*place, "field"))
            if pick.measure != "total":
                self.document.error((*place, "field"), "`field` says what to add up, so it needs `measure: total`.")
        # Which cards will get there is not known yet. The table refuses a total that meets such a cell.
        sets = (each for each in self.sets.values() if pick.component in (None, each.name))
        for row in (row for each in sets for row in each.cards.values()) if pick.where or summed else ():
            if fault := not_a_number(row, pick.where, self.user(place), summed):
                self.document.findings.warnings.append(Problem(row.file, row.line, fault))
                break

    def _check_track(self, pick: PieceChoice, rule: str, place: Place) -> None:
        named = self.named(pick.space)
        if not any(space.grid and space.grid.type == "track" for space in (named or self.spaces).values()):
            lack = f"`{next(iter(named))}` is not one" if named else "this game has none"
            self.document.error(place, f"{rule}, and {lack}. A track has `grid: {{type: track, length: 30}}`.")

    def _check_whose(self, pick: PieceChoice, place: Place) -> None:
        placed = (entry.place for entry in self.game.setup)
        owned = {each.component for each in placed if each and each.per_seat}
        owned |= {name for name, each in self.sets.items() if each.seat_colored}
        if not any(pick.component in (None, name) for name in owned):
            what = f"`{pick.component}` belongs to no seat" if pick.component else "No piece belongs to a seat"
            advice = "Give it `color: seat`, or place it with `perSeat: true`. For a seat's spaces, use `owner`."
            self.document.error(place, f"{what}. {advice}")

    def _check_spaces(self, spaces: Spaces, place: Place, others: Collection[str]) -> None:
        if not (spaces.name or spaces.tag):
            self.document.error(place, "Name a space, or pick spaces by their tag, as in {tag: market}.")
        for name in spaces.name:
            if name not in others and (name != HERE or place[0] == "setup"):
                self.refer("space", name, [*self.spaces, *self.layouts], place)
        tags = {tag.strip().casefold() for space in self.spaces.values() for tag in space.tags}
        if spaces.tag and spaces.tag.strip().casefold() not in tags:
            self.document.error((*place, "tag"), no_such("tag", spaces.tag, sorted(tags), of=" on any space"))
        self.check_seat(spaces.owner, (*place, "owner"))

    def _check_owner_spares(self, spaces: Spaces, of_the_step: Owner | None, place: Place) -> None:
        """An owner narrows a choice only if some of it is owned. A space on a face can get its owner in play."""
        owner, named = spaces.owner or of_the_step, self.named(spaces) if spaces.name else {}
        owned = {name for name, each in named.items() if each.scope == "perSeat" or each.owner}
        shared = [name for name in named if name not in owned and name not in self.bearers]
        if owner not in (None, "all") and owned and shared:
            message = f"`owner: {owner}` leaves out `{shared[0]}`, which is no seat's. Give it a step of its own."
            self.document.warn(place, message)

    def _check_field(self, field: str, place: Place) -> None:
        if self._all_read:
            fields = {key: None for each in self.sets.values() for row in each.cards.values() for key in row.fields}
            self.refer("card field", field, fields, place)

    @property
    def _all_read(self) -> bool:
        """A catalogue that could not be read has an error already, so its missing cards are not reported too."""
        return self.game.components.keys() <= self.sets.keys()


def _spot_hint(spot: str, grid: Grid, within: Within) -> str:
    if grid.track:
        return f" Its spots run from 0 to {grid.track.length - 1}."
    if grid.nodes:
        if JOINT in spot and all(map(grid.find, spot.split(JOINT))):
            return " No edge joins those nodes."
        nodes = [name for name, _, _ in grid.nodes]
        stranger = next((part for part in spot.split(JOINT) if not grid.find(part)), spot)
        return suggestion(stranger, nodes, otherwise=f"Its {'regions' if grid.outlines else 'nodes'} are")
    if "," not in spot:
        return ' A cell is named by two numbers in quotes, such as "2,0".'
    if JOINT in spot:
        return " A node or an edge is named by all the cells that meet there, and one of them must be on the board."
    cells = grid.spots(["cells"], within)
    return f" In reading order, its cells run from `{cells[0].name}` to `{cells[-1].name}`."
