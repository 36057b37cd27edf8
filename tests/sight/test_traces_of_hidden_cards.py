"""What a sequence does to the pieces round a hidden card must not depend on which card it is."""

from random import Random

from PIL import Image

import tuckbox
from tests import cards
from tests.tables import act, at, card, every, faces, laid, messages, start, the, top
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.audit_room import AuditRoom
from tuckbox.protocol.messages import Patch
from tuckbox.protocol.requests import Grip, Hold
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.commands import Drop, Move

REDEAL = "collect: {from: hand, to: deck, shuffle: true}, draw: {from: deck}"


def shapes(folder, played, steps, arrangement):
    Image.new("RGB", (50, 70)).save(folder / "tall.png")
    Image.new("RGB", (70, 50)).save(folder / "wide.png")
    (folder / "game.yaml").write_text(f"""
        format: 1
        name: Shapes
        components:
          cards: {{kind: card, size: poker, cards: [{{key: tall, art: tall.png}}, {{key: wide, art: wide.png}}]}}
          coin: {{kind: token, size: 10}}
        spaces:
          deck: {{at: [-300, 0], role: draw, arrangement: stack}}
          tray: {{at: [0, 0], size: [400, 120], arrangement: {arrangement}, align: start, faceOnEnter: up,
                 triggers: [{{event: pieceAdded, kinds: card, run: next}}]}}
        setup:
          - place: {{component: cards, card: {played}, in: deck}}
          - place: {{component: coin, at: [0, 200]}}
        sequences: {{next: [{steps}]}}
    """)
    return tuckbox.load(folder).start(players=2, seed=1)


def test_a_card_that_is_face_up_only_within_an_action_leaves_no_trace_of_its_shape(tmp_path):
    def heard(played):
        table = shapes(tmp_path, played, "{flip: {space: tray, kinds: card, faceUp: false}}", "free")
        north, south = table.seat(1), table.seat(2, record=True)
        # The coin lands on the end of an upright card, and past the edge of a landscape one.
        act(north, Move((Drop(top(north, "deck").id, 0, 0), Drop(the(north, "coin").id, 0, 35)), mode="over"))
        return south.frames

    assert heard("tall") == heard("wide")


def test_one_that_stays_face_up_takes_its_own_shape_at_the_end(tmp_path):
    table = shapes(tmp_path, "wide", "{roll: {}}", "row")
    table.seat(1).send(top(table.seat(1), "deck"), "tray")
    assert at(card(table, "wide")) == (-200 + 88.9 / 2, 0)


def test_cards_left_by_face_down_hosts_are_layered_alike_whichever_the_hosts_were():
    def layered(left, right):
        hosts = {left: (-100, 0), right: (100, 0)}
        setup = "".join(cards.put(key, hosts[key], "faceUp: false") for key in sorted(hosts))
        setup += cards.put("S", (-100, 200)) + cards.put("R", (100, 200))
        table = cards.start(cards.schema_with(attachments=[{}]), setup)
        north = table.seat(1)
        for key, x in (("S", -100), ("R", 100)):
            north.move(card(north, key), (x, 0))
        north.trash([each for each in every(north, "crew") if not each.face_up])
        return [each.card for each in table.seat(2).view().pieces]

    assert layered("K", "W") == layered("W", "K") == ["S", "R"]


def test_an_attached_card_that_a_shuffle_leaves_in_its_spot_is_layered_like_any_other():
    def heard(seed):
        down = "faceUp: false"
        setup = cards.put("K", (0, 0)) + laid(("A", (0, 200), down), ("B", (200, 200), down), ("mix", (300, 0)))
        table = cards.start(
            cards.schema_with(attachments=[{}]),
            setup,
            components="mix: {kind: button, triggers: [{event: buttonPressed, run: mix}]}",
            more="sequences: {mix: [shuffle: {component: letters}]}",
            seed=seed,
        )
        north = table.seat(1)
        north.move(next(each for each in north.view().pieces if at(each) == (0, 200)), (0, 0))
        north.layer(next(each for each in north.view().pieces if at(each) == (200, 200)), "front")
        north.press(the(north, "mix"))
        attached = next(each.card for each in table.inspect().pieces if each.x == 0 and not each.face_up)
        return attached, tuple(at(each) for each in table.seat(2).view().pieces)

    outcomes = {heard(seed) for seed in range(8)}
    assert (len(outcomes), len({layers for _, layers in outcomes})) == (2, 1)


def test_undoing_a_redeal_is_told_alike_whether_or_not_the_same_card_came_back():
    button = "again: {kind: button, triggers: [{event: buttonPressed, run: redeal}]}"
    setup = laid(("A", "hand", "seat: 1"), ("B", "deck", "faceUp: false"), ("again", (0, 0)))
    outcomes = set()
    for seed in range(8):
        table = start("", setup, f"sequences: {{redeal: [{REDEAL}]}}", components=button, seed=seed)
        north = table.seat(1)
        north.press(the(north, "again"))
        drawn = faces(north, "hand")[0]
        north.undo()
        outcomes.add((drawn, table.seat(2).view().log[-1]))
    assert (len(outcomes), len({line for _, line in outcomes})) == (2, 1)


def test_a_card_that_a_redeal_brings_back_is_not_its_old_owners_when_it_is_laid_down():
    steps = f"[{REDEAL}, move: {{from: hand, to: tray, faceUp: false}}]"
    outcomes = set()
    for seed in range(8):
        table = cards.start(
            cards.schema_with(counters=[{"key": "damage", "changedBy": "owner"}]),
            cards.put("K", "hand", "seat: 1") + cards.put("W", "deck", "faceUp: false") + laid(("again", (0, 200))),
            "tray: {at: [0, 0], arrangement: slot}",
            components="again: {kind: button, triggers: [{event: buttonPressed, run: redeal}]}",
            more=f"sequences: {{redeal: {steps}}}",
            seed=seed,
        )
        north = table.seat(1, record=True)
        north.press(the(north, "again"))
        laid_down = messages(north.frames, Patch)[-1].pieces
        outcomes.add((faces(table, "tray")[0], any(each.marks and each.marks.yours for each in laid_down)))
    assert outcomes == {("K", False), ("W", False)}


def test_a_grip_on_a_card_that_a_sequence_deals_stops_it_no_more_for_its_shape(tmp_path):
    shapes(tmp_path, "wide", "{shuffle: {space: deck}}, {deal: {from: deck, to: tray, upTo: true}}", "row")
    game = (tmp_path / "game.yaml").read_text().replace("kinds: card, run", "kinds: token, run")
    (tmp_path / "game.yaml").write_text(game.replace("card: wide, in", "card: wide, count: 2, in"))
    audit_room = AuditRoom(set_up(load_game(tmp_path), 2, None, Random(0)), Random(0))
    for _ in range(2):
        pieces = audit_room.guests[1].picture.pieces.values()
        coin, held = (next(each for each in pieces if (each.card == "") == is_coin) for is_coin in (True, False))
        assert audit_room.attempt(1, Hold((Grip(held.id),))) is None
        assert audit_room.attempt(2, Move((Drop(coin.id, 0, 0),))) is None
        audit_room.do(2, Move((Drop(coin.id, 0, 200),)))
