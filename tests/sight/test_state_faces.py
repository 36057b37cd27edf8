from tests.tables import start
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Faces

COMPONENTS = """
man: {kind: token, states: [plain, crowned]}
site: {kind: tile, states: [buried, dug], cards: [{key: S, name: Tomb}]}
"""
SETUP = """
- place: {component: man, at: [0, 0]}
- place: {component: site, at: [200, 0], faceUp: true}
"""


def test_pieces_that_are_all_alike_come_with_every_state_and_others_with_only_the_one_shown():
    seat = start(setup=SETUP, components=COMPONENTS).seat(1, record=True)
    sent = [message for frame in seat.frames for message in messages_in(frame) if isinstance(message, Faces)]
    assert {(face.card, face.state) for message in sent for face in message.faces} == {("", 0), ("", 1), ("S", 0)}
