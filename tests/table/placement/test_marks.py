"""Counters and live values: what they read, who is told, who may change them, and what a flip does."""

import pytest

import tuckbox
from tests.cards import live, put, schema_with, start
from tests.tables import card, every, laid, messages, pile, refused, the, top
from tuckbox.protocol.messages import Faces

ANYONE = {"changedBy": "anySeat"}
KNIGHT = put("K", (0, 0))
FELT = (200, 100)


def counters(*declared):
    return {"counters": [{"key": key, **ANYONE, **rules} for key, rules in declared]}


def shown(viewer):
    [piece] = [each for each in viewer.view().pieces if each.space is None]
    return dict(piece.counters), dict(piece.values), piece.tally


def played_face_down(schema, key="K"):
    """Seat 1 plays it from the hand, so it is theirs."""
    table = start(schema, put(key, "hand", "seat: 1"))
    owner = table.seat(1)
    owner.move(card(owner, key), FELT, face_up=False)
    return table, owner, the(owner, "crew")


def test_a_delta_adds_to_the_printed_value_and_a_replace_stands_in_for_it():
    table = start(schema_with(live("power", **ANYONE), live("mood", "replace", **ANYONE)), KNIGHT + put("W", FELT))
    player, other = table.seat(1), table.seat(2)
    assert card(other, "K").values == {"power": 4, "mood": "calm"}
    player.adjust([card(player, "K"), card(player, "W")], "power", 2)
    player.write(card(player, "K"), "mood", " very  cross ")
    assert [card(other, key).values for key in "KW"] == [
        {"power": 6, "mood": "very cross"},
        {"power": "X+2", "mood": "sly"},
    ]
    assert other.view().log[-1] == "Seat 1 set Mood on Knight to very cross."
    player.write(card(player, "K"), "mood", "")
    player.adjust(card(player, "K"), "power", -7)
    assert card(table, "K").values == {"power": -1, "mood": "calm"}
    player.undo()
    assert card(other, "K").values["power"] == 6


def test_a_delta_adds_to_a_number_in_a_text_field_which_until_then_keeps_its_spelling():
    odd = "odd: {kind: card, cards: [{name: Imp, type: Unit, pace: 1.50, bonus: +1}]}"
    schema = schema_with(live("pace", **ANYONE), live("bonus", **ANYONE))
    player = start(schema, "- place: {component: odd, at: [0, 0], faceUp: true}", components=odd).seat(1)
    assert the(player, "odd").values == {"pace": "1.50", "bonus": "+1"}
    for name in ("pace", "bonus"):
        player.adjust(the(player, "odd"), name, 2)
    assert the(player, "odd").values == {"pace": 3.5, "bonus": 3}


def test_only_the_value_travels_and_never_the_face_again():
    table = start(schema_with(live("power", **ANYONE), **counters(("damage", {}))), KNIGHT)
    player, other = table.seat(1), table.seat(2, record=True)
    on_joining = len(other.frames)
    for name in ("power", "damage"):
        player.adjust(card(player, "K"), name, 2)
    assert shown(other) == ({"damage": 2}, {"power": 6}, None)
    assert messages(other.frames[:on_joining], Faces) and not messages(other.frames[on_joining:], Faces)


def test_a_value_is_changed_only_in_its_own_way():
    player = start(schema_with(live("power", "replace", **ANYONE), **counters(("damage", {}))), KNIGHT).seat(1)
    knight = card(player, "K")
    refused("not_allowed", player.adjust, knight, "power", 1)
    refused("not_allowed", player.write, knight, "damage", 1)
    assert "a number" in refused("not_allowed", player.write, knight, "power", "lots")
    assert "They have: damage, power" in refused("not_allowed", player.adjust, knight, "speed", 1)
    player.write(knight, "power", 9)
    assert card(player, "K").values == {"power": 9}


def test_a_counter_stops_at_0_and_at_its_max():
    player = start(schema_with(**counters(("damage", {"max": 3}))), KNIGHT).seat(1)
    for by, expected in [(2, {"damage": 2}), (5, {"damage": 3}), (-9, {})]:
        player.adjust(card(player, "K"), "damage", by)
        assert card(player, "K").counters == expected


@pytest.mark.parametrize(
    ("visible_when", "others", "owners"),
    [
        ("faceUp", ({}, {}, None), ({"damage": 3, "stun": 1}, {}, None)),
        ("countOnly", ({}, {}, 5), ({"damage": 3, "stun": 1}, {}, 1)),
        ("always", ({"damage": 3, "stun": 1}, {"power": 6}, None), ({"damage": 3, "stun": 1}, {"power": 6}, None)),
    ],
)
@pytest.mark.parametrize("face", ["front", "back"])
def test_what_is_sent_of_a_face_down_card(visible_when, others, owners, face):
    rules = {"visibleWhen": visible_when}
    table, owner, piece = played_face_down(
        schema_with(live("power", face=face, **ANYONE, **rules), **counters(("damage", rules), ("stun", rules)))
    )
    for name, by in [("damage", 3), ("stun", 1), ("power", 2)]:
        owner.adjust(piece, name, by)
    assert [shown(table.seat(2)), shown(table.spectator()), shown(table.host()), shown(owner)] == [others] * 3 + [
        owners
    ]
    assert shown(table.seat(1, record=True)) == owners


def test_by_default_changing_a_face_down_card_sends_the_others_nothing_then_or_later():
    schema = schema_with(live("power", **ANYONE), **counters(("damage", {})))
    (table, owner, piece), (untouched, _, _) = played_face_down(schema), played_face_down(schema, "R")
    other = table.seat(2, record=True)
    owner.adjust(piece, "damage", 2)
    owner.adjust(piece, "power", 2)
    owner.undo()
    assert other.frames == table.seat(2, record=True).frames == untouched.seat(2, record=True).frames
    assert owner.view().log[-3:-1] == ["Seat 1 set Damage on a card to 2.", "Seat 1 changed Power on a card."]


def test_nothing_sent_or_refused_depends_on_which_template_a_face_down_card_takes():
    def frames(key):
        table, owner, piece = played_face_down(schema_with(live("power", visibleWhen="countOnly", **ANYONE)), key)
        owner.adjust(piece, "power", 2)
        assert shown(table.seat(2))[2] == 1
        return table.seat(2, record=True).frames

    assert frames("K") == frames("S")


@pytest.mark.parametrize("where", ["deck", "pile", "bag", "hand", "outward hand"])
def test_nothing_is_shown_in_a_deck_a_face_down_pile_a_bag_or_a_hidden_space(where):
    spaces = "well: {at: [0, -200], arrangement: bag}\nfan: {scope: perSeat, view: othersOnly, access: all}"
    schema = schema_with(live("power", visibleWhen="always"), **counters(("damage", {"visibleWhen": "always"})))
    table = start(schema, KNIGHT + put("R", FELT, "faceUp: false"), spaces)
    player = table.seat(1)
    player.adjust(card(player, "K"), "damage", 7)
    if where == "pile":
        player.move(card(player, "K"), FELT, face_up=False)
    else:
        player.send(card(player, "K"), {"bag": "well", "outward hand": "fan"}.get(where, where))
    viewer = table.seat(2) if where == "hand" else player
    pieces = [each.top or each for each in viewer.view().pieces]
    assert [each for each in pieces if each.counters or each.values.get("power") == 4] == []
    assert card(table, "K").counters == {"damage": 7}


def test_the_strictest_declaration_wins_across_templates():
    schema = schema_with(
        live("power", visibleWhen="always", **ANYONE),
        **counters(("damage", {"visibleWhen": "always"}), ("stun", {"visibleWhen": "always"})),
    )
    counter_regions = [
        {"rect": [0, 0, 1, 1], "bind": {"counters": ["damage"]}, "visibleWhen": "faceUp"},
        {"rect": [0, 0, 1, 1], "bind": {"counters": ["stun"]}},
    ]
    schema["layouts"].append(
        {"types": ["Spell"], "regions": [live("power", visibleWhen="countOnly", changedBy="owner"), *counter_regions]}
    )
    table, owner, piece = played_face_down(schema)
    refused("not_allowed", table.seat(2).adjust, the(table.seat(2), "crew"), "power", 1)
    for name in ("power", "damage", "stun"):
        owner.adjust(piece, name, 2)
    assert shown(table.seat(2)) == ({"stun": 2}, {}, 1)


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [({}, "h"), ({"changedBy": "owner"}, "1h"), (ANYONE, "12h"), ({"changedBy": "scripts"}, "")],
)
def test_who_may_change_a_value_is_checked_by_the_server(rules, allowed):
    table, _, _ = played_face_down(schema_with(live("power", **rules), counters=[{"key": "damage", **rules}]))
    for who, seat in {"1": table.seat(1), "2": table.seat(2), "h": table.host()}.items():
        for name in ("power", "damage"):
            if who in allowed:
                seat.adjust(the(seat, "crew"), name, 1)
            else:
                assert "Only" in refused("not_allowed", seat.adjust, the(seat, "crew"), name, 1)
    assert card(table, "K").values["power"] - 4 == card(table, "K").counters.get("damage", 0) == len(allowed)


def test_a_sequence_can_change_what_no_player_may():
    table = start(
        schema_with(counters=[{"key": "age", "changedBy": "scripts"}]),
        KNIGHT + laid(("bell", FELT)),
        components="bell: {kind: button, triggers: [{event: buttonPressed, run: dawn}]}",
        more="sequences: {dawn: [{adjust: {name: age, by: 2}}]}",
    )
    table.seat(1).press(the(table.seat(1), "bell"))
    assert (card(table, "K").counters, table.seat(2).view().log[-1]) == (
        {"age": 2},
        "The table set Age on Knight to 2.",
    )


def test_the_owner_is_the_seat_whose_space_it_is_in_or_else_the_last_that_had_it():
    table = start(
        schema_with(counters=[{"key": "damage", "changedBy": "owner"}]), KNIGHT, "yard: {at: [300, 0], owner: 2}"
    )

    def owners():
        def may(seat):
            try:
                seat.adjust(the(seat, "crew"), "damage", 1)
            except tuckbox.Refused:
                return False
            return True

        return [number for number in (1, 2, 3) if may(table.seat(number))]

    mover = table.seat(3)
    assert owners() == []
    for point, expected in [((300, 0), [2]), ((0, 0), [2]), ((-400, -200), []), ((0, 0), [])]:
        mover.move(the(mover, "crew"), point)
        assert owners() == expected


def test_only_the_owner_is_told_that_a_card_is_theirs_and_not_once_it_is_mixed_with_others():
    table, owner, piece = played_face_down(schema_with(counters=[{"key": "plot", "changedBy": "owner"}]))

    def told():
        viewers = [table.seat(1), table.seat(2), table.spectator()]
        assert all(the(viewer, "crew") for viewer in viewers)
        sent = [viewer._session.picture.pieces.values() for viewer in viewers]
        return [any(each.marks and each.marks.yours for each in pieces) for pieces in sent]

    assert told() == [True, False, False]
    owner.flip(piece)
    assert told() == [True, False, False]
    owner.flip(piece)
    owner.send(piece, "deck")
    owner.move(top(owner, "deck"), FELT)
    assert told() == [False] * 3


def test_after_a_shuffle_an_owner_cannot_find_their_card_by_its_counters():
    schema = schema_with(**counters(("damage", {})))
    table = start(
        schema,
        put("K", "hand", "seat: 1") + put("W", "row", "faceUp: false"),
        "row: {at: [0, 0], size: [300, 100], arrangement: row}",
    )
    owner = table.seat(1)
    owner.adjust(card(owner, "K"), "damage", 1)
    owner.move(card(owner, "K"), (0, 0), face_up=False)
    assert top(owner, "row").counters == {"damage": 1}
    table.seat(2).shuffle("row")
    assert [each.counters for each in every(owner, "crew")] == [{}, {}]


def test_on_a_flip_a_counter_is_kept_cleared_or_transferred():
    declared = counters(
        ("scar", {}),
        ("stun", {"onFlip": "clear"}),
        ("fuse", {"onFlip": {"transfer": "damage"}}),
        ("damage", {"max": 4}),
    )
    table = start(schema_with(**declared), KNIGHT)
    player = table.seat(1)
    knight = card(player, "K")
    for name in ("scar", "stun", "fuse", "damage"):
        player.adjust(knight, name, 3)
    player.move(knight, FELT)
    before = card(table, "K").counters
    player.flip(knight)
    assert (len(before), card(table, "K").counters) == (4, {"scar": 3, "damage": 4})
    player.undo()
    assert card(table, "K").counters == before
    player.send(knight, "deck")
    assert card(table, "K").counters == {"scar": 3, "damage": 4}


def test_a_copy_has_the_counters_only_if_its_maker_saw_them():
    table = start(schema_with(**counters(("damage", {}))), KNIGHT)
    player = table.seat(1)
    knight = card(player, "K")
    player.adjust(knight, "damage", 2)
    player.copy(knight)
    player.flip(knight)
    player.paste(knight, (0, 200))
    assert [each.counters for each in every(table, "crew")] == [{"damage": 2}, {"damage": 2}, {}]


def test_the_top_card_of_a_face_up_pile_shows_its_counters():
    player = start(schema_with(**counters(("damage", {}))), KNIGHT + put("R", FELT)).seat(1)
    player.adjust(card(player, "K"), "damage", 2)
    player.move(card(player, "K"), FELT)
    assert pile(player).top.counters == {"damage": 2}
