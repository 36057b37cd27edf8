"""What is done on the Layout tab's table becomes a change to the game's settings."""

import copy
import json

import pytest

from tests.studio.editing import opened
from tuckbox.client.picture import TablePicture
from tuckbox.client.viewing import view_of
from tuckbox.game.loading.load import EXAMPLES, example_names
from tuckbox.protocol.frames import messages_in
from tuckbox.studio.sandbox.sandbox import Sandbox, SandboxRequest
from tuckbox.studio.workshop.shown_files import ShownFiles
from tuckbox.table.model import commands
from tuckbox.table.model.commands import Drop

GAME = """\
format: 1
name: Yard
players: {min: 2, max: 2}
components:
  cards: {kind: card, cards: [{name: Ace}, {name: King}, {name: Queen}]}
  mat: {kind: tile, size: [200, 140], spaces: {back: {shelf: {at: [0, 0]}}}}
  pawn: {kind: token, states: [plain, crowned]}
spaces:
  deck: {at: [-400, 0], arrangement: stack, role: draw}
  yard:
    at: [0, -200]
    size: [300, 200]
    spaces: {shed: {at: [-80, 0]}}
  plot: {at: [0, 200], size: [50, 50], layout: {columns: 2}, arrangement: slot, dropPolicy: {pawn: [{name: One}]}}
  isle: {at: [400, -200], grid: {type: square, columns: 2, rows: 2, cell: 50}}
  purse: {scope: perSeat, at: [300, 300], size: [50, 50], variants: {poor: {at: [200, 300]}}}
variants: {poor: {}}
setup:
  - place: {component: cards, in: deck}
  - place: {component: pawn, in: isle, count: 3}
  - place: {component: pawn, at: [60, -200]}
  - place: {component: mat, at: [400, 50], faceUp: true}
  - deal: {from: deck, to: plot2}
"""


class Designer:
    def __init__(self, folder):
        self.workshop, self.variant = opened(folder), None
        self.sandbox = Sandbox(ShownFiles(), self.workshop.originals)
        self.game = self.workshop.files().game
        self.ask()

    def ask(self, **asked):
        request = SandboxRequest(copy.deepcopy(self.game), variant=self.variant, **asked)
        self.shown = self.sandbox.answer(self.workshop.game, self.workshop.version, request)
        self.game = self.shown.game or self.game
        if self.shown.frames:
            self.picture = TablePicture()
            for message in (message for frame in self.shown.frames for message in messages_in(frame)):
                self.picture.apply(message)
            self.view, self.places = view_of(self.picture), dict(self.shown.spaces)
        return self.shown.refusal

    def do(self, *several):
        assert self.ask(command=commands.Together(several) if several[1:] else several[0]) == ""

    def space(self, name, seat=None):
        ids = [key for key, space in self.picture.spaces.items() if space.name == name]
        return ids[(seat or 1) - 1]

    def piece(self, component, **traits):
        pieces = (each for each in self.view.pieces if each.component == component)
        return next(each for each in pieces if all(getattr(each, key) == value for key, value in traits.items())).id

    @property
    def placements(self):
        return [step["place"] for step in self.game["setup"] if "place" in step]


@pytest.fixture
def designer(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    return Designer(tmp_path)


def drag(piece, x, y):
    return commands.Move((Drop(piece, x, y),))


@pytest.mark.parametrize("name", example_names())
def test_every_space_and_piece_of_an_example_knows_its_entry(name):
    designer = Designer(EXAMPLES / name)
    assert {piece.id for piece in designer.view.pieces} <= dict(designer.shown.pieces).keys()
    for key, space in designer.picture.spaces.items():
        assert space.name == "area" or space.name.startswith(designer.places[key][-1])


def test_a_wrong_value_is_told_at_its_place(designer):
    designer.game["spaces"]["yard"]["spaces"]["shed"]["capacity"] = "many"
    designer.ask()
    assert [each.place for each in designer.shown.objections] == [("spaces", "yard", "spaces", "shed", "capacity")]


def test_a_space_takes_its_inner_spaces_and_loose_pieces_along(designer):
    designer.do(commands.MoveSpace(designer.space("yard"), to=(10, -210), rotation=90))
    assert designer.game["spaces"]["yard"] == {
        "at": [10, -210], "size": [300, 200], "rotation": 90, "spaces": {"shed": {"at": [-80, 0]}}
    }  # fmt: skip
    assert designer.placements[2]["at"] == [10, -150]


def test_a_space_is_declared_in_what_it_is_dragged_into(designer):
    designer.do(commands.MoveSpace(designer.space("shed"), to=(-400, -200)))
    assert (designer.game["spaces"]["shed"], "spaces" in designer.game["spaces"]["yard"]) == (
        {"at": [-400, -200]},
        False,
    )
    designer.do(commands.MoveSpace(designer.space("shed"), to=(420, 50)))
    assert designer.game["components"]["mat"]["spaces"] == {
        "back": {"shelf": {"at": [0, 0]}}, "front": {"shed": {"at": [20, 0]}}
    }  # fmt: skip
    designer.do(commands.MoveSpace(designer.space("shed"), to=(-90, -200)))
    assert designer.game["spaces"]["yard"]["spaces"] == {"shed": {"at": [-90, 0]}}
    assert list(designer.game["components"]["mat"]["spaces"]) == ["back"]


@pytest.mark.parametrize(
    ("to", "words"), [((150, -200), "`yard`"), ((490, 50), "fully on the front"), ((900, 0), "edge")]
)
def test_a_move_that_would_break_the_game_is_refused(designer, to, words):
    before = designer.game
    assert words in designer.ask(command=commands.MoveSpace(designer.space("shed"), to=to))
    assert designer.game == before


def test_a_layout_and_each_seats_copies_move_as_one(designer):
    designer.do(
        commands.MoveSpace(designer.space("plot1"), to=(-7, 200)),
        commands.MoveSpace(designer.space("plot2"), to=(47, 200)),
    )
    designer.do(commands.MoveSpace(designer.space("purse", 2), to=(-310, -350), size=(60, 50)))
    assert designer.game["spaces"]["plot"]["at"] == [20, 200]
    assert [designer.game["spaces"]["purse"][key] for key in ("at", "size")] == [[310, 350], [60, 50]]


def test_pulling_one_edge_leaves_the_inner_spaces_where_they_are(designer):
    designer.do(commands.MoveSpace(designer.space("yard"), to=(-40, -200), size=(220, 200)))
    assert designer.game["spaces"]["yard"]["spaces"]["shed"]["at"] == [-40, 0]


def test_a_variant_that_places_a_space_itself_is_what_changes(designer):
    designer.variant = "poor"
    designer.ask()
    designer.do(commands.MoveSpace(designer.space("purse"), to=(250, 300)))
    purse = designer.game["spaces"]["purse"]
    assert (purse["at"], purse["variants"]) == ([300, 300], {"poor": {"at": [250, 300]}})


def test_a_drag_while_a_variant_is_shown_leaves_the_usual_game_as_it_is(designer):
    designer.variant = "poor"
    designer.ask()
    designer.do(commands.MoveSpace(designer.space("deck"), to=(-420, 0)))
    deck = designer.game["spaces"]["deck"]
    assert (deck["at"], deck["variants"]) == ([-400, 0], {"poor": {"at": [-420, 0]}})
    designer.do(commands.MoveSpace(designer.space("deck"), to=(-400, 0)))
    assert "variants" not in designer.game["spaces"]["deck"]


def test_a_paste_keeps_the_nesting_under_new_names(designer):
    clipping = designer.game["spaces"]["yard"] | {"at": [-400, 250]}
    designer.do(commands.AddSpace("yard", json.dumps(clipping), rename=True))
    assert designer.game["spaces"]["yard_2"] == clipping | {"spaces": {"shed_2": {"at": [-80, 0]}}}
    assert (designer.view.space("shed_2").x, designer.view.space("shed_2").y) == (-480, 250)


def test_a_trashed_space_leaves_its_pieces_on_the_table(designer):
    designer.do(commands.TrashSpace(designer.space("deck")))
    assert (designer.shown.trashed, list(map(str, designer.shown.dependents))) == (
        "Deck",
        ["Step 1 of setup puts its pieces on the table, where `deck` was.", "Step 5 of setup is deleted."],
    )
    assert designer.placements[0] == {"component": "cards", "at": [-400, 0]}
    assert len(designer.game["setup"]) == 4


def test_dragging_the_top_card_moves_its_set_and_a_dealt_card_names_its_step(designer):
    dealt = designer.piece("cards", space="plot2")
    assert designer.ask(command=drag(dealt, 0, 0)) == "Step 5 of setup puts that here. Change that step."
    designer.game["setup"].pop()
    designer.ask()
    designer.do(drag(designer.piece("cards", space="deck"), -200, 50))
    assert designer.placements[0] == {"component": "cards", "at": [-200, 50]}


def test_one_of_several_like_pieces_gets_a_step_of_its_own(designer):
    designer.do(drag(designer.piece("pawn", spot="1,0"), 425, -175))
    designer.do(commands.SetState((designer.piece("pawn", spot="1,1"),), 1))
    assert designer.placements[1:3] == [
        {"component": "pawn", "in": "isle", "spots": ["0,0", "0,1"]},
        {"component": "pawn", "in": "isle", "spot": "1,1", "state": "crowned"},
    ]


def test_a_piece_put_on_a_mat_is_placed_after_it_and_rides_it(designer):
    designer.do(drag(designer.piece("pawn", space="yard"), 420, 60))
    designer.do(drag(designer.piece("mat"), 300, 100))
    assert designer.placements[2:] == [
        {"component": "mat", "at": [300, 100], "faceUp": True},
        {"component": "pawn", "at": [320, 110]},
    ]


def test_pieces_are_added_copied_and_trashed_as_steps(designer):
    designer.do(commands.Add("cards", None, at=(-400, 0)), commands.Add("@die", at=(-200, 300)))
    assert designer.game["setup"][4]["place"] == {"component": "cards", "in": "deck"}
    designer.do(commands.Paste((designer.piece("mat"),), (-400, 250)))
    assert designer.placements[-1] == {"component": "mat", "at": [-400, 250]}
    designer.do(commands.Trash((designer.piece("@die"),)))
    assert (designer.shown.trashed, len(designer.placements)) == ("Die", 6)


def test_a_trashed_mat_takes_along_the_steps_that_fill_its_spaces(designer):
    designer.game["setup"][3]["place"]["faceUp"] = False
    designer.game["setup"].append({"deal": {"from": "deck", "to": "shelf"}})
    designer.ask()
    designer.do(commands.Trash((designer.piece("mat"),)))
    assert list(map(str, designer.shown.dependents)) == ["Step 6 of setup is deleted."]


def test_a_set_that_is_added_comes_before_the_shuffle_whatever_is_placed_later(designer):
    designer.game["setup"].insert(1, {"shuffle": {"space": "deck"}})
    designer.ask()
    designer.do(commands.Add("cards", None, at=(-400, 0)))
    assert [next(iter(step)) for step in designer.game["setup"][:3]] == ["place", "place", "shuffle"]
    assert designer.placements[1] == {"component": "cards", "in": "deck"}


def test_dragging_another_seats_space_moves_that_seat_alone(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME + "table: {seating: upright}\n")
    designer = Designer(tmp_path)
    for to in ((-500, 200), (-300, 300)):
        designer.do(commands.MoveSpace(designer.space("purse", 2), to=to))
        assert designer.game["table"]["seats"] == [{"seat": 2, "players": 2, "at": list(to)}]
        assert [(each.x, each.y) for each in designer.view.spaces if each.name == "purse"] == [(300, 300), to]


def test_a_piece_that_is_dragged_stays_its_seats(tmp_path):
    game = GAME.replace("components:\n", "components:\n  flag: {kind: token, color: seat}\n")
    (tmp_path / "game.yaml").write_text(game + "  - place: {component: flag, at: [-200, 100], seat: 2}\n")
    designer = Designer(tmp_path)
    designer.do(commands.Move((Drop(designer.piece("flag"), -250, 120),)))
    assert designer.game["setup"][-1] == {"place": {"component": "flag", "at": [-250, 120], "seat": 2}}
