"""The host's editor at a running table: reading its settings, changing them, and doing several things as one."""

import json
from functools import reduce
from operator import getitem
from random import Random

import pytest

import tuckbox
from tests.properties.random_games import random_game
from tests.tables import act, at, card, faces, laid, loose, messages, pile, refused, space_id, start, the
from tuckbox.game.loading.load import example_names, load_game
from tuckbox.playtest.audit.audit_room import HOST, AuditRoom
from tuckbox.protocol.messages import Inspection, Patch, Refusal, Tabletop
from tuckbox.protocol.requests import Inspect
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model import commands

DECK = {"at": [-400, -200], "role": "draw", "arrangement": "stack"}
HAND = {"scope": "perSeat", "role": "hand", "view": "owner", "arrangement": "fan"}
MAT = """
mat:
  kind: tile
  size: [200, 120]
  back: ""
  spaces: {front: {tool: {at: [-50, 0], arrangement: slot}}, back: {secret: {at: [50, 0]}}}
"""


def inspected(seat):
    session = seat._session
    seat.view()
    session._room.receive(session._connection, '{"type": "inspect"}')
    seat.view()
    [answer] = messages(seat.frames[-1:], Inspection | Refusal)
    return answer


def place_refused(action, *arguments):
    with pytest.raises(tuckbox.Refused) as caught:
        action(*arguments)
    return caught.value.place, str(caught.value)


def notable(seat):
    seat.view()
    return [line.text for patch in messages(seat.frames, Patch) for line in patch.log if line.notable]


@pytest.mark.parametrize("source", [*example_names(), *range(6)])
def test_setting_what_was_inspected_changes_nothing(source):
    game, players = (load_game(source), None) if isinstance(source, str) else random_game(Random(source))
    audit_room = AuditRoom(set_up(game, players, None, Random(1)), Random(1))
    audit_room.do(HOST, Inspect())
    [answer], before = messages(audit_room.guests[HOST].frames, Inspection), dict(audit_room.state.records)
    assert {space for space, _ in answer.places} == audit_room.guests[HOST].picture.spaces.keys()
    for space, place in answer.places:
        settings = json.dumps(reduce(getitem, place, json.loads(answer.game)))
        refusal = audit_room.attempt(HOST, commands.SetSpace(space, place[-1], settings))
        assert refusal is None or refusal.code == "no_access"
    assert audit_room.state.records == before


def test_inspection_is_shaped_like_the_file_and_is_the_hosts_alone():
    spaces = """
    vault: {at: [300, 0], size: [200, 200], rotation: 90, spaces: {safe: {at: [40, 0], size: [50, 50], capacity: 2}}}
    isle:
      at: [0, -250]
      grid: {type: hex, radius: 1, cell: 40, cells: {"0,0": {label: Hub}}}
      dropPolicy: {card: [{anchor: bottom, offset: [0, -6]}]}
    """
    table = start(spaces, laid(("mat", (0, 100), "faceUp: true")), components=MAT)
    host = table.host(record=True)
    host.trash_space("discard")
    answer = inspected(host)
    game, mat = json.loads(answer.game), the(host, "mat")
    assert game["spaces"] == {
        "deck": DECK,
        "hand": HAND,
        "vault": {
            "at": [300, 0], "size": [200, 200], "rotation": 90,
            "spaces": {"safe": {"at": [40, 0], "size": [50, 50], "capacity": 2}},
        },
        "isle": {
            "at": [0, -250], "arrangement": "board",
            "grid": {"type": "hex", "radius": 1, "cell": 40, "cells": {"0,0": {"label": "Hub"}}},
            "dropPolicy": {"card": [{"anchor": "bottom", "offset": [0, -6]}]},
        },
    }  # fmt: skip
    assert game["onFaces"] == {str(mat.id): {"tool": {"at": [-50, 0], "arrangement": "slot"}}}
    assert dict(answer.places)[space_id(host, "hand", 2)] == ("spaces", "hand")
    assert answer.trash == ("discard",)
    assert not any(word in answer.game for word in ("secret", "Alder", "setup"))
    assert isinstance(inspected(table.seat(1, record=True)), Refusal)


def test_a_new_arrangement_lays_the_pieces_out_again_and_lets_go_of_what_does_not_fit():
    table = start()
    host, before = table.host(), table.inspect()
    host.set_space("deck", "market", DECK | {"arrangement": "row", "size": [300, 95], "capacity": 4})
    assert faces(table, "market") == [*"ABCD"]
    assert faces(host, "market") == [None] * 4
    assert len({piece.x for piece in host.view().space("market").pieces}) == 4
    assert (pile(host).count, pile(host).space) == (2, None)
    host.undo()
    assert table.inspect().pieces == before.pieces


def test_pieces_keep_their_spots_when_a_board_grows():
    grid = {"columns": 2, "rows": 2, "cell": 100}
    table = start(f"board: {{at: [0, 0], grid: {grid}}}", laid(("A", "board", 'spot: "1,1"')))
    table.host().set_space("board", "board", {"at": [0, 0], "grid": grid | {"columns": 4}})
    assert (card(table, "A").spot, at(card(table, "A"))) == ("1,1", (-50, 50))


def test_opening_every_hand_shows_its_cards_and_is_announced():
    table = start(setup=laid(("A", "hand")))
    watcher = table.spectator(record=True)
    table.host().set_space(table.host().view().space("hand", seat=2), "hand", HAND | {"color": "red"})
    assert not notable(watcher)
    table.host().set_space(table.host().view().space("hand", seat=2), "hand", HAND | {"view": "public"})
    assert [faces(watcher, "hand", seat) for seat in (1, 2)] == [["A"], ["A"]]
    assert "Host changed who can see or reach what is in Hand." in notable(watcher)


def test_a_bag_that_becomes_a_row_gives_nothing_away():
    orders = set()
    for seed in range(3):
        table = start("sack: {at: [0, 0], arrangement: bag}", "- place: {component: letters, in: sack}", seed=seed)
        table.host().set_space("sack", "sack", {"at": [0, 0], "size": [400, 95], "arrangement": "row"})
        assert faces(table.host(), "sack") == [None] * 6
        orders.add(tuple(faces(table, "sack")))
    assert len(orders) == 3


def test_a_space_becomes_per_seat_with_those_inside_it_and_a_new_seat_gets_it_as_it_is_now():
    table = start("camp: {at: [0, 300], size: [150, 100], spaces: {tent: {at: [30, 0], size: [40, 40]}}}")
    host, camp = table.host(), {"at": [0, 300], "size": [150, 100], "scope": "perSeat"}
    host.set_space("camp", "camp", camp)
    assert at(host.view().space("tent", seat=2)) == (-30, -300)
    host.set_seats(4)
    assert at(host.view().space("tent", seat=4)) == (300, -30)
    host.set_space(host.view().space("camp", seat=3), "camp", camp | {"scope": "shared"})
    assert [(each.name, each.seat) for each in host.view().spaces if each.name in ("camp", "tent")] == [
        ("camp", None), ("tent", None),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("change", "place", "words"),
    [
        ({"capacity": -1}, ("capacity",), "at least 0"),
        ({"colour": "red"}, ("colour",), "Unknown key"),
        ({"at": [-400, 150]}, ("at",), "would overlap Discard"),
        ({"size": [70, 750]}, ("size",), "would overlap Discard"),
        ({"view": "owner"}, ("view",), "needs an owner"),
        ({"shape": "polygon"}, ("points",), "encloses nothing"),
        ({"triggers": [{"event": "shuffled", "run": "x"}]}, ("triggers", 0, "run"), "no sequence"),
    ],
)
def test_a_refusal_says_which_setting(change, place, words):
    where, reason = place_refused(start().host().set_space, "deck", "deck", DECK | change)
    assert where == place
    assert words in reason


def test_a_name_must_be_free_and_not_one_that_a_sequence_needs():
    table = start(more="sequences: {mix: [{shuffle: {space: deck}}]}")
    assert "already" in refused("not_allowed", table.host().set_space, "discard", "hand", {"at": [-400, 200]})
    assert "`mix`" in refused("not_allowed", table.host().set_space, "deck", "pile", DECK)
    refused("not_allowed", table.seat(1).set_space, "deck", "deck", DECK)


def test_the_table_changes_for_everyone_and_comes_back_with_undo_or_a_new_game():
    table = start(setup=loose(A=(550, 0)))
    host, north = table.host(), table.seat(1, record=True)
    assert place_refused(host.set_table, {"size": [600, 600]})[0] == ("size",)
    host.set_table({"size": [1000, 800], "felt": "navy", "grid": 10, "playerAreas": True})
    assert at(card(north, "A")) == (470, 0)
    assert north.view().space("area", seat=2)
    assert messages(north.frames, Tabletop) == [Tabletop(100_000, 80_000, 1_000, "#000080", seats=2)]
    host.undo()
    assert at(card(north, "A")) == (550, 0)
    host.redo()
    host.play_again()
    assert all(space.name != "area" for space in north.view().spaces)
    assert messages(north.frames, Tabletop)[-1] == Tabletop(120_000, 80_000, 0, "#2e6152", seats=2)


def test_spaces_swap_places_as_one_action_and_one_undo():
    table = start()
    host = table.host()
    deck, discard = (space_id(host, name) for name in ("deck", "discard"))
    act(host, commands.Together((commands.MoveSpace(deck, (-400, 200)), commands.MoveSpace(discard, (-400, -200)))))
    assert (at(host.view().space("deck")), host.view().log[-1]) == ((-400, 200), "Host changed 2 spaces.")
    host.undo()
    assert at(host.view().space("deck")) == (-400, -200)
    clash = commands.Together((commands.MoveSpace(deck, (0, 0)), commands.MoveSpace(discard, (30, 0))))
    refused("overlap", act, host, clash)
    assert at(host.view().space("deck")) == (-400, -200)


def test_several_edits_as_one_cannot_probe_a_hidden_face_or_reach_further():
    table = start(
        "den: {at: [300, 200], access: [1]}", laid(("mat", (0, 0), "faceUp: true"), ("A", "den")), components=MAT
    )
    host = table.host()
    probe = commands.AddSpace("probe", '{"at": [50, 0], "size": [20, 20]}')
    reason = refused("not_allowed", act, host, commands.Together((commands.Flip((the(host, "mat").id,)), probe)))
    assert "Secret" not in reason
    nudge = commands.MoveSpace(space_id(host, "deck"), (-300, -200))
    refused("no_access", act, host, commands.Together((nudge, commands.Flip((card(host, "A").id,)))))


def test_a_pasted_space_keeps_its_nesting_and_takes_a_free_name():
    host = start().host()
    settings = {"at": [0, 0], "size": [200, 200], "spaces": {"discard": {"at": [40, 0]}}}
    act(host, commands.AddSpace("deck", json.dumps(settings), rename=True))
    host.move_space("deck 2", (100, 0))
    assert at(host.view().space("discard 2")) == (140, 0)
    small = commands.MoveSpace(space_id(host, "deck 2"), points=((0, 0), (50, 0), (0, 50)))
    assert "too small" in refused("overlap", act, host, small)
    act(host, commands.MoveSpace(small.space, points=((-200, -150), (200, -150), (0, 250))))
    assert host._session.picture.spaces[small.space].shape == "polygon"
