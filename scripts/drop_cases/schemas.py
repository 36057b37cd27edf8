"""Random attachment rules, with a counter and live values of each kind."""

from random import Random

from scripts.drop_cases.boards import Settings

COUNTED = ("wound", "power", "sealed", "oath")
WRITTEN = "motto"


def card_fields(number: int) -> Settings:
    return {"sort": "gear" if number % 2 else "unit", "power": (4, 0, "X", "", 1.5)[number % 5], WRITTEN: "Onward"}


def random_schema(random: Random) -> Settings:
    def rule(**clauses: str) -> Settings:
        return {
            **{side: [{"field": "sort", "op": "equals", "value": sort}] for side, sort in clauses.items()},
            "maxPerHost": random.choice([1, 1, 2]),
            "overflow": random.choice(["compress", "hide", "refuse"]),
            "offset": random.choice([(0, 0.15), (0.1, -0.05), (-0.6, 0.3)]),
            "onHostFlip": random.choice(["keep", "detach"]),
        }

    def live(field: str, kind: str) -> Settings:
        return {"rect": (0, 0, 1, 0.2), "bind": {"field": field, "live": kind}, "changedBy": "anySeat"}

    return {
        "format": 1,
        "fields": [{"key": "power", "type": "number"}],
        "layouts": [{"name": "Any", "regions": [live("power", "delta"), live(WRITTEN, "replace")]}],
        "counters": [
            {"key": "wound", "max": 5, "changedBy": "anySeat", "visibleWhen": random.choice(["faceUp", "always"])},
            {"key": "sealed", "changedBy": "scripts"},
            {"key": "oath", "changedBy": "owner"},
        ],
        "attachments": [
            rule(match="gear", hostMatch="unit"),
            random.choice([rule(match="gear"), rule(hostMatch="unit")]),
            *([rule()] if random.random() < 0.7 else []),
        ],
    }
