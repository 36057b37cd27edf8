"""Random games with every kind of space, crowded enough that drops often come close to two answers."""

import json
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

import tuckbox
from scripts.drop_cases.boards import Settings, random_board, random_policy, random_track_or_map
from scripts.drop_cases.schemas import card_fields, random_schema

TABLE = (900, 600)
LANDSCAPE_ART = "landscape.png"
ARRANGEMENTS = ["free", "free", "stack", "stack", "bag", "bag", "row", "column", "grid", "fan", "scatter", "slot"]
SPREADING: Settings = {key: [{"offset": (9, 4)}, {}, {"offset": (18, 8), "depth": 1}] for key in ("card", "token")}
# The middle of each one's box is cut away.
CONCAVE = [
    [(-100, -80), (100, -80), (100, 80), (40, 80), (40, -20), (-40, -20), (-40, 80), (-100, 80)],
    [(-60, -90), (0, -90), (0, 30), (110, 30), (110, 80), (-60, 80)],
]


def random_game(random: Random, with_schema: bool, with_one_back: bool, with_tracks: bool) -> tuckbox.Game:
    with tempfile.TemporaryDirectory() as folder:
        Image.new("RGB", (70, 50)).save(Path(folder) / LANDSCAPE_ART)
        for shade, name in enumerate(("back", "large", "small")):
            Image.new("L", (50, 70), shade).save(Path(folder) / f"{name}.png")
        file = _game_file(random, with_schema)
        if with_one_back:
            _share_a_back(file["components"])
        if with_tracks:
            _lay_tracks_and_maps(random, file)
        # JSON is YAML too.
        (Path(folder) / "game.yaml").write_text(json.dumps(file), encoding="utf-8")
        if with_schema:
            (Path(folder) / "data").mkdir()
            (Path(folder) / "data" / "cardSchema.json").write_text(json.dumps(random_schema(random)), encoding="utf-8")
        return tuckbox.load(folder)


def _game_file(random: Random, with_schema: bool) -> Settings:
    def placed(component: str, **more: object) -> Settings:
        return {"place": {"component": component, "at": (random.randint(-420, 420), 0), **more}}

    grid: Settings = random.choice([{}, {}, {"grid": 20}, {"grid": 12.5}])
    others = ["pawn", "ring", "ring", "die", "bag", "bowl", "sleeve", "hexes", "counter", "timer", "sheet", "button"]
    return {
        "format": 1,
        "name": "Drops",
        "table": {"size": TABLE, **grid},
        "components": _components(random, with_schema),
        "spaces": _spaces(random),
        # The spaces are in the corners, so the middle row is open and takes whatever is placed there.
        "setup": [
            {"place": {"component": "large", "in": "hand", "seat": 1, "count": 4}},
            placed("large"),
            placed("small", faceUp=True),
            placed("coin", count=4),
            *map(placed, random.sample(others, 8)),
            placed("mat", faceUp=True),
            placed("tray", faceUp=True),
        ],
    }


def _components(random: Random, with_schema: bool) -> Settings:
    def cards(tag: str, size: str) -> Settings:
        rows = [{"name": f"{tag} {n}", **(card_fields(n) if with_schema else {})} for n in range(10)]
        rows[4]["art"] = LANDSCAPE_ART
        return {"kind": "card", "size": size, "tags": [tag], "cards": rows}

    def on_a_face(x: float, size: tuple[float, float]) -> Settings:
        shape = random.choice(["rectangle", "rectangle", "ellipse", "hexagon"])
        pose = {"at": (x, 0), "rotation": random.choice([0, 0, 180, 10])}
        if random.random() < 0.15:
            return _as_a_board(random, min(size)) | pose
        return _rules(random) | pose | {"size": size, "shape": shape}

    mat = {"front": {"left": on_a_face(-50, (70, 95)), "right": on_a_face(45, (80, 100))}}
    mat["back"] = {"behind": on_a_face(0, (150, 90))}
    return {
        "large": cards("large", "poker"),
        "small": cards("small", "miniEuropean"),
        "mat": {"kind": "tile", "size": (210, 140), "spaces": mat},
        "tray": {"kind": "tile", "size": (90, 70), "spaces": {"front": {"dish": on_a_face(0, (60, 45))}}},
        "hexes": {"kind": "tile", "shape": "hexagon", "cards": [{"name": "Field", "count": 3}]},
        "coin": {"kind": "token", "tags": ["small"], "states": ["heads", "tails"]},
        "pawn": {"kind": "token", "shape": "pawn"},
        "ring": {"kind": "token", "shape": "ring"},
        "bowl": {"kind": "bowl", "of": "coin"},
        "counter": {"kind": "counter", "min": 0, "max": 9},
        "sheet": {"kind": "sheet", "size": (80, 100), "fields": ["name", "score"]},
        **{kind: {"kind": kind} for kind in ("die", "bag", "sleeve", "timer", "button")},
    }


def _lay_tracks_and_maps(random: Random, file: Settings) -> None:
    for name in random.sample([f"area{index}" for index in range(6)], 4):
        pose = {key: file["spaces"][name][key] for key in ("at", "rotation")}
        file["spaces"][name] = pose | random_track_or_map(random, 200) | random.choice([{}, {"rotationStep": 45}])
    file["components"]["ell"] = {"kind": "tile", "size": 50, "footprint": ["XX", "X.", "X."]}
    file["components"]["small"]["rotationStep"] = 60
    file["setup"].append({"place": {"component": "ell", "at": (random.randint(-420, 420), 0), "count": 3}})


def _share_a_back(components: Settings) -> None:
    """The two sets of cards look alike face down, and some of each have a back of their own."""
    for name in ("large", "small"):
        components[name] |= {"size": "poker", "back": "back.png"}
        for row in components[name]["cards"][::3]:
            row["backArt"] = f"{name}.png"


def _rules(random: Random) -> Settings:
    arrangement = random.choice(ARRANGEMENTS)
    space: Settings = {
        "arrangement": arrangement,
        "role": random.choice(["generic", "generic", "draw", "play"]),
        "gap": random.choice([4, 12, -30]),
        "align": random.choice(["centre", "start"]),
        "order": random.choice(["append", "prepend", "asInserted"]),
        "rotate": random.choice(["follow", "keep", "fit"]),
        "faceOnEnter": random.choice(["auto", "up", "down", "keep"]),
        "carryOnTop": random.random() < 0.4,
        "flipNewTop": random.random() < 0.3,
    }
    if arrangement == "grid" and random.random() < 0.5:
        space["columns"] = random.randint(1, 4)
    if random.random() < 0.35:
        space |= {"capacity": random.randint(0, 4), "capacityMode": random.choice(["enforced", "enforced", "advisory"])}
    if random.random() < (0.7 if arrangement in ("stack", "bag") else 0.2):
        tag = random.choice(["large", "small"])
        space["accepts"] = random.choice([{"requiredTags": [tag]}, {"kinds": ["card"]}, {"kinds": ["pile", "token"]}])
    if random.random() < 0.08:
        space["access"] = [2]
    if random.random() < (0.5 if arrangement == "stack" else 0.25):
        space["dropPolicy"] = random_policy(random) | (SPREADING if arrangement == "stack" else {})
    return space


def _as_a_board(random: Random, room: float) -> Settings:
    rules = {key: value for key, value in _rules(random).items() if key not in ("columns", "dropPolicy")}
    return rules | random_board(random, room)


def _spaces(random: Random) -> Settings:
    """Up to six areas, far enough apart that none can touch another however it is turned."""
    spaces: Settings = {"hand": {"scope": "perSeat", "role": "hand", "view": "owner", "arrangement": "fan"}}
    for index, at in enumerate((x, y) for x in (-300, 0, 300) for y in (-160, 160)):
        rotation = random.choice([0, 0, 90, 180, random.randint(-180, 180)])
        space: Settings = _rules(random) | {"at": at, "rotation": rotation}
        if random.random() < 0.27:
            space = _as_a_board(random, 200) | {"at": at, "rotation": rotation}
        elif random.random() < 0.3:
            inner = _rules(random) | {"at": (random.randint(-20, 20), 0), "rotation": random.choice([0, 90, 20])}
            inner |= random.choice([{"size": (70, 80)}, {"size": (70, 80), "shape": "ellipse"}, {"shape": "point"}])
            space |= {"size": (200, 160), "arrangement": "free", "spaces": {f"inner{index}": inner}}
            space.pop("columns", None)
        else:
            space |= _outline(random)
        if random.random() < 0.25:
            space |= _veil(random)
            # Whoever is shut out is not told how full a space is.
            for each in (space, *space.get("spaces", {}).values()) if space["owner"] == 2 else ():
                each.pop("capacity", None)
                each.pop("capacityMode", None)
        spaces[f"area{index}"] = space
    if random.random() < 0.15:
        spaces["hand"]["dropPolicy"] = random_policy(random)
    if random.random() < 0.1:
        grid = {"type": random.choice(["square", "hex"]), "cell": 70, "open": True, "snap": {"token": "edges"}}
        spaces["lattice"] = {"at": (10, 0), "rotation": random.choice([0, 25]), "grid": grid}
    return spaces


def _outline(random: Random) -> Settings:
    shape = random.choice(["rectangle", "rectangle", "ellipse", "hexagon", "polygon", "polygon", "point"])
    if shape == "polygon":
        return {"points": random.choice(CONCAVE)}
    if shape == "point":
        return {"shape": shape, "reach": random.choice([20, 60])}
    return {"shape": shape, "size": (random.randint(150, 220), random.randint(120, 180))}


def _veil(random: Random) -> Settings:
    hidden: Settings = {
        "view": random.choice(["owner", [1, 2], "othersOnly"]),
        **random.choice([{}, {"access": "all"}]),
    }
    closed: Settings = {"access": "owner", "othersSee": random.choice(["count", "nothing"])}
    return {"owner": random.choice([1, 1, 2]), **random.choice([hidden, hidden, closed])}
