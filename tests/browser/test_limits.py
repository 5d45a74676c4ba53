"""What a player sees of the server's limits."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, "--limit", "connections_a_room=2") as running:
        yield running


def test_someone_turned_away_from_a_crowded_room_can_try_again(party):
    ana, ben = party.host("Ana"), party.join("Ben")
    addresses = []
    cy = party.guest("Cy")
    cy.page.on("request", lambda request: addresses.append(request.url))
    cy.page.on("websocket", lambda socket: addresses.append(socket.url))
    cy.page.goto(party.url + party.room_path)
    cy.sees("Too many screens")
    ben.page.close()
    ana.sees("away")
    cy.press("Try again")
    cy.type_name()
    cy.press("Join")
    expect(cy.button("Menu")).to_be_visible()

    secret = cy.page.evaluate("Object.entries(localStorage).find(([k]) => /secret/.test(k))[1]")
    assert any(address.endswith("/socket") for address in addresses)
    assert not any(secret.strip('"') in address for address in addresses)
