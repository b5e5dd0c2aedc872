"""Which notices are made, what they hold, and polling for them."""

import pytest

from klondike.features.notices.wiring import NoticesFeature
from tests.support.api import Seat
from tests.support.people import guest, me, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming
from tests.support.vectors import winning_moves

DAY = 86_400


def results(api, query=""):
    return api.get(f"/v1/results?{query}", token=ADMIN_KEY)


def ended_games(api):
    return [notice["data"]["game"] for notice in results(api)["results"] if notice["type"] == "game.ended"]


def test_a_notice_tells_a_solvers_win_for_what_it_is(api):
    token = signed("user-1", name="Zoë")
    game = api.deal(token, variant="vegas", seed="bench-9", metadata={"order": "<17>"})
    final = game.play(winning_moves("vegas", "bench-9"))["game"]
    (told,) = ended_games(api)
    assert told["player"] == {"id": me(api, token)["id"], "name": "Zoë", "subject": "user-1", "issuer": None}
    doubts = {"created_by": "player", "dealt_by": "creator", "known_deal": True, "suspect": True}
    assert told.items() >= {"status": "won", "cards": 52, "metadata": {"order": "<17>"}, **doubts}.items()
    shared = (told.keys() & final.keys()) - {"player"}
    assert {name: told[name] for name in shared} == {name: final[name] for name in shared}
    for secret in ("bench-9", game.created["token"], game.created["watch_token"], "tableau"):
        assert secret not in results(api).text


def test_only_games_that_a_site_has_a_stake_in_are_told(api, clock):
    api.deal().play("resign")
    api.deal(signed("idle"))
    timed = api.deal(ADMIN_KEY, time_limit_seconds=60, player={"subject": "late"})
    abandoned = api.deal(signed("gone"))
    abandoned.play("d")
    for seconds in (61, 30 * DAY):
        clock.advance(seconds)
        api.settle()
        (told,) = ended_games(api)
        expected = (timed, "time_up", "late") if seconds == 61 else (abandoned, "expired", "gone")
        assert (told["id"], told["end_reason"], told["player"]["subject"]) == (expected[0].created["id"], *expected[1:])


def test_a_match_is_told_if_a_seat_has_a_player(api):
    for token in (None, signed("host")):
        created = api.post("/v1/matches", {"mode": "race"}, token=token)
        path = f"/v1/matches/{created['id']}"
        Seat(api, path, api.post(f"{path}/join", {"invite": created["invite"]}).json).play("resign")
    (notice,) = results(api)["results"]
    match = notice["data"]["match"]
    assert (notice["type"], match["id"], match["winner"]) == ("match.ended", created["id"], 0)
    assert [seat["player"] and seat["player"]["subject"] for seat in match["seats"]] == ["host", None]


def test_polling_pages_and_resumes(api, clock):
    cursor, games = results(api)["next"], [api.deal(ADMIN_KEY) for _ in range(5)]
    for game in games:
        game.play("resign")
        clock.advance(-1)  # as if each ended on an instance whose clock is further behind
    seen = []
    for has_more in (True, True, False, False):
        page = results(api, f"after={cursor}&limit=2")
        assert (page["has_more"], page["gap"]) == (has_more, False)
        seen += [notice["data"]["game"]["id"] for notice in page["results"]]
        cursor = page["next"]
    assert seen == [game.created["id"] for game in games]
    assert list(results(api, "after=yesterday")["errors"]) == ["after"]


def test_a_cursor_that_may_have_missed_something_is_told_so(api, clock):
    first = latest = results(api)["next"]
    api.deal(ADMIN_KEY).play("resign")
    for _ in range(3):
        clock.advance(5 * DAY)
        page = results(api, f"after={latest}")
        latest = page["next"]
        assert not page["gap"]
    assert results(api, f"after={first}").json.items() >= {"results": [], "gap": True}.items()


@pytest.mark.parametrize("backend", ["fakeredis", "cluster"])
def test_erasing_a_player_clears_their_notices_sent_or_not(api, hook, send, redis):
    visitor, account = guest(api, "Erased Guest"), signed("erased-subject", name="Erased One")
    visitor_id = me(api, visitor)["id"]
    api.deal(visitor).play("resign")
    send()
    api.post("/v1/players/me/merge", {"guest_token": visitor}, token=account)
    api.deal(account).play("resign")
    api.deal(signed("stays")).play("resign")
    player_id = me(api, account)["id"]
    api.call("DELETE", "/v1/players/me", token=account)
    send()

    stays, *erased = results(api)["results"]
    assert stays["data"]["game"]["player"]["subject"] == "stays"
    told = [("player.erased", {"player": {"id": one}}) for one in (visitor_id, player_id)]
    assert [(one["type"], one["data"]) for one in erased] == told
    assert [one["notice"] for one in hook.deliveries()] == [*erased[::-1], stays]
    assert {one["id"] for one in hook.verified()[1:]} == {one["id"] for one in (stays, *erased)}
    assert keys_naming(redis, "Erased", "erased-subject") == []
    assert {key.rpartition(":")[2] for key in keys_naming(redis, player_id, visitor_id)} == {
        one["id"] for one in erased
    }


def test_publishing_twice_makes_one_notice_and_none_outruns_an_erasure(api, hook, send, clock):
    webhooks = api.root_site.get(NoticesFeature).webhooks
    for _ in range(2):
        webhooks.publish("challenge.finalised", "daily-1", {"challenge": {"id": "daily-1"}})
        send()
    webhooks.take_out("leaver")
    webhooks.publish("game.ended", "slow", {"game": {"player": {"id": "leaver", "name": "Leaver"}}}, at=clock() - 1)
    assert [one["data"] for one in hook.verified()] == [{"challenge": {"id": "daily-1"}}]
    assert results(api)["results"] == hook.verified()
