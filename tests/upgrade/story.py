"""Play that leaves a little of everything in a store, in any release since format 2. Every deal must be bench-2."""

from typing import NamedTuple

from tests.challenges.contests import WIN, attempt, id_of, organiser, rule
from tests.support.api import Api, Seat
from tests.support.people import enter, guest, signed
from tests.support.servers import ADMIN_KEY

TODAY = "paper-2031-05-14"


class UncheckedApi(Api):
    """For a release whose replies today's OpenAPI document does not describe."""

    def at_site(self, name):
        return UncheckedApi(self.target, f"/sites/{name}")

    def check(self, method, path, reply):
        pass


class Story(NamedTuple):
    reads: list  # each a site's name or None, a path and a token
    solo: Seat  # ann's, unfinished
    attempt: Seat  # bob's at today's challenge, unfinished
    match: Seat  # ann's seat, against bob
    cup: dict


def merge(api, name, guest_token):
    assert api.post("/v1/players/me/merge", {"guest_token": guest_token}, token=signed(name)).status == 200


def win_solo(api, clock, token, seconds):
    game = api.deal(token)
    clock.advance(seconds)
    assert game.play(WIN)["game"]["status"] == "won"


def play_day(api, clock, date, *attempts):
    clock.set(f"{date}T12:00:00Z")
    for who, line, seconds in attempts:
        attempt(api, clock, f"paper-{date}", who, line, seconds)


def expire(redis, kind, thing_id):
    redis.delete(*redis.scan_iter(f"k:{kind}:{{{thing_id}}}*"))


def tell(api, redis, clock):
    ann, bob = signed("ann"), signed("bob")
    clock.set("2031-05-12T00:00:00Z")
    organiser(api, "PUT", "series/paper", {"winnable": False, "attempts": 2})
    early, late, leaver = (guest(api, name) for name in ("early", "late", "leaver"))
    leaver_id = id_of(api, leaver)

    play_day(api, clock, "2031-05-12", ("ann", WIN, 300), ("bob", "", 5), (leaver, WIN, 200), (early, "AH>f", 9))
    play_day(api, clock, "2031-05-13", ("ann", WIN, 250), (late, WIN, 400), ("cat", WIN, 90))
    expire(redis, "challenge", "paper-2031-05-12")
    expire(redis, "player", leaver_id)
    play_day(api, clock, "2031-05-14", ("ann", "AH>f", 7), (early, WIN, 150), ("cat", WIN, 100), ("dan", "AH>f", 8))
    win_solo(api, clock, early, 500)
    merge(api, "ann", early)
    merge(api, "bob", late)
    rule(api, TODAY, id_of(api, "dan"), True, reason="Two accounts")
    organiser(api, "PATCH", f"players/{id_of(api, 'cat')}", {"banned": True})

    cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": [{"seed": "bench-2"}] * 2}).json
    for one in cup["rounds"]:
        attempt(api, clock, one["id"], "bob", WIN, 450)
    organiser(api, "DELETE", f"challenges/{cup['rounds'][1]['id']}")

    api.deal(ann, variant="vegas").play("AH>f resign")
    api.post("/v1/players/me/offline-games", {"seed": "a"}, token=ann)
    created = api.post("/v1/matches", {"mode": "race", "idle_seconds": 3600}, token=ann)
    api.post(f"/v1/matches/{created['id']}/join", {"invite": created["invite"]}, token=bob)
    match = Seat(api, f"/v1/matches/{created['id']}", created.json)
    solo, under_way = api.deal(ann), enter(api, TODAY, bob)

    api.call("PUT", "/v1/sites/club", {}, token=ADMIN_KEY)
    member = guest(api.at_site("club"), "member")
    win_solo(api.at_site("club"), clock, member, 60)
    api.settle()

    reads = [(None, "/v1/players/me", signed(name)) for name in ("ann", "bob", "cat", "dan")]
    reads += [("club", "/v1/players/me", member), (None, f"/v1/tournaments/{cup['id']}/standings", bob)]
    reads += [(None, f"/v1/series/paper/standings?period={period}", ann) for period in ("week", "month", "all")]
    for day in ("paper-2031-05-13", TODAY):
        reads += [(None, f"/v1/challenges/{day}/entries/{id_of(api, 'ann')}/record", ADMIN_KEY)]
        reads += [(None, f"/v1/challenges/{day}/entries", ADMIN_KEY), (None, f"/v1/challenges/{day}/leaderboard", ann)]
    return Story(reads, solo, under_way, match, cup)


def answers(api, story):
    replies = [(api.at_site(site) if site else api).get(path, token=token) for site, path, token in story.reads]
    assert {reply.status for reply in replies} == {200}, replies
    return {f"{number} {story.reads[number][1]}": reply.json for number, reply in enumerate(replies)}
