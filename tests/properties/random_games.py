"""Random games: every kind of piece and card value, and nested, turned and concave spaces with any mix of rules."""

import json
import tempfile
from copy import deepcopy
from pathlib import Path
from random import Random

from PIL import Image

from tests.properties.random_automation import add_automation
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.random_spaces import Settings, random_policy, random_rules, random_space

WIDTH, HEIGHT = 1400, 1400
SITES = [(-300, -150), (0, -150), (300, -150), (-300, 130), (0, 130), (300, 130)]
KINDS = {
    "coin": {"kind": "token", "states": ["heads", "tails"], "tags": ["first"]},
    "pawn": {"kind": "token", "shape": "pawn"},
    "ring": {"kind": "token", "shape": "ring"},
    "die": {"kind": "die"},
    "score": {"kind": "counter", "min": 0, "max": 9},
    "clock": {"kind": "timer", "seconds": 60},
    "bell": {"kind": "button"},
    "pad": {"kind": "sheet", "size": [60, 80], "fields": ["notes"]},
    "book": {"kind": "book", "size": [50, 70], "pages": ["One", "Two", "Three"]},
    "pouch": {"kind": "bag"},
    "bank": {"kind": "bowl", "of": "coin"},
    "sleeve": {"kind": "sleeve"},
}


def _spaces(random: Random) -> Settings:
    front = random_rules(random) | random.choice([{}, {"view": "owner"}])
    spaces: Settings = {
        "deck": {"at": [-500, 0], "role": "draw", "arrangement": "stack"},
        "hand": {"scope": "perSeat", "role": "hand", "view": random.choice(["owner"] * 3 + ["othersOnly"])},
        "discard": {"at": [-500, 150], "role": "discard", "arrangement": "stack", "faceOnEnter": "up"},
        "well": {"at": [500, 150], "arrangement": "bag"},
        "front": {"scope": "perSeat", "at": [0, 620], "size": [150, 70], **front},
        "peg": {"at": [500, 0], "shape": "point", **random_rules(random)},
    }
    for number, at in enumerate(random.sample(SITES[:4], 3)):
        spaces[f"area{number}"] = random_space(random, at)
        if random.random() < 0.6:
            inner = {"at": [45, 0], "size": [60, 70], "rotation": random.choice([0, 10])}
            view = None if "view" in spaces[f"area{number}"] else random.choice([None, None, None, "owner"])
            spaces[f"area{number}"]["spaces"] = {f"inner{number}": inner | random_rules(random, view)}
    for name in random.sample(["front", "peg", "area0", "area1"], 2):
        changes: list[Settings] = [{"view": "owner", "owner": 1}, {"othersSee": "count"}, {"faceOnEnter": "down"}]
        change = random.choice([*changes, {"capacity": 2}, {"dropPolicy": random_policy(random, state="exhausted")}])
        if "dropPolicy" in change:
            change["dropPolicy"] = {"card": change["dropPolicy"]["card"]}
        if name == "front":
            change.pop("owner", None)
        if "view" in change and "spaces" in spaces[name]:
            # A hidden space may not hold one that is hidden for another seat.
            change["spaces"] = None
        spaces[name]["variants"] = {"other": change}
    return spaces


def _cards(prefix: str, count: int) -> list[Settings]:
    art = ("tall.png", "tall.png", "wide.png")
    return [
        {"key": f"{prefix}{n:02}", "name": f"Name{prefix}{n:02}", "art": art[n % 3], "rank": n % 4}
        for n in range(count)
    ]


def _components(random: Random) -> Settings:
    def on_the_mat(x: int) -> Settings:
        return {"at": [x, 0], "size": [80, 100], **random_rules(random, random.choice([None] * 4 + ["owner"]))}

    faces = {"front": {"left": on_the_mat(-45), "right": on_the_mat(45)}, "back": {"rear": on_the_mat(0)}}
    socket = {"front": {"socket": {"at": [0, 0], "size": [35, 35], **random_rules(random)}}}
    return {
        "first": {
            "kind": "card",
            "size": "poker",
            "tags": ["first"],
            "browsable": True,
            "states": ["new", "worn"],
            "back": "tall.png",
            "cards": _cards("one", 24),
        },
        "alike": {
            "kind": "card",
            "size": "poker",
            "tags": random.choice([["first"], ["first"], []]),
            "states": ["new", "worn"],
            "back": "tall.png",
            "backArtInStacks": random.random() < 0.2,
            "cards": [card | {"backArt": "wide.png" * (n % 2)} for n, card in enumerate(_cards("like", 6))],
        },
        "second": {"kind": "card", "size": "miniUS", "cards": _cards("two", 12), "spaces": socket},
        "land": {
            "kind": "tile",
            "shape": "hexagon",
            "cards": [{"key": f"land{n}", "name": f"Land{n}"} for n in range(5)],
        },
        "mat": {"kind": "tile", "size": [190, 120], "spaces": faces},
        **KINDS,
    }


def _card_schema(random: Random) -> Settings:
    def rules(*visible: str) -> Settings:
        changed_by = random.choice(["anySeat", "anySeat", "anySeat", "owner", "host"])
        return {"visibleWhen": random.choice(visible), "changedBy": changed_by}

    def live(field: str, how: str, *visible: str) -> Settings:
        return {"rect": [0, 0, 0.5, 0.2], "bind": {"field": field, "live": how}, **rules(*visible)}

    def attachment() -> Settings:
        overflow, on_flip = random.choice(["compress", "hide", "refuse"]), random.choice(["keep", "detach"])
        return {"maxPerHost": random.randint(1, 2), "overflow": overflow, "onHostFlip": on_flip}

    low, flips = [{"field": "rank", "op": "equals", "value": 0}], ["keep", "clear", {"transfer": "loud"}]
    power = live("rank", "delta", "faceUp", "faceUp", "countOnly", "always")
    return {
        "format": 1,
        "fields": [{"key": "rank", "type": "number"}],
        "layouts": [
            {"name": "Low", "match": low, "regions": [live("name", "replace", "faceUp", "countOnly")]},
            {"name": "High", "regions": [power]},
        ],
        "counters": [
            {"key": "quiet", "max": 5, "onFlip": random.choice(flips), **rules("faceUp")},
            {"key": "tallied", "onFlip": random.choice(flips), **rules("countOnly")},
            {"key": "loud", **rules("always", "countOnly")},
        ],
        "attachments": [{"match": low, **attachment()}, {"hostMatch": low, **attachment()}, attachment()][
            : random.randint(2, 3)
        ],
    }


def random_game(random: Random) -> tuple[LoadedGame, int]:
    """Returns the game and a number of players."""
    scattered = [{"place": {"component": name, "at": [-420 + 75 * n, 320]}} for n, name in enumerate(KINDS)]
    file: Settings = {
        "format": 1,
        "name": "Random",
        "players": {"min": 2, "max": 4},
        "table": {
            "size": [WIDTH, HEIGHT],
            "grid": random.choice([None, None, 15]),
            "playerAreas": random.random() < 0.3,
        },
        "components": deepcopy(_components(random)),
        "spaces": _spaces(random),
        "variants": {"other": {}},
        "setup": [
            {"place": {"component": "first", "in": "deck"}},
            {"place": {"component": "alike", "in": "deck"}},
            {"place": {"component": "second", "at": [400, -330]}},
            {"place": {"component": "land", "at": [-400, -330]}},
            *({"place": {"component": "mat", "at": at}} for at in SITES[4:]),
            *scattered,
            {"shuffle": {"space": "deck"}},
            {"deal": {"from": "deck", "to": "hand", "count": 3}},
            {"deal": {"from": "deck", "to": "well", "count": 3}},
            {"deal": {"from": "deck", "to": "discard", "count": 2, "variant": "other"}},
        ],
    }
    add_automation(random, file)
    with tempfile.TemporaryDirectory() as folder:
        Image.new("RGB", (5, 7)).save(Path(folder, "tall.png"))
        Image.new("RGB", (7, 5)).save(Path(folder, "wide.png"))
        Path(folder, "game.yaml").write_text(json.dumps(file))
        Path(folder, "data").mkdir()
        Path(folder, "data", "cardSchema.json").write_text(json.dumps(_card_schema(random)))
        return load_game(folder), random.randint(2, 4)
