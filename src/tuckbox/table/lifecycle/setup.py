"""Sets a table up, by the same rules that players use."""

from collections.abc import Callable
from itertools import groupby
from random import Random

from msgspec.structs import replace

from tuckbox.game.content.definition import LoadedGame, is_seat_colored
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.steps import PlaceStep
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.geometry.units import tidy_angle
from tuckbox.table.actions.new_pieces import new_annotation, new_pieces
from tuckbox.table.actions.settle import settle
from tuckbox.table.automation.picks import Cue, spaces_meant
from tuckbox.table.automation.sequences import Runner, applies
from tuckbox.table.lifecycle.from_configuration import restore
from tuckbox.table.lifecycle.placed_pieces import PlacedPieces
from tuckbox.table.model.commands import PlayAgain
from tuckbox.table.model.draft import Actor, Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import BOX, FIRST_PIECE, SETTINGS, TURN, Piece, Settings, Space, Turn
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.scene_updates import survey
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.board_spots import goes_to_the_start, snaps_to, spots_for
from tuckbox.table.placement.containers import put_inside, takes_in
from tuckbox.table.placement.facing import in_state
from tuckbox.table.placement.homes import remember_homes
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import as_one, can_pile, put_down
from tuckbox.table.placement.selection import require_host
from tuckbox.table.placement.targets import cascade, clear_point, land_at
from tuckbox.table.spaces.nesting import Overlap
from tuckbox.table.spaces.seating import with_tabletop
from tuckbox.table.spaces.seats import SpaceIds, lay_out, require_player_count

Watch = Callable[[TableState, tuple[str, int]], None]
"""Called after each annotation and each step, with its place in the game's file."""
_Made = tuple[str, int]
"""A piece to make: its row, and the seat that it belongs to."""


class _StepFailed(Refused):
    def __init__(self, index: int, refusal: Refused) -> None:
        super().__init__(refusal.code, str(refusal))
        self.index = index


def set_up(
    game: LoadedGame, players: int | None, variant: str | None, random: Random, watch: Watch | None = None
) -> TableState:
    file, saved = game.definition.file, game.definition.configuration
    if saved:
        if variant not in (None, saved.variant):
            message = f"This was saved {f'in variant {saved.variant}' if saved.variant else 'without a variant'}."
            raise GameError([Problem(game.configuration_file, None, f"{message} It cannot start in another.")])
        usual, variant = min(max(saved.players, file.players.min), file.players.max), saved.variant
    else:
        usual = file.players.usual
    players, at_fault = usual if players is None else players, game.configuration_file or game.file
    draft = Draft(TableState(game.definition), Actor(), random)
    when = f"with {players} player{'s' * (players != 1)}{f' in variant {variant}' if variant else ''}"
    try:
        require_player_count(file, players)
        _require_variant(file, variant)
        draft.put(with_tabletop(Settings(SETTINGS, 0, players, (0, 0), 0, variant), file.table))
        _run_setup(draft, {}, watch)
    except _StepFailed as failure:
        raise GameError(
            [Problem(game.file, game.setup_lines[failure.index], f"This step fails {when}. {failure}")]
        ) from None
    except Overlap as overlap:
        line = None if saved else game.space_lines.get(overlap.names[0])
        raise GameError([Problem(at_fault, line, f"The spaces do not fit {when}. {overlap}")]) from None
    except Refused as refusal:
        raise GameError([Problem(at_fault, None, str(refusal))]) from None
    return draft.state


@rule
def play_again(draft: Draft, command: PlayAgain) -> None:
    """Everything but the seats goes, the host's own edits too. A configuration is laid out again, in its variant."""
    require_host(draft)
    state, file = draft.state, draft.state.definition.file
    seats, variant = (
        command.players or state.settings.seats,
        state.settings.variant if command.variant is None else command.variant or None,
    )
    require_player_count(file, seats)
    _require_variant(file, variant)
    known = {(s.name, s.owner if s.per_seat else 0): s.id for s in state.table_spaces.values()}
    with draft.despite_holds():
        for record in sorted(state.records.values(), key=lambda record: not isinstance(record, Piece)):
            if record.id != SETTINGS:
                draft.write(record.id, None)
    draft.put(with_tabletop(replace(state.settings, seats=seats, variant=variant), file.table))
    survey(state)
    _run_setup(draft, known)
    draft.events = [Event("setUp", count=seats, name=(file.variants[variant].name or variant) if variant else "")]


def _require_variant(file: GameFile, variant: str | None) -> None:
    if variant is not None and variant not in file.variants:
        choice = f"Choose from {', '.join(file.variants)}." if file.variants else "It has no variants."
        raise Refused("not_allowed", f"{file.name} has no variant named {variant[:60]!r}. {choice}")


def _run_setup(draft: Draft, known: SpaceIds, watch: Watch | None = None) -> None:
    if (saved := draft.state.definition.configuration) and saved.variant == draft.state.settings.variant:
        restore(draft, saved, known)
    else:
        _take_steps(draft, known, watch)
    remember_homes(draft)


def _take_steps(draft: Draft, known: SpaceIds, watch: Watch | None) -> None:
    file, runner = draft.state.definition.file, Runner(draft)
    draft.in_setup = draft.unrestricted = True
    draft.put(Turn(TURN, 0, 0))
    lay_out(draft, known)
    for index, annotation in enumerate(file.annotations):
        piece = new_annotation(draft, annotation.text or "", annotation.points, annotation.size, annotation.color)
        land_at(draft, draft.update(piece, locked=True), annotation.at, PlacementOptions(turn=annotation.rotation))
        if watch:
            watch(draft.state, ("annotations", index))
    settle(draft)
    draft.next_stage()
    for index, step in enumerate(entry.step for entry in file.setup):
        try:
            if not isinstance(step, PlaceStep):
                if not runner.take(step, Cue()):
                    return
            elif applies(draft, Cue(), step):
                _place(draft, step)
                settle(draft)
                draft.next_stage()
        except Refused as refusal:
            raise _StepFailed(index, refusal) from None
        draft.events.clear()
        if watch:
            watch(draft.state, ("setup", index))


def _place(draft: Draft, step: PlaceStep) -> None:
    state = draft.state
    options = PlacementOptions(
        face_up=step.face_up, turn=step.rotation or 0, own_angle=step.rotation is not None, own_state=bool(step.state)
    )
    piece_set, choice = state.definition.sets[step.component], PlacedPieces(draft, step)
    if step.space is not None:
        for space, keys in choice.shared_among(_named(draft, step)):
            made = _for_seats(draft, step, choice, keys, state.owner(space))
            is_counted = piece_set.cards or choice.count is not None or step.per_seat
            spots = _spots(draft, step, space, len(made) if is_counted else None)
            if spots is not None and not step.spot:
                made = made[: len(spots)] if is_counted else made * len(spots)
            pieces = _lock(draft, step, _new(draft, step, made))
            names = [step.spot] * len(pieces) if step.spot else spots or ()
            pieces = _facing_the_owner(draft, pieces, space)
            on_spots = {piece.id: name for piece, name in zip(pieces, names, strict=False)}
            if step.per_seat and space.is_free and not space.landing:
                _side_by_side(draft, pieces, space, options)
            else:
                put_down(draft, pieces, space.id, replace(options, spots=on_spots))
    elif step.into is not None:
        made = _for_seats(draft, step, choice, choice.keys())
        for seat in dict.fromkeys(seat for _, seat in made) or [0]:
            holder, pieces = _holder(state, step.into, seat), _new(draft, step, [m for m in made if m[1] == seat])
            if not takes_in(draft, holder, pieces):
                raise Refused("not_accepted", f"`{step.into}` cannot take these: they are too big or too many.")
            put_inside(draft, holder, pieces)
    elif pieces := _new(draft, step, _for_seats(draft, step, choice, choice.keys())):
        piled = bool(piece_set.cards) if step.pile is None else step.pile
        if piled and len(pieces) > 1 and can_pile(state, pieces):
            pieces = [draft.update(as_one(draft, pieces), flip_new_top=step.flip_new_top)]
        if step.at is None:
            put_down(draft, pieces, BOX, options)
        else:
            cascade(draft, _lock(draft, step, pieces), step.at, replace(options, stays_a_pile=bool(step.pile)))


def _side_by_side(draft: Draft, pieces: list[Piece], space: Space, options: PlacementOptions) -> None:
    """Each seat's get a point of their own. On one point, the last seat's would hide all the others."""
    for _, alike in groupby(pieces, key=lambda piece: piece.whose):
        own = list(alike)
        point = clear_point(draft.state, space, own[0])
        put_down(draft, own, space.id, replace(options, at={piece.id: point for piece in own}))


def _for_seats(draft: Draft, step: PlaceStep, choice: PlacedPieces, keys: list[str], owner: int = 0) -> list[_Made]:
    """`owner` is that of the space that they go into."""
    seats = range(1, draft.state.settings.seats + 1)
    if not (step.per_seat or is_seat_colored(draft.state.definition.sets, step.component)):
        return [(key, 0) for key in keys]
    if step.per_seat and not (owner or step.seat):
        afresh = step.pick is not None and step.piles_by is None
        return [(key, seat) for seat in seats for key in (choice.keys() if afresh else keys)]
    seat = owner or step.seat or 0
    return [(key, seat) for key in keys if seat <= len(seats)]


def _holder(state: TableState, component: str, seat: int) -> Piece:
    """The seat's own, or else the newest. It is seldom far back."""
    earlier = filter(None, map(state.pieces.get, range(state.last_piece, FIRST_PIECE - 1, -1)))
    newest = None
    for each in (each for each in earlier if each.component == component):
        space, newest = state.spaces.get(each.place), newest or each
        if seat in (0, each.whose, space and state.owner(space)):
            return each
    if newest is None:
        raise Refused("not_accepted", f"`{component}` is not on the table yet.")
    return newest


def _facing_the_owner(draft: Draft, pieces: list[Piece], space: Space) -> list[Piece]:
    """What is written for the first seat is turned round for each of the others, even where a space turns nothing."""
    if not (space.per_seat and space.on_table and space.rotate == "keep"):
        return pieces
    angle = tidy_angle(draft.state.settings.seat_frame(space.owner).rotation)
    return [draft.update(piece, rotation=angle) for piece in pieces]


def _spots(draft: Draft, step: PlaceStep, space: Space, wanted: int | None) -> list[str] | None:
    """Those of a board that get one piece each."""
    piece_set, board = draft.state.definition.sets[step.component], space.board
    if board is None or step.spots or goes_to_the_start(board, piece_set.kind):
        return list(step.spots) or None
    kinds = snaps_to(board, piece_set.kind, piece_set.name)
    return [spot.name for spot in spots_for(draft.state, space, board, kinds, wanted or 1)]


def _new(draft: Draft, step: PlaceStep, made: list[_Made]) -> list[Piece]:
    piece_set, pieces = draft.state.definition.sets[step.component], []
    for seat, alike in groupby(made, key=lambda each: each[1]):
        pieces += new_pieces(draft, piece_set, [key for key, _ in alike], seat)
    return [in_state(draft, piece, step.state) for piece in pieces] if step.state else pieces


def _lock(draft: Draft, step: PlaceStep, pieces: list[Piece]) -> list[Piece]:
    return [draft.update(piece, locked=True) for piece in pieces] if step.locked else pieces


def _named(draft: Draft, step: PlaceStep) -> list[Space]:
    """Each seat's or piece's copy of them, or just one seat's."""
    state, seat = draft.state, step.seat
    assert step.spaces
    named = spaces_meant(state, Cue(), step.spaces)
    if not named and isinstance(step.space, str):
        raise Refused("not_allowed", f"`{step.space}` is on a face that no piece on the table shows yet.")
    return [s for s in named if seat is None or not (s.per_seat or s.bearer) or state.owner(s) in (seat, 0)]
