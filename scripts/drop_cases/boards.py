"""Random boards and landing rows, for the spaces of a random game."""

from random import Random
from typing import Any

Settings = dict[str, Any]

_KEYS = ["card", "card", "token", "token", "tile", "pile", "die", "coin", "small"]
_STATES = {"card": "exhausted", "small": "exhausted", "token": "tails", "coin": "tails"}
_SPOTS = ["cells", "nodes", "edges", "edges", ["nodes", "edges"], ["cells", "nodes", "edges"]]


def random_board(random: Random, room: float) -> Settings:
    """It fits in a square of that side."""
    kind = random.choice(["square", "hex", "hex", "graph"])
    grid: Settings = {"type": kind, "cell": room // 4}
    space: Settings = {"arrangement": "board", "grid": grid}
    own = {"dropPolicy": random.choice([{}, random_policy(random, anchors=True)])}
    if kind == "graph":
        reach = int(room * 0.35)
        nodes = {name: {"at": (random.randint(-reach, reach), random.randint(-reach, reach))} for name in "DBAC"}
        grid |= {"nodes": nodes | {"A": nodes["A"] | own}, "edges": [["A", "B", "C"], ["D", "A"]]}
    else:
        bounds: list[Settings] = [{"columns": 3, "rows": 2}, {"open": True}, {}]
        if kind == "hex":
            grid["orientation"] = random.choice(["pointy", "flat"])
            bounds.append({"radius": 1})
        else:
            grid["cell"] = (room // 4, room // random.choice([3, 4]))
        grid |= random.choice(bounds) | {"cells": {"0,0": own, "1,0": {}, "0,1": {}}}
        if "open" in grid:
            space["size"] = (room, room)
    grid["snap"] = {key: random.choice(_SPOTS) for key in random.sample(["all", "card", "token", "coin", "pile"], 2)}
    return space | ({"dropPolicy": random_policy(random, anchors=True)} if random.random() < 0.75 else {})


def random_track_or_map(random: Random, room: int) -> Settings:
    """It fits in a square of that side."""
    far, near = room // 2 - 1, room // 8
    line = [(-room // 3, -room // 3), (room // 3, 0), (0, room // 3)]
    courses: list[Settings] = [{"loop": True}, {"columns": 3}, {"points": line}]
    regions = {
        "A": [(-far, -far), (near, -far), (-near, far), (-far, near)],
        "B": [(near, -far), (far, -far), (far, near), (-near, far)],
        "C": [(near, -near), (2 * near, -near), (2 * near, near)],
    }
    grids: list[Settings] = [
        {"type": "track", "length": 7, **random.choice(courses)},
        {"type": "map", "regions": regions},
        {"columns": 4, "rows": 3},
    ]
    snap = {key: random.choice(["none", "cells"]) for key in random.sample(["all", "card", "token", "pile"], 2)}
    rules = random.choice([{}, random_policy(random, anchors=True)])
    grid = random.choice(grids) | {"cell": room // 4, "snap": snap}
    return {"grid": grid, "dropPolicy": rules, "rotate": random.choice(["follow", "keep", "fit"])}


def random_policy(random: Random, anchors: bool = False) -> Settings:
    def row(key: str) -> Settings:
        says = {
            "faceUp": random.random() < 0.6,
            "rotation": random.choice([0, 90, -30]),
            "offset": (random.randint(-12, 12), random.randint(-12, 12)),
            "depth": random.choice([0, 1, 1, 2, 9]),
            "anchor": random.choice(["top", "bottomLeft", "right"]) if anchors else None,
            "state": _STATES.get(key),
        }
        return {name: value for name, value in says.items() if value is not None and random.random() < 0.35}

    return {key: [row(key) for _ in range(random.randint(1, 4))] for key in random.sample(_KEYS, 4)}
