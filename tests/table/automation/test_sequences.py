"""The steps of sequences, run here by a button."""

from tests.tables import IN_THE_DECK, at, card, every, faces, laid, loose, refused, start, the

PIECES = """
bell: {kind: button, triggers: [{event: buttonPressed, run: ring}]}
die: {kind: die}
score: {kind: counter, max: 9}
coin: {kind: token, tags: [Money]}
pouch: {kind: bag}
bank: {kind: bowl, of: coin}
goods:
  kind: card
  cards: [{name: Salt, cost: 10, sort: dry}, {name: Oil, cost: 2, sort: wet}, {name: Rice, cost: 3, sort: dry}]
"""
SPACES = """
market: {at: [0, 0], size: [400, 100], arrangement: row, capacity: 3, faceOnEnter: up}
stall: {at: [0, -200], size: [70, 95], layout: {columns: 2}, arrangement: slot, tags: [Stall]}
camp: {scope: perSeat, at: [0, 320], size: [300, 120], tags: [home], spaces: {tent: {at: [100, 0], tags: [shelter]}}}
"""


def game(*steps, setup=IN_THE_DECK, others="", **more):
    sequences = (
        f"sequences:\n  ring: [{', '.join(f'{{{step}}}' for step in steps)}]\n  {others}\nvariants: {{late: {{}}}}"
    )
    return start(SPACES, f"{setup}\n{laid(('bell', (500, 0)))}", sequences, components=PIECES, **more)


def rung(*steps, seat=1, **more):
    table = game(*steps, **more)
    ring(table, seat)
    return table


def ring(table, seat=1):
    player = table.seat(seat) if seat else table.host()
    player.press(the(player, "bell"))


def hands(table):
    return [faces(table, "hand", seat) for seat in (1, 2)]


def test_a_deal_goes_round_the_hands_and_the_log_says_that_the_table_did_it():
    table = rung("deal: {from: deck, count: 2}")
    assert hands(table) == [["F", "D"], ["E", "C"]]
    assert table.seat(2).view().log[-2:] == ["Seat 1 pressed Bell.", "The table dealt 2 cards to each seat."]


def test_a_deal_can_go_to_tagged_spaces_and_a_space_in_a_players_area_is_theirs():
    table = rung(
        "deal: {from: deck, to: {tag: stall}}", "deal: {from: deck, to: {tag: shelter, owner: acting}}", seat=2
    )
    assert [faces(table, "stall1"), faces(table, "stall2")] == [["F"], ["E"]]
    assert [faces(table, "tent", seat) for seat in (1, 2)] == [[], ["D"]]


def test_a_draw_is_for_the_acting_player_and_in_setup_for_everyone():
    table = rung("draw: {from: deck, count: 2}", seat=2, setup=f"{IN_THE_DECK}\n- draw: {{from: deck}}")
    assert hands(table) == [["F"], ["E", "D", "C"]]
    assert "Take a seat" in refused("not_allowed", ring, table, 0)


def test_a_deal_that_a_player_asks_for_is_refused_if_it_cannot_be_completed():
    for step, code in [
        ("deal: {from: deck, count: 4}", "not_enough"),
        ("deal: {from: deck, to: market, count: 4}", "full"),
    ]:
        table = game(step)
        before = table.inspect()
        assert "“Ring” could not finish" in refused(code, ring, table)
        assert table.inspect() == before
    assert hands(rung("deal: {from: deck, count: 4, upTo: true}")) == [["F", "D", "B"], ["E", "C", "A"]]


def test_a_sequence_whose_third_step_is_refused_does_none_of_it():
    table = game("shuffle: {space: deck}", "deal: {from: deck}", "move: {from: deck, to: market}")
    watcher = table.spectator(record=True)
    before = table.inspect(), watcher.frames
    refused("full", ring, table)
    assert (table.inspect(), watcher.frames) == before


def test_a_move_keeps_the_order_and_reaches_into_any_space():
    setup = f"{IN_THE_DECK}\n- deal: {{from: deck, to: hand, count: 2}}"
    table = rung("move: {from: hand, owner: others, to: discard}", "move: {from: deck, to: box, count: 1}", setup=setup)
    assert (hands(table), faces(table, "discard")) == ([["F", "D"], []], ["E", "C"])
    assert [(piece.card, piece.face_up) for piece in table.inspect().box] == [("B", False)]


def test_from_each_seats_own_space_pieces_go_to_that_seats_own():
    table = rung("move: {from: hand, to: tent}", setup=f"{IN_THE_DECK}\n- deal: {{from: deck}}")
    assert [faces(table, "tent", seat) for seat in (1, 2)] == [["F"], ["E"]]
    assert faces(table.seat(1), "tent", 2) == [None]


def test_steps_pick_by_component_kind_and_tag_and_leave_locked_pieces():
    setup = laid(("A", "market"), ("coin", "market"), ("die", "market"), ("coin", (300, 200), "locked: true"))
    for pick, moved in [
        ("kinds: [card, die]", ["letters", "die"]),
        ("tags: money", ["coin"]),
        ("component: die", ["die"]),
    ]:
        table = rung(f"move: {{{pick}, to: discard}}", setup=setup)
        assert [piece.component for piece in table.inspect().space("discard").pieces] == moved


def test_collect_gathers_from_everywhere_squares_up_and_shuffles():
    setup = laid(("pouch", (300, 200)), ("A", (200, 200), "rotation: 40"), ("B", "hand", "seat: 2"), ("C", "market"))
    setup += "\n- place: {component: letters, card: D, into: pouch}"
    table = rung("collect: {component: letters, to: deck, shuffle: true}", setup=setup)
    deck = table.inspect().space("deck").pieces
    assert sorted((each.card, each.face_up) for each in deck) == [(key, False) for key in "ABCD"]
    for _ in deck:
        table.seat(1).take_out("deck", to=(300, -200))
    assert {each.rotation for each in every(table, "letters")} == {0}


def test_a_deal_can_come_out_of_a_bag_or_a_bowl():
    setup = laid(("pouch", (300, 200)), ("bank", (400, 200))) + "\n- place: {component: letters, into: pouch}"
    table = rung("draw: {from: pouch, count: 2}", "deal: {from: bank, to: tent, count: 3}", setup=setup)
    assert (len(hands(table)[0]), the(table, "pouch").count) == (2, 4)
    assert [table.inspect().space("tent", seat).count for seat in (1, 2)] == [3, 3]


def test_setup_can_shuffle_a_pile_on_the_open_table():
    def order(*steps):
        return [each.card for each in every(game(setup="\n".join(steps)), "letters") if each.kind == "card"]

    place = "- place: {component: letters, at: [300, 200]}"
    assert order(place) == list("ABCDEF") != order(place, "- shuffle: {component: letters}")


def test_sort_orders_by_a_field_with_numbers_as_numbers():
    setup = "- place: {component: goods, in: hand}"
    assert hands(rung("sort: {space: hand, by: cost}", setup=setup)) == [["Oil", "Rice", "Salt"]] * 2
    assert hands(rung("sort: {space: hand, by: name, descending: true}", setup=setup))[1] == ["Salt", "Rice", "Oil"]


def test_flip_roll_and_adjust():
    setup = f"{IN_THE_DECK}\n{laid(('score', 'tent'), ('die', (300, 200)))}"
    table = game(
        "flip: {space: deck, count: 1, faceUp: true}", "roll: {}", "adjust: {by: 5, owner: acting}", setup=setup
    )
    rolls = set()
    for _ in range(10):
        ring(table, 2)
        rolls.add(the(table, "die").state)
    assert [each.card for each in table.inspect().space("deck").pieces if each.face_up] == ["F"]
    assert {each.seat: each.counters["value"] for each in every(table, "score")} == {1: 0, 2: 9}
    assert len(rolls) > 2


def test_conditions_count_pieces_or_add_up_numbers():
    setup = f"{IN_THE_DECK}\n{laid(('score', (300, 200)), ('die', (300, 100), 'state: 4'))}"
    steps = [
        "adjust: {by: 1, if: {space: deck, equals: 6}}",
        "adjust: {by: 2, if: {space: market}}",
        "adjust: {by: 2, if: {space: deck, atLeast: 2, atMost: 5}}",
        "stopIf: {kinds: [die, counter], measure: total, atLeast: 6}",
        "adjust: {by: 3}",
        "stopIf: {kinds: [die, counter], measure: total, atLeast: 6}",
        "adjust: {to: 0}",
    ]
    assert the(rung(*steps, setup=setup), "score").counters == {"value": 4}


def test_a_step_can_be_limited_to_player_counts_or_a_variant():
    steps = ["deal: {from: deck, to: market, players: [3]}", "deal: {from: deck, to: discard, variant: late}"]
    counts = [
        [table.inspect().space(name).count for name in ("market", "discard")]
        for table in (rung(*steps), rung(*steps, players=3), rung(*steps, variant="late"))
    ]
    assert counts == [[0, 0], [1, 0], [0, 1]]


def test_a_sequence_can_run_another_and_itself_until_a_condition_stops_it():
    others = "drain: [{stopIf: {space: deck, equals: 1}}, {deal: {from: deck, to: discard}}, {run: drain}]"
    table = rung("run: drain", "draw: {from: deck}", others=others)
    assert (faces(table, "discard"), hands(table)[0]) == (list("FEDCB"), ["A"])


def test_a_sequence_that_never_meets_its_condition_is_refused_as_a_loop():
    table = game("run: again", others="again: [{run: {sequence: again, if: {space: deck}}}]")
    assert "Again → Again" in refused("loop", ring, table)


def test_sequences_that_fan_out_are_refused_long_before_they_would_end():
    levels = "\n  ".join(f"level{n}: [{{run: level{n + 1}}}, {{run: level{n + 1}}}]" for n in range(60))
    refused("loop", ring, game("run: level0", others=f"{levels}\n  level60: []"))


def test_a_step_reads_only_the_faces_that_its_player_sees():
    setup = "- place: {component: goods, in: deck}\n- place: {component: goods, in: hand}"
    dry = "where: {field: sort, op: equals, value: DRY}"
    table = rung(f"move: {{from: [deck, hand], to: discard, {dry}}}", "sort: {space: deck, by: cost}", setup=setup)
    assert (hands(table), faces(table, "deck")) == ([["Oil"], ["Salt", "Oil", "Rice"]], ["Salt", "Oil", "Rice"])
    table = rung(f"move: {{from: deck, to: discard, {dry}, readHidden: true}}", setup=setup)
    assert faces(table, "deck") == ["Oil"]


def test_setup_reads_every_face():
    setup = "- place: {component: goods, in: deck}\n"
    setup += "- move: {from: deck, to: box, where: {field: cost, op: equals, value: 2}}"
    assert faces(game(setup=setup), "deck") == ["Salt", "Rice"]


def test_a_card_cannot_be_followed_through_a_shuffle_in_the_middle_of_a_sequence():
    """Neither by its id, nor by the log's words for the steps on either side."""
    steps = [
        "collect: {component: letters, to: deck, shuffle: true}",
        "deal: {from: deck, to: stall1}",
        "deal: {from: deck, to: discard}",
    ]
    seen = set()
    for seed in range(8):
        table = game(
            *steps,
            setup=loose(A=(200, 200))
            + "\n"
            + laid(("B", (300, 200), "faceUp: false"), ("C", (400, 200), "faceUp: false")),
            seed=seed,
        )
        other = table.seat(2)
        ids = {each.id for each in every(other, "letters")}
        ring(table)
        assert ids.isdisjoint(each.id for each in every(other, "letters"))
        seen.add(tuple(other.view().log[-4:-1]))
    assert seen == {
        (
            "The table moved Alder and 2 more cards to Deck.",
            "The table shuffled Deck.",
            "The table dealt a card to Stall 1.",
        )
    }


def test_a_piece_cannot_be_followed_through_a_bag_in_the_middle_of_a_sequence():
    spaces = "well: {at: [0, 0], arrangement: bag}\nshelf: {at: [200, 0], arrangement: slot}"
    steps = "sequences: {ring: [{move: {from: shelf, to: well}}, {deal: {from: well, to: shelf}}]}"
    table = start(spaces, laid(("A", "shelf"), ("bell", (500, 0))), steps, components=PIECES)
    before = card(table.seat(2), "A")
    ring(table)
    [after] = table.seat(2).view().space("shelf").pieces
    assert (after.id != before.id, at(after), after.card) == (True, at(before), None)
    assert table.seat(2).view().log[-1] == "The table dealt a card to Shelf."


def test_a_refusal_does_not_count_what_is_in_a_closed_space():
    vault = "vault: {at: [0, 0], owner: 2, access: owner, othersSee: nothing}"
    steps = "sequences: {ring: [{draw: {from: vault, count: 3}}]}"
    table = start(vault, laid(("A", "vault"), ("bell", (500, 0))), steps, components=PIECES)
    assert refused("not_enough", ring, table).endswith("Vault has too few.")
    assert refused("not_enough", ring, table, 2).endswith("Vault has only a card.")
