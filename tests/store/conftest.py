import os
import secrets
from contextlib import ExitStack, closing

import pytest

from scripts.cluster import MissingProgram, database, program
from tuckbox.store.opening import open_store


@pytest.fixture(scope="session")
def cluster_programs():
    try:
        program("initdb"), program("haproxy"), program("pgbouncer")
    except MissingProgram as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture(scope="session")
def postgresql(cluster_programs):
    with database() as running:
        yield running


@pytest.fixture
def new_store_url(request, tmp_path):
    def new(kind):
        name = f"store_{secrets.token_hex(4)}"
        if kind == "sqlite":
            return f"sqlite:///{tmp_path / name}.db"
        running = request.getfixturevalue("postgresql")
        running.ask(f"CREATE DATABASE {name}")
        return running.url(name)

    return new


@pytest.fixture(params=["sqlite", "postgresql"])
def connect(request, new_store_url):
    """Each call is one more server on the same store."""
    url = new_store_url(request.param)
    with ExitStack() as opened:
        yield lambda: opened.enter_context(closing(open_store(url)))


def pytest_itemcollected(item):
    """A test asks for the database by a fixture, or by a parameter that `new_store_url` is given."""
    given = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if "cluster_programs" in item.fixturenames or "postgresql" in given:
        item.add_marker("database")
