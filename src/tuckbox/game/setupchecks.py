"""Whether each setup step is complete, and names things that exist."""

from collections.abc import Collection, Mapping

from tuckbox.game.components import CardComponent, TileComponent
from tuckbox.game.definition import ANNOTATION, EXHAUSTED, PieceSet
from tuckbox.game.document import Document, Place
from tuckbox.game.findings import suggestion
from tuckbox.game.gamefile import PLAYER_AREA, Conditional, DealStep, GameFile, PlaceStep, ShuffleStep
from tuckbox.game.spacechecks import spaces_by_name
from tuckbox.sheets.cardsheet import shortened

_PILED = ("card", "tile", "token")


def check_setup(game: GameFile, sets: Mapping[str, PieceSet], document: Document) -> None:
    checker = _StepChecker(game, sets, document)
    for index, entry in enumerate(game.setup):
        steps = [(key, step) for key, step in entry if step is not None]
        if len(steps) != 1:
            message = "A setup step has exactly one of `place`, `shuffle` and `deal`, with its settings."
            document.error(("setup", index), f"{message} Start each step with its own dash.")
        for key, step in steps:
            checker.check(step, ("setup", index, key))


class _StepChecker:
    def __init__(self, game: GameFile, sets: Mapping[str, PieceSet], document: Document) -> None:
        self._game = game
        self._sets = sets
        self._document = document
        self._scopes: dict[str, str] = {name: space.scope for name, space in spaces_by_name(game.spaces).items()}
        if game.table.player_areas:
            self._scopes[PLAYER_AREA] = "perSeat"
        self._bearers = {
            space: name
            for name, component in game.components.items()
            if isinstance(component, CardComponent | TileComponent)
            for space in (*component.spaces.front, *component.spaces.back)
        }
        self._scopes |= dict.fromkeys(self._bearers, "onFace")
        self._components = dict.fromkeys([*game.components, *sets])
        self._placed: set[str] = set()

    def check(self, step: PlaceStep | ShuffleStep | DealStep, place: Place) -> None:
        self._check_conditions(step, place)
        if isinstance(step, PlaceStep):
            self._check_placing(step, place)
        elif isinstance(step, ShuffleStep):
            self._refer_to_space(step.space, (*place, "space"))
        else:
            self._refer_to_space(step.source, (*place, "from"))
            self._refer_to_space(step.to, (*place, "to"))
            if step.source == step.to:
                self._document.error((*place, "to"), "A deal needs two different spaces.")

    def _check_conditions(self, step: Conditional, place: Place) -> None:
        self._refer("variant", step.variant, self._game.variants, (*place, "variant"))
        players = self._game.players
        for count in step.players:
            if not players.min <= count <= players.max:
                message = f"The game is for {players.min} to {players.max} players, so it is never set up for {count}."
                self._document.warn((*place, "players"), message)

    def _check_placing(self, step: PlaceStep, place: Place) -> None:
        self._refer("component", step.component, self._components, (*place, "component"))
        self._refer_to_space(step.space, (*place, "in"))
        if step.component in self._sets:
            self._check_suits_the_pieces(step, self._sets[step.component], place)
        if step.into is not None:
            self._check_container(step.into, self._sets.get(step.component), (*place, "into"))
        if sum(where is not None for where in (step.space, step.at, step.into)) + step.in_box != 1:
            message = (
                "`place` takes exactly one of `in` (a space), `at` (a point), `into` (a bag or sleeve) and `inBox`."
            )
            self._document.error(place, message)
        elif step.at is None and (step.pile or step.flip_new_top):
            key = "pile" if step.pile else "flipNewTop"
            self._document.error((*place, key), f"`{key}` is for a pile on the table, so it needs `at`.")
        if not step.in_box:
            self._placed.add(step.component)
        width, height = self._game.table.size
        if step.at and (abs(step.at[0]) > width / 2 or abs(step.at[1]) > height / 2):
            self._document.warn((*place, "at"), "This point is past the edge of the table. [0, 0] is its centre.")
        if step.seat is None:
            return
        if step.seat > self._game.players.max:
            message = f"There is no seat {step.seat}: `players` allows at most {self._game.players.max}."
            self._document.error((*place, "seat"), message)
        elif step.space is None or self._scopes.get(step.space) == "shared":
            self._document.error(
                (*place, "seat"),
                "`seat` picks one copy of a space, so `in` must name a perSeat space, or one on a face.",
            )

    def _check_suits_the_pieces(self, step: PlaceStep, pieces: PieceSet, place: Place) -> None:
        if pieces.name == ANNOTATION:
            self._document.error(
                (*place, "component"), "List an annotation under `annotations`, with its text or line."
            )
        self._refer("card", step.card, pieces.cards, (*place, "card"))
        states = [*(state.name for state in pieces.states), *([EXHAUSTED] if pieces.kind == "card" else [])]
        self._refer("state", step.state, states, (*place, "state"))
        if step.pile and pieces.kind not in _PILED:
            message = f"A pile holds cards, tiles or tokens, and the kind of `{pieces.name}` is {pieces.kind}."
            self._document.error((*place, "pile"), message)

    def _check_container(self, name: str, pieces: PieceSet | None, place: Place) -> None:
        self._refer("component", name, self._components, place)
        container = self._sets.get(name)
        if container is None:
            return
        if container.kind not in ("bag", "sleeve"):
            self._document.error(
                place, f"`into` names a bag or a sleeve, and the kind of `{name}` is {container.kind}."
            )
        elif name not in self._placed:
            self._document.error(place, f"No earlier step places `{name}`, so there is nothing to put these into.")
        elif container.kind == "sleeve" and pieces and pieces.kind != "card":
            self._document.error(place, f"A sleeve holds cards, and the kind of `{pieces.name}` is {pieces.kind}.")

    def _refer_to_space(self, name: str | None, place: Place) -> None:
        self._refer("space", name, self._scopes, place)
        if name in self._bearers and self._bearers[name] not in self._placed:
            self._document.error(place, f"`{name}` is on `{self._bearers[name]}`, which no earlier step places.")

    def _refer(self, what: str, name: str | None, known: Collection[str], place: Place) -> None:
        if name is not None and name not in known:
            hint = suggestion(name, known, otherwise=f"The {what}s are")
            self._document.error(place, f"There is no {what} called `{shortened(name)}`.{hint}")
