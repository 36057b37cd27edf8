"""The fuzzer's starting points and finds, and a few seeded mutations. `python -m scripts.fuzz` searches for more."""

from random import Random

import pytest

from tests.fuzz.targets import FOUND, TARGETS


def mutated(data, random):
    start, end = sorted(random.choices(range(len(data) + 1), k=2))
    middle = random.choice([b"", data[start:end] * 2, random.randbytes(2), b"-1e999", b"[]", b"0"])
    return data[:start] + middle + data[min(end, start + 8) :]


@pytest.mark.parametrize("name", TARGETS)
def test_no_input_makes_a_parser_fail_with_anything_but_a_refusal(name):
    (target, seeds), random = TARGETS[name], Random(1)
    seeds = list(seeds())
    for data in (*seeds, *(file.read_bytes() for file in FOUND.glob(f"{name}/*"))):
        target(data)
    for _ in range(25):
        target(mutated(random.choice(seeds), random))
