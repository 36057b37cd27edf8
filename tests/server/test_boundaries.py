"""What the import contracts cannot see, as it takes no import."""

import ast
from pathlib import Path

import tuckbox.server


def test_the_server_reads_no_tables_state_and_nothing_untyped_from_the_app():
    reads = {
        (file.name, ast.unparse(node))
        for file in Path(tuckbox.server.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr == "state"
    }
    # Starlette's own `state` of a request or a socket is not a table's, nor is a job's.
    others = {each for each in reads if each[1] not in ("request.state", "socket.state", "job.state", "self.state")}
    assert others == {("app.py", "app.state"), ("services.py", "request.app.state")}
