"""Pieces that belong to a seat: `color: seat`, `perSeat`, `whose` and `sendHome`."""

import json
import re
from pathlib import Path

import pytest

import tuckbox
from tests.servers import tuckbox_command
from tests.tables import USUAL_SPACES, at, every, faces, start, the, top, write_game
from tuckbox.game.schema.seat_colors import SEAT_COLORS

COMPONENTS = """
worker: {kind: token, color: seat}
marker: {kind: token, shape: block}
pouch: {kind: bag}
pot: {kind: bowl, of: worker}
score: {kind: counter}
bell: {kind: button, triggers: [{event: buttonPressed, run: chore}]}
"""
SPACES = """
camp: {scope: perSeat, at: [0, 340], size: [200, 60], arrangement: row}
field: {at: [0, 0], size: [300, 100]}
road: {at: [0, -120], arrangement: board, grid: {columns: 6, rows: 1, cell: 30}}
"""
WORKERS = "- place: {component: worker, in: camp, count: 2}"


USUAL = USUAL_SPACES.replace("-400", "-540")


def game(setup=WORKERS, chore="sendHome: {component: worker}", players=3):
    setup += "\n- place: {component: bell, at: [500, 0]}\n- place: {component: score, at: [500, 100]}"
    return start(SPACES, setup, f"sequences: {{chore: [{{{chore}}}]}}", USUAL, components=COMPONENTS, players=players)


def whose(viewer, space, seat=None):
    view = viewer.inspect() if isinstance(viewer, tuckbox.Table) else viewer.view()
    return [piece.whose for piece in view.space(space, seat=seat).pieces]


def ring(player):
    player.press(the(player, "bell"))


def test_a_piece_stays_its_seats_through_moves_bags_copies_and_undo():
    table = game(WORKERS + "\n- place: {component: pouch, at: [-300, 100]}")
    first = table.seat(1)
    assert [whose(table, "camp", seat) for seat in (1, 2, 3)] == [[1, 1], [2, 2], [3, 3]]
    first.move(first.view().space("camp", seat=2).pieces[0], (0, 0))
    first.copy(top(first, "field"))
    assert whose(table.seat(3), "field") == [2, 2]
    first.move(top(first, "field"), (-300, 100))
    assert whose(first, "field") == [2]
    first.undo()
    assert whose(first, "field") == [2, 2]


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("where", ["in: field", "in: road", 'in: road, spot: "0,0"', "at: [-200, 200]"])
def test_per_seat_makes_one_for_each_seat(players, where):
    table = game(f"- place: {{component: marker, perSeat: true, {where}}}", players=players)
    assert sorted(piece.whose for piece in every(table, "marker")) == list(range(1, players + 1))


def test_a_piece_for_a_seat_that_is_not_there_is_not_made():
    table = game("- place: {component: worker, in: field, seat: 2}\n- place: {component: worker, in: field, seat: 4}")
    assert whose(table, "field") == [2]


@pytest.mark.parametrize(
    ("pick", "seats"),
    [("acting", [2]), ("left", [3]), ("right", [1]), ("others", [1, 3]), (3, [3]), ("all", [1, 2, 3])],
)
def test_steps_and_amounts_pick_by_whose(pick, seats):
    setup = "- place: {component: worker, in: field, perSeat: true}"
    table = game(setup, f"move: {{component: worker, whose: {pick}, to: discard}}")
    ring(table.seat(2))
    assert sorted(whose(table, "discard")) == seats
    table = game(setup, f"adjust: {{component: score, by: {{space: field, whose: {pick}}}}}")
    ring(table.seat(2))
    assert the(table, "score").counters["value"] == len(seats)


def test_whose_a_card_is_stays_as_secret_as_its_face():
    table = game("- place: {component: gems, in: deck, perSeat: true}", "move: {whose: acting, to: discard}")
    ring(table.seat(1))
    assert (whose(table.seat(1), "deck"), faces(table, "discard")) == ([None], [])


def test_pieces_go_home_from_anywhere_and_again_after_undo():
    setup = (
        WORKERS
        + """
- place: {component: marker, in: road, spot: "2,0"}
- place: {component: marker, at: [-200, 100]}
- place: {component: pouch, at: [-300, 100]}"""
    )
    table = game(setup, "sendHome: {kinds: token}")
    first, before = table.seat(1), sorted(map(at, every(table, "marker")))
    first.move(first.view().space("camp", seat=2).pieces[0], (0, 0))
    first.move(first.view().space("camp", seat=3).pieces[0], (-300, 100))
    for step, marker in enumerate(every(first, "marker")):
        first.move(marker, (60 + 40 * step, 0))
    for _ in range(2):
        ring(first)
        assert [whose(table, "camp", seat) for seat in (1, 2, 3)] == [[1, 1], [2, 2], [3, 3]]
        assert sorted(map(at, every(table, "marker"))) == before
        assert any("sent pieces home" in line for line in map(str, first.view().log))
        first.undo()
        assert len(whose(table, "field")) == 3


def test_a_card_goes_home_into_what_is_left_of_its_pile():
    table = game("- place: {component: letters, at: [-200, 150]}", "sendHome: {component: letters}")
    first = table.seat(1)
    first.draw(next(each for each in first.view().pieces if each.kind == "pile"), 2)
    ring(first)
    assert [(at(each), each.count, each.face_up) for each in first.view().pieces if each.kind == "pile"] == [
        ((-200, 150), 6, False)
    ]


def test_a_seats_bowl_supplies_its_own_pieces():
    table = game("- place: {component: pot, at: [-300, 0], seat: 2}", "deal: {from: pot, to: field}")
    ring(table.seat(1))
    assert whose(table, "field") == [2]


def test_players_choose_colours_and_no_two_seats_share_one():
    table = game()
    first, second = table.seat(1), table.seat(2)

    def colours():
        second.view()
        return [list(SEAT_COLORS)[number - 1] for number in second._session.picture.tabletop.colors[:3]]

    first.choose_color("yellow")
    assert colours() == ["yellow", "blue", "violet"]
    first.choose_color("violet")
    assert colours() == ["violet", "blue", "yellow"]
    assert "chose the colour violet" in str(second.view().log[-1])
    first.undo()
    assert (colours(), whose(table, "camp", 1)) == (["yellow", "blue", "violet"], [1, 1])
    with pytest.raises((tuckbox.Refused, ValueError)):
        first.choose_color("plaid")


@pytest.mark.parametrize(
    ("chore", "message"),
    [("sendHome: {component: marker, whose: 1}", "`marker` belongs to no seat"), ("sendHome: {whose: 9}", "no seat 9")],
)
def test_a_pick_that_can_find_nothing_is_named_with_its_line(chore, message):
    with pytest.raises(tuckbox.GameError, match=f"game.yaml:3.*{message}"):
        game(chore=chore)


def test_the_browser_has_the_same_colours_as_print():
    web = Path(__file__).parents[3] / "web/src"
    assert re.findall(r"--seat-[1-9]\d?: (#\w+)", (web / "styles/tokens.css").read_text()) == [*SEAT_COLORS.values()]
    names = (web / "panels/drawer/ColorChoice.tsx").read_text().split("const NAMES")[1].split("]")[0]
    assert re.findall(r"\w+", names) == [*SEAT_COLORS]


def test_the_audit_warns_of_hidden_cards_that_go_home_and_finds_no_other_leak(tmp_path):
    parts = COMPONENTS + "bids: {kind: card, color: seat, cards: [{name: High}, {name: Low}]}"
    setup = "- place: {component: bids, in: hand}\n- place: {component: bell, at: [500, 0]}"
    write_game(
        tmp_path,
        SPACES,
        setup,
        "table: {seating: sides}\nsequences: {chore: [sendHome: {component: bids}]}",
        USUAL,
        parts,
    )
    found = json.loads(tuckbox_command("audit", tmp_path, "--actions", 300, "--json").stdout)
    assert found["leak"] is None
    assert "sends cards home from `deck`, `discard` and `hand`" in str(found["warnings"])


def test_the_audit_warns_of_cards_that_go_home_from_a_shuffled_deck(tmp_path):
    setup = "- place: {component: letters, in: deck}\n- deal: {from: deck, to: hand, count: 2}"
    chore = "collect: {component: letters, to: deck, shuffle: true}, sendHome: {space: deck}"
    setup += "\n- place: {component: bell, at: [500, 0]}"
    write_game(
        tmp_path, SPACES, setup, f"table: {{seating: sides}}\nsequences: {{chore: [{chore}]}}", USUAL, COMPONENTS
    )
    found = json.loads(tuckbox_command("audit", tmp_path, "--actions", 300, "--json").stdout)
    assert found["leak"] is None
    assert "sends cards home from `deck`" in str(found["warnings"])
