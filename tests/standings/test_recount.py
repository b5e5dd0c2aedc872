"""Whatever happens, and wherever a worker dies, the standings are a plain recount of the boards."""

import contextlib
import itertools
from collections import defaultdict
from datetime import UTC, date, datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from klondike.infra.storage.store import Store
from tests.challenges.contests import FIRST_ACE, deal_first_ace, id_of, organiser, token_of
from tests.support.crashes import Killed
from tests.support.people import guest
from tests.support.vectors import moves

ACCOUNTS, GUESTS = ("a", "b"), ("g", "h")
ANYBODY = st.sampled_from(ACCOUNTS + GUESTS)
# A challenge, counted back from the latest. The earliest is a tournament's round.
WHICH = st.integers(0, 3)
PLAY = st.tuples(st.just("play"), ANYBODY, st.sampled_from(["AH>f", "resign", "d"]), st.booleans())
STEP = st.one_of(
    st.tuples(st.just("wait"), st.sampled_from([1, 2, 5])),
    st.tuples(st.just("rule"), ANYBODY, WHICH, st.booleans()),
    st.tuples(st.just("ban"), ANYBODY, st.booleans()),
    st.tuples(st.just("merge"), st.sampled_from(GUESTS), st.sampled_from(ACCOUNTS)),
    st.tuples(st.just("erase"), ANYBODY),
    st.tuples(st.sampled_from(["void", "expire"]), WHICH),
)
# How many writes a request makes before its worker dies.
CRASH = st.none() | st.integers(0, 12)
ROUNDS = st.lists(st.tuples(PLAY, PLAY, STEP, CRASH, CRASH), min_size=3, max_size=6)


class World:
    def __init__(self, api, redis, clock):
        self.api, self.redis, self.clock = api, redis, clock
        clock.set("2031-05-30T12:00:00Z")
        terms = {"goal": FIRST_ACE["goal"], "attempts": 2, "time_limit_seconds": 60}
        organiser(api, "PUT", "series/paper", {"winnable": False, **terms})
        rounds = [{"closes_at": "2032-01-01T00:00:00Z", **terms}]
        self.cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": rounds})
        self.tokens = {who: token_of(who) for who in ACCOUNTS} | {who: guest(api, who) for who in GUESTS}
        self.ids = {who: id_of(api, token) if who in GUESTS else id_of(api, who) for who, token in self.tokens.items()}
        self.challenges = [*self.cup["round_ids"]]
        self.expired = {}  # the entries that each had when it went
        self.wait(0)

    def which(self, back):
        return self.challenges[-1 - back % len(self.challenges)]

    def wait(self, days):
        self.clock.advance(days * 86_400)
        self.challenges.append(f"paper-{datetime.fromtimestamp(self.clock() / 1000, UTC):%Y-%m-%d}")

    def play(self, who, line, in_cup):
        game = self.api.post(f"/v1/challenges/{self.challenges[0 if in_cup else -1]}/games", token=self.tokens[who])
        self.clock.advance(1 + self.clock() // 1000 % 7)
        if game.status < 300:
            self.crash_soon()
            self.api.post(f"/v1/games/{game['id']}/moves", {"moves": moves(line)}, token=game["token"])

    def rule(self, who, back, disqualified):
        path = f"challenges/{self.which(back)}/entries/{self.ids[who]}"
        self.crash_soon()
        organiser(self.api, "PATCH", path, {"disqualified": disqualified})

    def ban(self, who, banned):
        if not self.profile(self.ids[who]).get("merged_into"):
            self.crash_soon()
            organiser(self.api, "PATCH", f"players/{self.ids[who]}", {"banned": banned})

    def merge(self, visitor, who):
        self.crash_soon()
        self.api.post("/v1/players/me/merge", {"guest_token": self.tokens[visitor]}, token=self.tokens[who])

    def erase(self, who):
        self.crash_soon()
        organiser(self.api, "DELETE", f"players/{self.ids[who]}")

    def void(self, back):
        self.crash_soon()
        organiser(self.api, "DELETE", f"challenges/{self.which(back)}")

    def expire(self, back):
        challenge_id = self.which(back)
        if self.api.get(f"/v1/challenges/{challenge_id}").json.get("seed"):
            self.expired[challenge_id] = self.entries(challenge_id, banned_too=True)
            for key in self.redis.scan_iter(f"k:challenge:{{{challenge_id}}}*"):
                self.redis.delete(key)

    def take(self, step, writes_before_crash):
        def crash_soon():
            count, run = itertools.count(), Store.run

            def run_or_die(*arguments, **options):
                if writes_before_crash is not None and next(count) >= writes_before_crash:
                    raise Killed
                return run(*arguments, **options)

            patch.setattr(Store, "run", run_or_die)

        self.crash_soon = crash_soon
        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
            getattr(self, step[0])(*step[1:])

    def settle(self):
        self.clock.advance(61)
        self.api.settle()
        names = {self.ids[who]: who for who in self.ids}
        # All that erasure leaves of a banned player is a profile without their name.
        gone = {player_id for player_id, who in names.items() if self.profile(player_id).get("name") != who}
        for entries in self.expired.values():
            entries[:] = [entry for entry in entries if entry["player"]["id"] not in gone]

    def profile(self, player_id):
        return organiser(self.api, "GET", f"players/{player_id}").json

    def entries(self, challenge_id, banned_too=False):
        path = f"challenges/{challenge_id}"
        if organiser(self.api, "GET", path).json.get("voided", True):
            return []
        found = organiser(self.api, "GET", f"{path}/entries")["entries"]
        return [one for one in found if one["rank"] or (banned_too and one["banned"] and not one["disqualified"])]

    def recount(self):
        """The sums by player, under the address of each table."""
        profiles = {player_id: self.profile(player_id) for player_id in self.ids.values()}
        tables = defaultdict(lambda: defaultdict(lambda: [0, 0, 0, 0]))
        for challenge_id in self.challenges:
            entries = self.expired[challenge_id] if challenge_id in self.expired else self.entries(challenge_id)
            counted = {}
            for entry in sorted(entries, key=lambda one: one["player"]["id"]):
                entered = entry["player"]["id"]
                heir = profiles[entered]["merged_into"] or entered
                if not profiles[heir]["banned"] and (heir == entered or heir not in counted):
                    counted[heir] = entry
            for sums in (tables[address] for address in self.addresses(challenge_id)):
                for heir, entry in counted.items():
                    more = 1, entry["won"], entry["cards"], entry["elapsed_ms"]
                    sums[heir] = [so_far + one for so_far, one in zip(sums[heir], more, strict=True)]
        return tables

    def addresses(self, challenge_id):
        if challenge_id == self.challenges[0]:
            return [f"tournaments/{self.cup['id']}/standings"]
        day = date.fromisoformat(challenge_id.removeprefix("paper-"))
        monday = date.fromisocalendar(*day.isocalendar()[:2], 1)
        periods = ["all", f"week&date={monday}", f"month&date={day.replace(day=1)}"]
        return [f"series/paper/standings?period={period}" for period in periods]

    def check(self):
        for address, sums in self.recount().items():
            order = sorted(sums, key=lambda one: (-sums[one][1], -sums[one][2], sums[one][3], sums[one][0], one))
            shown = [
                (one["player"]["id"], [one["played"], one["won"], one["cards"], one["elapsed_ms"]])
                for one in self.api.get(f"/v1/{address}")["entries"]
            ]
            assert shown == [(player_id, sums[player_id]) for player_id in order], address


def won(who):
    return "play", who, "AH>f", False


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["fakeredis"])
@settings(max_examples=6, database=None)
@given(rounds=ROUNDS)
@example(
    rounds=[
        (won("a"), won("g"), ("wait", 2), None, None),
        (won("g"), won("b"), ("expire", 1), 3, None),
        (won("h"), won("b"), ("merge", "g", "a"), None, 4),
        (won("a"), won("h"), ("ban", "a", True), None, 2),
        (won("a"), won("h"), ("ban", "a", False), None, 4),
        (won("b"), won("h"), ("erase", "g"), None, 5),
    ]
)
def test_standings_are_a_recount_of_the_boards(api, redis, clock, monkeypatch, rounds):
    deal_first_ace(monkeypatch)
    redis.flushall()
    world = World(api, redis, clock)
    for first, second, step, crash_in_play, crash_in_step in rounds:
        world.take(first, None)
        world.take(second, crash_in_play)
        if step[0] == "expire":
            world.settle()
        world.take(step, crash_in_step)
        world.settle()
        world.check()
