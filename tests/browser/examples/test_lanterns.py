"""Hands that face outwards."""

import cmath
import math

from playwright.sync_api import expect

from tests.browser.player import cards_in, keys_of, space_in
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Faces


def art_by_card(player):
    sent = (message for frame in player.frames if isinstance(frame, bytes) for message in messages_in(frame))
    faces = (face for message in sent if isinstance(message, Faces) for face in message.faces)
    return {face.card: {item.art for item in face.face.items if hasattr(item, "art")} for face in faces}


def received(player):
    """Frames, and the address and body of every reply but the client's own code and fonts, which no table alters."""
    replies = (reply for reply in player.responses if "/t/" in reply.url)
    frames = (frame for frame in player.frames if isinstance(frame, bytes))
    return b"\n".join([*frames, *(reply.url.encode() + reply.body() for reply in replies)])


def test_a_players_own_lanterns_reach_the_other_browser_and_never_theirs(new_player, new_table):
    ann = new_player().join(new_table(example="lanterns", players=2), "Ann", 1)
    ben = new_player().join(ann.page.url, "Ben", 2, whole_table=False)
    backs, faces = (cards_in(player.settle(), "hand", 1) for player in (ann, ben))
    assert keys_of(backs) == [None] * 4
    assert all(card["name"] and card["inStrip"] and card["rotation"] == 0 for card in faces)
    assert [card["x"] for card in faces] == sorted(card["x"] for card in faces)

    ann.page.mouse.click(backs[0]["x"], backs[0]["y"], button="right")
    expect(ann.page.get_by_role("menuitem", name="Show to")).to_be_visible()
    expect(ann.page.get_by_role("menuitem", name="Peek")).to_have_count(0)
    ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_role("menu")).to_have_count(0)

    # The second back is the second face, and the rest close up in order.
    [played] = cards_in(ann.drag(backs[1], ann.space("shore")), "shore")
    assert played["key"] == faces[1]["key"]
    held = cards_in(ben.settle(lambda drawn: cards_in(drawn, "shore")), "hand", 1)
    assert keys_of(held)[:3] == keys_of([faces[0], *faces[2:]])
    assert [card["id"] for card in cards_in(ann.settle(), "hand", 1)][:3] == [backs[at]["id"] for at in (0, 2, 3)]

    hers, his = received(ann), received(ben)
    for card in held:
        # As MessagePack has them, with a length, or "Jade 2" would be found in "Jade 26".
        for text in (bytes([0xA0 + len(word)]) + word.encode() for word in (card["key"], card["name"])):
            assert (text in hers, text in his) == (False, True)
    shown = {*keys_of(cards_in(ann.drawn(), "hand", 2)), played["key"]}
    assert art_by_card(ann).keys() - {""} == shown
    fetched = {reply.url.rpartition("/art/")[2].partition("?")[0] for reply in ann.responses if "/art/" in reply.url}
    assert len(fetched - {art for key in shown for art in art_by_card(ann)[key]}) == 1, "only the back"


def test_with_three_players_the_label_of_a_slanting_desk_keeps_off_it(new_player, new_table):
    drawn = new_player().join(new_table(example="lanterns", players=3), "Ann", 1).drawn()
    desk = space_in(drawn, "desk", 2)
    [label] = [each for each in drawn["painted"] if each["key"] == f"label {desk['id']}"]
    middle = complex(desk["x"], desk["y"])
    upright = cmath.rect(1 / drawn["view"]["zoom"], -math.radians(120))
    corners = [(complex(label[x], label[y]) - middle) * upright for x in ("left", "right") for y in ("top", "bottom")]
    # The desk is 180 by 94, and a label may touch it.
    beyond = [[each.real > 87, each.real < -87, each.imag > 44, each.imag < -44] for each in corners]
    assert any(map(all, zip(*beyond, strict=True))), corners
