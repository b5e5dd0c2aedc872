"""What the organiser sees and decides."""

import pytest

from klondike.features.rankings import ranking
from tests.challenges.contests import WIN, attempt, id_of, organiser, rows_of, rule
from tests.support.api import Seat
from tests.support.people import board, challenge, enter, guest, names, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming

on_one_store = pytest.mark.parametrize("backend", ["fakeredis"])


def entries(api, challenge_id, query=""):
    return organiser(api, "GET", f"challenges/{challenge_id}/entries?{query}")


def codes(entry):
    return [signal["code"] for signal in entry["signals"]]


def test_the_organiser_sees_every_entry_and_can_rank_a_suspect_one(api, clock):
    challenge_id = challenge(api, rank_suspect=False)
    for name, line, seconds in [("bot", WIN, 1), ("honest", "AH>f", 50), ("banned", "", 9), ("rude", "", 10)]:
        attempt(api, clock, challenge_id, name, line, seconds)
    organiser(api, "PATCH", f"players/{id_of(api, 'banned')}", {"banned": True})
    rule(api, challenge_id, id_of(api, "rude"), True, reason="Against rule 4.")

    seen = [
        (one["subject"], one["rank"], one["banned"], one["reason"]) for one in entries(api, challenge_id)["entries"]
    ]
    assert seen == [
        ("honest", 1, False, None),
        ("banned", None, True, None),
        ("rude", None, False, "Against rule 4."),
        ("bot", None, False, None),
    ]
    pages = [entries(api, challenge_id, f"limit=2&offset={offset}") for offset in (0, 2)]
    assert [(names(page), page["has_more"]) for page in pages] == [
        (["honest", "banned"], True),
        (["rude", "bot"], False),
    ]
    assert names(entries(api, challenge_id, "show=flagged")) == ["bot"]
    assert organiser(api, "GET", f"challenges/{challenge_id}").json.items() >= {"finishers": 4, "flagged": 1}.items()
    mine = board(api, challenge_id, token=signed("rude"))["me"]
    assert (mine["rank"], mine["disqualified"], mine["reason"]) == (None, True, "Against rule 4.")
    assert "rule 4" not in board(api, challenge_id, token=signed("honest")).text

    rule(api, challenge_id, id_of(api, "bot"), False)
    assert (names(board(api, challenge_id)), entries(api, challenge_id, "show=flagged")["total"]) == (
        ["bot", "honest"],
        0,
    )
    assert api.get(f"/v1/challenges/{challenge_id}/entries", token=signed("creator")).status == 401


@on_one_store
def test_a_program_that_waits_and_sends_its_whole_line_leaves_evidence(api, clock):
    challenge_id = challenge(api)
    player_id = attempt(api, clock, challenge_id, "bot", WIN, 120)["player"]["id"]
    path = f"challenges/{challenge_id}/entries/{player_id}"
    entry = organiser(api, "GET", path).json
    assert (entry["rank"], entry["suspect"], "unseen_cards" in codes(entry)) == (1, False, True)
    record = organiser(api, "GET", f"{path}/record")
    assert record["times"] == [{"at": "2031-05-14T12:02:00Z", "elapsed_ms": 120_000, "actions": len(WIN)}]
    assert api.post("/v1/replays", record.json)["game"]["status"] == "won"
    assert api.get(f"/v1/{path}/record", token=signed("bot")).problem == (409, "challenge_not_open")
    clock.advance(2 * 86_400)
    assert "times" not in api.get(f"/v1/{path}/record").json


def test_following_an_earlier_line_from_the_same_address_is_a_signal_and_no_address_is_kept(api, clock, redis):
    challenge_id = challenge(api)
    for name, address, line in [
        ("scout", "192.0.2.7", WIN[:-1]),
        ("same", "192.0.2.7", WIN),
        ("far", "192.0.2.8", WIN),
    ]:
        entered = api.post(f"/v1/challenges/{challenge_id}/games", token=signed(name), address=address)
        clock.advance(100)
        Seat(api, f"/v1/games/{entered['id']}", entered.json).play([*line, {"type": "resign"}])
    assert [one["subject"] for one in entries(api, challenge_id)["entries"] if "same_line" in codes(one)] == ["same"]
    assert [key for key in keys_naming(redis, "192.0.2.7") if ":limit:" not in key] == []


def test_erasure_leaves_neither_the_player_nor_the_reason_nor_their_title(api, clock, redis):
    challenge_id, player_id = challenge(api, title="Zebedee's party"), id_of(api, "creator")
    attempt(api, clock, challenge_id, "creator", WIN, 1)
    rule(api, challenge_id, player_id, True, reason="Zebedee used a program.")
    assert api.call("DELETE", "/v1/players/me", token=signed("creator")).status == 204
    assert [key for key in keys_naming(redis, player_id, "Zebedee") if "notice" not in key] == []
    assert entries(api, challenge_id)["total"] == 0


@on_one_store
def test_a_voided_challenge_admits_nobody(api, clock):
    challenge_id = challenge(api)
    path = f"/v1/challenges/{challenge_id}"
    attempt(api, clock, challenge_id, "a")
    assert [api.call("DELETE", path, token=signed(who)).status for who in ("a", "creator", "creator")] == [
        403,
        204,
        204,
    ]
    seen = api.get(path, token=signed("b"))
    assert (seen["voided"], seen["attempts_left"], seen["seed"]) == (True, 0, None)
    assert api.post(f"{path}/games", token=signed("b")).problem == (409, "challenge_not_open")


def test_challenges_are_listed_for_the_organiser_and_for_those_who_made_or_entered_them(api, clock):
    organiser(api, "PUT", "series/paper", {"winnable": False})
    day, made = api.get("/v1/series/paper/today")["id"], challenge(api)
    later = challenge(api, opens_at="2031-06-01T00:00:00Z")

    def listed(query):
        reply = organiser(api, "GET", f"challenges?{query}")
        return [one["id"] for one in reply["challenges"]], reply["has_more"]

    assert (listed("limit=2"), listed("offset=2")) == (([later, made], True), ([day], False))
    assert (listed("series=Paper")[0], listed("status=scheduled")[0]) == ([day], [later])

    attempt(api, clock, day, "a")
    enter(api, made, signed("a"))
    api.post(f"/v1/challenges/{later}/games", token=signed("a"))

    def mine(who):
        found = api.get("/v1/players/me/challenges", token=signed(who))["challenges"]
        return [(one["id"], one["created"], one["me"] and one["me"]["rank"]) for one in found]

    assert mine("a") == [(made, False, None), (day, False, 1)]
    assert mine("creator") == [(later, True, None), (made, True, None)]


def test_the_organisers_csv_is_the_whole_board_at_one_moment(api, clock, redis, monkeypatch):
    monkeypatch.setattr(ranking, "_READ_AT_ONCE", 2)
    challenge_id, visitor = challenge(api, attempts=2), guest(api, "visitor")
    players = ["=a", "b", "c", "d", visitor]
    for seconds, who in enumerate(players, start=10):
        attempt(api, clock, challenge_id, who, seconds=seconds)

    path = f"/v1/challenges/{challenge_id}/leaderboard?format=csv"
    reply = api.target.test_client().get(path, headers={"Authorization": f"Bearer {ADMIN_KEY}"})
    chunks = reply.iter_encoded()
    begun = next(chunks) + next(chunks)
    attempt(api, clock, challenge_id, "newcomer", seconds=1)
    attempt(api, clock, challenge_id, "d", seconds=2)
    rule(api, challenge_id, id_of(api, "b"), True)
    api.post("/v1/players/me/merge", {"guest_token": visitor}, token=signed("heir"))

    rows = rows_of((begun + b"".join(chunks)).decode())
    assert [(row["rank"], row["subject"], row["elapsed_ms"]) for row in rows] == [
        ("1", "'=a", "10000"),
        ("2", "b", "11000"),
        ("3", "c", "12000"),
        ("4", "d", "13000"),
        ("5", "heir", "14000"),
    ]
    assert rows[0].items() >= {"finished_at": "2031-05-14T12:00:10Z", "undos": "0", "hints": "0"}.items()
    assert (reply.headers["X-Total-Count"], "Link" in reply.headers) == ("5", False)
    assert list(redis.scan_iter("*copy*")) == []


@on_one_store
def test_a_csv_that_is_cut_says_so(api, clock):
    challenge_id = challenge(api)
    for who in "abc":
        attempt(api, clock, challenge_id, who)
    cut = board(api, challenge_id, "format=csv&limit=2")
    assert (cut.headers["X-Total-Count"], cut.headers["Link"]) == ("3", '<?format=csv&limit=2&offset=2>; rel="next"')
    assert cut.headers["Content-Disposition"].endswith('-rows-1-to-2-of-3.csv"')
    assert "subject" not in cut.text
    assert "Link" not in board(api, challenge_id, "format=csv&limit=2&offset=2").headers
    assert [board(api, challenge_id, f"limit={limit}")["has_more"] for limit in (2, 3)] == [True, False]


@on_one_store
def test_a_challenge_that_becomes_final_sends_one_notice_with_its_top_places(api, clock):
    challenge_id = challenge(api)
    attempt(api, clock, challenge_id, "winner", WIN)
    enter(api, challenge_id, signed("walked away"))

    def notices():
        api.settle()
        return [
            one["data"] for one in organiser(api, "GET", "results")["results"] if one["type"] == "challenge.finalised"
        ]

    assert notices() == []
    clock.advance(25 * 3600)
    (notice,) = notices()
    assert [(one["rank"], one["subject"]) for one in notice["challenge"]["top"]] == [(1, "winner"), (2, "walked away")]
    assert (notice["challenge"]["id"], notice["challenge"]["seed"]) == (challenge_id, "bench-2")
