"""Moves a table to another revision of its game. Each card keeps its place; copies come and go with their rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from tuckbox.game.content.definition import Definition
from tuckbox.game.content.matching import passes
from tuckbox.game.content.placed_rows import pile_of
from tuckbox.game.revisions.changes import CardChange, new_keys
from tuckbox.game.revisions.name_identity import follow_names, follow_rules, follow_states, new_state_names
from tuckbox.game.revisions.row_identity import new_value_names
from tuckbox.game.schema.picks import Measure
from tuckbox.game.schema.steps import PlaceStep
from tuckbox.table.actions.new_pieces import new_pieces
from tuckbox.table.actions.settle import settle
from tuckbox.table.automation.picks import Cue, spaces_meant
from tuckbox.table.model.change import Change
from tuckbox.table.model.draft import Actor, Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.records import BOX, TRASH, LookRecord, Mark, Piece, Policy, Record, Space, VoteRecord
from tuckbox.table.model.scene_updates import survey
from tuckbox.table.model.state import Marks, TableState
from tuckbox.table.placement.acceptance import objection
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down


def revised(
    old: TableState, marks: Marks, definition: Definition, changes: Sequence[CardChange], random: Random
) -> tuple[TableState, tuple[int, ...]]:
    """A new state, and the pieces that nobody may follow into it. `old` stays as it is, whatever happens."""
    others = (each for each in old.records.values() if not isinstance(each, Piece))
    state = TableState(definition, _with_states_renamed(others, old.definition, definition), marks)
    keys, names = new_keys(changes), new_value_names(old.definition.card_schema, definition.card_schema)
    rules = follow_rules(old.definition.card_schema.attachments, definition.card_schema.attachments)
    for piece in old.pieces.values():
        if link := piece.link:
            piece = replace(piece, link=replace(link, rule=rules[link.rule]) if link.rule in rules else None)
        if names and piece.marks:
            piece = replace(piece, marks=tuple(sorted((names.get(name) or name, value) for name, value in piece.marks)))
        state.write(None, _fitted(piece, keys.get((piece.component, piece.card), piece.card), old.definition, state))
    survey(state)
    draft = Draft(state, Actor(), random)
    draft.unrestricted = True
    copies = defaultdict[tuple[str, str], list[Piece]](list)
    for piece in state.pieces.values():
        holder = state.pieces.get(piece.place)
        if piece.card and not (holder and holder.kind == "bowl"):
            copies[piece.component, piece.card].append(piece)
    # Additions go first, so that a pile whose cards are all replaced is still there to take the new ones.
    recounted = sorted(
        (each for each in changes if each.more_copies or not each.after), key=lambda c: c.more_copies <= 0
    )
    usual_homes = {name: _usual_home(state, name) for name in {change.component for change in recounted}}
    for change in recounted:
        step = _add_copies if change.more_copies > 0 else _remove_copies
        homes = _homes_at_setup(state, change) or usual_homes[change.component]
        step(draft, change, [state.pieces[each.id] for each in copies[change.component, change.key]], homes)
    settle(draft)
    return state, tuple(draft.mixed)


def stopped(state: TableState, at: int) -> TableState:
    """A past state to play on from: its timers are paused as they read `at` that time, and its peeks are over.

    Its votes start again. Closing one after each ballot in turn would tell who chose what.
    """

    def paused(record: Record) -> Record:
        if isinstance(record, Piece) and (details := record.details) and details.since:
            return replace(record, details=replace(details, elapsed=details.elapsed_at(at), since=0))
        return replace(record, waiting=record.voters, ballots=()) if isinstance(record, VoteRecord) else record

    records = (paused(each) for each in state.records.values() if not (isinstance(each, LookRecord) and each.by))
    return TableState(state.definition, records, state.marks)


def difference(old: TableState, new: TableState, events: Iterable[Event], mixed: Iterable[int] = ()) -> Change:
    pairs = ((old.records.get(key), new.records.get(key)) for key in old.records | new.records)
    return Change(0, tuple((before, after) for before, after in pairs if before != after), tuple(events), tuple(mixed))


def _with_states_renamed(records: Iterable[Record], old: Definition, new: Definition) -> Iterable[Record]:
    """Landing rows name the state that a piece lands in."""
    names = {
        (covers, was): now
        for name, pieces in old.sets.items()
        for was, now in new_state_names(pieces, new.sets[name]).items()
        for covers in (name, pieces.kind)
    }

    def followed(policy: Policy) -> Policy:
        return {
            covers: tuple(replace(row, state=names.get((covers, row.state or ""), row.state)) for row in rows)
            for covers, rows in policy.items()
        }

    def in_a_space(space: Space) -> Space:
        if board := space.board:
            cells = board.named.items()
            named = {name: replace(cell, landing=cell.landing and followed(cell.landing)) for name, cell in cells}
            board = replace(board, named=named)
        return replace(space, landing=followed(space.landing), board=board)

    return (in_a_space(each) if names and isinstance(each, Space) else each for each in records)


def _fitted(piece: Piece, key: str, old: Definition, state: TableState) -> Piece:
    """Without what the game no longer has."""
    if piece.kind == "pile":
        return piece
    was, now, details = old.sets[piece.component], state.definition.sets[piece.component], piece.details
    if details and details.writing and was.fields != now.fields:
        positions = follow_names(was.fields, now.fields).positions
        written = {positions.get(position): text for position, text in enumerate(details.writing)}
        details = replace(details, writing=tuple(written.get(position, "") for position in range(len(now.fields))))
    return replace(
        piece,
        card=key,
        state=piece.state if was.states == now.states else follow_states(was, now).positions.get(piece.state, 0),
        marks=tuple(_marks_kept(piece.marks, state)),
        details=details,
    )


def _marks_kept(marks: Iterable[Mark], state: TableState) -> Iterator[Mark]:
    for name, value in marks:
        rule = state.values.get(name)
        if rule and rule.counter and isinstance(value, int) and value > 0:
            yield name, min(value, rule.counter.max)
        elif rule and not rule.counter and (rule.kind == "replace" or not isinstance(value, str)):
            yield name, value


def _homes_at_setup(state: TableState, change: CardChange) -> list[int]:
    """The space that the setup put this card's set in, or each seat's copy of it."""
    settings = state.settings
    for step in (each.step for each in state.definition.file.setup if not state.definition.configuration):
        if not isinstance(step, PlaceStep) or step.component != change.component:
            continue
        applies = settings.seats in (step.players or [settings.seats]) and step.variant in (None, settings.variant)
        fixed = [clause for clause in step.where if not isinstance(clause.value, Measure)]
        if (
            applies
            and step.spaces
            and step.card in (None, change.row.key)
            and passes(fixed, change.row, settings.seats)
        ):
            named = spaces_meant(state, Cue(), step.spaces)
            homes = [space.id for space in named if not step.seat or state.owner(space) in (step.seat, 0)]
            if step.piles_by is None and step.pick is None:
                return homes
            return [home for home in homes if _holds_its_pile(state, home, step, change)] or [BOX]
    return []


def _holds_its_pile(state: TableState, place: int, step: PlaceStep, change: CardChange) -> bool:
    top, field = state.top(place), step.piles_by
    if top is None or field is None or (top := state.uppermost(top)).component != change.component:
        return False
    return pile_of(state.read(top), field) == pile_of(change.row, field)


def _usual_home(state: TableState, component: str) -> list[int]:
    """The pile, bag or deck with most of a set. It has none if it is not in play, or if players build decks from it."""
    if state.definition.sets[component].browsable or all(each.component != component for each in state.pieces.values()):
        return []
    held = {place: count for place in _holders(state) if (count := state.tally(place).get(component))}
    return [max(held, key=held.__getitem__, default=BOX)]


def _holders(state: TableState) -> Iterator[int]:
    """Only those in plain sight, so that where a card goes says nothing of what is hidden."""
    pieces = (each.id for each in state.pieces.values() if each.kind in ("pile", "bag"))
    stacks = (each.id for each in state.table_spaces.values() if each.role == "draw")
    return (place for place in (*stacks, *pieces) if not state.veil(place) and _lies_in(state, place) != TRASH)


def _lies_in(state: TableState, place: int) -> int:
    return state.outermost(state.pieces[place]).place if place in state.pieces else place


def _add_copies(draft: Draft, change: CardChange, copies: list[Piece], homes: list[int]) -> None:
    """Copies that an earlier change put in the box come back before any are made."""
    assert change.after
    state, wanted = draft.state, change.more_copies * len(homes)
    spare = len(copies) - (change.before.count if change.before else 0) * len(homes)
    pieces = [each for each in copies if each.place == BOX][: max(min(spare, wanted), 0)]
    pieces += new_pieces(draft, state.definition.sets[change.component], [change.after.key] * (wanted - len(pieces)))
    for piece, home in zip(pieces, cycle(homes), strict=False):
        space, top = state.space_at_place(home), state.top(home)
        if space and objection(draft, space, [piece], home != space.id):
            home = BOX
        is_unseen = state.is_bag(home) or (state.shows_only_top(home) and not (top and top.face_up))
        # At a depth that nobody knows, or whoever made the change would know the next card.
        put_down(
            draft,
            [piece],
            home,
            PlacementOptions(depth=draft.random.randint(0, state.count(home)) if is_unseen else None),
        )
        if is_unseen:
            draft.mix(filter(None, (top, state.top(home))))


def _remove_copies(draft: Draft, change: CardChange, copies: list[Piece], homes: list[int]) -> None:
    state, turns = draft.state, homes or [BOX]
    left = sorted((each for each in copies if _lies_in(state, each.place) != BOX), key=lambda each: each.id)
    wanted = change.after.count * len(turns) if change.after else 0
    count = min(-change.more_copies * len(turns), len(left) - wanted) if change.after else len(left)
    for home in islice(cycle(turns), max(count, 0) if homes or not change.after else 0):
        piece = min(left, key=lambda each: (_how_much_in_play(state, each), each.place != home))
        left.remove(piece)
        top = state.top(piece.place)
        put_down(draft, [piece], BOX)
        # Otherwise the top card's id would say whether it was the one.
        if state.shows_only_top(piece.place) and top and not top.face_up:
            draft.mix([piece, *filter(None, (top, state.top(piece.place)))])


def _how_much_in_play(state: TableState, piece: Piece) -> int:
    space = state.space_at_place(piece.place)
    if _lies_in(state, piece.place) == TRASH:
        return 0
    if state.is_bag(piece.place) or (state.shows_only_top(piece.place) and not piece.face_up):
        return 1
    ranks: Mapping[str, int] = {"draw": 1, "supply": 2, "discard": 2, "hand": 3}
    return ranks.get(space.role if space else "", 4)
