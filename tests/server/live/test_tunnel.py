"""`--share`, with a stand-in for `cloudflared`. Requests go to loopback, and only name the public address."""

import signal

import httpx
import pytest

from scripts.cluster import wait_until
from tests.servers import Wire, tuckbox_command
from tuckbox.protocol.messages import Roster
from tuckbox.server.http import site
from tuckbox.server.live.tunnel import install_line

FIRST, SECOND = "https://one-two.trycloudflare.com", "https://three-four.trycloudflare.com"


def status_as(server, origin):
    headers = {"Host": origin.removeprefix("https://"), "Origin": origin}
    return httpx.get(f"{server.origin}/healthz", headers=headers, trust_env=False, timeout=60).status_code


def test_invitations_have_the_public_address_and_a_tunnel_that_dies_is_replaced(serve, cloudflared):
    cloudflared.will_give(FIRST, "", SECOND)
    server = serve("play", "hearts", "--share")
    assert server.invite.startswith(f"{FIRST}/t/") and server.errors().count("passes through Cloudflare") == 1
    assert cloudflared.runs[0][-2:] == ["--url", server.origin]
    assert (status_as(server, FIRST), status_as(server, SECOND)) == (200, 403)
    host, guest = Wire(server.host), Wire(server.invite.replace(FIRST, server.origin))
    host.news()

    cloudflared.die()
    assert "stopped working" in host.until(Roster).invite_news
    roster = host.until(Roster)
    assert roster.invite == server.invite.replace(FIRST, SECOND) and SECOND in roster.invite_news
    assert SECOND in server.errors() and SECOND not in repr(guest.news())
    assert (status_as(server, FIRST), status_as(server, SECOND)) == (403, 200)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_the_tunnel_ends_with_the_server(serve, cloudflared, how):
    cloudflared.will_give(FIRST)
    server = serve("serve", "--share")
    assert cloudflared.is_running()
    server.process.send_signal(how)
    wait_until("the tunnel to end", lambda: not cloudflared.is_running())
    assert len(cloudflared.runs) == 1


def test_what_stops_it_is_said(tmp_path, request):
    def failure(*flags):
        done = tuckbox_command("serve", "--share", "--port", "0", "--store", f"sqlite:///{tmp_path}/a.db", *flags)
        assert done.returncode == 1 and "Traceback" not in done.stderr
        return done.stderr

    assert install_line() in failure()
    assert "Use only one" in failure("--public-url", "https://table.example.org")
    request.getfixturevalue("cloudflared").will_give("")
    assert "could not get a public address" in (said := failure()) and "no such host" in said


def test_the_default_routes_address_is_in_invitations_and_the_others_are_offered(monkeypatch):
    class Adapter:
        def __init__(self, ip):
            self.ips, self.ip = [self], ip

    addresses = ["127.0.0.1", "192.168.56.1", "10.1.2.3", "172.17.0.1"]
    monkeypatch.setattr(site.ifaddr, "get_adapters", lambda: list(map(Adapter, addresses)))
    monkeypatch.setattr(site, "_default_route_address", lambda: "10.1.2.3")
    listener, found = site.listen("0.0.0.0", 0, None)
    with listener:
        hosts = [origin.split(":")[1] for origin in (found.shared, *found.others)]
    assert hosts == ["//10.1.2.3", "//192.168.56.1", "//172.17.0.1"]
