"""What a player does and is shown, in a line each. A name stands for that player's signed token."""

from tests.challenges.contests import attempt, id_of, organiser, token_of
from tests.support.people import enter, me
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import moves

DAY = 86_400
ACE = "AH>f"


def stats(api, who):
    return me(api, token_of(who))["stats"]


def pick(figures, *names):
    return tuple(figures[name] for name in names)


def streaks(api, who, series="aces"):
    return pick(stats(api, who)["series"][series], "current_streak", "longest_streak")


def calendar(api, who, series="aces", month="2031-05"):
    """By the day of the month."""
    days = api.get(f"/v1/players/me/series/{series}/days?month={month}", token=token_of(who))["days"]
    return {int(one["date"].removeprefix(f"{month}-")): one["result"] for one in days}


def standings(api, series="aces", query="period=all"):
    entries = api.get(f"/v1/series/{series}/standings?{query}")["entries"]
    return [(one["player"]["name"], one["played"], one["won"]) for one in entries]


def today(api, series="aces"):
    return api.get(f"/v1/series/{series}/today")["id"]


def win_days(api, clock, who, count):
    """Of `aces`, from today. Afterwards it is the day after the last."""
    for _ in range(count):
        attempt(api, clock, today(api), who, ACE)
        clock.advance(DAY)


def solo(api, clock, who, line, seconds=60, **deal):
    """A game that counts, on a deal that the test knows. It is resigned if the line does not end it."""
    game = api.deal(ADMIN_KEY, player={"id": id_of(api, who)}, **{"seed": "bench-2", **deal})
    clock.advance(seconds)
    return game.play([*(moves(line) if isinstance(line, str) else line), {"type": "resign"}])["game"]


def practise(api, challenge_id, who):
    return enter(api, challenge_id, token_of(who), practice=True)


def merge(api, guest_token, who):
    assert api.post("/v1/players/me/merge", {"guest_token": guest_token}, token=token_of(who)).status == 200


def void(api, challenge_id):
    assert organiser(api, "DELETE", f"challenges/{challenge_id}").status == 204
