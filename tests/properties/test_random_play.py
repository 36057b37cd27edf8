"""What must hold after any action in any game. TUCKBOX_SEEDS=500 runs many more games than usual."""

import os
from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from tests.properties.random_games import HEIGHT, WIDTH, random_game
from tuckbox.client.viewing import view_of
from tuckbox.playtest.audit.audit_room import AuditRoom, Wait
from tuckbox.playtest.audit.entitlement import Entitlement
from tuckbox.playtest.audit.leak_search import LeakSearch
from tuckbox.playtest.audit.picture_checks import PictureCheck, cards_shown
from tuckbox.playtest.audit.random_player import a_while, someone
from tuckbox.protocol.requests import AnyCommand, Redo, RoomCommand, Undo
from tuckbox.room.ledger import Ledger
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model import commands
from tuckbox.table.model.change import Change
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import BOX, OPEN_TABLE, TRASH, LookRecord

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("TUCKBOX_SEEDS", "5")))
STEPS = 200
KEEPS_THE_COUNT = (
    commands.Flick | commands.Group | commands.Flip | commands.Rotate | commands.Trash | commands.Restore
    | commands.Shuffle | commands.Release | commands.PutBack | commands.Recall | commands.Sort | commands.TakeBlind
    | commands.SetSeats | commands.AddSpace | commands.MoveSpace | commands.TrashSpace
    | commands.SetSpace | commands.SetTable
)  # fmt: skip

LEADS_TO_MORE = (
    commands.Send
    | commands.CallVote
    | commands.Peek
    | commands.Search
    | commands.LookAtTop
    | commands.Press
    | commands.TrashSpace
    | commands.Trash
    | Undo
)


@cache
def game_of(seed):
    """The game, a number of players, and a variant."""
    random = Random(seed)
    game, players = random_game(random)
    return game, players, random.choice([None, *game.definition.file.variants])


def random_play(seed):
    """A table, and what its players will try there. Each choice is made once the last has been tried."""
    random = Random(seed)
    audit_room = AuditRoom(set_up(*game_of(seed), random), random, keep=True)

    def choices():
        for _ in range(STEPS):
            who, random_player = someone(audit_room, random)
            yield who, a_while(audit_room, random) or random_player.command()

    return audit_room, choices()


def without_looks(state):
    return {key: record for key, record in state.records.items() if not isinstance(record, LookRecord)}


@pytest.mark.parametrize("seed", SEEDS)
def test_changing_what_a_viewer_may_not_know_changes_nothing_they_receive(seed):
    game, players, variant = game_of(seed)
    trial = LeakSearch()
    list(islice(trial.play(game, [(players, variant)], seed), 2))
    assert trial.leak is None
    assert trial.changes.cards > 10


@pytest.mark.parametrize("seed", SEEDS)
def test_a_viewer_has_exactly_the_faces_they_may_and_cannot_follow_a_piece_they_lost(seed):
    audit_room, choices = random_play(seed)
    watches = {who: PictureCheck(audit_room, who) for who in audit_room.guests}

    def note(change):
        entitlement = Entitlement(audit_room.state)
        for watch in watches.values():
            watch.note(entitlement, change.mixed)

    audit_room.on_change = note
    note(Change(0, ()))
    for choice in choices:
        if not audit_room.attempt(*choice):
            for viewer, watch in watches.items():
                assert watch.check() is None
                assert {card for card in watch.cards if card[1]} <= cards_shown(audit_room.guests[viewer].picture)


@pytest.mark.parametrize("seed", SEEDS)
def test_following_every_patch_gives_the_picture_of_one_who_joins_after_a_restart(seed):
    audit_room, choices = random_play(seed)
    ledger, state = audit_room.ledger, audit_room.state
    definition, snapshot, start = state.definition.to_json(), ledger.snapshot(), len(audit_room.journal)
    for step, choice in enumerate(choices, 1):
        audit_room.attempt(*choice)
        if step % 20:
            continue
        reopened = Ledger.reopen(definition, snapshot, audit_room.journal[start:], {}.get)
        assert reopened.handles.take_unsaved() == []
        assert reopened.state.records == state.records
        assert reopened.state.scene.placed == state.scene.placed
        assert reopened.history == ledger.history
        for guest in audit_room.guests.values():
            picture = guest.picture
            whole = reopened.pictures.whole(picture.seat)
            assert {piece.id: piece for piece in whole.pieces} == picture.pieces
            assert {space.id: space for space in whole.spaces} == picture.spaces
            assert {count.space: count for count in whole.counts} == picture.counts
            assert {(look.seat, look.by): look for look in whole.looks} == picture.looks
            assert (whole.onlookers or ()) == picture.onlookers
            assert {question.id for question in whole.questions} == picture.questions.keys()
            assert [line.text for line in reopened.log.lines(picture.seat)] == list(picture.log)
        assert view_of(audit_room.rejoin(1).picture) == view_of(audit_room.guests[1].picture)
        if step % 60 == 0:
            snapshot, start = ledger.snapshot(), len(audit_room.journal)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_piece_is_in_one_place_and_undo_restores_the_state_before(seed):
    audit_room, choices = random_play(seed)
    state, ledger, random, undone = audit_room.state, audit_room.ledger, Random(seed), 0
    changes = []
    audit_room.on_change = changes.append
    for who, command in choices:
        before, cards_before, number = without_looks(state), state.piece_count, ledger.number
        if audit_room.attempt(who, command):
            continue
        check_places(state)
        if ledger.number != number + 1 or isinstance(command, Wait):
            continue
        # A sequence may have dealt from the bowl.
        if isinstance(command, KEEPS_THE_COUNT) and not any(event.automatic for event in changes[-1].events):
            assert state.piece_count == cards_before
        latest = ledger.history.latest(audit_room.guests[who].picture.seat, undoing=True)
        if latest and latest.number == ledger.number and not isinstance(command, Redo) and random.random() < 0.4:
            after = without_looks(state)
            assert audit_room.attempt(who, Undo()) is None
            assert without_looks(state) == before
            assert audit_room.attempt(who, Redo()) is None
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
        assert not piece.link or (piece.link.host in state.scene.placed and not state.pieces[piece.link.host].link)
        assert piece.kind != "pile" or state.count(piece.id) >= 2
        assert all(state.scene.placed[piece.id].rests_on(state.scene.placed[base]) for base in piece.on)
    assert all(space.bearer in state.pieces for space in state.spaces.values() if space.bearer)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_refused_action_changes_nothing_and_tells_no_one_else(seed):
    audit_room, choices = random_play(seed)
    state, refusals = audit_room.state, 0

    def all_but_what_it_told(actor):
        heard = {who: len(guest.frames) for who, guest in audit_room.guests.items() if who != actor}
        return dict(state.records), state.marks, audit_room.ledger.handles.grants(), len(audit_room.journal), heard

    for who, command in choices:
        before = all_but_what_it_told(who)
        if audit_room.attempt(who, command):
            refusals += 1
            assert all_but_what_it_told(who) == before
    assert refusals > 10


def test_random_play_gets_every_kind_of_command_applied():
    wanted = set(AnyCommand.__args__) - set(RoomCommand.__args__)
    for seed in range(40):
        audit_room, choices = random_play(seed)
        for who, command in choices:
            # The first game has all its moves made. After it, most would only take time.
            worth_trying = not seed or type(command) in wanted or isinstance(command, LEADS_TO_MORE)
            if worth_trying and not audit_room.attempt(who, command):
                wanted.discard(type(command))
        if not wanted:
            break
    assert not wanted


def test_a_card_is_lifted_off_another_that_lies_on_one_of_its_riders():
    """This game comes to that."""
    game, players = random_game(Random(seed := 2_000_147))
    search = LeakSearch()
    for _ in search.play(game, [(players, variant) for variant in (None, *game.definition.file.variants)], seed):
        if search.actions >= 200:
            break
    assert search.leak is None
