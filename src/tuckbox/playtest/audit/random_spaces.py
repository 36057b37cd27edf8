"""Generates spaces with a random mix of rules, as `game.yaml` would declare them."""

from random import Random
from typing import Any

from tuckbox.geometry.pose import Point

Settings = dict[str, Any]

_ARRANGEMENTS = ["free"] * 4 + ["stack", "row", "column", "grid", "fan", "scatter", "slot", "bag"]
_NOTCHED = [[-110, -80], [110, -80], [110, 80], [0, 80], [0, -10], [-50, -10], [-50, 80], [-110, 80]]


def random_rules(random: Random, view: str | list[int] | None = None) -> Settings:
    chosen = {
        "arrangement": random.choice(_ARRANGEMENTS),
        "role": random.choice(["generic", "draw", "discard", "play"]),
        "order": random.choice(["append", "prepend", "asInserted"]),
        "rotate": random.choice(["follow", "keep", "fit"]),
        "faceOnEnter": random.choice(["auto", "auto", "up", "down", "keep"]),
        "carryOnTop": random.random() < 0.3,
        "flipNewTop": random.random() < 0.3,
    }
    optional = {
        "capacity": random.randint(1, 5),
        "accepts": random.choice([{"requiredTags": ["first"]}, {"blockedTags": ["first"]}, {"kinds": ["card"]}]),
        "access": random.choice(["all", [1], [2, 3]]),
        "othersSee": random.choice(["count", "nothing"]),
        "peek": False,
        "search": False,
        "dropPolicy": random_policy(random),
    }
    chosen |= {key: value for key, value in optional.items() if random.random() < 0.15}
    return chosen | ({"view": view, "owner": random.randint(1, 2)} if view else {})


def random_policy(random: Random, **more: object) -> Settings:
    """`more` are further keys that a row may have."""

    def row() -> Settings:
        offset = [random.randint(-9, 9), random.randint(-9, 9)]
        keys = {"faceUp": random.random() < 0.5, "rotation": 90, "offset": offset, "depth": random.randint(0, 2)}
        return {key: value for key, value in (keys | more).items() if random.random() < 0.35}

    return {kind: [row() for _ in range(random.randint(1, 3))] for kind in ("card", random.choice(["token", "tile"]))}


def random_board(random: Random) -> Settings:
    """To be laid over a space's other settings."""
    named = {"label": "Home", "dropPolicy": random_policy(random)}
    lattice = {"type": random.choice(["square", "hex"]), "cell": 45, "cells": {"0,0": named}}
    grids: list[Settings] = [
        lattice | {"columns": 3, "rows": 2},
        lattice | {"type": "hex", "radius": 1, "orientation": random.choice(["pointy", "flat"])},
        lattice | {"open": True},
        {"type": "graph", "nodes": {"a": [-50, 0], "b": [50, 0], "c": {"at": [0, -40], **named}}, "edges": [[*"abc"]]},
    ]
    snap = random.choice([{}, {"token": ["nodes", "edges"]}, {"all": "edges"}])
    policy = random_policy(random, anchor=random.choice(["bottom", "topLeft"]))
    return {"arrangement": "board", "grid": random.choice(grids) | {"snap": snap}, "dropPolicy": policy}


def random_space(random: Random, at: Point) -> Settings:
    """Any of these outlines can hold a small space to the right of its centre."""
    plain: list[Settings] = [{"shape": shape, "size": [220, 160]} for shape in ("rectangle", "ellipse", "hexagon")]
    outline = random.choice([{"points": _NOTCHED}, *plain])
    space = {"at": at, "rotation": random.choice([0, 30, 90]), "owner": random.randint(1, 2), **outline}
    space |= random_rules(random, random.choice([None, None, None, "owner", "othersOnly", [1, 2], [2]]))
    return space | random_board(random) if random.random() < 0.3 else space
