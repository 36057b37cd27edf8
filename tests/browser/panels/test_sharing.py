"""Friends far away: by the button in Invite, and by the recipes for Caddy and nginx."""

import os
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from scripts.cluster import free_port
from tests.proxies import caddy, nginx
from tuckbox.server.live.tunnel import install_line


def test_one_button_makes_the_invitation_public(serve, spreadsheet, new_player, cloudflared, behind):
    server = serve("play", spreadsheet)
    first, second = (behind(caddy, free_port(), server.port) for _ in range(2))
    cloudflared.will_give(first, second)
    south = new_player().join(server.host, "South", 1)
    south.press_button("Invite")
    link = south.page.get_by_label("Invitation link")
    expect(south.page.get_by_role("dialog")).to_contain_text("passes through Cloudflare")
    south.press_button("Share over the internet")
    expect(link).to_have_value(server.invite.replace(server.origin, first))
    north = new_player(ignore_https_errors=True).join(link.input_value(), "North", 3)
    assert len(north.draw(2)) == 2

    cloudflared.die()
    expect(link).to_have_value(server.invite.replace(server.origin, second))
    south.press_button("Close")
    expect(south.page.get_by_text(f"is now at {second}")).to_be_visible()
    south.press_button("Invite")
    south.press_button("Stop sharing")
    expect(link).to_have_value(server.invite)
    expect(south.page.get_by_role("button", name="Share over the internet")).to_be_enabled()
    assert not cloudflared.is_running()


def test_the_owner_is_told_how_to_install_it_and_another_host_cannot_share(south, new_player):
    south.press_button("Invite")
    south.press_button("Share over the internet")
    expect(south.page.get_by_label("The line that installs it")).to_have_value(install_line())
    south.press_button("Let someone else host…")
    other = new_player().join(south.page.get_by_label("Host's link").input_value(), "North", 3)
    other.press_button("Invite")
    expect(other.page.get_by_role("dialog")).to_contain_text("Whoever runs this tuckbox")
    expect(other.page.get_by_role("button", name="Share over the internet")).to_have_count(0)


@pytest.mark.parametrize("kind", [caddy, nginx])
def test_a_recipe_carries_play_and_a_large_upload(serve, new_player, behind, kind):
    port = free_port()
    server = serve("serve", "--public-url", f"https://127.0.0.1:{port}")
    origin = behind(kind, port, server.port)
    sheet = "Name,Notes\n" + "".join(f"Card {number},{os.urandom(1_500).hex()}\n" for number in range(400))
    owner = {"Authorization": f"Bearer {urlsplit(server.host).fragment}", "Origin": origin}
    with httpx.Client(verify=False, trust_env=False, timeout=60, headers=owner) as web:
        drop = web.post(f"{origin}/api/imports").raise_for_status().json()["id"]
        web.post(f"{origin}/api/imports/{drop}/files?filename=big.csv", content=sheet).raise_for_status()
        link = web.post(f"{origin}/api/tables?filename=a.csv", content="Name,Count\nOak,9").json()["link"]
    south = new_player(ignore_https_errors=True).join(origin + link, "South", 1)
    assert len(sheet) > 2**20 and len(south.draw(2)) == 2
    south.press_button("Invite")
    assert south.page.get_by_label("Invitation link").input_value().startswith(f"{origin}/t/")
