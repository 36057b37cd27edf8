"""Random sequences for the random games, and triggers of every sort to run them."""

from random import Random

from tuckbox.playtest.audit.random_spaces import Settings

SEQUENCES = ["one", "two", "three", "four"]
SPACES = ["deck", "deck", "hand", "hand", "discard", "well", "front", "peg", "area0", "area1", "area2", "left", "lane"]
WEIGHTS = {"deal": 5, "draw": 3, "move": 5, "collect": 3, "shuffle": 4, "flip": 3, "pass": 2, "show": 2}


def add_automation(random: Random, file: Settings) -> None:
    sequences = {name: _steps(random, SEQUENCES[number + 1 :]) for number, name in enumerate(SEQUENCES)}
    sequences["redeal"] = [
        {"collect": {"component": "first", "to": "deck", "shuffle": random.random() < 0.5}},
        {"shuffle": {"space": "deck"}},
        {"deal": {"from": "deck", "to": random.choice(SPACES[2:]), "count": 2, "upTo": True}},
    ]
    file["sequences"] = sequences

    def triggers(*events: str) -> list[Settings]:
        sometimes = _some_of(random, 0.25, ask=True, kinds=["card"])
        return [{"event": random.choice(events), "run": random.choice(list(sequences)), **sometimes}]

    components, spaces = file["components"], file["spaces"]
    lane = {"type": "track", "length": 4, "cell": 10, "loop": random.random() < 0.5}
    spaces["lane"] = {"at": [0, -420], "grid": lane}
    components["bell"]["triggers"] = triggers("buttonPressed")
    components["clock"]["triggers"] = triggers("timerEnded")
    for name in ("bell", "clock"):
        components[name]["triggers"][0].pop("kinds", None)
    components["first"] |= _some_of(random, 0.25, triggers=triggers("cardRevealed", "shuffled"))
    file |= _some_of(random, 0.5, triggers=[{"event": "turnStarted", "run": random.choice(list(sequences))}])
    spaces["deck"] |= _some_of(random, 0.6, refillFrom=random.choice(["discard", "discard", "hand", "well"]))
    for name in random.sample(sorted(spaces), 3):
        spaces[name]["triggers"] = triggers("pieceAdded", "pieceAdded", "pieceRemoved", "cardRevealed", "shuffled")


def _steps(random: Random, callable_sequences: list[str]) -> list[Settings]:
    steps = [_step(random) for _ in range(random.randint(1, 4))]
    if callable_sequences and random.random() < 0.3:
        steps.insert(
            random.randrange(len(steps)),
            {
                "run": {
                    "sequence": random.choice(callable_sequences),
                    **_some_of(random, 0.2, times=_amount(random), forEach="seat"),
                }
            },
        )
    return steps


def one_of_each_step(random: Random) -> Settings:
    """But for `run`, which needs a sequence that cannot lead back."""
    source, target = random.sample(sorted(set(SPACES)), 2) if random.random() < 0.3 else (random.choice(SPACES), "")
    target = target or random.choice([name for name in SPACES if name != source])
    source = random.choice([source] * 6 + ["here"])
    count = {"count": _amount(random)}
    transfer = {"from": source, **_some_of(random, 0.2, faceUp=random.random() < 0.5)}
    within = random.choice([{"space": source}] * 4 + [{"component": "first"}])
    return {
        "deal": transfer | count | {"to": target, "upTo": random.random() < 0.8},
        "draw": transfer | count | {"from": random.choice([source, source, "pouch", "bank"]), "upTo": True},
        "move": transfer | {"to": random.choice([target] * 6 + ["box"]), "upTo": True} | random.choice([count, {}]),
        "collect": transfer | {"to": target, "shuffle": random.random() < 0.5},
        "sendHome": within,
        "shuffle": within,
        "sort": {"space": source, "by": random.choice(["rank", "name"])},
        "flip": within | random.choice([count, {"faceUp": False}]),
        "roll": {},
        "advance": {"space": "lane", "by": _amount(random)},
        "adjust": {"by": 1} | random.choice([{}, {"name": random.choice(["quiet", "loud", "rank"])} | within]),
        "pass": {"space": "hand", "direction": random.choice(["left", "right"])}
        | _some_of(random, 0.2, seats=2, **count),
        "passTurn": {"to": random.choice(["next", "next", "previous", "here", "random", 1])},
        "show": within | {"to": random.choice(["holders", "acting", 2, {"space": "hand", **_narrowing(random)}])},
        "vote": {"ask": "Well?", **_some_of(random, 0.4, options="players", anonymous=True, who={"space": "hand"})},
        "stopIf": _condition(random),
    }


def _step(random: Random) -> Settings:
    steps = one_of_each_step(random)
    [verb] = random.choices(list(steps), [WEIGHTS.get(verb, 1) for verb in steps])
    narrowing = {} if verb in ("passTurn", "vote") else _narrowing(random)
    return {verb: steps[verb] | narrowing | _some_of(random, 0.1, **{"if": _condition(random)})}


def _narrowing(random: Random) -> Settings:
    where = {"field": "rank", "op": "equals", "value": _amount(random)}
    owner = random.choice(["acting", "others", "here", "left", "right", 2])
    return _some_of(random, 0.1, where=where, owner=owner, this=True, tags=["first"], readHidden=True)


def _amount(random: Random) -> object:
    ranks = {"space": random.choice(SPACES), "measure": "total", "field": "rank", "times": -1, "plus": 3}
    left = {"space": random.choice(SPACES), "times": -1, "plus": "players"}
    return random.choice([1, 2, 3] * 3 + ["players", ranks, left, {"space": "lane", "measure": "position"}])


def _condition(random: Random) -> Settings:
    dice = {"kinds": ["die", "counter"], "measure": "total", "atMost": 3}
    return random.choice([dice, {"space": random.choice(SPACES), "atLeast": 2, **_narrowing(random)}])


def _some_of(random: Random, chance: float, **keys: object) -> Settings:
    return {key: value for key, value in keys.items() if random.random() < chance}
