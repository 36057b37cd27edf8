"""Pieces of every kind, and spaces that do the handling, under the mouse."""

import itertools

import pytest
from playwright.sync_api import expect

import tuckbox
from tests.browser.player import browsers, cards_in, hand_in, held_in, near, piece_in, pieces_in, space_in
from tests.servers import Server

WORKSHOP = """\
format: 1
name: Workshop
players: {min: 3, max: 3}
table: {size: [900, 600]}
components:
  plans: {kind: card, cards: [{name: Plan, count: 9}]}
  tray: {kind: tile, size: [160, 120]}
  bench:
    kind: tile
    size: [200, 110]
    spaces:
      front: {vice: {at: [-55, 0], arrangement: slot, capacity: 1}}
  coin: {kind: token, size: 26}
  gem: {kind: token, shape: block, size: 26}
  d6: {kind: die, size: 26}
  score: {kind: counter}
  clock: {kind: timer, seconds: 600}
  pouch: {kind: bag}
  bank: {kind: bowl, of: coin}
spaces:
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  deck: {at: [-390, -230], role: draw, arrangement: stack}
  discard: {at: [-305, -230], role: discard, arrangement: stack}
  shade: {at: [-190, -230], size: [110, 100], drawOver: true, fillOpacity: 0.5}
  secret: {at: [-60, -230], size: [100, 100], arrangement: slot, visible: false}
  cove: {at: [80, -230], points: [[-60, -50], [60, -50], [60, 50], [0, -20], [-60, 50]]}
  theirs: {at: [220, -230], size: [110, 100], owner: 2, access: owner}
  well: {at: [370, -230], size: [80, 100], arrangement: bag}
  shelf: {at: [-120, 220], size: [120, 60], arrangement: row, capacity: 1, capacityMode: advisory}
  vault: {at: [-150, 120], size: [180, 70], owner: 1, access: owner, othersSee: count}
  crypt: {at: [265, 90], size: [110, 70], owner: 1, access: owner, othersSee: nothing}
  ladder: {at: [390, 60], size: [70, 300], arrangement: column, align: start, gap: -55, carryOnTop: true}
setup:
  - place: {component: plans, in: deck}
  - deal: {from: deck, to: ladder, count: 3, faceUp: true}
  - place: {component: tray, at: [-340, -60]}
  - place: {component: plans, count: 1, at: [-370, -60], faceUp: true}
  - place: {component: gem, at: [-370, -60]}
  - place: {component: bench, at: [-100, -60]}
  - place: {component: coin, in: shade}
  - place: {component: coin, in: theirs}
  - place: {component: coin, in: shelf}
  - place: {component: gem, in: well, count: 2}
  - place: {component: pouch, at: [-380, 210]}
  - place: {component: gem, into: pouch, count: 3}
  - place: {component: bank, at: [-270, 210]}
  - place: {component: d6, at: [20, 220]}
  - place: {component: score, at: [110, 220]}
  - place: {component: clock, at: [220, 220]}
"""


@pytest.fixture(scope="module")
def workshop(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    (folder / "game.yaml").write_text(WORKSHOP, encoding="utf-8")
    server = Server(["play", str(folder)], tmp_path_factory.mktemp("server"))
    yield server
    server.kill()
    assert "Traceback" not in server.errors(), server.errors()


@pytest.fixture(scope="module")
def regulars(chromium, workshop):
    """Seats 1 and 2 keep their browsers from one test to the next, as opening one takes longer than a test does."""
    with browsers(chromium) as open_browser:
        yield open_browser().join(workshop.host, "Ann", 1), open_browser().join(workshop.invite, "Ben", 2)


@pytest.fixture
def ann(regulars, workshop):
    """In seat 1, at a table that has just been set up again."""
    for player in regulars:
        player.page.keyboard.press("Escape")
        player.page.mouse.up()
    before = regulars[0].piece("tray")["id"]
    with tuckbox.connect(workshop.host, name="Host") as host:
        host.play_again()
    for player in regulars:
        player.fit_table()
        player.settle(lambda drawn: pieces_in(drawn, "tray")[0]["id"] != before)
    return regulars[0]


@pytest.fixture
def ben(ann, regulars):
    return regulars[1]


def beside(point, across, down):
    return {"x": point["x"] + across, "y": point["y"] + down}


def painted(drawn, key):
    """Where it comes in the order of painting, or None."""
    return next((index for index, each in enumerate(drawn["painted"]) if each["key"] == key), None)


def painted_box(drawn, key):
    return drawn["painted"][painted(drawn, key)]


def test_a_tray_carries_its_card_and_the_gem_on_that_for_all_to_see(ann, ben):
    load = tray, card, gem = [ann.piece(name) for name in ("tray", "plans", "gem")]
    grip = ann.pixel(-290, -60)
    ann.pick_up(grip, beside(grip, 250, 110))
    drawn = ann.settle()
    assert [piece["id"] for piece in held_in(drawn)] == [tray["id"], card["id"], gem["id"]]
    assert all(near(piece_in(drawn, piece), beside(piece, 250, 110)) for piece in load)

    for _ in range(6):
        ann.page.keyboard.press("e")
    drawn = ann.settle()
    assert near(piece_in(drawn, gem), beside(tray, 250, 110 + gem["x"] - tray["x"]))
    hanging = [pytest.approx(piece["onTable"], abs=0.2) for piece in held_in(drawn)]
    ben.settle(lambda drawn: [piece["onTable"] for piece in held_in(drawn)] == hanging)

    ann.page.mouse.up()
    for drawn in (ann.next_frame(), ann.settle()):
        assert [piece_in(drawn, piece)["onTable"] for piece in load] == hanging


def test_a_card_in_a_column_brings_those_above_it_and_the_top_one_goes_alone(ann, ben):
    bottom, middle, top = cards_in(ann.settle(), "ladder")
    grip = beside(middle, 0, (middle["y"] - top["y"]) * 0.9)
    ann.pick_up(grip, beside(grip, -150, 0))
    assert [card["id"] for card in held_in(ann.settle())] == [middle["id"], top["id"]]
    ben.settle(lambda drawn: len(held_in(drawn)) == 2)
    ann.page.keyboard.press("Escape")
    ann.page.mouse.up()

    assert len(cards_in(ann.drag(top, beside(top, -150, 0)), "ladder")) == 2
    drawn = ann.drag(beside(grip, 0, bottom["y"] - middle["y"]), ann.space("hand", 1))
    assert (len(hand_in(drawn)), cards_in(drawn, "ladder")) == (2, [])


def test_a_drag_takes_one_piece_out_of_a_bag_or_bowl_and_the_handle_moves_the_whole(ann):
    pouch, bank, clear = ann.piece("pouch"), ann.piece("bank"), ann.pixel(100, 60)
    drawn = ann.drag(pouch, clear)
    assert near(pieces_in(drawn, "gem")[-1], clear)
    assert near(piece_in(drawn, pouch), pouch)
    assert piece_in(drawn, pouch)["details"]["inside"] == 2
    assert piece_in(ann.drag(clear, pouch), pouch)["details"]["inside"] == 3
    assert piece_in(ann.drag(pouch, beside(pouch, 8, 8)), pouch)["details"]["inside"] == 3

    ann.pick_up(bank, ann.space("secret"))
    assert ann.drawn()["lit"] == "secret"
    ann.page.mouse.up()
    assert near(ann.piece("coin", "secret"), ann.space("secret"))

    assert len(hand_in(ann.drag(pouch, ann.space("hand", 1)))) == 1
    assert space_in(ann.drag(ann.space("well"), clear), "well")["count"] == 1
    drawn = ann.drag(bank["badge"], beside(bank["badge"], 0, -80))
    assert near(piece_in(drawn, bank), beside(bank, 0, -80))


def test_a_space_drawn_over_its_pieces_lets_the_mouse_through(ann):
    coin, shade, drawn = ann.piece("coin", "shade"), ann.space("shade"), ann.settle()
    assert painted(drawn, f"space {space_in(drawn, 'cove')['id']}") < painted(drawn, f"card {coin['id']}")
    assert painted(drawn, f"card {coin['id']}") < painted(drawn, f"space {shade['id']}")
    assert piece_in(ann.drag(coin, ann.pixel(100, 60)), coin)["space"] is None


def test_over_a_piece_out_of_reach_the_pointer_is_plain_and_a_press_pans(ann, ben):
    ben.point_at(ben.piece("coin", "theirs"))
    assert ben.cursor() == "grab"
    coin, middle = ann.piece("coin", "theirs"), ann.drawn()["middle"]
    ann.point_at(coin)
    assert ann.cursor() == "default"
    drawn = ann.drag(coin, beside(coin, -60, 40))
    assert near(drawn["middle"], beside(middle, -60, 40))
    assert piece_in(drawn, coin)["onTable"] == pytest.approx(coin["onTable"])


def test_spaces_take_drops_by_their_shape_seen_or_not_and_show_when_over_capacity(ann):
    secret, shelf, gem = ann.space("secret"), ann.space("shelf"), ann.piece("gem")
    assert painted(ann.drawn(), f"space {secret['id']}") is None
    assert near(piece_in(ann.drag(gem, beside(secret, 15, 15)), gem), secret)

    ann.pick_up(secret, ann.pixel(80, -265))
    assert painted(ann.next_frame(), f"lit edge {ann.space('cove')['id']}") is not None
    ann.point_at(ann.pixel(80, -200))
    assert ann.drawn()["lit"] is None

    label = painted_box(ann.settle(), f"label {shelf['id']}")
    ann.point_at(shelf)
    ann.page.mouse.up()
    drawn = ann.settle()
    assert space_in(drawn, "shelf")["count"] == 2
    assert painted_box(drawn, f"label {shelf['id']}")["right"] > label["right"], "it now says 2 of 1"


def test_a_space_on_a_face_takes_a_card_moves_with_its_piece_and_goes_when_that_is_flipped(ann):
    bench, vice = ann.piece("bench"), ann.space("vice")
    ann.pick_up(ann.space("deck"), beside(vice, 10, 10))
    assert ann.drawn()["litSpace"]["on"] == bench["id"]
    ann.page.mouse.up()
    [card] = cards_in(drawn := ann.settle(), "vice")
    order = [painted(drawn, key) for key in (f"card {bench['id']}", f"space {vice['id']}", f"card {card['id']}")]
    assert near(card, vice)
    assert order == sorted(order)

    grip, outline = ann.pixel(-40, -60), painted_box(drawn, f"space {vice['id']}")
    ann.pick_up(grip, beside(grip, 120, 60))
    drawn = ann.settle()
    assert near(piece_in(drawn, card), beside(card, 120, 60))
    assert painted_box(drawn, f"space {vice['id']}")["left"] == pytest.approx(outline["left"] + 120, abs=1.5)
    ann.page.mouse.up()

    ann.drag(piece_in(ann.settle(), card), ann.space("discard"))
    assert painted(ann.press("f", over=ann.space("vice")), f"space {vice['id']}") is None


def test_clicks_count_roll_and_start_a_timer_that_is_drawn_once_a_second(ann):
    score, die, clock = (ann.piece(name) for name in ("score", "d6", "clock"))
    for side in (1, 1, 1, -1):
        ann.page.mouse.click(score["x"] + side * score["width"] * 0.35, score["y"])
    ann.page.mouse.dblclick(die["x"], die["y"])
    drawn = ann.settle()
    assert [piece_in(drawn, score)["details"]["value"], piece_in(drawn, die)["details"]["uses"]] == [2, 1]

    ann.page.mouse.click(clock["x"], clock["y"])
    before, began = ann.settle()["framesDrawn"], ann.page.evaluate("Date.now()")
    ann.until(lambda drawn: drawn["framesDrawn"] >= before + 3)
    assert ann.page.evaluate("Date.now()") - began > 900


def test_the_pen_leaves_on_the_felt_only_what_runs_off_a_piece_and_the_turn_shows_at_its_seat(ann, ben, workshop):
    start, end = ann.pixel(-340, -60), ann.pixel(-340, 80)
    ann.choose(ann.pixel(100, 60), "Draw on the table")
    ann.drag(start, end)
    ann.press("Escape")
    line = ben.settle(lambda drawn: drawn["cards"][0]["kind"] == "annotation")["cards"][0]
    assert line["onTable"]["x"] == pytest.approx(-340, abs=1.5)
    assert 12 < line["onTable"]["y"] < 80
    assert near(ann.piece("tray"), start)

    with tuckbox.connect(workshop.host, name="Host") as host:
        host.pass_turn(2)
    ann.settle(lambda drawn: [plate["seat"] for plate in drawn["plates"] if plate["hasTurn"]] == [2])


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


def test_closed_spaces_show_others_a_count_or_nothing(ann, ben):
    def label_widths(drawn):
        labels = [painted_box(drawn, f"label {space_in(drawn, name, 1)['id']}") for name in ("vault", "crypt")]
        return [label["right"] - label["left"] for label in labels]

    empty = label_widths(ben.settle())
    for name in ("vault", "crypt"):
        assert len(cards_in(ann.drag(ann.space("deck"), ann.space(name, 1)), name, 1)) == 1
    drawn = ben.settle(lambda drawn: space_in(drawn, "deck")["count"] == space_in(ann.drawn(), "deck")["count"])
    assert [space_in(drawn, name, 1)["count"] for name in ("vault", "crypt")] == [1, 0]
    assert cards_in(drawn, "vault", 1) == cards_in(drawn, "crypt", 1) == []
    assert label_widths(drawn)[1] == empty[1]

    ben.pick_up(ben.piece("gem"), ben.space("vault", 1))
    assert ben.drawn()["lit"] is None


def test_a_piece_to_be_placed_follows_the_pointer_until_a_click_or_escape(ann):
    tool = ann.page.get_by_role("toolbar", name="The tool in hand")
    ann.press("a")
    panel = ann.page.get_by_role("complementary", name="Add a piece")
    for key in ("Escape", None):
        ann.press_button("Add Pawn")
        expect(tool).to_contain_text("Click to place: Pawn")
        ann.settle()
        ann.point_at(clear := ann.pixel(100, 60))
        [preview] = held_in(ann.settle(held_in))
        assert near(preview, clear)
        if key:
            drawn = ann.press(key)
            assert held_in(drawn) == pieces_in(drawn, "@pawn") == []
        else:
            ann.page.mouse.click(**clear)
            assert near(ann.piece("@pawn"), clear)
        expect(tool).to_have_count(0)
    ann.press("Escape")
    expect(panel).to_have_count(0)


def test_a_label_makes_way_for_a_mat(ann):
    key, tray = f"label {ann.space('deck')['id']}", ann.piece("tray")
    label = painted_box(ann.settle(), key)
    grip = ann.pixel(-290, -60)
    drawn = ann.drag(grip, beside(grip, 0, ann.pixel(0, -120)["y"] - tray["y"]))
    assert overlap(label, painted_box(drawn, f"card {tray['id']}"))
    assert painted_box(drawn, key)["bottom"] < label["top"]


def test_a_third_seat_sits_square_to_the_table_and_each_label_stays_by_its_own_space(ben):
    drawn = ben.settle()
    deck, discard = space_in(drawn, "deck"), space_in(drawn, "discard")
    label = painted_box(drawn, f"label {deck['id']}")
    assert drawn["view"]["angle"] == 90
    assert abs((label["top"] + label["bottom"]) / 2 - discard["y"]) >= abs(deck["y"] - discard["y"]) - 1


def test_on_a_phone_cards_open_large_and_the_name_plates_stay_apart_and_in_sight(serve, spreadsheet, new_player):
    server = serve("play", spreadsheet, "--players", "8")
    phone = new_player(viewport={"width": 360, "height": 640}).join(server.host, "Bartholomew", 1, whole_table=False)
    opened = phone.settle()
    assert cards_in(opened, "deck")[0]["width"] >= 75
    for plates in (opened["plates"], phone.fit_table()["plates"]):
        assert len(plates) >= 7
        assert all(plate["left"] >= 0 and plate["right"] <= 360 and plate["top"] >= 0 for plate in plates)
        assert not any(overlap(*pair) for pair in itertools.combinations(plates, 2))
