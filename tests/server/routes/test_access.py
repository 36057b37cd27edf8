"""Every route, tried with every kind of link. A new route fails here until it is listed with who may use it."""

import asyncio
import re
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route, WebSocketRoute

import tuckbox
from tests.links import Holder, Visitor, ask, key_in, opens_as, table_in
from tests.loops import run_apart
from tests.servers import Server
from tuckbox.protocol.messages import Welcome
from tuckbox.room.host_links import designers_key
from tuckbox.server.app import route_table
from tuckbox.server.routes.access import Access, Needs

OWNER = {"owner's key"}
EDITORS = {"editor's key", *OWNER}
DESIGNERS = {"editor at the table", "owner at the table"}
HOSTS = {"host", *DESIGNERS}
AT_THE_TABLE = {"guest", "guest's other device", "former host", "former editor", "former owner", *HOSTS}

PUBLIC = ["GET /", "GET /t/{table}", "GET /report/{subject}", "GET /studio/{game}", "GET /fonts/{file}",
          "GET /p/{page}", "MOUNT /assets", "GET /healthz", "GET /readyz"]  # fmt: skip
BY_PICTURE_TOKEN = ["GET /t/{table}/art/{token}", "GET /t/{table}/font/{token}"]
BY_PAGE_KEY = ["GET /p/{page}/about", "GET /p/{page}/cover", "GET /p/{page}/art/{revision:int}/{number:int}",
               "POST /p/{page}/tables"]  # fmt: skip
SOCKET = "SOCKET /t/{table}/socket"
GUARDED = {
    "POST /t/{table}/replays": AT_THE_TABLE,
    "POST /t/{table}/personal-link": AT_THE_TABLE,
    "GET /t/{table}/replays/{replay}/{step:int}": AT_THE_TABLE,
    "POST /t/{table}/replays/{replay}/{step:int}/rewind": HOSTS,
    "POST /t/{table}/replays/{replay}/{step:int}/branch": HOSTS,
    "POST /t/{table}/archive": DESIGNERS,
    "POST /t/{table}/publish": HOSTS,
    "GET /t/{table}/host-link": HOSTS,
    "POST /t/{table}/configurations": DESIGNERS,
    "GET /t/{table}/card": DESIGNERS,
    "POST /t/{table}/card": DESIGNERS,
    "POST /t/{table}/revision": DESIGNERS,
    "GET /t/{table}/sheets": DESIGNERS,
    "POST /t/{table}/sheets": DESIGNERS,
    "GET /api/games/{game}/sheets": EDITORS,
    "POST /api/games/{game}/sheets": EDITORS,
    "POST /api/games/{game}/sheets/new": OWNER,
    "POST /api/games/{game}/sheets/approved": OWNER,
    "POST /api/imports/{drop}/link": OWNER,
    "GET /api/studio/{game}": EDITORS,
    "POST /api/studio/{game}/save": EDITORS,
    "POST /api/studio/{game}/preview": EDITORS,
    "POST /api/studio/{game}/faces": EDITORS,
    "POST /api/studio/{game}/bench": EDITORS,
    "POST /api/studio/{game}/survey": EDITORS,
    "POST /api/studio/{game}/revise": EDITORS,
    "POST /api/studio/{game}/upload": EDITORS,
    "POST /api/studio/{game}/picture": EDITORS,
    "POST /api/studio/{game}/rulebook": EDITORS,
    "POST /api/studio/{game}/standard-deck": EDITORS,
    "GET /api/studio/{game}/picture": EDITORS,
    "POST /api/studio/{game}/tables": EDITORS,
    "GET /api/studio/{game}/art/{token}": EDITORS,
    "GET /api/studio/{game}/font/{token}": EDITORS,
    "GET /api/studio/{game}/history": EDITORS,
    "GET /api/studio/{game}/history/comparison": EDITORS,
    "POST /api/studio/{game}/history/{number:int}/tables": EDITORS,
    "POST /api/studio/{game}/history/{number:int}/copy": OWNER,
    "GET /api/games/{game}/archive": EDITORS,
    "GET /api/games/{game}/exports": EDITORS,
    "POST /api/games/{game}/exports": EDITORS,
    "GET /api/jobs/{job}": EDITORS,
    "GET /api/jobs/{job}/file": EDITORS,
    "GET /api/reports/{subject}": EDITORS,
    "GET /api/reports/{subject}/revisions": EDITORS,
    "POST /api/reports/{subject}/revisions/{number:int}": EDITORS,
    "GET /api/lobby": OWNER,
    **{f"{method} /api/share": OWNER for method in ("GET", "POST", "DELETE")},
    **{f"{method} /t/{{table}}/share": {"owner at the table"} for method in ("POST", "DELETE")},
    "GET /t/{table}/share": AT_THE_TABLE,
    "POST /api/tables": OWNER,
    "GET /api/tables/{table}/picture": OWNER,
    "POST /api/games": OWNER,
    "POST /api/games/{game}/rename": OWNER,
    "GET /api/games/{game}/picture": OWNER,
    "GET /api/games/{game}/editor-link": OWNER,
    "GET /api/games/{game}/webhook": OWNER,
    "POST /api/games/{game}/webhook": OWNER,
    "GET /api/games/{game}/page": OWNER,
    "POST /api/games/{game}/page": OWNER,
    "POST /api/imports": OWNER,
    "DELETE /api/imports/{drop}": OWNER,
    "POST /api/imports/{drop}/files": OWNER,
    "POST /api/imports/{drop}/previews": OWNER,
    "POST /api/jobs/{job}/game": OWNER,
    # Each of these takes away something that those above need.
    "DELETE /api/jobs/{job}": EDITORS,
    "POST /t/{table}/host-link": HOSTS,
    "POST /api/tables/{table}/host-link": OWNER,
    "POST /api/tables/{table}/invitation": OWNER,
    "DELETE /api/pages/{page}": OWNER,
    "DELETE /t/{table}/personal-link": AT_THE_TABLE,
    "DELETE /api/tables/{table}/personal-links": OWNER,
    "GET /api/space": OWNER,
    "POST /api/purge/preview": OWNER,
    "POST /api/purge": OWNER,
    "DELETE /api/tables/{table}": OWNER,
    "DELETE /api/tables/{table}/results": OWNER,
    "POST /api/tables/{table}/results": OWNER,
    "POST /api/tables/{table}/restore": OWNER,
    "POST /api/games/{game}/editor-link": OWNER,
    "DELETE /api/games/{game}/editor-link": OWNER,
    "DELETE /api/games/{game}": OWNER,
    "POST /api/games/{game}/restore": OWNER,
    "POST /api/owner-link": OWNER,
}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """One game and one of its tables, with a holder of every link that there is or was."""
    server = Server(["serve"], tmp_path_factory.mktemp("access"))
    old_owner = Holder(server.host)
    game, other_game = old_owner.new_game("Ours"), old_owner.new_game("Theirs")
    editor_of_old_owner = old_owner.new_editor(game)
    elder = Visitor(editor_of_old_owner.start(game))
    owner = Holder(server.origin + old_owner.ask("POST", "/api/owner-link").json()["link"])
    withdrawn = owner.new_editor(game)
    owner.ask("DELETE", f"/api/games/{game}/editor-link")
    renewed, editor, other_editor = owner.new_editor(game), owner.new_editor(game), owner.new_editor(other_game)

    former_editor = Visitor(editor.start(game), "Former editor")
    table = table_in(former_editor.link)
    former_owner = Visitor(owner.link_to(table), "Former owner")
    former_host, old_invitation = Visitor(former_owner.host_link(), "Former host"), former_owner.invitation()
    at_table = Visitor(server.origin + owner.ask("POST", f"/api/tables/{table}/host-link").json()["link"], "Owner")
    host = Visitor(at_table.host_link(), "Host")
    editors_own = f"{server.origin}/t/{table}#{designers_key(editor.key, key_in(host.link))}"
    at_table.act("renewLink")
    removed = Visitor(at_table.invitation(), "Removed")
    at_table.act("removeGuest", person=removed.latest[Welcome].person)

    links = {
        "owner at the table": at_table.link, "editor at the table": editors_own, "host": host.link,
        "guest": at_table.invitation(), "former owner": former_owner.link, "former editor": former_editor.link,
        "former host": former_host.link, "former guest": old_invitation, "of the former owner's day": elder.link,
    }  # fmt: skip
    people = {
        "host": host, "editor at the table": Visitor(editors_own, "Editor"), "owner at the table": at_table,
        "guest": Visitor(links["guest"]), "former owner": former_owner, "former editor": former_editor,
        "former host": former_host, "removed guest": removed, "of the former owner's day": elder,
    }  # fmt: skip
    for place, starter, its_game in [("another table", owner, game), ("another game", other_editor, other_game)]:
        designer = Visitor(starter.start(its_game))
        others = {"designer": designer, "host": Visitor(designer.host_link()), "guest": Visitor(designer.invitation())}
        people |= {f"{who} of {place}": each for who, each in others.items()}
        links |= {f"{who} of {place}": each.link for who, each in others.items()}
    page = owner.ask("POST", f"/api/games/{game}/page", json={"blurb": "", "question": ""}).json()["key"]
    leader = Visitor(server.origin + ask(server.origin, "", "POST", f"/p/{page}/tables").json()["link"], "Leader")
    people |= {"blind leader": leader, "blind guest": Visitor(leader.invitation())}
    links |= {who: people[who].link for who in ("blind leader", "blind guest")}
    holders = {
        "editor's key": editor, "owner's key": owner, "another game's editor": other_editor,
        "renewed editor": renewed, "withdrawn editor": withdrawn, "renewed owner": old_owner,
        "the renewed owner's editor": editor_of_old_owner,
    }  # fmt: skip
    keys = {f"link: {who}": key_in(link) for who, link in links.items()} | {who: h.key for who, h in holders.items()}
    keys |= {"nothing": "", "made up": "0" * 32, "the page's key": page}
    job = editor.ask("POST", f"/api/games/{game}/exports", json={"form": "images", "only": ["none"]}).json()["job"]
    tokens = {who: person.token for who, person in people.items()}
    guest = people["guest"]
    tokens["withdrawn personal link"] = key_in(guest.ask("POST", "/personal-link").json()["link"])
    guest.ask("DELETE", "/personal-link")
    # First, since the guest's own try of a route may withdraw it.
    tokens = {"guest's other device": key_in(guest.ask("POST", "/personal-link").json()["link"])} | tokens
    yield SimpleNamespace(
        origin=server.origin, game=game, table=table, job=job, keys=keys, tokens=tokens, host=host, holders=holders,
        page=page, leader=leader,
    )  # fmt: skip
    server.kill()
    assert "Traceback" not in server.errors(), server.errors()


def tries(world, route):
    """A way to ask the route with a secret, for each thing that its address can name."""
    method, pattern = route.split()
    for subject in (world.game, world.table, world.page) if "{subject}" in pattern else ("",):
        named = {"table": world.table, "game": world.game, "job": world.job, "subject": subject}
        path = re.sub(r"\{(\w+)(:int)?\}", lambda part, named=named: named.get(part[1], "1"), pattern)
        yield lambda secret, path=path: ask(world.origin, secret, method, path)


def test_every_route_is_listed_here():
    def names(route):
        if isinstance(route, Route):
            return [f"{method} {route.path}" for method in route.methods - {"HEAD"}]
        return [f"{({Mount: 'MOUNT', WebSocketRoute: 'SOCKET'})[type(route)]} {route.path}"]

    served = [name for routes in route_table().values() for route in routes for name in names(route)]
    assert sorted(served) == sorted([*PUBLIC, *BY_PICTURE_TOKEN, *BY_PAGE_KEY, SOCKET, *GUARDED])


def test_a_route_that_states_nothing_is_closed():
    async def socket(websocket):
        await websocket.accept()

    stated, page = Route("/stated", PlainTextResponse("In")), PlainTextResponse("In")
    routes = [stated, Route("/route", page), Mount("/mount", page), WebSocketRoute("/socket", socket)]
    app = Starlette(routes=routes, middleware=[Middleware(Access, {Needs.NOTHING: [stated]})])

    async def answers():
        sent = asyncio.Queue()
        await app({"type": "websocket", "path": "/socket", "headers": []}, None, sent.put)
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://127.0.0.1", timeout=60
        ) as web:
            statuses = [(await web.get(path)).status_code for path in ("/stated", "/route", "/mount/file")]
        return [*statuses, sent.get_nowait()["type"]]

    assert run_apart(answers()) == [200, 401, 401, "websocket.close"]


def test_what_is_public_is_the_same_for_every_link_and_no_link_stands_in_for_a_pictures_token(world):
    assets = sorted((Path(tuckbox.__file__).parent / "server/static/assets").glob("*.css"))
    for route in [*PUBLIC, *BY_PICTURE_TOKEN]:
        asked = f"GET /assets/{assets[0].name if assets else 'none'}" if route == "MOUNT /assets" else route
        for attempt in tries(world, asked):
            replies = [attempt(secret) for secret in (world.keys | world.tokens).values()]
            [(status, _)] = {(each.status_code, each.content) for each in replies}
            assert status == 404 if route in BY_PICTURE_TOKEN else status != 401, route


def test_no_link_stands_in_for_a_pages_key(world):
    for route in BY_PAGE_KEY:
        method, pattern = route.split()
        for secret in {*world.keys.values(), *world.tokens.values()} - {world.page, ""}:
            path = re.sub(r"\{\w+:int\}", "0", pattern.replace("{page}", secret))
            assert ask(world.origin, secret, method, path).status_code == 404, route


def test_a_blind_leader_has_only_a_hosts_routes_at_their_own_table(world):
    at_their_own = SimpleNamespace(**vars(world) | {"table": table_in(world.leader.link)})
    for route, allowed in GUARDED.items():
        if "host" not in allowed:
            for attempt in tries(at_their_own, route):
                assert attempt(world.leader.token).status_code == 401, route
    assert opens_as(world.leader.link) == "host"


def test_the_socket_takes_only_this_tables_present_links(world):
    here = f"{world.origin}/t/{world.table}#"
    opened = {who: opens_as(here + key) for who, key in world.keys.items()}
    assert {who: role for who, role in opened.items() if role != "link"} == {
        "link: owner at the table": "designer",
        "link: editor at the table": "designer",
        "link: host": "host",
        "link: guest": "guest",
    }
    returned = {who: opens_as(here, token) for who, token in world.tokens.items()}
    assert {who: role for who, role in returned.items() if role != "link"} == {
        **dict.fromkeys(AT_THE_TABLE, "guest"),
        **dict.fromkeys(DESIGNERS, "designer"),
        "host": "host",
        "removed guest": "removed",
    }


def test_an_editor_reaches_no_work_of_the_owners_and_no_example(world):
    owner, editor = world.holders["owner's key"], world.holders["editor's key"]
    job = owner.ask("POST", f"/api/games/{world.game}/exports", json={"form": "images", "only": ["none"]}).json()["job"]
    for path in (f"/api/jobs/{job}", "/api/games/hearts/archive", "/api/reports/hearts", "/api/studio/none"):
        assert editor.ask("GET", path).status_code == 401, path


def test_each_guarded_route_opens_to_its_links_and_to_no_other(world):
    """It uses the world up, and so comes last."""
    secrets = world.tokens | world.keys
    for route, allowed in GUARDED.items():
        for attempt in tries(world, route):
            let_in = [who for who in secrets if who not in allowed and attempt(secrets[who]).status_code != 401]
            assert let_in == [], route
    for route, allowed in GUARDED.items():
        for attempt in tries(world, route):
            answers = {who: attempt(secret).status_code for who, secret in secrets.items() if who in allowed}
            assert answers.keys() == allowed and set(answers.values()) <= {200, 204, 400, 403, 404}, (route, answers)
