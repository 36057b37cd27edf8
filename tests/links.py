"""Asking a real server for links, and finding out what one of them opens."""

from urllib.parse import urljoin, urlsplit

import httpx

from tests.servers import Wire
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Changes, Closed, Roster, Welcome

_WEB = httpx.Client(timeout=60, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


def key_in(link):
    return urlsplit(link).fragment


def table_in(link):
    return urlsplit(link).path.removeprefix("/t/")


def ask(origin, secret, method, path, **options):
    headers = {"authorization": f"Bearer {secret}"} if secret else {}
    return _WEB.request(method, urljoin(origin, path), headers=headers, **options)


class Holder:
    """Someone with the owner's link or an editor's."""

    def __init__(self, link):
        self.link, self.key, self.origin = link, key_in(link), urljoin(link, "/")

    def ask(self, method, path, **options):
        return ask(self.origin, self.key, method, path, **options)

    def new_game(self, name, original="hearts"):
        return self.ask("POST", "/api/games", params={"name": name, "from": original}).json()["id"]

    def new_editor(self, game):
        return Holder(self.ask("POST", f"/api/games/{game}/editor-link").json()["link"])

    def start(self, game):
        return urljoin(self.origin, self.ask("POST", f"/api/studio/{game}/tables", json={}).json())

    def link_to(self, table):
        [link] = (each["link"] for each in self.ask("GET", "/api/lobby").json()["tables"] if each["id"] == table)
        return urljoin(self.origin, link)


class Visitor(Wire):
    """Someone at a table, who can use its routes too."""

    def __init__(self, link, name="Guest", **options):
        self.link, self.latest = link, {}
        super().__init__(link, name, **options)

    def receive(self):
        messages = super().receive()
        self.latest |= {type(message): message for message in messages or ()}
        return messages

    def ask(self, method, path, **options):
        return ask(urljoin(self.link, "/"), self.token, method, urlsplit(self.link).path + path, **options)

    def host_link(self, method="GET"):
        return self.ask(method, "/host-link").json()["link"]

    def replay(self, seat=0):
        [timeline] = messages_in(self.ask("POST", f"/replays?seat={seat}&unfinished").content)
        return timeline.replay

    def invitation(self):
        self.news()
        return self.latest[Roster].invite


def opens_as(link, token=None):
    """What someone who comes by this link now is: designer, host, guest, or else why they are turned away."""
    visitor = Visitor(link, "Visitor", token=token)
    with visitor.socket:
        if Closed in visitor.latest:
            return visitor.latest[Closed].cause
        if Changes in visitor.latest and visitor.latest[Changes].reaches_files:
            return "designer"
        return "host" if visitor.latest[Welcome].host else "guest"
