"""Players and an organiser who act through the API, and note in a log what came of it."""

import contextlib
import itertools
from datetime import date
from typing import NamedTuple

import pytest

from klondike.infra.core.clock import instant
from klondike.infra.storage.store import Store
from tests.challenges.contests import FIRST_ACE, WIN, organiser
from tests.support.crashes import Killed
from tests.support.people import guest, me, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import moves, winning_moves

from .recount import DAY_MS, ONE_DAY, TIME_LIMIT_MS, Challenge, Game, Log, Player, date_at, end_of

ACCOUNTS, GUESTS = ("a", "b"), ("g", "h")
RESIGN = moves("resign")
_VEGAS_WIN = winning_moves("vegas", "bench-9")
_VEGAS = {"variant": "vegas", "seed": "bench-9"}


class Kind(NamedTuple):
    deal: dict
    variant: str | None  # under which it counts
    win: list
    loss: list
    first_score: int | None = None


KINDS = {
    "classic": Kind({"seed": "bench-2"}, "classic", WIN, moves("AH>f resign")),
    "vegas": Kind(_VEGAS, "vegas", _VEGAS_WIN, _VEGAS_WIN[:40] + RESIGN, -52),
    "one card": Kind(FIRST_ACE, None, moves("AH>f"), moves("d resign")),
    "easy vegas": Kind({**_VEGAS, "rules": {"passes": None}}, None, _VEGAS_WIN, _VEGAS_WIN[:20] + RESIGN, -52),
}
# Each with its kind of game, and its terms.
CONTESTS = {
    "paper": (KINDS["classic"], {"attempts": 2, "rank_suspect": False}),
    "aces": (KINDS["one card"], {"attempts": 1, "rank_suspect": False}),
    "cup": (KINDS["vegas"], {"attempts": 2, "rank_suspect": True}),
}
SERIES = ("paper", "aces")


class World:
    """A request whose worker died may or may not have happened. The thing that it was about says which."""

    def __init__(self, api, clock):
        self.api, self.clock, self.log = api, clock, Log(clock)
        self.crash_after, self.numbers = None, itertools.count()
        clock.set("2031-05-30T12:00:00Z")
        limit = {"time_limit_seconds": TIME_LIMIT_MS // 1000}
        for name in SERIES:
            kind, terms = CONTESTS[name]
            goal = {"goal": kind.deal["goal"]} if "goal" in kind.deal else {}
            series = {"variant": "classic", "winnable": False, **goal, **terms, **limit}
            assert organiser(api, "PUT", f"series/{name}", series).status < 300
        (kind, terms), closes_at = CONTESTS["cup"], end_of(date(2031, 5, 31))
        rounds = [{"closes_at": instant(closes_at), **kind.deal, **terms, **limit}]
        self.cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": rounds})
        self.round = Challenge(self.cup["round_ids"][0], "cup", None, closes_at, **terms, opened=True)
        self.log.challenges[self.round.id] = self.round
        self.players = {name: self.new_player(name) for name in ACCOUNTS + GUESTS}
        self.merged = []
        self.pass_time(0)

    def take(self, step, crash_after=None):
        """`crash_after` is how many writes the step's last request makes before its worker dies."""
        self.crash_after = crash_after
        getattr(self, step[0])(*step[1:])

    # Steps

    def solo(self, who, kind_name, how):
        player, kind = self.active(who), KINDS[kind_name]
        dealt = self.api.deal(ADMIN_KEY, player={"id": player.id}, **kind.deal).created
        game = Game(kind.variant, self.clock(), kind.first_score, dealt["id"])
        while not self.finish(game, player, kind, dealt["token"], how):
            pass

    def own_deal(self, who):
        game = self.api.deal(self.active(who).token, **FIRST_ACE)
        with self.crashing():
            game.play("AH>f")

    def attempt(self, who, contest, how):
        player, challenge, kind = self.active(who), self.challenge(contest, 0), CONTESTS[contest][0]
        row, path = challenge.row_under(player), f"/v1/challenges/{challenge.id}/games"
        under_way = [game for game in row.attempts if not game.ended_at] if row else []
        has_more = not row or row.spent + len(row.attempts) < challenge.attempts or challenge in player.granted
        may = not (player.banned or challenge.voided) and (
            under_way or (has_more and self.clock() < challenge.closes_at)
        )
        self.pass_time(1)
        if how == "leave":
            with self.crashing(wait=False):
                self.api.post(path, token=player.token)
        entered = self.api.post(path, token=player.token)
        assert (entered.status < 300) == bool(may), entered.text
        if may:
            game = under_way[0] if under_way else Game(kind.variant, self.clock(), kind.first_score, entered["id"])
            assert entered["id"] == game.id
            if not under_way:
                self.log.begin(game, player, challenge)
            if how != "leave":
                self.finish(game, player, kind, entered["token"], how)

    def grant(self, who, contest, how):
        """Another attempt, which they use at once, if `how` is given and they have no other."""
        player, challenge = self.active(who), self.challenge(contest, 0)
        may = self.clock() < challenge.closes_at and not challenge.voided
        assert (self.granting(player, {"challenge_id": challenge.id}).status == 200) == may
        player.granted += [challenge] * may
        if how:
            self.attempt(who, contest, how)

    def excuse(self, who, series, back):
        player, challenge = self.active(who), self.challenge(series, back)
        assert self.granting(player, {"series": series, "excuse": str(challenge.day)}).status == 200
        player.excused.add(challenge)

    def practise(self, who, series, back, wins):
        player, challenge, kind = self.active(who), self.challenge(series, back), CONTESTS[series][0]
        game = self.api.post(f"/v1/challenges/{challenge.id}/games", {"practice": True}, token=player.token)
        if (
            game.status < 300
            and self.play(game["id"], game["token"], kind.win if wins else kind.loss)["status"] == "won"
        ):
            player.made_up.add(challenge)

    def match(self, who, rival, host_wins, host_chooses):
        host, other = self.active(who), self.active(rival)
        created = self.api.post("/v1/matches", {"seed": "chosen"} if host_chooses else {}, token=host.token)
        path = f"/v1/matches/{created['id']}"
        if host is other:  # Nobody takes the invite.
            return
        joined = self.api.post(f"{path}/join", {"invite": created["invite"]}, token=other.token)
        token = (joined if host_wins else created)["token"]
        while self.api.get(path, token=token)["status"] == "playing":
            with self.crashing():
                self.api.post(f"{path}/moves", {"moves": RESIGN}, token=token)
        if not host_chooses:  # Both seats are shown a seed that one chose.
            host.matches.append(host_wins)
            other.matches.append(not host_wins)

    def offline(self, who):
        player, record = self.active(who), {"seed": f"offline-{next(self.numbers)}"}
        with self.crashing():
            self.api.post("/v1/players/me/offline-games", record, token=player.token)
        assert self.api.post("/v1/players/me/offline-games", record, token=player.token).status < 300
        player.offline.append(False)

    def wait(self, hours):
        """The settler looks in daily, but nobody opens the days in between."""
        for _ in range((hours - 1) // 24):
            self.clock.advance(86_400)
            self.api.settle()
        self.clock.advance(((hours - 1) % 24 + 1) * 3600)
        with self.crashing():
            self.api.settle()
        self.pass_time(0)

    def rule(self, which, disqualified):
        """On one of the entries that can be ruled on, counted back from the latest."""
        live = [challenge for challenge in self.log.challenges.values() if not challenge.expired]
        if rows := [row for challenge in live for row in challenge.rows if row.ended]:
            row = sorted(rows, key=lambda row: -row.ended[-1].ended_at)[which % len(rows)]
            entries, reason = f"challenges/{row.challenge.id}/entries", f"Ruling {next(self.numbers)}"
            with self.crashing():
                ruling = {"disqualified": disqualified, "reason": reason}
                assert organiser(self.api, "PATCH", f"{entries}/{row.player.id}", ruling).status == 204
            if reason in [entry["reason"] for entry in organiser(self.api, "GET", entries)["entries"]]:
                self.log.rule(row, disqualified)

    def ban(self, who, banned):
        player = self.players[who] if banned else self.players[who].heir
        with self.crashing() as request:
            assert organiser(self.api, "PATCH", f"players/{player.id}", {"banned": banned}).status == 200
        player.heir.banned = self.profile(player.heir)["banned"] if request.died else banned

    def merge(self, visitor, who):
        guest, account = self.active(visitor), self.players[who]
        with self.crashing():
            reply = self.api.post("/v1/players/me/merge", {"guest_token": guest.token}, token=account.token)
            assert reply.status == (403 if guest.banned or account.banned else 200)
        if self.profile(guest)["merged_into"]:
            self.log.merge(guest, account)
            self.merged.append(guest)

    def erase(self, who):
        player = self.players[who]
        if player.account and any(challenge.under_way for challenge in self.log.challenges.values()):
            return  # It might take a game that the account is playing.
        with self.crashing():
            assert organiser(self.api, "DELETE", f"players/{player.id}").status == 204
        if self.profile(player).get("name") != player.name:
            self.log.erase(player)
            self.merged = [one for one in self.merged if player not in (one, one.account)]
            for name in GUESTS:
                if player in (self.players[name], self.players[name].account):
                    self.players[name] = self.new_player(name)
            if not player.is_guest:
                me(self.api, player.token)

    def reset(self, who):
        player = self.active(who)
        with self.crashing() as request:
            assert self.api.call("DELETE", "/v1/players/me/stats", token=player.token).status == 204
        if request.died:
            self.reset(who)
        self.log.reset(player)

    def void(self, contest, back):
        challenge = self.challenge(contest, back)
        if challenge.expired and not challenge.day:
            return
        with self.crashing() as request:
            assert organiser(self.api, "DELETE", f"challenges/{challenge.id}").status == 204
        if not request.died:
            challenge.voided = True
        elif challenge.day:
            challenge.voided = self.calendar(self.players["a"], contest, challenge.day).get(challenge.day) == "voided"
        else:
            challenge.voided = self.api.get(f"/v1/challenges/{challenge.id}")["voided"]

    # Their parts

    def granting(self, player, body):
        """It is sent twice, as a back end does when an answer is lost."""
        path, key = f"players/{player.id}/grants", f"grant {next(self.numbers)}"
        with self.crashing(wait=False):
            organiser(self.api, "POST", path, body, key=key)
        return organiser(self.api, "POST", path, body, key=key)

    def new_player(self, name):
        token = guest(self.api, name) if name in GUESTS else signed(name)
        return Player(me(self.api, token)["id"], name, token, name in GUESTS)

    def active(self, who):
        """A guest who has been merged comes back as a new one."""
        if self.players[who].account:
            self.players[who] = self.new_player(who)
        return self.players[who]

    def challenge(self, contest, days_back):
        if contest == "cup":
            return self.round
        day = date_at(self.clock() - days_back * DAY_MS)
        new = Challenge(f"{contest}-{day}", contest, day, end_of(day), **CONTESTS[contest][1])
        return self.log.challenges.setdefault(new.id, new)

    def pass_time(self, seconds):
        self.clock.advance(seconds)
        self.api.settle()
        self.log.catch_up()
        for name in SERIES:
            if not (today := self.challenge(name, 0)).opened:
                today.opened = self.api.get(f"/v1/series/{name}/today").status == 200

    def finish(self, game, player, kind, token, how):
        """Whether the moves arrived."""
        self.clock.advance(1 if how == "rush" else 40 + next(self.numbers) * 7 % 23)
        at, line = self.clock(), kind.loss if how == "lose" else kind.win
        shown = self.play(game.id, token, line)
        if shown["status"] == "playing":
            return False
        game.won, game.cards = how != "lose", sum(map(len, shown["foundations"].values()))
        game.moves, game.score = shown["moves"], shown["score"]
        self.log.end(game, player, at)
        game.suspect = game.won and game.elapsed_ms < 150 * len(line)
        return True

    def play(self, game_id, token, line):
        with self.crashing():
            return self.api.post(f"/v1/games/{game_id}/moves", {"moves": line}, token=token)["game"]
        return self.api.get(f"/v1/games/{game_id}", token=token)

    @contextlib.contextmanager
    def crashing(self, wait=True):
        """Afterwards the settler has had time to finish whatever was cut short."""
        request, writes, run = _Request(), itertools.count(), Store.run
        most, self.crash_after = self.crash_after, None

        def run_or_die(*arguments, **options):
            if most is not None and next(writes) >= most:
                request.died = True
                raise Killed
            return run(*arguments, **options)

        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
            patch.setattr(Store, "run", run_or_die)
            yield request
        if request.died and wait:
            self.pass_time(20)

    # What is shown

    def profile(self, player):
        return organiser(self.api, "GET", f"players/{player.id}").json

    def calendar(self, player, series, month):
        days = self.api.get(f"/v1/players/me/series/{series}/days?month={month:%Y-%m}", token=player.token)["days"]
        return {date.fromisoformat(one["date"]): one["result"] for one in days}

    def check(self):
        """Stats come last, since reading them may count what the settler has missed."""
        self.pass_time(0)
        self.check_standings()
        self.check_boards()
        self.check_calendars()
        self.check_stats()

    def check_standings(self):
        tables = {f"tournaments/{self.cup['id']}/standings": ([self.round], self.round.closes_at)}
        for name in SERIES:
            days = self.log.of(name)
            tables[f"series/{name}/standings?period=all"] = days, None
            for period, last_day in (("week", _sunday), ("month", _last_of_month)):
                for last in {last_day(one.day) for one in days}:
                    its_days = [one for one in days if last_day(one.day) == last]
                    tables[f"series/{name}/standings?period={period}&date={last}"] = its_days, end_of(last)
        for address, (challenges, over_at) in tables.items():
            reply, expected = self.api.get(f"/v1/{address}"), self.log.standings(challenges, over_at)
            assert _figures(reply, "played", "won", "cards", "elapsed_ms") == expected["entries"], address
            if not any(one.voided and self.clock() < one.public_at for one in challenges):
                assert (reply["pending"], reply["final"]) == (expected["pending"], expected["final"]), address

    def check_boards(self):
        for challenge in self.log.challenges.values():
            if challenge.rows and not challenge.expired:
                path = f"/v1/challenges/{challenge.id}"
                view, board = self.api.get(path), self.api.get(f"{path}/leaderboard")
                shown = {"entries": _figures(board, "won", "cards", "elapsed_ms"), "final": board["final"]}
                shown |= {"entrants": view["entrants"], "winners": view["winners"]}
                assert shown == self.log.board(challenge), challenge.id

    def check_calendars(self):
        for player, name in itertools.product(self.players.values(), SERIES):
            if not player.account:
                months = sorted({one.day.replace(day=1) for one in self.log.of(name)})
                shown = [item for month in months for item in self.calendar(player, name, month).items()]
                assert shown == list(self.log.calendar(player, name).items()), (player.name, name)

    def check_stats(self):
        for player in dict.fromkeys([*self.players.values(), *self.merged]):
            assert self.profile(player)["stats"] == self.log.stats(player, SERIES), player.name


class _Request:
    died = False


def _figures(reply, *names):
    return [(entry["player"]["id"], *(entry[name] for name in names)) for entry in reply["entries"]]


def _sunday(day):
    return day + (6 - day.weekday()) * ONE_DAY


def _last_of_month(day):
    return (day.replace(day=28) + 4 * ONE_DAY).replace(day=1) - ONE_DAY
