from itertools import count

import pytest

from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.importing import import_into
from tuckbox.game.loading.load import ReadOptions, load_game


class Imported:
    def __init__(self, folder, report):
        self.folder, self.report, self.game = folder, report, load_game(folder)
        self.sets = self.game.definition.own_sets
        self.rows = [row for each in self.sets.values() for row in each.cards.values()]
        self.copies = {name: [(row.name, row.count) for row in each.cards.values()] for name, each in self.sets.items()}
        self.guessed = " ".join(guess.sentence for guess in report.guessed)
        self.skipped = [thing for things in report.skipped.values() for thing in things]
        self.options = {guess.option: guess.value for guess in report.guessed if guess.option and guess.value}

    def back_of(self, row):
        cards = next(each for each in self.sets.values() if row in each.cards.values())
        return cards.own_backs[row.back - 1] if row.back else cards.back


@pytest.fixture
def imported(tmp_path):
    """Imports a path, or else a file of this name and content."""
    numbers = count()

    def run(source, content=None, reading=ReadOptions(), **options):  # noqa: B008 (it is frozen)
        if content is not None:
            (source := tmp_path / source).write_bytes(content.encode() if isinstance(content, str) else content)
        folder = tmp_path / f".made-{next(numbers)}"
        return Imported(folder, import_into(source, folder, ImportOptions(reading, **options)))

    return run
