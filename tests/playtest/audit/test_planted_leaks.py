"""The audit is only worth something if it notices. Each test breaks the projection in one way."""

import json
import shlex
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from tests.tables import IN_THE_DECK, write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.leak_search import LeakSearch
from tuckbox.room import presence
from tuckbox.sight import card_values, projection
from tuckbox.sight.handles import Handles
from tuckbox.sight.naming import Names
from tuckbox.sight.pictures import Pictures
from tuckbox.sight.projection import Projection
from tuckbox.table.automation import steps_for_seats
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.draft import Draft

TREES = "trees: {kind: card, cards: [" + ", ".join(f"{{name: Tree {n}}}" for n in range(20)) + "]}"
DEALT = "- place: {component: trees, in: deck}\n- shuffle: {space: deck}\n- deal: {from: deck, to: hand, count: 4}"


@pytest.fixture
def folder(tmp_path):
    return write_game(tmp_path / "game", setup=DEALT, components=TREES)


def leak_in(folder, games=12, seed=1):
    trial = LeakSearch()
    list(islice(trial.play(load_game(folder), [(2, None)], seed), games))
    return trial.leak


def alter(monkeypatch, method, change):
    """`change` gets the honest view, the state, and the record that it is a view of."""
    honest = getattr(Projection, method)
    monkeypatch.setattr(
        Projection, method, lambda self, record, *more: change(honest(self, record, *more), self._state, record)
    )


def test_nothing_is_found_until_something_is_planted(folder):
    assert leak_in(folder, games=4) is None


def test_a_face_sent_with_a_back(folder, monkeypatch):
    alter(monkeypatch, "piece", lambda view, state, piece: replace(view, card=piece.card))
    leak = leak_in(folder)
    assert (leak.kind, leak.when) == ("face", "on sitting down")
    assert leak.sent.startswith("the hidden face of Tree ")


def test_one_bit_of_a_face_in_a_field_that_names_no_card(folder, monkeypatch):
    alter(monkeypatch, "piece", lambda view, state, piece: replace(view, turn=len(piece.card) % 2))
    assert leak_in(folder).kind == "face"


@pytest.fixture
def two_faced(tmp_path):
    """Trees and shrubs have one back, and some shrubs another of their own."""
    for colour in ("red", "blue"):
        Image.new("RGB", (5, 7), colour).save(tmp_path / f"{colour}.png")
    rows = ", ".join(f"{{name: Shrub {n}, backArt: '{'blue.png' * (n % 2)}'}}" for n in range(20))
    sets = f"{TREES}\nshrubs: {{kind: card, cards: [{rows}]}}".replace("card,", "card, back: red.png,")
    return write_game(tmp_path, setup=f"- place: {{component: shrubs, in: deck}}\n{DEALT}", components=sets)


def test_nothing_is_found_among_backs_that_look_alike(two_faced):
    assert leak_in(two_faced, games=4) is None


def test_which_of_two_sets_with_one_back_a_card_is_of(two_faced, monkeypatch):
    alter(monkeypatch, "piece", lambda view, state, piece: replace(view, turn=len(piece.component)))
    assert leak_in(two_faced).kind == "face"


def test_a_back_of_its_own_on_top_of_a_deck(two_faced, monkeypatch):
    monkeypatch.setattr(projection, "hides_own_back", lambda state, piece: False)
    assert leak_in(two_faced).kind == "face"


def test_a_face_that_shows_only_while_it_is_dragged_out_of_a_hand(folder, monkeypatch):
    honest = presence.ghosts_seen

    def ghosts(state, pictures, grips, *more):
        tell = sum(sum(state.pieces[piece].card.encode()) for piece in grips)
        return tuple(replace(ghost, dx=tell) for ghost in honest(state, pictures, grips, *more))

    monkeypatch.setattr(presence, "ghosts_seen", ghosts)
    assert "Hold" in leak_in(folder).when


def test_the_order_of_another_seats_hand(folder, monkeypatch):
    def count(view, state, space):
        ranks = [piece.z for piece in state.members(space.id)]
        return replace(view, backs=((0, int(max(ranks))),)) if view.backs else view

    alter(monkeypatch, "count", count)
    assert leak_in(folder).kind == "order"


def test_the_order_that_a_shuffle_left(folder, monkeypatch):
    """The ranks before the shuffle go out with each card, which swapping faces alone would never show."""
    alter(monkeypatch, "piece", lambda view, state, piece: replace(view, turn=piece.id % 100))
    assert leak_in(folder).kind == "order"


def test_where_a_shuffle_put_a_card_that_everyone_had_seen(tmp_path, monkeypatch):
    row = "row: {at: [0, 0], size: [600, 100], arrangement: row, faceOnEnter: up}"
    bell = "bell: {kind: button, triggers: [{event: buttonPressed, run: gather}]}"
    setup = "- place: {component: trees, in: row}\n- place: {component: bell, at: [0, 200]}"
    gather = "sequences: {gather: [{collect: {from: row, to: deck, shuffle: true}}]}"
    alter(monkeypatch, "piece", lambda view, state, piece: view if view.card else replace(view, turn=piece.id % 100))
    assert leak_in(write_game(tmp_path, row, setup, gather, components=f"{TREES}\n{bell}")).kind == "order"


def test_a_search_that_lists_a_deck_as_it_lies(folder, monkeypatch):
    def look(view, state, record):
        as_it_lies = [state.pieces[card].card for card in record.cards]
        return replace(view, cards=tuple(sorted(view.cards, key=lambda card: as_it_lies.index(card[1]))))

    alter(monkeypatch, "look", look)
    leak = leak_in(folder, games=30)
    assert leak.kind == "order" and "search" in leak.sent


def test_an_id_that_outlasts_a_shuffle(folder, monkeypatch):
    monkeypatch.setattr(Draft, "mix", lambda self, cards: None)
    assert leak_in(folder).kind == "id"


def test_an_id_that_outlasts_a_stay_in_a_hand(folder, monkeypatch):
    monkeypatch.setattr(Handles, "conceal", lambda *_: None)
    assert leak_in(folder).kind == "id"


def test_a_log_line_that_names_a_hidden_card(folder, monkeypatch):
    monkeypatch.setattr(Names, "_face_known", lambda *_: True)
    leak = leak_in(folder)
    assert leak.kind == "log" and leak.sent.count("Tree ") >= 2


def test_what_is_written_on_a_private_sheet(tmp_path, monkeypatch):
    pads = "- place: {component: pad, in: hand}"
    folder = write_game(tmp_path, setup=f"{IN_THE_DECK}\n{pads}", components="pad: {kind: sheet, fields: [plans]}")

    def count(view, state, space):
        written = sum(len("".join(piece.details.writing)) for piece in state.members(space.id) if piece.details)
        return replace(view, backs=((0, written),)) if view.backs else view

    alter(monkeypatch, "count", count)
    assert "Write" in leak_in(folder, games=60).when


@pytest.fixture
def wounded(tmp_path):
    """A game whose cards lie face down, and can take a counter that only their faces show."""
    (tmp_path / "data").mkdir()
    schema = {"format": 1, "counters": [{"key": "wound", "changedBy": "anySeat"}]}
    (tmp_path / "data/cardSchema.json").write_text(json.dumps(schema))
    row = "row: {at: [0, 0], size: [600, 100], arrangement: row}"
    setup = f"{DEALT}\n- deal: {{from: deck, to: row, count: 6, faceUp: false}}"
    return write_game(tmp_path, row, setup, components=TREES)


def test_a_counter_on_a_face_down_card(wounded, monkeypatch):
    monkeypatch.setattr(card_values, "knows_exactly", lambda *_: True)
    leak = leak_in(wounded)
    assert (leak.kind, leak.sent) == ("value", "the `wound` of a card whose face is hidden")


def test_a_hidden_count_in_a_field_that_names_no_counter(wounded, monkeypatch):
    alter(monkeypatch, "piece", lambda view, state, piece: replace(view, turn=dict(piece.marks).get("wound", 0)))
    assert "Adjust" in leak_in(wounded).when


def test_the_cards_of_a_deck_that_a_seat_brings(tmp_path, monkeypatch):
    folder = write_game(tmp_path, components=TREES.replace("kind: card,", "kind: card, browsable: true,"), setup=DEALT)

    def piece(view, state, record):
        return replace(view, turn=int(record.card.split()[-1])) if record.id > dealt and record.card else view

    dealt = max(set_up(load_game(folder), 2, None, Random(0)).pieces)
    monkeypatch.setattr(
        "tuckbox.playtest.audit.random_player.RandomPlayer._making", lambda self: [(20, self._bring_deck)]
    )
    alter(monkeypatch, "piece", piece)
    # A shuffle of the brought cards gives them away too, and may come first.
    assert any("BringDeck" in leak_in(folder, seed=seed).when for seed in range(1, 6))


def test_the_command_fails_on_a_leak_and_says_how_to_see_it_again(run, folder, monkeypatch):
    monkeypatch.setattr(Handles, "conceal", lambda *_: None)
    code, printed, _ = run(folder, "--json")
    leak = json.loads(printed)["leak"]
    assert code == 1
    code, printed, _ = run(*shlex.split(leak["repeat"])[2:])
    said = " ".join(printed.split())
    assert code == 1 and "in 1 short game " in said
    assert f"LEAK: {leak['when']}, {leak['viewer']} was sent {leak['sent']}." in said
    assert "No leak" not in said


def test_a_step_that_shows_cards_to_more_seats_than_it_names(tmp_path, monkeypatch):
    folder = write_game(tmp_path, setup=f"{DEALT}\n- show: {{space: hand, owner: 1, to: holders}}", components=TREES)
    assert leak_in(folder, games=2) is None
    monkeypatch.setattr(steps_for_seats, "_holders", lambda state, pieces: [1, 2])
    assert "no step of the game shows to them" in leak_in(folder).sent


def test_an_answer_to_a_vote_that_is_still_open(tmp_path, monkeypatch):
    folder = write_game(tmp_path, setup=f"{DEALT}\n- vote: {{ask: Well}}", components=TREES)
    honest = Pictures._question_views

    def telling(self, vote):
        public, own = honest(self, vote)
        return public and replace(public, text=str(getattr(vote, "ballots", ""))), own

    monkeypatch.setattr(Pictures, "_question_views", telling)
    assert leak_in(folder, games=30)
