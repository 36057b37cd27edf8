import pytest

from tests.game.folders import errors, game, picture, warnings, write
from tuckbox.game.content.definition import Definition
from tuckbox.game.loading.load import load_game
from tuckbox.game.schema.set_parts import Counting

ONE_SIDED = ["token", "die", "counter", "timer", "button", "book", "bag", "bowl"]
STOCK = ["annotation", "bowl", "token", "block", "pawn", "ring", "die", "counter", "timer", "sheet", "bag", "sleeve"]
LETTERS = "letters: {kind: token, cards: [{name: A, count: 3}, {name: B}]}"
ART = {"art/wide.png": picture(40, 20)}


def components(*entries):
    """The first is on line 4."""
    return "components:\n" + "".join(f"  {entry}\n" for entry in entries)


def thing(folder, settings, *others):
    loaded = load_game(game(folder, components(f"thing: {{{settings}}}", *others), ART))
    assert Definition.from_json(loaded.definition.to_json()) == loaded.definition
    return loaded.definition.sets["thing"]


def names(pieces):
    return [state.name for state in pieces.states]


@pytest.mark.parametrize("kind", [*ONE_SIDED, "tile", "sheet", "sleeve"])
def test_a_kind_is_enough(tmp_path, kind):
    pieces = thing(tmp_path, f"kind: {kind}")
    assert (pieces.kind, pieces.cards, pieces.row("").name, pieces.made_face_up) == (kind, {}, "Thing", True)
    assert pieces.two_sided == (kind not in ONE_SIDED)
    assert pieces.color and min(pieces.size) >= 15


@pytest.mark.parametrize("kind", [*ONE_SIDED, "tile", "sleeve", "card, cards: [{name: Oak}]"])
def test_the_keys_that_every_kind_takes(tmp_path, kind):
    pieces = thing(tmp_path, f"kind: {kind}, label: 7, size: 30, color: red, tags: [a]")
    assert (pieces.label, pieces.size, pieces.color, pieces.tags) == ("7", (30, 30), "#ff0000", ("a",))


@pytest.mark.parametrize(
    "settings",
    [
        "kind: card, cards: [{name: Oak}]",
        "kind: tile, back: wide.png",
        "kind: tile, cards: [{name: Oak}]",
        "kind: token, back: wide.png",
        "kind: token, back: missing.png",
        "kind: token, cards: [{name: A}]",
    ],
)
def test_what_has_something_to_hide_is_made_face_down(tmp_path, settings):
    pieces = thing(tmp_path, settings)
    assert pieces.two_sided and not pieces.made_face_up


def test_tiles_from_a_spreadsheet_all_keep_their_outline(tmp_path):
    body = components("land: {kind: tile, shape: hexagon, size: [52, 60], sheet: data/cards.csv}")
    land = load_game(game(tmp_path, body, ART, cards="Name,Qty,Art\nLake,2,wide.png\n")).definition.sets["land"]
    lake = land.cards["Lake"]
    assert (land.form, lake.count, lake.size, lake.art) == ("hexagon", 2, (52, 60), "art/wide.png")


def test_one_number_is_a_size_even_in_quotes(tmp_path):
    assert thing(tmp_path, "kind: die, size: '16.5'").size == (16.5, 16.5)


def test_an_image_without_a_size_has_its_arts_proportions(tmp_path):
    assert thing(tmp_path, "kind: token, shape: image, art: wide.png").size == (30, 15)


def test_states_are_names_or_looks(tmp_path):
    pieces = thing(tmp_path, "kind: token, states: [plain, 02, {name: king, text: K, color: gold, art: wide}]")
    king = pieces.states[2]
    assert (names(pieces), king.text, king.color, king.art) == (["plain", "02", "king"], "K", "#ffd700", "art/wide.png")


def test_a_dies_faces_are_its_states(tmp_path):
    assert names(thing(tmp_path, "kind: die")) == list("123456")
    assert names(thing(tmp_path, "kind: die, sides: 1000"))[-1] == "1000"
    faces = "[+1, +1, hit, '', {text: X, color: red}, {art: wide.png}, {name: skull, text: S}]"
    assert names(thing(tmp_path, f"kind: die, faces: {faces}")) == ["+1", "+1", "hit", "blank", "X", "wide", "skull"]


def test_a_counter_starts_as_near_to_zero_as_it_may(tmp_path):
    assert thing(tmp_path, "kind: counter, min: 5, max: 9, step: 2").counting == Counting(
        start=5, least=5, most=9, step=2
    )
    assert thing(tmp_path, "kind: counter, start: -3").counting.start == -3


def test_timers_and_sheets(tmp_path):
    assert [thing(tmp_path, f"kind: timer{more}").seconds for more in ("", ", seconds: 0")] == [60, 0]
    assert [thing(tmp_path, f"kind: sheet{more}").fields for more in ("", ", fields: [a, 2]")] == [
        ("notes",),
        ("a", "2"),
    ]


def test_an_open_book_is_twice_as_wide(tmp_path):
    book = thing(tmp_path, "kind: book, size: [100, 150], pages: [One, {text: Two, art: wide.png}, 3]")
    assert [(state.name, state.size) for state in book.states] == [
        ("cover", None),
        ("1-2", (200, 150)),
        ("3", (200, 150)),
    ]


@pytest.mark.parametrize(
    ("settings", "supplies"),
    [
        ("", ("@token", "")),
        ("of: '@pawn'", ("@pawn", "")),
        ("of: d6", ("d6", "")),
        ("of: letters, card: B", ("letters", "B")),
        ("of: wounds", ("wounds", "Wound")),
    ],
)
def test_what_a_bowl_supplies(tmp_path, settings, supplies):
    others = LETTERS, "d6: {kind: die}", "wounds: {kind: card, cards: [{name: Wound}]}"
    assert thing(tmp_path, f"kind: bowl, {settings}", *others).supplies == supplies


def test_every_game_ends_with_the_stock_sets(tmp_path):
    write(tmp_path, {"@token.csv": "Name\nOak\n"})
    for source in ("hearts", tmp_path / "@token.csv"):
        own, *stock = load_game(source).definition.sets.values()
        assert [pieces.name for pieces in stock] == [f"@{name}" for name in STOCK]
        assert own.cards and all(pieces.label and pieces.supplies is None for pieces in stock)


def test_a_bare_spreadsheets_stacks_take_only_cards(tmp_path):
    spaces = load_game(write(tmp_path, {"a.csv": "Name\nOak\n"}) / "a.csv").definition.file.spaces
    assert spaces["deck"].accepts.kinds == spaces["discard"].accepts.kinds == ("card",)


def test_missing_art_is_a_warning_at_its_own_line(tmp_path):
    body = components("d6:", "  kind: die", "  faces:", "    - one", "    - {art: gone.png}")
    assert warnings(game(tmp_path, body)) == ["game.yaml:8: The picture `gone.png` was not found, so it is left out."]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("", "needs the key `kind`"),
        ("kind: pile", "`place` and `pile: true`"),
        ("kind: [die]", "`kind` must be card, tile"),
        ("kind: dice, sides: 6", "Did you mean `die`?"),
        ("kind: die, side: 6", "Unknown key `side`. Did you mean `sides`?"),
        ("kind: bag, sides: 6", "Unknown key `sides`"),
        ("kind: token, spaces: {}", "Unknown key `spaces`"),
        ("kind: token, states: [{name: a, colour: red}]", "Did you mean `color`?"),
        ("kind: tile, spaces: {frnt: {}}", "Did you mean `front`?"),
        ("kind: tile, spaces: {back: {a: {at: [0, 0], capcity: 1}}}", "Did you mean `capacity`?"),
        ("kind: die, faces: [a, {txt: b}]", "Did you mean `text`?"),
        ("kind: tile, shape: pawn", "rectangle, disc or hexagon"),
        ("kind: tile, size: true", "`size` must be"),
        ("kind: tile, sheet: a.csv, cards: [{name: A}]", "exactly one of `sheet`"),
        ("kind: token, encoding: utf-8", "how to read a `sheet`"),
        ("kind: token, shape: image", "needs `art`"),
        ("kind: token, art: ../a.png", "outside"),
        ("kind: token, states: [a, a]", "already a state"),
        ("kind: token, states: [a, {text: B}]", "needs a `name`"),
        ("kind: token, states: [a, [b]]", "Entry 2 of `states` must be text"),
        ("kind: token, states: [ready, exhausted]", "reserved"),
        ("kind: die, sides: 1", "at least 2"),
        ("kind: die, sides: 1001", "at most 1,000"),
        ("kind: die, faces: [a]", "at least 2 faces"),
        ("kind: die, sides: 6, faces: [a, b]", "`faces` lists 2"),
        ("kind: counter, min: 2, max: 1", "more than `max`"),
        ("kind: counter, min: 2, start: 1", "less than `min`"),
        ("kind: counter, max: 2, start: 3", "more than `max`"),
        ("kind: counter, max: 9999999999", "at most 999,999,999"),
        ("kind: counter, step: 0", "at least 1"),
        ("kind: timer, seconds: -1", "at least 0"),
        ("kind: sheet, fields: []", "at least one field"),
        ("kind: sheet, fields: [a, a]", "already a field"),
        (f"kind: sheet, fields: {[f'f{number}' for number in range(41)]}", "the limit is 40"),
        (f"kind: book, pages: [{'a' * 4001}]", "the limit is 4,000"),
        ("kind: bowl, of: leters", "Did you mean `letters`?"),
        ("kind: bowl, of: thing", "cards, tiles, tokens or dice"),
        ("kind: bowl, of: letters", "with `card`"),
        ("kind: bowl, of: letters, card: C", "no card called `C`"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_in_a_component(tmp_path, settings, cause):
    (message,) = errors(game(tmp_path, components(LETTERS, f"thing: {{{settings}}}")))
    assert message.startswith("game.yaml:5: ")
    assert cause in message


def test_a_games_own_component_cannot_look_like_a_stock_one(tmp_path):
    (message,) = errors(game(tmp_path, components("'@mine': {kind: die}")))
    assert message.startswith("game.yaml:4: Names that start with @")
