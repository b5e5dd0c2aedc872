"""Deleting a deal that nobody has played."""

from tests.support.people import challenge, enter, guest, me


def test_only_an_untouched_deal_is_discarded_and_it_counts_nowhere(api):
    token = guest(api)
    untouched, played = api.deal(token, variant="vegas"), api.deal(token)
    attempt = enter(api, challenge(api), token)
    played.play("d")

    def discard(game):
        return api.call("DELETE", f"/v1/games/{game.created['id']}?when=untouched", token=token)

    assert discard(untouched).status == 204
    assert discard(played).problem == discard(attempt).problem == (409, "version_conflict")
    api.settle()
    assert [game["status"] for game in api.get("/v1/players/me/games", token=token)["games"]] == ["playing"] * 2
    assert me(api, token)["stats"].items() >= {"played": 0, "vegas_balance": 0}.items()
