"""Notices tell a back end everything that changes a player's stats, even when the worker that made a change dies."""

from datetime import UTC, datetime

import pytest

from klondike.features.notices.notice import EVENT_TYPES
from klondike.features.notices.wiring import NoticesFeature
from tests.challenges.contests import FIRST_ACE, WIN, attempt, deal_first_ace, id_of, organiser, rule, token_of
from tests.notices.back_end import BackEnd
from tests.support.api import Seat
from tests.support.crashes import Killed
from tests.support.people import enter, guest, signed
from tests.support.servers import ADMIN_KEY

DAY = 86_400


@pytest.fixture(autouse=True)
def noon(clock, monkeypatch):
    clock.set("2031-05-14T12:00:00Z")
    deal_first_ace(monkeypatch)


def merge(api, visitor, who):
    assert api.post("/v1/players/me/merge", {"guest_token": visitor}, token=signed(who)).status == 200


def hand_in(api, who, seed, line=()):
    return api.post("/v1/players/me/offline-games", {"seed": seed, "moves": list(line)}, token=token_of(who))


def told(api, event_type):
    return [one["data"] for one in organiser(api, "GET", "results")["results"] if one["type"] == event_type]


def test_a_back_end_rebuilds_every_players_stats_from_notices_alone(api, clock):
    prompt, late = BackEnd(), BackEnd()
    first, second, third = (guest(api, f"Guest {number}") for number in range(3))
    ids = {who: id_of(api, who) for who in ("a", "b", "c", first, second, third)}
    living = dict(ids)

    def check(back_end=prompt):
        api.settle()
        back_end.poll(lambda path: api.get(path, token=ADMIN_KEY))
        today = datetime.fromtimestamp(clock() / 1000, UTC).date()
        for player_id in living.values():
            assert back_end.stats(player_id, today) == organiser(api, "GET", f"players/{player_id}")["stats"]
        assert set(back_end.players) <= set(living.values())

    organiser(api, "PUT", "ladders/club", {"winnable": False})
    for number, racer in enumerate((first, signed("b"))):
        game = api.post("/v1/ladders/club/games", token=racer, address=f"192.0.2.{number}")
        api.post(f"/v1/games/{game['id']}/moves", {"moves": [{"type": "resign"}]}, token=game["token"])

    def solo(who, line, seconds=100, **deal):
        game = api.deal(token_of(who), **deal)
        clock.advance(seconds)
        game.play(line)

    organiser(api, "PUT", "series/paper", {"variant": "classic", "winnable": False})
    organiser(api, "PUT", "series/aces", {"winnable": False, "goal": FIRST_ACE["goal"], "attempts": 2})
    cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": [FIRST_ACE]})
    solo("a", WIN, variant="classic")
    solo("a", "d resign", variant="vegas")
    solo("a", "d resign", seed="known")
    solo("b", "AH>f", goal=FIRST_ACE["goal"])
    solo("c", "d resign", variant="windows", rules={"draw": 2})
    solo(first, WIN, seconds=1, variant="classic")
    api.deal(signed("b"), time_limit_seconds=60).play("d")
    for who, seed, line in [("a", "bench-2", WIN), ("a", "bench-2", []), (first, "other", []), ("b", "other", [])]:
        hand_in(api, who, seed, line)
    for host, rival in ((first, "b"), ("c", "a")):
        created = api.post("/v1/matches", {"mode": "race"}, token=token_of(host))
        path = f"/v1/matches/{created['id']}"
        Seat(api, path, api.post(f"{path}/join", {"invite": created["invite"]}, token=signed(rival)).json).play(
            "resign"
        )
    attempt(api, clock, "paper-2031-05-14", "a")
    attempt(api, clock, "paper-2031-05-14", first, WIN, 80)
    for who in ("b", "c", second, third):
        attempt(api, clock, "aces-2031-05-14", who, "AH>f" if who != "b" else "")
    attempt(api, clock, cup["rounds"][0]["id"], "c", "AH>f")
    check()

    rule(api, "aces-2031-05-14", ids[second], True)
    under_way = enter(api, "aces-2031-05-14", second)
    for visitor, who in ((first, "a"), (second, "b")):
        merge(api, visitor, who)
        del living[visitor]
    under_way.play("AH>f")  # a third attempt of two
    check()
    rule(api, "aces-2031-05-14", ids["b"], False)
    check()

    for _ in range(3):
        clock.advance(DAY)
        for who in ("a", "b"):
            attempt(api, clock, f"aces-{datetime.fromtimestamp(clock() / 1000, UTC).date()}", who, "AH>f")
    rule(api, "aces-2031-05-16", ids["a"], True)
    check()
    organiser(api, "POST", f"players/{ids['a']}/grants", {"series": "aces", "excuse": "2031-05-16"})
    organiser(api, "POST", f"players/{ids['a']}/grants", {"challenge_id": "paper-2031-05-17"})
    for line in ("", WIN):
        attempt(api, clock, "paper-2031-05-17", "a", line)
    check()
    organiser(api, "DELETE", "challenges/aces-2031-05-16")
    api.call("DELETE", "/v1/players/me/stats", token=signed("b"))
    solo("b", WIN, variant="classic")
    merge(api, third, "a")  # That day's board is final, so keeps the guest's entry as theirs.
    del living[third]
    check()

    for who in (third, first, "c"):
        organiser(api, "DELETE", f"players/{ids[who]}")
        living.pop(who, None)
        check()
    solo("c", "d resign", variant="vegas")
    living["c"] = id_of(api, "c")
    for banned in (True, False, True):
        organiser(api, "PATCH", f"players/{ids['b']}", {"banned": banned, "name": "Renamed"})
    for back_end in (prompt, late):
        check(back_end)
        assert (back_end.players[ids["b"]].name, back_end.players[ids["b"]].banned) == ("Renamed", True)
        assert back_end.types == set(EVENT_TYPES)


def test_each_change_is_told_though_its_worker_dies_before_telling(api, clock, monkeypatch):
    cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": [FIRST_ACE] * 2})
    kept, voided = (one["id"] for one in cup["rounds"])
    attempt(api, clock, kept, "b", "AH>f")
    attempt(api, clock, kept, "a", "AH>f")
    visitor, player_id = guest(api), id_of(api, "a")
    changes = {
        "player.merged": lambda: merge(api, visitor, "a"),
        "player.renamed": lambda: api.call("PATCH", "/v1/players/me", {"name": "New"}, token=signed("a")),
        "game.handed_in": lambda: hand_in(api, "a", "seed"),
        "entry.ruled": lambda: rule(api, kept, player_id, True, reason="Too quick"),
        "day.excused": lambda: organiser(
            api, "POST", f"players/{player_id}/grants", {"series": "daily", "excuse": "2031-05-13"}
        ),
        "challenge.voided": lambda: organiser(api, "DELETE", f"challenges/{voided}"),
        "player.stats_reset": lambda: api.call("DELETE", "/v1/players/me/stats", token=signed("a")),
        "player.banned": lambda: organiser(api, "PATCH", f"players/{player_id}", {"banned": True}),
        "tournament.finalised": lambda: (clock.advance(2 * DAY), api.settle()),
    }
    log = api.root_site.get(NoticesFeature).webhooks.log
    append = log.append
    for event_type, change in changes.items():

        def dying(notice, *rest, event_type=event_type):
            if notice.type == event_type:
                raise Killed
            append(notice, *rest)

        with monkeypatch.context() as patch:
            patch.setattr(log, "append", dying)
            with pytest.raises(Killed):
                change()
        assert told(api, event_type) == []
        clock.advance(60)
        api.settle()
        assert len(told(api, event_type)) == 1, event_type
    assert told(api, "entry.ruled")[0]["entry"] == {"challenge_id": kept, "disqualified": True, "reason": "Too quick"}
    assert [one["subject"] for one in told(api, "tournament.finalised")[0]["tournament"]["top"]] == ["b"]


def test_only_a_real_change_is_told(api, clock):
    player_id = id_of(api, "a")
    api.call("PATCH", "/v1/players/me", {"name": "a"}, token=signed("a"))
    organiser(api, "PATCH", f"players/{player_id}", {"banned": False, "name_locked": True})
    assert api.call("PATCH", "/v1/players/me", {"name": "Other"}, token=signed("a")).status == 403
    id_of(api, "b")
    api.get("/v1/players/me", token=signed("b", name="From a token"))
    clock.advance(60)
    api.settle()
    assert [one["data"]["player"]["name"] for one in organiser(api, "GET", "results")["results"]] == ["From a token"]
