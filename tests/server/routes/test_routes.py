import io
import socket
from urllib.parse import urlsplit

import httpx
import pytest
from PIL import Image
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import tuckbox
from tests.servers import Wire
from tests.tables import faces, refused


def owner(lobby_link):
    return {"authorization": f"Bearer {urlsplit(lobby_link).fragment}"}


def open_socket(server, host, origin):
    """Always to the test's own server, whatever the headers claim."""
    path = f"{urlsplit(server.invite).path}/socket"
    return connect(f"ws://{host}{path}", sock=socket.create_connection(("127.0.0.1", server.port)), origin=origin)


def test_the_lobby_needs_the_owners_secret_even_from_this_computer(server):
    lobby = server.restart()
    for headers in ({}, owner(server.invite), owner(server.host), {"authorization": "Bearer é".encode()}):
        assert httpx.get(f"{server.origin}/api/lobby", headers=headers, timeout=60).status_code == 401
        assert httpx.post(f"{server.origin}/api/tables?example=hearts", headers=headers, timeout=60).status_code == 401
    listing = httpx.get(f"{server.origin}/api/lobby", headers=owner(lobby), timeout=60).json()
    assert [server.origin + table["link"] for table in listing["tables"]] == [server.host]
    assert "hearts" in [example["id"] for example in listing["examples"]]
    assert server.restart() == lobby


def test_an_invitation_opens_one_table_only(server):
    headers = owner(server.restart())
    other = (
        server.origin
        + httpx.post(f"{server.origin}/api/tables?example=hearts", headers=headers, timeout=60).json()["link"]
    )
    for table in (other.partition("#")[0], f"{server.origin}/t/nosuchtable"):
        refused("no_access", tuckbox.connect, f"{table}#{urlsplit(server.invite).fragment}")
    with tuckbox.connect(other, seat=4) as west:
        assert len(faces(west, "hand")) == 13


def test_a_dropped_spreadsheet_becomes_a_table_or_a_plain_error(serve):
    server = serve("serve")

    def post(query, body=b""):
        return httpx.post(f"{server.origin}/api/tables?{query}", headers=owner(server.host), content=body, timeout=60)

    link = post("filename=../../my cards.csv&players=2", b"Name;Qty\nOak;3\nAsh;2\n").json()["link"]
    with tuckbox.connect(server.origin + link, seat=2) as south:
        assert south.view().space("deck").count == 5
    for query, cause in [
        ("filename=empty.csv", "empty.csv"),
        ("example=/etc", "examples"),
        ("example=hearts&players=3", "4 players"),
        ("example=hearts&players=x", "number"),
    ]:
        answer = post(query)
        assert answer.status_code == 400 and cause in answer.json()["error"]


def test_host_and_origin_headers_are_checked(serve):
    server = serve("play", "hearts", "--public-url", "https://Table.example.org:443/")
    here = f"127.0.0.1:{server.port}"
    assert server.invite.startswith("https://table.example.org/t/")
    for host, origin in [
        (here, None),
        (here, f"http://{here}"),
        ("table.example.org", "https://table.example.org"),
        (here, "https://table.example.org"),
    ]:
        with open_socket(server, host, origin) as accepted:
            assert accepted.response.status_code == 101
    for host, origin in [
        ("other.example.org", None),
        ("other.example.org", "http://other.example.org"),
        (here, "http://other.example.org"),
        (here, "http://127.0.0.1:1"),
        (here, "null"),
    ]:
        with pytest.raises(InvalidStatus, match="403"), open_socket(server, host, origin):
            pass
        headers = {"host": host, **({"origin": origin} if origin else {})}
        assert httpx.get(f"{server.origin}/fonts/NotoSans-Regular.ttf", headers=headers, timeout=60).status_code == 403


def test_art_is_served_as_pixels_by_a_token_that_only_one_table_knows(serve):
    def tokens_and_path(server):
        seat = Wire(server.invite, seat=1)
        faces_sent = [card.face for card in seat.picture.faces.values()]
        return {item.art for face in [*faces_sent, seat.picture.components[0].back] for item in face.items}, urlsplit(
            server.invite
        ).path

    server = serve("play", "hearts")
    (tokens, path), (other_tokens, _) = tokens_and_path(server), tokens_and_path(serve("play", "hearts"))
    assert len(tokens) == 14 and tokens.isdisjoint(other_tokens)
    answer = httpx.get(f"{server.origin}{path}/art/{min(tokens)}", timeout=30)
    assert Image.open(io.BytesIO(answer.content)).format in ("PNG", "WEBP")
    assert answer.headers["x-content-type-options"] == "nosniff"
    for guess in ("", "QS", "QS.svg", "art/QS.svg", min(other_tokens), "..%2F..%2Fgame.yaml"):
        assert httpx.get(f"{server.origin}{path}/art/{guess}", timeout=60).status_code == 404
    assert httpx.get(f"{server.origin}/assets/..%2F..%2Fapp.py", timeout=60).status_code == 404
