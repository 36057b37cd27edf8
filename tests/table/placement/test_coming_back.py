"""What is trashed, boxed or left behind comes back whole, and to its place."""

from random import Random

import pytest

import tuckbox
from tests.table.placement.test_attachments import attached, equip, game
from tests.tables import IN_THE_DECK, at, card, every, faces, laid, loose, pile, piled, start, the, top, write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.audit_room import AuditRoom
from tuckbox.protocol.requests import Grip, Hold
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model import commands
from tuckbox.table.model.poses import pose_of

MARKET = "market: {at: [0, -200], size: [220, 95], arrangement: row, capacity: 3, faceOnEnter: up}"
DEALT = f"{IN_THE_DECK}\n- deal: {{from: deck, to: market, count: 3}}"


def sampler():
    table = tuckbox.load("sampler").start(players=2, seed=1)
    return table, table.seat(1)


def in_the_sandbox(seat, mat):
    return [[piece.component for piece in seat.view().space(name, on=mat).pieces] for name in ("job", "parts")]


def layout(table):
    return sorted((p.component, p.card or "", p.space or "", p.x, p.y, p.face_up) for p in table.inspect().pieces)


@pytest.mark.parametrize("place", ["trash", "box"])
def test_a_loaded_mat_comes_back_under_its_load_and_holds_it_again(place):
    table, seat = sampler()
    before = layout(table)
    for _ in range(2):
        getattr(seat, place)(the(seat, "mat"))
        table.seat(2).restore(getattr(table.seat(2).view(), place)[0])
        assert in_the_sandbox(seat, the(seat, "mat")) == [["orchard"], ["coin"]]
        assert layout(table) == before


def test_what_was_moved_off_meanwhile_stays_and_what_was_put_there_is_not_covered():
    _, seat = sampler()
    job, mat = seat.view().space("job").pieces[0], the(seat, "mat")
    seat.trash(mat)
    seat.move(job, (-500, 0))
    seat.move(the(seat, "d6"), (mat.x, mat.y - 50))
    seat.restore(seat.view().trash[0])
    assert in_the_sandbox(seat, the(seat, "mat")) == [[], ["coin"]]
    order = [piece.component for piece in seat.view().pieces]
    assert order.index("mat") < order.index("d6")


def test_a_card_goes_back_into_the_hand_that_it_was_in_whoever_restores_it():
    table = start()
    north, south = table.seat(1), table.seat(2)
    north.draw("deck", 3)
    north.trash(card(north, "E"))
    south.restore(south.view().trash[0])
    assert faces(north, "hand") == ["F", "E", "D"]


def test_a_card_goes_back_to_its_place_in_a_row():
    seat = start(MARKET, DEALT).seat(1)
    seat.trash(card(seat, "E"))
    seat.restore(seat.view().trash[0])
    assert faces(seat, "market") == ["F", "E", "D"]


@pytest.mark.parametrize("where", ["market", "felt"])
def test_a_card_whose_place_was_taken_lies_in_plain_view_beside_it(where):
    seat = start(MARKET, DEALT if where == "market" else f"{loose(E=(0, 0))}\n{laid(('A', 'deck'))}").seat(1)
    gone = card(seat, "E")
    seat.trash(gone)
    seat.move(top(seat, "deck"), at(gone))
    seat.restore(seat.view().trash[0])
    back = card(seat, "E")
    others = [piece for piece in seat.view().pieces if piece.id != back.id]
    assert back.space is None and abs(back.x - gone.x) + abs(back.y - gone.y) < 200
    assert all(abs(other.x - back.x) >= 60 or abs(other.y - back.y) >= 80 for other in others)


def test_the_top_of_a_pile_goes_back_on_it():
    table = start(setup="- place: {component: letters, at: [0, 0], faceUp: true}")
    seat, before = table.seat(1), piled(table)
    seat.trash(pile(seat).top)
    seat.move(pile(seat), (200, 100))
    seat.restore(seat.view().trash[0])
    assert piled(table) == before


@pytest.mark.parametrize("key", ["K", "S"])
def test_a_host_and_its_gear_are_joined_again(key):
    _, player = game()
    equip(player)
    player.trash(card(player, "K") if key == "K" else attached(player)[0])
    player.restore(player.view().trash[0])
    assert [(each.attached_to, at(each)) for each in attached(player)] == [(card(player, "K").id, (0, 12))]


def test_gear_does_not_point_out_a_host_that_was_turned_down_since():
    _, player = game()
    equip(player)
    player.trash(attached(player)[0])
    player.flip(card(player, "K"))
    player.restore(player.view().trash[0])
    assert attached(player) == []


@pytest.mark.parametrize("name", ["deck", "hand"])
def test_a_restored_space_holds_its_cards_again(name):
    table = start()
    table.seat(1).draw("deck", 2)
    host, before = table.host(), layout(table)
    host.trash_space(host.view().space(name, seat=1 if name == "hand" else None))
    host.restore_space(name)
    assert layout(table) == before
    assert (faces(table, "deck"), faces(table.seat(1), "hand")) == (list("ABCD"), ["F", "E"])


@pytest.mark.parametrize("seed", range(12))
def test_any_piece_that_is_put_away_and_restored_at_once_leaves_the_table_as_it_was(seed):
    table, seat = sampler()
    random, before = Random(seed), layout(table)
    for _ in range(6):
        # Taking a card off the ladder turns up the next, which is a move of its own.
        piece = random.choice([each for each in seat.view().pieces if each.space != "ladder"])
        seat.box(piece)
        seat.restore(seat.view().box[0])
        assert layout(table) == before, piece


def test_a_copy_of_a_mat_with_its_load_has_the_copies_in_its_own_spaces():
    _, seat = sampler()
    mat = the(seat, "mat")
    load = [piece for name in ("job", "parts") for piece in seat.view().space(name).pieces]
    seat.paste([*load, mat], (0, 480))
    assert [in_the_sandbox(seat, each) for each in every(seat, "mat")] == [[["orchard"], ["coin"]]] * 2


def test_emptying_the_trash_leaves_earlier_actions_to_be_undone():
    table = start(setup=loose(A=(0, 0), B=(100, 0)))
    seat = table.seat(1)
    seat.move(card(seat, "A"), (0, 100))
    seat.move(card(seat, "B"), (100, 100))
    seat.trash(card(seat, "B"))
    table.host().empty_trash()
    seat.undo()
    assert at(card(seat, "A")) == (0, 0)


def test_a_configuration_for_more_players_leaves_the_missing_seats_pieces_in_the_box(tmp_path):
    yard = "yard: {scope: perSeat, at: [0, 300], size: [200, 100]}"
    setup = f"{IN_THE_DECK}\n- deal: {{from: deck, to: hand}}\n- place: {{component: gems, card: X, in: yard}}"
    folder = write_game(tmp_path / "game", yard, setup, "players: {min: 2, max: 4}")
    (folder / "configurations").mkdir()
    saved = tuckbox.load(folder).start(players=4, seed=1).as_configuration("Four")
    (folder / "configurations" / "four.yaml").write_text(saved)
    view = tuckbox.load(folder).start(players=2, configuration="four.yaml").inspect()
    assert sorted(piece.component for piece in view.box) == ["gems", "gems", "letters", "letters"]
    assert all(piece.space for piece in view.pieces)


def test_a_piece_in_someone_elses_grip_stays_behind_when_its_mat_is_moved():
    audit_room = AuditRoom(set_up(load_game("sampler"), 2, None, Random(1)), Random(1))
    state = audit_room.state
    [mat] = [piece for piece in state.pieces.values() if piece.component == "mat"]
    job, coin = state.contents_of(mat.id)
    lay = pose_of(state, job)
    audit_room.do(2, Hold((Grip(audit_room.ledger.pictures.view_of(job.id, 2).id),)))
    audit_room.do(1, commands.Move((commands.Drop(audit_room.ledger.pictures.view_of(mat.id, 1).id, 0, 480),)))
    assert [piece.id for piece in state.contents_of(mat.id)] == [coin.id]
    assert (pose_of(state, state.pieces[job.id]), state.pieces[mat.id].y) == (lay, 480)
