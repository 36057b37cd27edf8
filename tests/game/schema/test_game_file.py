from pathlib import Path

import pytest

import tuckbox
from tests.game.folders import SHEET, START, errors, game, picture, warnings, write
from tuckbox.game.content.definition import Definition
from tuckbox.game.loading.load import ReadOptions, example_names, load_game

DOCS = Path(__file__).resolve().parents[3] / "docs"
WHOLE = """
    players: {min: 2, max: 4}
    table: {felt: DarkGreen, playerAreas: true}
    components:
      trees:
        kind: card
        size: mini-european
        color: "#F00"
        back: back.png
        cards:
          - {key: 007, name: 1984, count: 2, cost: 3, weight: 2.5, bonus: +1, rare: true, since: 2020-01-01, note: null}
    spaces:
      deck: &pile {at: [-100, 0], arrangement: stack, accepts: {kinds: [Card, ""], colors: [red, null]}}
      spare: {<<: *pile, at: [100, 0]}
      mat:
        scope: perSeat
        at: [0, 250]
        size: [200, 100]
        spaces:
          secret: {at: [65, 0], view: owner}
    variants:
      quick:
    setup:
      - place: {component: trees, card: 007, in: area, seat: 2}
      - deal: {from: deck, to: secret, variant: quick, players: [2]}
"""


@pytest.fixture
def whole(tmp_path):
    return game(tmp_path, WHOLE, {"art/back.png": picture(5, 7), "rules.md": "# Grove\r\nPlant."})


def test_a_folder_loads_with_everything_spelled_out(whole):
    loaded = load_game(whole)
    file, trees = loaded.definition.file, loaded.definition.sets["trees"]
    assert (file.table.felt, trees.color, trees.size, trees.back) == ("#006400", "#ff0000", (44, 68), "art/back.png")
    assert (file.spaces["spare"].at, file.spaces["spare"].arrangement) == ((100, 0), "stack")
    assert (file.spaces["deck"].accepts.kinds, file.spaces["deck"].accepts.colors) == (("card",), ("#ff0000",))
    assert file.spaces["mat"].spaces["secret"].scope == "perSeat"
    assert (loaded.definition.rules, loaded.setup_lines, loaded.warnings) == ("# Grove\nPlant.", (25, 26), ())


def test_inline_fields_keep_their_order_and_types_through_storage(whole):
    definition = load_game(whole / "game.yaml").definition
    stored = Definition.from_json(definition.to_json())
    assert stored == definition
    assert repr(stored.sets["trees"].cards["007"].fields) == repr(
        {
            "key": "007",
            "name": "1984",
            "count": 2,
            "cost": 3,
            "weight": 2.5,
            "bonus": "+1",
            "rare": True,
            "since": "2020-01-01",
            "note": "",
        }
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_editors_encoding_and_line_ends(tmp_path, encoding):
    write(tmp_path, {"game.yaml": "format: 1\r\nname: La forêt enchantée\r\n".encode(encoding)})
    assert load_game(tmp_path).definition.file.name == "La forêt enchantée"


def space(settings):
    return f"spaces:\n  pond: {{{settings}}}"


def inner(outer, settings):
    return f"spaces:\n  pond:\n    {{at: [0, 0], size: [200, 100], {outer}\n    spaces: {{reed: {{{settings}}}}}}}"


def step(text):
    return f"components: {{trees: {{kind: card, cards: [{{name: Oak}}]}}}}\n{space('at: [0, 0]')}\nsetup:\n  - {text}"


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("table:\n\tgrid: 5", 4, "not tabs"),
        ("table: {size: [1, 2}\nspaces: {}", 3, "closing ]"),
        ('table:\n  felt: "red\nspaces: {}', 4, "closing quote"),
        ("table:\n  felt: #ff0000", 4, 'in quotes: "#ff0000"'),
        ("table: {felt: #ff0000}\n", 3, 'in quotes: "#ff0000"'),
        ("```", 3, "backticks"),
        ("table:\n  grid:\xa05\n  felt: red", 5, "no-break space"),
        ("name: Again", 3, "also on line 2"),
        ("table: !!python/object:dict {}", 3, "tags"),
        ("table: &a {grid: *a}", 3, "No `&a`"),
        ("---\nname: Other", 3, "second document"),
        ("table: \x07  # " + "words " * 20, 3, "control character"),
        ("table: " + "[" * 3000, 3, "40 levels"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), 9, "500,000"),
        ("scripts: {}", 3, "Unknown key `scripts`"),
        (space("at: [0, 0], arangement: row"), 4, "Did you mean `arrangement`?"),
        (inner("", "at: [0, 0], face_on_enter: up"), 6, "Did you mean `faceOnEnter`?"),
        (step("deal: {form: pond, to: pond}"), 7, "Did you mean `from`?"),
        (step("deal: {to: pond}"), 7, "`deal` needs the key `from`"),
        (space("at: [0, 0], role: dicsard"), 4, "Did you mean `discard`?"),
        (space("at: [0, 0, 0]"), 4, "`at` must be [x, y]"),
        (space("at: [0, .nan]"), 4, "`at` must be [x, y]"),
        (space("at: [0, 0], capacity: true"), 4, "`capacity` must be a number, not `true`"),
        (space("at: [0, 0], capacity: -1"), 4, "at least 0"),
        (space("at: [0, 0], access: [0]"), 4, "a list of seats"),
        (space("at: [0, 0], accepts: {kinds: [crad]}"), 4, "only these kinds"),
        ("table: {felt: 'url(x)'}", 3, "must be a colour"),
        ("components: {pawn: {kind: tokn, shape: disc}}", 3, "Did you mean `token`?"),
        ("components: {trees: {kind: card, size: huge, sheet: a.csv}}", 3, "one of poker"),
        ("components: {trees: {kind: card}}", 3, "exactly one of `sheet`"),
        ("components: {trees: {kind: card, cards: [{name: Oak, text: [a]}]}}", 3, "needs quotes"),
        ("components: {trees: {kind: card, cards: [{name: Oak}], headerRow: 1}}", 3, "how to read a `sheet`"),
        ("components: {trees: {kind: card, sheet: gone.csv}}", 3, "no file `gone.csv`"),
        ("components: {trees: {kind: card, sheet: ../a.csv}}", 3, "outside"),
        ("components: {trees: {kind: card, sheet: 'https://example.invalid/a.csv'}}", 3, "not a link"),
        ("players: {min: 5, max: 2}", 3, "more than `max`"),
        (space(""), 4, "needs `at`"),
        (space("at: [0, 0], view: othersOnly"), 4, "needs an owner"),
        (space("at: [0, 0], access: neighbours"), 4, "needs an owner"),
        (space("at: [0, 0], owner: 9"), 4, "no seat 9"),
        (space("scope: perSeat, owner: 1"), 4, "takes no `owner`"),
        (space("scope: perSeat, spaces: {reed: {at: [0, 0]}}"), 4, "off the table"),
        (inner("scope: perSeat,", ""), 6, "needs `at`"),
        (inner("", "at: [66, 0]"), 6, "fully inside"),
        (inner("", "at: [0, 0], rotation: 30"), 6, "fully inside"),
        (inner("", "at: [0, 0], scope: perSeat"), 6, "`scope` is shared"),
        (inner("owner: 1, view: owner,", "at: [0, 0], view: othersOnly"), 6, "`view` is owner"),
        (inner("owner: 1, view: owner,", "at: [0, 0], owner: 2"), 6, "`owner` is 1"),
        (inner("", "at: [0, 0]").replace("reed", "pond"), 6, "on line 4"),
        ("table: {playerAreas: true}\nspaces: {area: {at: [0, 0]}}", 4, "Rename"),
        (step("shuffle: {space: area}"), 7, "no space called `area`"),
        (step("shuffle: {space: pond, variant: quick}"), 7, "no variant"),
        (step("place: {component: tree, in: pond}"), 7, "Did you mean `trees`?"),
        (step("place: {component: trees, card: oak, in: pond}"), 7, "Did you mean `Oak`?"),
        (step("place: {component: trees}"), 7, "exactly one of `in`"),
        (step("place: {component: trees, in: pond, at: [0, 0]}"), 7, "exactly one of `in`"),
        (step("place: {component: trees, in: pond, seat: 1}"), 7, "perSeat"),
        (step("{shuffle: {space: pond}, place: {component: trees, in: pond}}"), 7, "exactly one of `move`"),
        (step("shuffle:"), 7, "exactly one of `move`"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_one_mistake_gets_one_message_with_its_line(tmp_path, body, line, cause):
    (message,) = errors(game(tmp_path, body))
    assert message.startswith(f"game.yaml:{line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("- a", "keys with values"),
        ("name: Grove", "`format`"),
        ("format: 2\nboards: {}", "newer tuckbox"),
    ],
)
def test_a_file_that_is_not_this_format(tmp_path, text, cause):
    (message,) = errors(write(tmp_path, {"game.yaml": text}))
    assert cause in message


def test_mistakes_in_several_files_are_reported_together(tmp_path):
    folder = game(tmp_path, SHEET + space("") + "\nsetup: [shuffle: {space: dek}]", cards="Name,Qty\nOak,-1\n")
    assert [message.split(": ")[0] for message in errors(folder)] == ["game.yaml:6", "game.yaml:7", "data/cards.csv:2"]


def test_an_inner_space_inherits_its_owner(tmp_path):
    spaces = load_game(game(tmp_path, inner("owner: 2,", "at: [0, 0], view: owner"))).definition.file.spaces
    assert spaces["pond"].spaces["reed"].owner == 2


def test_a_space_past_the_edge_is_a_warning(tmp_path):
    assert warnings(game(tmp_path, space("at: [590, 0]"))) == [
        "game.yaml:4: `pond` reaches past the edge of the table."
    ]


def test_every_example_loads_without_a_warning():
    assert {name: warnings(name) for name in example_names()} == {name: [] for name in example_names()}


def test_the_manuals_example_loads(tmp_path):
    def first_block(page, language):
        return (DOCS / page).read_text(encoding="utf-8").split(f"```{language}\n")[1].split("```")[0]

    files = {
        "game.yaml": first_block("game-folder.md", "yaml"),
        "data/cards.csv": first_block("spreadsheets.md", "csv"),
    }
    assert list(load_game(write(tmp_path, files)).definition.sets["cargo"].cards) == ["Ferry", "Pilot"]


def test_a_path_wins_over_an_example(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"hearts/game.yaml": START}))
    assert load_game("hearts").definition.file.name == "Grove"


def test_sources_that_cannot_be_opened(tmp_path):
    write(tmp_path, {"cards.csv": "Name\nOak"})
    assert "cards.csv`?" in errors(tmp_path / "card.csv")[0]
    assert "no game.yaml" in errors(tmp_path)[0]
    assert "tuckbox import LINK" in errors("https://example.invalid/cards.csv")[0]
    assert "beside the component" in errors(game(tmp_path), ReadOptions(header_row=2))[0]


@pytest.mark.parametrize("after", ["", "\n", "\n    shape: disc\n", "\n\n# Setup\nsetup: []\n"])
def test_a_colour_without_quotes_is_an_error_whatever_follows_it(tmp_path, after):
    text = f"format: 1\nname: Pawns\ncomponents:\n  pawn:\n    kind: token\n    color: #c32{after}"
    (tmp_path / "game.yaml").write_text(text)
    with pytest.raises(tuckbox.GameError, match=r'game.yaml:6: .*"#c32"'):
        tuckbox.load(tmp_path)
