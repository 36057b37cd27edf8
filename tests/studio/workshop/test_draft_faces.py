"""What the contact sheet is told of a set's pieces under a draft schema."""

import pytest
from PIL import Image

from tests.cards import write
from tuckbox.client.picture import TablePicture
from tuckbox.faces.compose import compose_front
from tuckbox.faces.model.display import Picture, Text
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError
from tuckbox.protocol.frames import messages_in
from tuckbox.studio.workshop.draft_faces import FacesRequest, draft_faces, laid_out_sets
from tuckbox.studio.workshop.shown_files import ShownFiles

PIECES = """
notes:
  kind: card
  size: poker
  ownBacks: true
  cards:
    - {name: Short, text: Go}
    - {name: Longer, text: Draw two cards and then discard one of them}
    - {name: Endless, text: ENDLESS}
    - {name: Odd, text: "{gem}"}
hexes: {kind: tile, shape: hexagon, cards: [{name: Hill}, {name: Lake}], states: [wild, tame]}
coin: {kind: token, text: "5", art: coin.png}
fate: {kind: die, faces: [hit, miss]}
pad: {kind: sheet}
sack: {kind: bag}
""".replace("ENDLESS", "word " * 400)


def folder_with(path, schema):
    Image.new("RGB", (8, 8), "gold").save(path / "coin.png")
    return write(path, {"format": 1, **schema}, components=PIECES)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load_game(folder_with(tmp_path_factory.mktemp("game"), {}))


def template(component, text, **more):
    return {"components": [component], "regions": [{"rect": [0, 0, 1, 0.12], "bind": {"text": text}, **more}]}


def ask(game, layout, faces, **more):
    return draft_faces(game, FacesRequest({"layouts": [layout]}, layout["components"][0], faces, **more), ShownFiles())


def sent_by(answer):
    picture = TablePicture()
    for message in (message for frame in answer.frames for message in messages_in(frame)):
        picture.apply(message)
    return [each.face for each in picture.faces.values()]


def words_on(face):
    return "".join(item.text for item in face.items if isinstance(item, Text))


def test_each_card_is_reported_as_whole_shrunk_cut_or_faulty(game):
    answer = ask(
        game, template("notes", "{{text}}", size=14, name="Rules"), [(row, 0) for row in range(4)], drawn=False
    )
    reports = [each.report for each in answer.faces]
    assert [(each.shrunk, each.cut, len(each.faults)) for each in reports] == [
        ([], False, 0),
        (['the region "Rules"'], False, 0),
        ([], True, 1),
        ([], False, 1),
    ]
    assert "no icon for `{gem}`" in reports[3].faults[0]
    assert answer.frames == []


def test_every_face_of_every_kind_is_drawn_as_it_will_be_once_saved(game, tmp_path):
    sets = laid_out_sets(game.definition)
    assert {each.name: len(each.faces) for each in sets} == {"hexes": 4, "coin": 1, "fate": 2, "pad": 1}
    layouts = [template(each.name, "{{name}}/{{state}}", size=4) for each in sets]
    saved = load_game(folder_with(tmp_path, {"layouts": layouts})).definition
    for each, layout in zip(sets, layouts, strict=True):
        pieces = saved.sets[each.name]
        answer = ask(game, layout, [(row, state) for row, state, _ in each.faces])
        for face, drawn, (*_, fields) in zip(answer.faces, sent_by(answer), each.faces, strict=True):
            wanted = compose_front(saved, pieces, pieces.row(face.card), face.state)
            assert (drawn.width, drawn.paper, words_on(drawn)) == (wanted.width, wanted.paper, words_on(wanted))
            assert words_on(drawn) == f"{fields.get('name', face.card)}/{fields['state']}"


def test_a_tokens_own_picture_is_a_field_that_clauses_and_paths_can_read(game):
    region = {"rect": [0, 0, 0.5, 0.5], "bind": {"image": "{{art}}"}, "if": [{"field": "art", "op": "notEmpty"}]}
    [face] = sent_by(ask(game, {"components": ["coin"], "regions": [region]}, [(0, 0)]))
    assert [item.width for item in face.items if isinstance(item, Picture)] == [face.width / 2]


def test_own_backs_come_with_their_fronts(game):
    faces = sent_by(ask(game, template("notes", "{{name}}", face="back"), [(0, 0), (3, 0)]))
    assert [words_on(face).removeprefix("Notes") for face in faces] == ["", "", "Short", "Odd"]


def test_a_draft_that_cannot_be_drawn_says_why(game):
    answer = ask(game, template("coin", "x", rect=[2, 2, 1, 1]), [(0, 0)])
    assert (answer.faces, [each.place for each in answer.objections]) == ([], [("layouts", 0, "regions", 0)])


@pytest.mark.parametrize(
    ("component", "face"), [("sack", (0, 0)), ("none", (0, 0)), ("fate", (0, 2)), ("coin", (-1, 0))]
)
def test_a_piece_that_is_not_there_is_refused(game, component, face):
    with pytest.raises(GameError, match="no such piece"):
        ask(game, template(component, "x"), [face])
