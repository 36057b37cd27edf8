import pytest

from tests.room.parlour import Parlour


@pytest.fixture
def parlour(tmp_path):
    """Three seats, and six cards in the deck."""
    return Parlour(tmp_path / "game")
