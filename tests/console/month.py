"""Simulated play on a series, for looking at the console: python -m tests.console.month [DAYS]"""

import heapq
import sys
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.signals_players import casual
from klondike.engine import Deal, Game, rules_for
from klondike.server.serve import private_folder
from klondike.server.solvers import solver_processes
from tests.conftest import Clock
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY, RedisServer

from .served import served

DAY_MS = 86_400_000
TITLES = ["Gentle start", None, "Buried aces", None, "Kings in the way", "The long haul", None]


class Crowd:
    """Players who enter a challenge at all hours, and play by rules of thumb with a person's pauses."""

    def __init__(self, api, clock, size):
        self.api, self.clock, self.chance = api, clock, Random(1)
        self.tokens = [signed(f"reader-{number}", name=f"Player {number}") for number in range(1, size + 1)]

    def play(self, challenge_id, seed, entrants, hours):
        """The attempts run side by side, so that the clock only goes forward."""
        start = self.clock.now
        numbers = self.chance.sample(range(len(self.tokens)), entrants)
        due = [
            (start + self.chance.randrange(hours * 3_600_000), n, self._attempt(challenge_id, seed, n)) for n in numbers
        ]
        heapq.heapify(due)
        while due:
            self.clock.now, number, attempt = heapq.heappop(due)
            if (pause_ms := next(attempt, None)) is not None:
                heapq.heappush(due, (self.clock.now + pause_ms, number, attempt))

    def _attempt(self, challenge_id, seed, number):
        post, token = self.api.post, self.tokens[number]
        entered = post(
            f"/v1/challenges/{challenge_id}/games", {}, token=token, address=f"10.0.{number // 250}.{number % 250}"
        )
        for batch in self._batches(seed):
            yield round(sum(self.chance.lognormvariate(7.2, 0.7) for _ in batch))
            post(f"/v1/games/{entered['id']}/moves", {"moves": batch}, token=entered["token"])

    def _batches(self, seed):
        """A request is sent whenever the player needs a card that the last reply did not show."""
        game = Game.start(Deal.from_seed(seed), rules_for("turn-one"))
        batch, played, idle = [], set(), 0
        while game.status == "playing" and idle < 30 and game.moves < 300 and (action := casual(game, self.chance)):
            if action.type == "move" and action.card not in played and batch:
                yield batch
                batch = []
            played.add(action.card)
            idle = 0 if action.type == "move" else idle + 1
            batch.append(action.as_json())
            game.play(action)
        yield batch if game.is_over else [*batch, {"type": "resign"}]


def cheat(api, clock, challenge_id, name, solution):
    """A program that waits, and then sends a whole solution at once. Returns its player's id."""
    entered = api.post(f"/v1/challenges/{challenge_id}/games", {}, token=signed(name))
    clock.advance(45)
    api.post(f"/v1/games/{entered['id']}/moves", {"moves": solution}, token=entered["token"])
    return entered["player"]["id"]


def play_days(api, clock, days, usual_entrants):
    """Plans and plays that many days of `daily`, from the clock's next midnight. The last is left open, at teatime."""
    crowd, first = Crowd(api, clock, usual_entrants * 3), clock.now - clock.now % DAY_MS + DAY_MS
    for number in range(days):
        date = datetime.fromtimestamp((first + number * DAY_MS) / 1000, UTC).date()
        body = {"title": TITLES[date.weekday()], "seed": f"bench-{1 + number % 3}"}
        plan = api.call("PUT", f"/v1/series/daily/days/{date}", body, token=ADMIN_KEY)
        clock.now = first + number * DAY_MS
        entrants = round(usual_entrants * (0.6 + 0.8 * number / days) * (1.3 if date.weekday() > 4 else 1))
        crowd.play(plan["id"], plan["seed"], entrants, hours=15)
        if (days - number) % 9 == 1:
            cheat(api, clock, plan["id"], f"Quick {number}", plan["solution"])
        api.settle()


def main(days):
    clock = Clock()
    clock.set("2031-04-21T12:00:00Z")
    with TemporaryDirectory() as data, private_folder() as folder, solver_processes(folder, 1, 64):
        redis = RedisServer(Path(data))
        try:
            with served(redis.url, folder / "solver.sock", clock) as (api, url):
                play_days(api, clock, days, usual_entrants=30)
                input(f"Open {url}/admin#key={ADMIN_KEY} and press Enter when you have seen enough. ")
        finally:
            redis.stop()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
