"""Each test opens one side door again, and the audit must find it with no hint."""

from itertools import islice

import pytest

from tests.tables import write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.leak_search import LeakSearch
from tuckbox.room.history import History
from tuckbox.table.actions import new_pieces, sightings

TREES = "trees: {kind: card, cards: [" + ", ".join(f"{{name: Tree {n}}}" for n in range(30)) + "]}"
NOOK = "nook: {scope: perSeat, at: [0, 330], size: [300, 120], view: owner, othersSee: nothing}"
SHUFFLED = "- place: {component: trees, in: stock}\n- shuffle: {space: stock}"


def game(folder, stock="", setup=SHUFFLED, components=""):
    spaces = f"{NOOK}\nstock: {{at: [0, 0], size: [70, 95], arrangement: stack{stock}}}"
    return write_game(folder, spaces, setup, components=f"{TREES}\n{components}")


def played(source, games=40):
    trial = LeakSearch()
    list(islice(trial.play(load_game(source), [(2, None)], 1), games))
    return trial


@pytest.fixture
def free_copies(monkeypatch):
    """A copy is a new card, of which nothing is asked."""
    monkeypatch.setattr(sightings._Sightings, "_note_copies", lambda self: None)
    monkeypatch.setattr(sightings._Sightings, "_original", lambda self, key: self._earlier.pieces.get(key))


@pytest.fixture
def forgetful_undo(monkeypatch):
    """Only the very action that showed a face counts as revealing."""
    monkeypatch.setattr(History, "_note", lambda self, sighting: None)
    monkeypatch.setattr(sightings._Sight, "unnoticed", lambda self, piece: frozenset())


def test_it_tries_many_chains_and_finds_nothing_while_the_doors_are_shut(tmp_path):
    trial = played(game(tmp_path, ", peek: false"), games=12)
    assert trial.leak is None
    assert trial.chains > 10 and trial.learned > 10


def test_a_copy_of_a_card_that_may_not_be_peeked_at(tmp_path, free_copies):
    leak = played(game(tmp_path, ", peek: false")).leak
    assert leak.kind == "knowledge" and "on a copy, though they may not look at the original" in leak.sent


def test_a_copy_that_the_table_hears_nothing_of(tmp_path, free_copies):
    assert "with no line in the log" in played(game(tmp_path)).leak.sent


def test_a_copy_of_a_pile_that_keeps_its_order(tmp_path, monkeypatch):
    monkeypatch.setattr(new_pieces, "_shuffle_what_is_unseen", lambda draft, pile: None)
    leak = played(game(tmp_path, setup="- place: {component: trees, at: [200, 0]}")).leak
    assert leak.kind == "order" and "on a copy that kept its order" in leak.sent


def test_a_copy_of_ones_own_hand_in_lanterns(free_copies):
    assert "though they may not look at the original" in played("lanterns").leak.sent


def test_a_card_seen_in_a_hidden_space_and_put_back_by_undo(tmp_path, forgetful_undo):
    assert "an undo back past a card that they had seen" in played(game(tmp_path)).leak.sent


def test_a_card_carried_into_a_hand_in_a_bag_and_put_back_by_undo(tmp_path, forgetful_undo):
    setup = "- place: {component: trees, in: deck}\n- place: {component: pouch, at: [200, 0]}"
    source = write_game(tmp_path, setup=setup, components=f"{TREES}\npouch: {{kind: bag}}")
    assert "an undo back past a card that they had seen" in played(source).leak.sent


def test_a_look_through_another_seats_deck(tmp_path, monkeypatch):
    monkeypatch.setattr(sightings, "who_forbids_looking", lambda *anything: None)
    leak = played(game(tmp_path, ", owner: 2")).leak
    assert leak.kind == "knowledge" and "they may not" in leak.sent
