import re

import msgspec
import pytest

import tuckbox
from tests.browser.player import cards_in, hand_in, keys_of, space_in
from tuckbox.faces.model.display import Picture
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Faces


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item)


def binary(frames):
    return [frame for frame in frames if isinstance(frame, bytes)]


def marks_of_cards(*frame_lists):
    """The key, the name and the art tokens of each card whose face is in these frames."""
    messages = (message for frames in frame_lists for frame in frames for message in messages_in(frame))
    return {
        face.card: (face.card, face.name, *(item.art for item in face.face.items if isinstance(item, Picture)))
        for message in messages
        if isinstance(message, Faces)
        for face in message.faces
    }


class Wiretap:
    """All that one browser has received, over its socket and over HTTP."""

    def __init__(self, player, first_frame=0, first_request=0):
        """Replies go by when they were asked for: the art of a card can come after the card has gone."""
        frames, asked = player.frames[first_frame:], player.requests[first_request:]
        responses = [response for response in player.responses if response.request in asked]
        texts = [text for frame in binary(frames) for text in strings_in(msgspec.msgpack.decode(frame))]
        texts += [frame for frame in frames if isinstance(frame, str)]
        texts += [f"{response.url} {response.headers}" for response in responses]
        self.words = {word for text in texts for word in re.findall(r"[\w-]+", text)}
        self.everything = b"\n".join([*map(str.encode, texts), *(response.body() for response in responses)])

    def heard(self, marks):
        key, *long_marks = marks
        # A key is only two or three letters, which any image holds by chance: it is looked for as a word.
        return [key in self.words, *(mark.encode() in self.everything for mark in long_marks)]


@pytest.mark.motion
def test_two_browsers_deal_and_play_a_trick_and_neither_learns_a_hidden_card(serve, new_player):
    server = serve("play", "hearts")
    south = new_player().join(server.host, "South", 1)
    north = new_player().join(server.invite, "North", 3)
    with (
        tuckbox.connect(server.invite, seat=2, name="West", record=True) as west,
        tuckbox.connect(server.invite, seat=4, name="East", record=True) as east,
    ):
        first_hand = keys_of(north.hand())
        for player in (south, north):
            player.choose(player.hand()[0], "Whole hand", "Select all")
            assert hand_in(player.drag(player.hand()[0], player.space("deck"))) == []
        for seat in (west, east):
            for card in seat.view().space("hand").pieces:
                seat.send(card, "deck")
        for player in (south, north):
            player.settle(lambda drawn: space_in(drawn, "deck")["count"] == 52)
        before_the_shuffle = len(north.frames), len(north.requests)

        south.press("r", over=south.space("deck"))
        south.choose(south.space("deck"), "Deal…")
        south.answer(13)
        north.settle(lambda drawn: len(hand_in(drawn)) == 13)
        assert len(south.hand()) == 13

        led = south.hand()[4]
        south.drag(led, south.space("trick", 1))
        west.send(west.view().space("hand").pieces[0], "trick")
        south.drag(south.hand()[0], south.hand()[6])
        before = keys_of(south.hand())
        south.page.reload()
        assert south.settle()["seat"] == 1
        assert keys_of(south.hand()) == before

        north.drag(north.hand()[7], north.space("trick", 3))
        east.send(east.view().space("hand").pieces[0], "trick")
        table = north.settle(lambda drawn: cards_in(drawn, "trick", 4))
        trick = [card for seat in (1, 2, 3, 4) for card in cards_in(table, "trick", seat)]
        assert trick[0]["key"] == led["key"]
        assert None not in keys_of(trick)

        north.shift_click(*trick)
        north.drag(trick[2], north.space("won", 3))
        table = south.settle(lambda drawn: space_in(drawn, "won", 3)["count"] == 4)
        assert keys_of(cards_in(table, "won", 3)) == [None]

        hidden = [*before, *(card.card for seat in (west, east) for card in seat.view().space("hand").pieces)]
        marks = marks_of_cards(binary(south.frames), binary(north.frames), west.frames, east.frames)

    wiretap, since_the_shuffle = Wiretap(north), Wiretap(north, *before_the_shuffle)
    assert len(hidden) == 36
    assert all(len(marks[key]) >= 3 for key in hidden), "each card has art, and so a token to look for"
    assert [key for key in hidden if any(since_the_shuffle.heard(marks[key]))] == []
    assert [key for key in hidden if key not in first_hand and any(wiretap.heard(marks[key]))] == []
    assert all(all(wiretap.heard(marks[key])) for key in keys_of(north.hand() + trick))


def test_each_seat_sees_the_table_from_its_own_side(serve, new_player):
    server = serve("play", "hearts")
    for seat in (2, 3):
        player = new_player().join(server.invite, f"Player {seat}", seat)
        card = player.hand()[0]
        drawn = player.drag(card, player.space("trick", seat))
        lowest = max(drawn["seats"], key=lambda place: place["y"])
        [played] = cards_in(drawn, "trick", seat)
        assert lowest == drawn["seats"][seat - 1]
        assert played["y"] > drawn["middle"]["y"]
        assert played["rotation"] == 0

    [other] = cards_in(drawn, "trick", 2)
    assert (other["x"] > drawn["middle"]["x"], other["rotation"]) == (True, 270)
    player.press_button("Turn the view")
    assert cards_in(player.settle(), "trick", 2)[0]["rotation"] == 0
    player.press_button("Fit the table")
    assert cards_in(player.settle(), "trick", 3)[0]["rotation"] == 0
