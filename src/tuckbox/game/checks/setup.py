"""Checks that each `place` step of setup is complete, and that no step needs a piece that is not yet placed."""

from tuckbox.game.checks.boards import state_names
from tuckbox.game.checks.cells import not_a_number
from tuckbox.game.checks.steps import StepChecker
from tuckbox.game.content.definition import ANNOTATION, PieceSet, is_seat_colored
from tuckbox.game.content.matching import could_pass
from tuckbox.game.content.placed_rows import listed_keys, lots, too_few_to_pick
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.steps import AnyStep, PlaceStep, SendHomeStep
from tuckbox.game.text.document import Place
from tuckbox.game.text.findings import no_such
from tuckbox.game.text.problems import Problem


def check_setup(checker: StepChecker) -> None:
    placed: set[str] = set()
    for step, place in checker.checked(checker.game.setup, ("setup",)):
        for key, name in _spaces_named(step):
            if (bearer := checker.bearers.get(name)) and bearer not in placed:
                checker.document.error((*place, key), f"`{name}` is on `{bearer}`, which no earlier step places.")
        if isinstance(step, SendHomeStep):
            checker.document.warn(place, "Pieces have no home until setup ends, so this does nothing here.")
        if isinstance(step, PlaceStep):
            _check_placing(checker, step, place)
            if step.into is not None:
                _check_container(checker, step, step.into in placed, (*place, "into"))
            if not step.in_box:
                placed.add(step.component)


def _spaces_named(step: AnyStep) -> list[tuple[str, str]]:
    """Each with its key."""
    chosen = [(key, name) for key, spaces in step.spaces_chosen().items() for name in spaces.name]
    return [*step.names_of("space").items(), *chosen]


def _check_placing(checker: StepChecker, step: PlaceStep, place: Place) -> None:
    document, spaces = checker.document, checker.named(step.spaces)
    if step.component in checker.sets:
        _check_suits_the_pieces(checker, step, checker.sets[step.component], place)
        _check_choice_of_rows(checker, step, checker.sets[step.component], place)
    if sum(where is not None for where in (step.space, step.at, step.into)) + step.in_box != 1:
        message = "`place` takes exactly one of `in` (a space), `at` (a point), `into` (a bag or sleeve) and `inBox`."
        document.error(place, message)
    elif step.at is None and (step.pile or step.flip_new_top):
        key = "pile" if step.pile else "flipNewTop"
        document.error((*place, key), f"`{key}` is for a pile on the table, so it needs `at`.")
    width, height = checker.game.table.size
    if step.at and (abs(step.at[0]) > width / 2 or abs(step.at[1]) > height / 2):
        document.warn((*place, "at"), "This point is past the edge of the table. [0, 0] is its centre.")
    _check_spots(checker, step, place)
    checker.check_seat(step.seat, (*place, "seat"))
    shared = [name for name, space in spaces.items() if space.scope == "shared" and name not in checker.bearers]
    is_shared = step.space is None or shared
    is_for_a_seat = step.per_seat or step.component not in checker.sets or is_seat_colored(checker.sets, step.component)
    if step.seat and step.seat <= checker.game.players.max and is_shared and not is_for_a_seat:
        message = "`seat` picks one copy of a space, so `in` must name a perSeat space, or one on a face."
        document.error((*place, "seat"), message)


def _check_spots(checker: StepChecker, step: PlaceStep, place: Place) -> None:
    spaces, pieces = checker.named(step.spaces), checker.sets.get(step.component)
    for name in [None] if step.space is None else list(spaces):
        if step.spot is not None:
            checker.check_spot(step.spot, name, (*place, "spot"))
        for index, spot in enumerate(step.spots):
            checker.check_spot(spot, name, (*place, "spots", index))
    if step.per_seat and step.spots and len(step.spots) < (most := checker.game.players.max):
        message = f"With `perSeat`, each of up to {most} seats needs one of these spots. To share one, use `spot`."
        checker.document.warn((*place, "spots"), message)
    if step.spots and step.spot is not None:
        checker.document.error((*place, "spots"), "`place` takes `spot` (all on one) or `spots` (one on each).")
    endless = pieces and not pieces.cards and step.count is None and step.spot is None and not step.spots
    endless = endless and not step.per_seat
    if endless and any(space.grid and space.grid.open for space in spaces.values()):
        checker.document.error(place, "An open grid has no last cell, so this needs `count`, `spot` or `spots`.")


def _check_suits_the_pieces(checker: StepChecker, step: PlaceStep, pieces: PieceSet, place: Place) -> None:
    if pieces.name == ANNOTATION:
        checker.document.error((*place, "component"), "List an annotation under `annotations`, with its text or line.")
    checker.refer("card", step.card, pieces.cards, (*place, "card"))
    for index, key in enumerate(step.cards):
        checker.refer("card", key, pieces.cards, (*place, "cards", index))
    if step.cards and step.card is not None:
        checker.document.error((*place, "cards"), "`place` takes `card` (one row) or `cards` (a list), not both.")
    checker.refer("state", step.state, state_names(pieces), (*place, "state"))
    if step.pile and not KINDS[pieces.kind].catalogued:
        message = f"A pile holds cards, tiles or tokens, and the kind of `{pieces.name}` is {pieces.kind}."
        checker.document.error((*place, "pile"), message)


def _check_choice_of_rows(checker: StepChecker, step: PlaceStep, pieces: PieceSet, place: Place) -> None:
    error, fields = checker.document.error, {key: None for row in pieces.cards.values() for key in row.fields}
    given = [
        key
        for key, value in (("where", step.where or None), ("pilesBy", step.piles_by), ("pick", step.pick))
        if value is not None
    ]
    if not given:
        return
    if not pieces.cards:
        error(
            (*place, given[0]),
            f"`{given[0]}` chooses among different pieces, and those of `{pieces.name}` are all alike.",
        )
        return
    if step.piles_by is not None and step.space is None:
        error((*place, "pilesBy"), "`pilesBy` needs `in`: a layout, or {tag: name}, with a space for each pile.")
    named: dict[Place, str | None] = {("where", index, "field"): each.field for index, each in enumerate(step.where)}
    unknown = {
        at: field for at, field in (named | {("pilesBy",): step.piles_by}).items() if field and field not in fields
    }
    for at, field in unknown.items():
        error((*place, *at), no_such("field", field, fields, of=f" in `{pieces.name}`"))
    if unknown:
        return
    for row in pieces.cards.values():
        if fault := not_a_number(row, step.where, checker.user(place)):
            checker.document.findings.errors.append(Problem(row.file, row.line, fault))
    keys = [
        key for key in listed_keys(step, pieces) if key in pieces.cards and could_pass(step.where, pieces.cards[key])
    ]
    if step.where and not any(could_pass(step.where, row) for row in pieces.cards.values()):
        error((*place, "where"), f"No piece of `{pieces.name}` passes this `where`.")
    elif isinstance(step.pick, int) and (fault := too_few_to_pick(step, step.pick, lots(step, pieces, keys))):
        error((*place, "pick"), fault)


def _check_container(checker: StepChecker, step: PlaceStep, is_placed: bool, place: Place) -> None:
    checker.refer("component", step.into, checker.components, place)
    container, pieces, error = (
        checker.sets.get(step.into or ""),
        checker.sets.get(step.component),
        checker.document.error,
    )
    if container is None:
        return
    if not KINDS[container.kind].takes_setup:
        error(place, f"`into` names a bag or a sleeve, and the kind of `{step.into}` is {container.kind}.")
    elif not is_placed:
        error(place, f"No earlier step places `{step.into}`, so there is nothing to put these into.")
    elif container.kind == "sleeve" and pieces and pieces.kind != "card":
        error(place, f"A sleeve holds cards, and the kind of `{pieces.name}` is {pieces.kind}.")
