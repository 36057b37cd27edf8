"""Fuzzes one parser, guided by coverage. It needs `pip install atheris`. An input that breaks it is kept as a test.

Usage: python -m scripts.fuzz TARGET [SECONDS]
"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path


def main() -> None:
    atheris = import_module("atheris")
    with atheris.instrument_imports(include=["tuckbox"]):
        targets = import_module("tests.fuzz.targets")
    if len(sys.argv) < 2 or sys.argv[1] not in targets.TARGETS:
        sys.exit(f"{__doc__}\nThe targets are {', '.join(targets.TARGETS)}.")
    name, seconds = sys.argv[1], sys.argv[2] if sys.argv[2:] else "300"
    target, seeds = targets.TARGETS[name]
    (found := targets.FOUND / name).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([name, corpus, f"-max_total_time={seconds}", "-timeout=30", f"-artifact_prefix={found}/"], target)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
