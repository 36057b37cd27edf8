from tests.tables import write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.chart import Chart
from tuckbox.sight.projection import Projection
from tuckbox.table.placement import selection


def chart(tmp_path, spaces="", players=3, **parts):
    entries = Chart(load_game(write_game(tmp_path, spaces, **parts)), players, None).entries()
    return {entry.title: [f"{row.who}: {row.sees}; {' '.join(row.can)}" for row in entry.rows] for entry in entries}


def test_a_deck_a_discard_pile_and_hands_that_start_empty(tmp_path):
    assert chart(tmp_path) == {
        "Deck": ["every seat: the top back; take add peek search", "spectators: the top back; "],
        "Discard": ["every seat: the top face; take add peek search", "spectators: the top face; "],
        "Hand (each seat's)": [
            "its owner: every face; take add",
            "other seats: how many; add",
            "spectators: how many; ",
        ],
    }


def test_cards_that_face_outwards_show_their_owner_only_backs_and_allow_no_peek(tmp_path):
    rows = chart(tmp_path, "rack: {scope: perSeat, view: othersOnly, arrangement: row}")["Rack (each seat's)"]
    assert rows == ["its owner: backs; take add", "other seats: every face; ", "spectators: how many; "]


def test_neighbours_are_named_as_such_and_a_list_of_seats_by_number(tmp_path):
    spaces = """
        yard: {scope: perSeat, at: [0, 300], access: neighbours, othersSee: nothing, peek: false}
        safe: {at: [0, 0], access: [1, 3], othersSee: count, arrangement: stack, faceOnEnter: down, search: false}
    """
    found = chart(tmp_path, spaces, players=4)
    assert found["Yard (each seat's)"][:2] == ["owner, neighbours: what is face up; take add", "other seats: nothing; "]
    assert found["Safe"][:2] == ["seats 1 and 3: the top back; take add peek", "other seats: how many; "]


def test_copies_that_are_not_alike_are_listed_apart(tmp_path):
    found = chart(tmp_path, "yard: {scope: perSeat, at: [0, 300], access: [1]}")
    assert found["Yard (seat 1)"][0] == "its owner: what is face up; take add peek"
    assert found["Yard (seats 2 and 3)"][0] == "seat 1: what is face up; take add"


def test_the_spaces_of_a_layout_and_on_many_pieces_are_one_entry_each(tmp_path):
    mat = "mat: {kind: tile, size: [100, 120], spaces: {front: {well: {at: [0, 0], arrangement: bag}}}}"
    setup = "\n".join(f"- place: {{component: mat, at: [{x}, 250]}}" for x in (0, 200))
    found = chart(tmp_path, "plot: {at: [0, 0], layout: {columns: 5}}", components=mat, setup=setup)
    assert list(found)[3:] == ["Plot 1 to 5", "Well"]
    assert found["Well"][0] == "every seat: how many; take add"


def test_it_reports_what_the_table_does_and_not_what_the_settings_say(tmp_path, monkeypatch):
    honest = Projection.count
    monkeypatch.setattr(Projection, "count", lambda *given: type(found := honest(*given))(found.space, None))
    monkeypatch.setattr(selection, "may_reach", lambda *_: True)
    assert chart(tmp_path)["Hand (each seat's)"][1] == "other seats: nothing; take add"
