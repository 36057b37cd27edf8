import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """So that no test finds the mod cache of whoever runs it."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"
