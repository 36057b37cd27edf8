import pytest
from typer.testing import CliRunner

from tuckbox.cli import app


@pytest.fixture
def run(monkeypatch):
    """`tuckbox audit` in this process, where a leak can be planted. Returns its exit code, output and errors."""
    monkeypatch.setattr("sys.argv", ["tuckbox", "audit"])

    def audit(*arguments):
        result = CliRunner().invoke(app, ["audit", *map(str, arguments)], catch_exceptions=False)
        return result.exit_code, result.stdout, result.stderr

    return audit
