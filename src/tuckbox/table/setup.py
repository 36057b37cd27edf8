"""Setting a table up, by the same rules that players use."""

from random import Random

from tuckbox.game.definition import EXHAUSTED, LoadedGame
from tuckbox.game.gamefile import DealStep, PlaceStep, ShuffleStep
from tuckbox.game.problems import GameError, Problem
from tuckbox.geometry.units import tidy
from tuckbox.table.change import Event
from tuckbox.table.commands import PlayAgain
from tuckbox.table.decks import deal_round, shuffle_cards
from tuckbox.table.draft import Actor, Draft
from tuckbox.table.grasp import all_cards, require_host
from tuckbox.table.holders import put_inside, takes_in
from tuckbox.table.landing import cascade, land_at
from tuckbox.table.layout import SpaceIds, lay_out, require_player_count
from tuckbox.table.making import new_annotation, new_pieces, whole_set
from tuckbox.table.nesting import Overlap
from tuckbox.table.placement import Manner, as_one, can_pile, put_down
from tuckbox.table.records import BOX, SETTINGS, TURN, Piece, Settings, Space, Turn
from tuckbox.table.refusal import Refused
from tuckbox.table.settling import settle
from tuckbox.table.state import TableState
from tuckbox.table.survey import survey


class _StepFailed(Refused):
    def __init__(self, index: int, refusal: Refused) -> None:
        super().__init__(refusal.code, str(refusal))
        self.index = index


def set_up(game: LoadedGame, players: int | None, variant: str | None, random: Random) -> TableState:
    file = game.definition.file
    players = file.players.usual if players is None else players
    draft = Draft(TableState(game.definition), Actor(), random)
    when = f"with {players} at the table{f' in variant {variant}' if variant else ''}"
    try:
        require_player_count(file, players)
        if variant is not None and variant not in file.variants:
            choice = f"Choose from {', '.join(file.variants)}." if file.variants else "It has no variants."
            raise Refused("not_allowed", f"{file.name} has no variant named {variant!r}. {choice}")
        width, height = file.table.size
        draft.put(Settings(SETTINGS, 0, players, (tidy(width), tidy(height)), tidy(file.table.grid or 0), variant))
        _run_setup(draft, {})
    except _StepFailed as failure:
        raise GameError(
            [Problem(game.file, game.setup_lines[failure.index], f"This step fails {when}. {failure}")]
        ) from None
    except Overlap as overlap:
        line = game.space_lines.get(overlap.names[0])
        raise GameError([Problem(game.file, line, f"The spaces do not fit {when}. {overlap}")]) from None
    except Refused as refusal:
        raise GameError([Problem(game.file, None, str(refusal))]) from None
    return draft.state


def play_again(draft: Draft, command: PlayAgain) -> None:
    """Everything but the seats goes, the host's own edits too."""
    require_host(draft)
    state = draft.state
    known = {(s.name, s.owner if s.per_seat else 0): s.id for s in state.table_spaces.values()}
    with draft.despite_holds():
        for record in sorted(state.records.values(), key=lambda record: not isinstance(record, Piece)):
            if record.id != SETTINGS:
                draft.write(record.id, None)
    survey(state)
    _run_setup(draft, known)
    draft.events = [Event("setUp")]


def _run_setup(draft: Draft, known: SpaceIds) -> None:
    file, settings = draft.state.definition.file, draft.state.settings
    draft.in_setup = draft.unrestricted = True
    draft.put(Turn(TURN, 0, 0))
    lay_out(draft, known)
    for annotation in file.annotations:
        piece = new_annotation(draft, annotation.text or "", annotation.points, annotation.size, annotation.color)
        land_at(draft, draft.update(piece, locked=True), annotation.at, Manner(turn=annotation.rotation))
    settle(draft)
    for index, entry in enumerate(file.setup):
        step = entry.step
        if (not step.players or settings.seats in step.players) and step.variant in (None, settings.variant):
            try:
                _run(draft, step)
                settle(draft)
            except Refused as refusal:
                raise _StepFailed(index, refusal) from None
            draft.events.clear()


def _run(draft: Draft, step: PlaceStep | ShuffleStep | DealStep) -> None:
    match step:
        case PlaceStep():
            _place(draft, step)
        case ShuffleStep():
            for space in _named(draft, step.space):
                shuffle_cards(draft, all_cards(draft.state, space))
        case DealStep():
            for source in _named(draft, step.source):
                targets = _named(draft, step.to, source.owner if source.per_seat else None)
                deal_round(draft, source, targets, step.count, step.face_up)


def _place(draft: Draft, step: PlaceStep) -> None:
    state, manner = draft.state, Manner(face_up=step.face_up, turn=step.rotation or 0)
    if step.space is not None:
        for space in _named(draft, step.space, step.seat):
            put_down(draft, _lock(draft, step, _new(draft, step)), space.id, manner)
    elif step.into is not None:
        pieces = _new(draft, step)
        holders = (state.pieces[key] for key in sorted(state.pieces, reverse=True))
        holder = next((each for each in holders if each.component == step.into and each not in pieces), None)
        if holder is None or not takes_in(state, holder, pieces):
            cause = "is not on the table yet" if holder is None else "cannot take these: they are too big or too many"
            raise Refused("not_accepted", f"`{step.into}` {cause}.")
        put_inside(draft, holder, pieces)
    elif pieces := _new(draft, step):
        piled = bool(state.definition.sets[step.component].cards) if step.pile is None else step.pile
        if piled and len(pieces) > 1 and can_pile(state, pieces):
            pieces = [draft.update(as_one(draft, pieces), flip_new_top=step.flip_new_top)]
        if step.at is None:
            put_down(draft, pieces, BOX, manner)
        else:
            cascade(draft, _lock(draft, step, pieces), step.at, manner)


def _new(draft: Draft, step: PlaceStep) -> list[Piece]:
    piece_set = draft.state.definition.sets[step.component]
    if step.card is not None:
        keys = [step.card] * (piece_set.cards[step.card].count if step.count is None else step.count)
    else:
        keys = (
            whole_set(piece_set)[: step.count] if piece_set.cards else [""] * (1 if step.count is None else step.count)
        )
    names = [state.name for state in piece_set.states]
    if step.state == EXHAUSTED and EXHAUSTED not in names:
        return [draft.update(piece, exhausted=True) for piece in new_pieces(draft, piece_set, keys)]
    return new_pieces(draft, piece_set, keys, names.index(step.state) if step.state in names else 0)


def _lock(draft: Draft, step: PlaceStep, pieces: list[Piece]) -> list[Piece]:
    return [draft.update(piece, locked=True) for piece in pieces] if step.locked else pieces


def _named(draft: Draft, name: str, seat: int | None = None) -> list[Space]:
    """The space of this name, or each seat's or piece's copy of it, or just one seat's."""
    state = draft.state
    named = (space for _, space in sorted(state.spaces.items()) if space.name == name and state.in_play(space))
    spaces = [s for s in named if seat is None or not (s.per_seat or s.bearer) or state.owner(s) in (seat, 0)]
    if not spaces and not any(space.name == name for space in state.table_spaces.values()):
        raise Refused("not_allowed", f"`{name}` is on a face that no piece on the table shows yet.")
    return spaces
