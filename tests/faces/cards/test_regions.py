"""Pictures, cells, conditions and pips in a layout, and layouts on other pieces than cards."""

import json

import pytest

import tuckbox
from tests.faces.games import Game, bounds, items, region, words
from tests.game.folders import errors, game, picture, write
from tests.servers import tuckbox_command
from tuckbox.faces.compose import compose_back, compose_front, face_warnings
from tuckbox.faces.model.display import Box, GroupStart, Picture
from tuckbox.game.loading.load import load_game
from tuckbox.game.schema.regions import MAX_REGIONS, MAX_REPEAT
from tuckbox.playtest.audit.giveaways import telling_backs

WHOLE = (0, 0, 1, 1)


def laid_out(tmp_path, rows, *regions, pictures=(), **schema):
    sizes = dict.fromkeys(pictures, (200, 100))
    return Game(tmp_path / "game", rows, pictures=sizes, layouts=[{"regions": regions}], **schema)


def image(path, rect=WHOLE, **keys):
    return {"rect": rect, "bind": {"image": path}, **keys}


def said(made):
    return [each.message for each in made.warnings]


def test_a_frame_chosen_by_a_cell_lies_over_the_illustration(tmp_path):
    rows = [{"Name": "Owl", "Type": "beast", "Art": "owl.png"}, {"Name": "Gust", "Type": "spell", "Art": ""}]
    regions = region(WHOLE, field="Art"), image("{{type}}.png"), region(text="{{Name}}, a {{ Type }}")
    made = laid_out(tmp_path, rows, *regions, pictures=("owl.png", "beast.png", "spell.png"))
    assert [[each.art for each in items(face, Picture)] for face in made.fronts] == [
        ["owl.png", "beast.png"],
        ["spell.png"],
    ]
    assert words(made.fronts[0]) == ["Owl,", "a", "beast"] and not made.warnings


def test_a_field_of_pictures_draws_them_and_a_cell_is_not_filled_in_again(tmp_path):
    rows = [{"name": "{{seal}}", "seal": "a"}]
    fields = [{"key": "seal", "type": "image"}]
    made = laid_out(tmp_path, rows, region(field="seal"), region(text="{{name}}"), pictures=["a.png"], fields=fields)
    assert [each.art for each in items(made.fronts[0], Picture)] == ["a.png"]
    assert words(made.fronts[0]) == ["{{seal}}"]


@pytest.mark.parametrize(
    ("keys", "box", "whole"),
    [
        ({}, (0, 0, 6000, 9000), None),
        ({"fit": "contain"}, (0, 3000, 6000, 6000), None),
        ({"fit": "stretch"}, (0, 0, 6000, 9000), (0, 0, 6000, 9000)),
        ({"focus": [0, 0.5]}, (0, 0, 6000, 9000), (0, 0, 18000, 9000)),
        ({"focus": "{{focus}}"}, (0, 0, 6000, 9000), (-10500, 0, 18000, 9000)),
        ({"focus": "{{corner}}", "zoom": 2}, (0, 0, 6000, 9000), (-30000, 0, 36000, 18000)),
        ({"padding": [5, 10]}, (500, 1000, 5500, 8000), None),
    ],
)
def test_how_a_picture_is_fitted(tmp_path, keys, box, whole):
    rows = [{"name": "A", "focus": "75% 50%", "corner": "top right"}]
    [drawn] = items(laid_out(tmp_path, rows, image("a.png", **keys), pictures=["a.png"]).fronts[0], Picture)
    assert (bounds(drawn), drawn.whole) == (box, whole)


@pytest.mark.parametrize(
    ("op", "value", "drawn"),
    [
        ("equals", 3, "B"), ("notEquals", 3, "ACD"), ("lessThan", 3, "A"), ("atMost", 3, "AB"), ("atLeast", "3", "B"),
        ("greaterThan", 1.5, "AB"), ("empty", None, "D"), ("notEmpty", None, "ABC"), ("contains", "x", "C"),
    ],
)  # fmt: skip
def test_a_region_is_drawn_only_if_its_clauses_hold(tmp_path, op, value, drawn):
    rows = [{"name": name, "cost": cost} for name, cost in zip("ABCD", ("2", "03", "X", " "), strict=True)]
    made = laid_out(tmp_path, rows, region(field="name", **{"if": {"field": "cost", "op": op, "value": value}}))
    assert "".join(word for face in made.fronts for word in words(face)) == drawn


def test_pips_keep_inside_their_region_and_stop_at_the_limit(tmp_path):
    rows = [{"name": name, "cost": cost} for name, cost in zip("ABCDE", ("2", "12", "", "many", "9999"), strict=True)]
    pips = {"name": "cost", "rect": [0, 0, 1, 0.1], "repeat": "cost", "background": "red", "align": "right", "gap": 1}
    made = laid_out(tmp_path, rows, pips)
    two, twelve, *_ = boxes = [[bounds(each) for each in items(face, Box)] for face in made.fronts]
    assert list(map(len, boxes)) == [2, 12, 0, 0, MAX_REPEAT]
    assert two == [(4100, 0, 5000, 900), (5100, 0, 6000, 900)]
    assert (twelve[0][0], twelve[-1][2]) == (0, pytest.approx(6000, abs=1))
    first, second = said(made)
    assert first.startswith('On the card "D", the region "cost" repeats by `cost`, which is `many`')
    assert '"E"' in second and f"only {MAX_REPEAT} are drawn" in second


def test_what_is_missing_is_named_once_with_a_card_and_the_region(tmp_path):
    (tmp_path / "secret.png").write_bytes(picture(5, 5))
    cells = {"A": "gone", "B": "gone", "C": "../secret", "D": str(tmp_path / "secret")}
    rows = [{"name": name, "frame": frame, "hue": "reddish"} for name, frame in cells.items()]
    title = region(text="{{name}} {{nope}}", name="title", color="{{hue}}")
    made = laid_out(tmp_path, rows, image("{{frame}}.png", name="frame"), title)
    assert not made.definition.art and words(made.fronts[0]) == ["A", "{{nope}}"]
    gone, field, colour, *outside = said(made)
    assert gone.startswith('On the card "A" and 1 more, the region "frame" has the picture `gone.png`, which was not')
    assert 'the region "title" names the field `nope`' in field and "`reddish` for a colour" in colour
    assert [each[:15] for each in outside] == ['On the card "C"', 'On the card "D"']


def test_hidden_regions_are_not_drawn_and_a_turned_one_is_a_group(tmp_path):
    made = laid_out(tmp_path, [{"name": "A"}], region(text="no", hidden=True), region(text="yes", rotation=90))
    assert words(made.fronts[0]) == ["yes"]
    assert [(each.x, each.y, each.rotation) for each in items(made.fronts[0], GroupStart)] == [(3000, 4500, 90)]


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"regions": [region(text="a")] * (MAX_REGIONS + 1)}, str(MAX_REGIONS)),
        ({"regions": [region(text="a", **{"if": {"field": "name", "op": "atLeast", "value": "high"}})]}, "a number"),
        ({"regions": [region(text="a", **{"if": {"field": "name", "op": "equals"}})]}, "needs a `value`"),
        ({"regions": [region(text="a", color="#12345")]}, "must be a colour"),
        ({"components": "tress"}, "There is no component called `tress`"),
    ],
)
def test_a_mistake_is_named(tmp_path, layout, cause):
    [message] = errors(game(tmp_path, schema={"layouts": [layout]}))
    assert cause in message


COUNTERS = """\
format: 1
name: Front line
players: {min: 2, max: 2}
components:
  units:
    kind: token
    shape: block
    ownBacks: %s
    cards: [{name: Foot, full: 6, hurt: 3}, {name: Horse, full: 8, hurt: 3}, {name: Guns, full: 9, hurt: 5}]
  fate: {kind: die, faces: [{name: hit, text: "!"}, miss]}
  field: {kind: tile, shape: hexagon, label: Marsh}
  orders: {kind: sheet, label: Orders}
setup:
  - place: {component: units, card: Foot, at: [0, 0], faceUp: false}
  - place: {component: units, card: Horse, at: [50, 0], faceUp: false}
  - place: {component: units, card: Guns, at: [100, 0], faceUp: false}
"""
ON_COUNTERS = [
    {"components": "units", "regions": [region(text="{{name}} {{full}}"), region(field="hurt", face="back")]},
    {"components": ["fate", "field", "orders"], "regions": [region(text="<{{name}}>", size=4)]},
]


def front_line(folder, own_backs="true", layouts=ON_COUNTERS):
    files = {"game.yaml": COUNTERS % own_backs, "data/cardSchema.json": json.dumps({"format": 1, "layouts": layouts})}
    return write(folder, files)


def test_layouts_draw_tokens_dice_tiles_and_sheets(tmp_path):
    definition = load_game(front_line(tmp_path)).definition

    def reads(name, key="", state=0):
        return words(compose_front(definition, definition.sets[name], definition.sets[name].row(key), state))

    assert reads("units", "Horse") == ["Horse", "8"]
    assert [reads("fate"), reads("fate", state=1), reads("field"), reads("orders")] == [
        [f"<{name}>"] for name in ("hit", "miss", "Marsh", "Orders")
    ]
    units = definition.sets["units"]
    assert [words(compose_back(definition, units, row.back)) for row in units.cards.values()] == [["3"], ["3"], ["5"]]
    assert words(compose_back(definition, units)) == []


def sent_to_the_other_seat(folder):
    return b"".join(tuckbox.load(folder).start(players=2, seed=1).seat(2, record=True).frames)


def test_a_hidden_piece_sends_its_own_back_and_nothing_else(tmp_path):
    def swapped(folder, one, other):
        head, setup = (folder / "game.yaml").read_text().split("setup:")
        setup = setup.replace(one, "@").replace(other, one).replace("@", other)
        return write(folder, {"game.yaml": f"{head}setup:{setup}"})

    usual = sent_to_the_other_seat(front_line(tmp_path))
    assert sent_to_the_other_seat(swapped(front_line(tmp_path), "Foot", "Horse")) == usual
    assert sent_to_the_other_seat(swapped(front_line(tmp_path), "Foot", "Guns")) != usual

    # Without `ownBacks`, not even a condition on the back tells them apart.
    strong = region(text="Elite", face="both", **{"if": {"field": "full", "op": "atLeast", "value": 9}})
    layouts = [{"components": "units", "regions": [strong]}]
    usual = sent_to_the_other_seat(front_line(tmp_path, "false", layouts))
    assert sent_to_the_other_seat(swapped(front_line(tmp_path, "false", layouts), "Foot", "Guns")) == usual
    assert b"Elite" not in usual


@pytest.mark.parametrize(
    "unseen",
    [
        region(text="", face="back", **{"if": {"field": "full", "op": "atLeast", "value": 8}}),
        {"rect": WHOLE, "bind": {"image": "art/{{name}}.png"}, "face": "back", "repeat": "full"},
        {"rect": WHOLE, "background": "tan", "color": "#00{{full}}", "tint": "#00{{full}}", "face": "back"},
    ],
)
def test_what_draws_nothing_on_an_own_back_tells_nothing(tmp_path, unseen):
    folder = front_line(tmp_path, layouts=[{"components": "units", "regions": [unseen]}])
    usual = sent_to_the_other_seat(folder)
    text = (folder / "game.yaml").read_text().replace("card: Horse", "card: Foot")
    assert sent_to_the_other_seat(write(folder, {"game.yaml": text.replace("card: Foot", "card: Horse", 1)})) == usual


def test_a_fault_on_an_own_back_is_named_though_another_back_looks_the_same(tmp_path):
    rows = [{"name": name, "badge": badge} for name, badge in (("Ash", ""), ("Elm", "gone"), ("Oak", ""))]
    badge = {"rect": WHOLE, "bind": {"image": "{{badge}}.png"}, "face": "back"}
    [warning] = Game(tmp_path, rows, component={"ownBacks": True}, layouts=[{"regions": [badge]}]).warnings
    assert '"Elm"' in warning.message and "gone.png" in warning.message


def test_the_audit_names_the_field_that_chooses_between_two_backs(tmp_path):
    hurt, unused = region(field="hurt", face="back"), region(field="name", face="back", hidden=True)
    strong = {"components": "units", "match": [{"field": "full", "op": "atLeast", "value": 8}]}
    layouts = [strong | {"regions": [hurt | {"color": "red"}]}, {"components": "units", "regions": [hurt, unused]}]
    [warning] = telling_backs(load_game(front_line(tmp_path, layouts=layouts)))
    assert "each one's `hurt` and `full`," in warning.message


def test_characters_that_no_font_has_are_named_on_a_board_too(tmp_path):
    spaces = "spaces:\n  field: {at: [0, 0], grid: {columns: 2, rows: 2, cell: 30, cells: {'1,1': {label: 城 Keep}}}}\n"
    folder = write(tmp_path, {"game.yaml": f"format: 1\nname: Siege\ncomponents: {{coin: {{kind: token}}}}\n{spaces}"})
    [warning] = face_warnings(load_game(folder).definition)
    assert warning.message.startswith('On the board "field", no font has 城 (U+57CE).')


def test_the_audit_says_what_own_backs_give_away_and_finds_no_more(tmp_path):
    done = tuckbox_command("audit", front_line(tmp_path), "--actions", "300")
    assert "give away each one's `hurt`" in " ".join(done.stdout.split()) and "No leak found" in done.stdout
