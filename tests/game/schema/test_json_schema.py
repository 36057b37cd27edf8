import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

import tuckbox
from tests.game.folders import START, errors, game
from tests.servers import tuckbox_command
from tuckbox.game.loading.load import load_game
from tuckbox.game.schema.json_schema import card_schema, game_schema

EXAMPLES = Path(tuckbox.__file__).parent / "examples"
DOCS = Path(__file__).parents[3] / "docs"
GAME, CARDS = Draft202012Validator(game_schema()), Draft202012Validator(card_schema())

SHORTHAND = """
table:
components:
  cards: {kind: card, size: Mini European, cards: [{name: 1984, cost: 3, rare: true, note: }], states: [new, 2]}
  chip: {kind: token, size: 20, label: 5, tags: }
  die: {kind: die, faces: [1, two, "", null, {name: star, color: gold}]}
  rules: {kind: book, pages: [One, {text: Two}]}
spaces:
  deck:
    at: [-300, 0]
    accepts: {kinds: [Card, null]}
    triggers: [{event: shuffled, kinds: card, run: tidy, ask: true}]
  plots:
    at: [0, 0]
    grid: {cell: 40, cells: ["0,0", "1,0"], snap: nodes, colors: tan}
    dropPolicy: {token: [{anchor: center}, null]}
    variants: {bare: {dropPolicy: null, access: [1, 2]}}
  map: {at: [300, 0], grid: {type: graph, nodes: {a: [0, 0], b: {at: [60, 0]}}, snap: {token: cells}}}
variants:
  bare:
sequences:
  tidy:
    - collect: {from: [plots, map], to: deck, players: 2, where: {field: cost, op: equals, value: 3}}
  again:
    - run: tidy
"""


def complaints(validator, document):
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(document)]


def read(text):
    return YAML(typ="safe", pure=True).load(text)


def samples(language):
    pages = [page.read_text(encoding="utf-8") for page in DOCS.glob("*.md")]
    return [read(text) for page in pages for text in re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)]


def test_every_example_fits():
    games, cards = list(EXAMPLES.glob("*/game.yaml")), list(EXAMPLES.glob("*/data/cardSchema.json"))
    assert games and cards
    for validator, paths in ((GAME, games), (CARDS, cards)):
        for path in paths:
            assert complaints(validator, read(path.read_text(encoding="utf-8"))) == [], path


def test_the_manuals_samples_fit():
    def in_its_place(sample):
        if isinstance(sample, list):
            return {"setup": sample}
        if sample.keys() <= GAME.schema["properties"].keys():
            return sample
        if "dropPolicy" in sample:
            return {"spaces": {"board": sample}}
        return {"components" if "kind" in next(iter(sample.values())) else "spaces": sample}

    games, cards = samples("yaml"), [sample for sample in samples("json") if "format" in sample]
    assert games and cards
    for sample in games:
        assert complaints(GAME, read(START) | in_its_place(sample)) == []
    for sample in cards:
        assert complaints(CARDS, sample) == []


def test_shorthand_that_loads_fits(tmp_path):
    load_game(game(tmp_path, SHORTHAND))
    assert complaints(GAME, read(START + SHORTHAND)) == []


@pytest.mark.parametrize(
    "body",
    [
        "spcaes: {}",
        "spaces: {deck: {at: [0, 0], capasity: 3}}",
        "spaces: {deck: {at: [0, 0], layout: {gap: 1}}}",
        "spaces: {deck: {at: [0, 0], variants: {v: {rol: draw}}}}\nvariants: {v: {}}",
        "components: {coin: {kind: token, sides: 2}}",
        "components: {coin: {kind: token, size: pokr}}",
        "setup: [{deal: {form: deck}}]",
    ],
)
def test_a_mistake_that_the_loader_finds_does_not_fit(tmp_path, body):
    assert errors(game(tmp_path, body))
    assert complaints(GAME, read(START + body))


@pytest.mark.parametrize(("flags", "schema"), [((), GAME.schema), (("--cards",), CARDS.schema)])
def test_the_command_prints_a_schema_that_describes_every_setting(flags, schema):
    assert json.loads(tuckbox_command("schema", *flags).stdout) == schema
    Draft202012Validator.check_schema(schema)
    models = {"the file": schema, **schema["$defs"]}
    settings = {(name, key): each for name, model in models.items() for key, each in model["properties"].items()}
    assert [place for place, setting in settings.items() if not setting.get("description")] == []
