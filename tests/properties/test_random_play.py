"""What must hold after any action in any game. TUCKBOX_SEEDS=500 runs many more games than usual."""

import os
from collections import Counter
from random import Random

import pytest

from tests.properties.entitlement import faces_allowed, in_a_bag, shut_out
from tests.properties.random_games import HEIGHT, WIDTH, random_game
from tests.properties.random_play import Game
from tuckbox.protocol.requests import AnyCommand, Redo, RoomCommand
from tuckbox.room.ledger import Ledger
from tuckbox.table import commands
from tuckbox.table.poses import frame_of
from tuckbox.table.records import BOX, OPEN_TABLE, TRASH, Look

SEEDS = range(int(os.environ.get("TUCKBOX_SEEDS", "12")))
STEPS = 200
KEEPS_THE_COUNT = (
    commands.Flick | commands.Group | commands.Flip | commands.Rotate | commands.Trash | commands.Restore
    | commands.Shuffle | commands.Release | commands.PutBack | commands.Recall | commands.Sort | commands.TakeBlind
    | commands.SetSeats | commands.AddSpace | commands.MoveSpace | commands.TrashSpace
)  # fmt: skip


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """Twin games must start their timers at the same moment."""
    monkeypatch.setattr("tuckbox.room.room._now", lambda: 1_000_000)


def new_game(seed):
    random = Random(seed)
    game, players = random_game(random)
    return random, lambda swap=None: Game(game, players, seed, swap)


def without_looks(state):
    return {key: record for key, record in state.records.items() if not isinstance(record, Look)}


@pytest.mark.parametrize("seed", SEEDS)
def test_swapping_cards_that_a_viewer_may_not_know_changes_nothing_they_receive(seed):
    random, begin = new_game(seed)
    first, moves = begin(), []
    known = {who: faces_allowed(first.state, who or 0) for who in (1, None)}
    while len(moves) < STEPS // 2:
        actor, command = first.choose(random)
        if isinstance(command, commands.PlayAgain):
            continue
        moves.append((actor, command))
        # A seat that sorts or picks acts on the faces that it sees, and so would act otherwise in the twin game.
        acted_on = (
            faces_allowed(first.state, actor) if isinstance(command, commands.Sort) else {getattr(command, "card", "")}
        )
        acted_on = acted_on if first.attempt(actor, command) else set()
        for who in known:
            known[who] |= acted_on | faces_allowed(first.state, who or 0)

    swapped_any = False
    for who, keys in known.items():
        swap = {}
        for card_set in first.state.definition.sets.values():
            unknown = [key for key in card_set.cards if key not in keys]
            swap |= dict(zip(unknown, unknown[1:] + unknown[:1], strict=True))
        twin = begin(swap)
        for actor, command in moves:
            twin.attempt(actor, command)
        assert twin.viewers[who].frames == first.viewers[who].frames
        swapped_any |= len(swap) > 2 and twin.table.inspect() != first.table.inspect()
    assert swapped_any


@pytest.mark.parametrize("seed", SEEDS)
def test_a_viewer_has_exactly_the_faces_they_may_and_cannot_follow_a_piece_they_lost(seed):
    random, begin = new_game(seed)
    game = begin()
    handles = {who: {} for who in game.viewers}
    retired = {who: set() for who in game.viewers}
    for _ in range(STEPS):
        applied = game.attempt(*game.choose(random))
        mixed = game.journal[-1].change.mixed if applied else ()
        for who in game.viewers:
            picture = game.picture(who)
            shown = {piece.card for piece in picture.pieces.values()}
            shown |= {
                inlay.card for piece in picture.pieces.values() if piece.details for inlay in piece.details.inlays
            }
            shown |= {key for look in picture.looks.values() for _, key in look.cards}
            assert shown - {None, ""} == faces_allowed(game.state, picture.seat)
            for handle, real in list(handles[who].items()):
                piece = game.state.pieces.get(real)
                if (
                    piece is None
                    or real in mixed
                    or shut_out(game.state, piece, picture.seat)
                    or in_a_bag(game.state, piece)
                ):
                    retired[who].add(handle)
                    del handles[who][handle]
            assert retired[who].isdisjoint(picture.pieces)
            for handle in picture.pieces:
                real = game.room.ledger.pictures.find(handle, picture.seat)
                assert handles[who].setdefault(handle, real) == real


@pytest.mark.parametrize("seed", SEEDS)
def test_following_every_patch_gives_the_picture_of_one_who_joins_after_a_restart(seed):
    random, begin = new_game(seed)
    game = begin()
    definition, snapshot, start = game.state.definition.to_json(), game.room.ledger.snapshot(), 0
    for step in range(1, STEPS + 1):
        game.attempt(*game.choose(random))
        if step % 20:
            continue
        reopened = Ledger.reopen(definition, snapshot, game.journal_bytes[start:])
        assert reopened.handles.take_unsaved() == []
        assert reopened.state.records == game.state.records
        assert reopened.state.scene.placed == game.state.scene.placed
        assert reopened.history == game.room.ledger.history
        for who in game.viewers:
            picture = game.picture(who)
            whole = reopened.pictures.whole(picture.seat)
            assert {piece.id: piece for piece in whole.pieces} == picture.pieces
            assert {space.id: space for space in whole.spaces} == picture.spaces
            assert {count.space: count for count in whole.counts} == picture.counts
            assert {(look.seat, look.by): look for look in whole.looks} == picture.looks
            assert [line.text for line in reopened.log.lines(picture.seat)] == list(picture.log)
        assert game.table.seat(1, record=True).view() == game.viewers[1].view()
        if step % 60 == 0:
            snapshot, start = game.room.ledger.snapshot(), len(game.journal)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_piece_is_in_one_place_and_undo_restores_the_state_before(seed):
    random, begin = new_game(seed)
    game = begin()
    state, history, undone = game.state, game.room.ledger.history, 0
    for _ in range(STEPS):
        who, command = game.choose(random)
        before, cards_before = without_looks(state), state.piece_count
        if not game.attempt(who, command):
            continue
        check_places(state)
        if isinstance(command, KEEPS_THE_COUNT):
            assert state.piece_count == cards_before
        latest = history.latest(game.picture(who).seat, undoing=True)
        if (
            latest
            and latest.number == game.room.ledger.number
            and not isinstance(command, Redo)
            and random.random() < 0.4
        ):
            after = without_looks(state)
            game.viewers[who].undo()
            assert without_looks(state) == before
            game.viewers[who].redo()
            assert without_looks(state) == after
            undone += 1
    assert undone > 10


def check_places(state):
    places = {piece.place for piece in state.pieces.values()}
    assert Counter(piece.id for place in places for piece in state.members(place)) == Counter(state.pieces.keys())
    for place in places:
        members, space = state.members(place), state.spaces.get(place)
        assert len({piece.z for piece in members}) == len(members)
        if place in state.pieces:
            assert state.pieces[place].kind in ("pile", "bag", "bowl", "sleeve", "token")
        else:
            assert space or place in (OPEN_TABLE, TRASH, BOX)
        if place in state.pieces or (space and not space.holds_piles):
            assert all(piece.kind != "pile" for piece in members)
        if state.is_pile(place):
            assert {piece.kind for piece in members} in ({"card"}, {"sleeve"}, {"card", "sleeve"}, {"tile"}, {"token"})
        if space:
            assert state.in_play(space)
            assert len(members) <= (space.limit or len(members))
        if space and space.is_free:
            assert all(space.outline.covers(frame_of(state, space), piece.x, piece.y, 0.2) for piece in members)
    for piece in state.pieces.values():
        assert piece.place != OPEN_TABLE or (abs(piece.x) <= WIDTH / 2 and abs(piece.y) <= HEIGHT / 2)
        assert piece.kind != "pile" or state.count(piece.id) >= 2
        assert all(state.scene.placed[piece.id].rests_on(state.scene.placed[base]) for base in piece.on)
    assert all(space.bearer in state.pieces for space in state.spaces.values() if space.bearer)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_refused_action_changes_nothing_and_tells_no_one_else(seed):
    random, begin = new_game(seed)
    game = begin()
    refusals = 0
    for _ in range(STEPS):
        who, command = game.choose(random)
        before = dict(game.state.records), game.state.marks, game.room.ledger.handles.grants(), len(game.journal)
        heard = {other: len(viewer.frames) for other, viewer in game.viewers.items() if other != who}
        if not game.attempt(who, command):
            refusals += 1
            assert before == (
                game.state.records,
                game.state.marks,
                game.room.ledger.handles.grants(),
                len(game.journal),
            )
            assert heard == {other: len(game.viewers[other].frames) for other in heard}
    assert refusals > 10


def test_random_play_gets_every_kind_of_command_applied():
    applied = set()
    for seed in range(16):
        random, begin = new_game(seed)
        game = begin()
        for _ in range(STEPS):
            who, command = game.choose(random)
            if game.attempt(who, command):
                applied.add(type(command))
    assert applied == set(AnyCommand.__args__) - set(RoomCommand.__args__)
