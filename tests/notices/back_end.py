"""A site's back end that works out every player's stats from notices alone, as docs/webhooks.md describes."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta


@dataclass
class Kept:
    name: str | None = None
    banned: bool = False
    games: list = field(default_factory=list)
    matches: list = field(default_factory=list)  # whether each was won
    excused: set = field(default_factory=set)  # days, as the ids of their challenges
    offline: list = field(default_factory=list)
    attempts: dict = field(default_factory=dict)  # by challenge: the last word on which of them count
    ladders: dict = field(default_factory=dict)


class BackEnd:
    def __init__(self):
        self.players, self.heirs, self.voided, self.types = defaultdict(Kept), {}, set(), set()
        self.cursor = "0"

    def poll(self, get):
        more = True
        while more:
            page = get(f"/v1/results?after={self.cursor}&limit=7")
            assert not page["gap"]
            for notice in page["results"]:
                self.types.add(notice["type"])
                self.take(notice["type"], notice["data"], datetime.fromisoformat(notice["timestamp"]))
            self.cursor, more = page["next"], page["has_more"]

    def kept(self, player):
        return self.players[self.heirs.get(player["id"], player["id"])]

    def take(self, kind, data, at):
        player = data.get("player") or data.get("game", {}).get("player")
        if kind == "game.ended" and player and data["game"]["counts_as"]:
            game, kept = dict(data["game"]), self.kept(player)
            kept.games.append(game)
            if game["ranked"] and "attempts" not in data and game["challenge_id"] in kept.attempts:
                kept.attempts[game["challenge_id"]]["counted_game_ids"].append(game["id"])
        elif kind == "match.ended" and data["match"]["counts"]:
            for number, seat in enumerate(data["match"]["seats"]):
                if seat["player"]:
                    self.kept(seat["player"]).matches.append(number == data["match"]["winner"])
        elif kind == "game.handed_in":
            self.kept(player).offline.append(data["offline_game"]["won"])
        elif kind == "challenge.voided":
            self.voided.add(data["challenge"]["id"])
        elif kind == "day.excused":
            self.kept(player).excused.add("{series}-{date}".format(**data["day"]))
        elif kind == "player.merged":
            self.merge(data["guest"]["id"], player["id"])
        elif kind == "player.renamed":
            self.kept(player).name = player["name"]
        elif kind in ("player.banned", "player.unbanned"):
            self.kept(player).banned = kind == "player.banned"
        elif kind == "player.rated":
            self.kept(player).ladders = data["ladders"]
        elif kind == "player.stats_reset":
            self.kept(player).offline = []
            for game in self.kept(player).games:
                game["before_reset"] = game.get("before_reset") or datetime.fromisoformat(game["ended_at"]) <= at
        elif kind == "player.erased" and "merged_into" not in data:
            self.players.pop(player["id"], None)
        for attempts in data.get("attempts", ()):
            self.kept(player).attempts[attempts["challenge_id"]] = attempts

    def merge(self, guest_id, player_id):
        guest, account = self.players.pop(guest_id, Kept()), self.players[player_id]
        self.heirs[guest_id] = player_id
        account.games += guest.games
        account.matches += guest.matches
        account.excused |= guest.excused
        account.offline += guest.offline
        account.attempts = guest.attempts | account.attempts

    def stats(self, player_id, today):
        kept = self.players.get(player_id, Kept())
        games = [one for one in (as_counted(game, kept.attempts) for game in kept.games) if one]
        solo = [game for game in games if not game.get("before_reset")]
        named = [game for game in solo if game["variant"]]
        return {
            **tally(solo),
            "best_time_ms": best_time(named),
            "vegas_balance": sum(game["score"] or 0 for game in named if game["rules"]["scoring"] == "vegas"),
            "offline": {"played": len(kept.offline), "won": sum(kept.offline)},
            "matches": {"played": len(kept.matches), "won": sum(kept.matches)},
            "ladders": kept.ladders,
            "variants": {name: variant_stats(its) for name, its in grouped(named, "variant").items()},
            "series": {
                name: self.series_stats(name, its, kept.excused, today)
                for name, its in grouped(games, "series").items()
            },
        }

    def series_stats(self, name, games, excused, today):
        won = {game["date"] for game in games if game["won"]}
        first = min(game["date"] for game in games)
        days = [first + timedelta(count) for count in range((today - first).days + 1)]
        # Today breaks no streak until it is over.
        days = [day for day in days if f"{name}-{day}" not in self.voided and (day < today or day in won)]
        days = [day for day in days if day in won or f"{name}-{day}" not in excused]
        return {**tally(games), "best_time_ms": best_time(games), **streaks(day in won for day in days)}


def as_counted(game, attempts):
    game = game | game["counts_as"] | {"series": None}
    if not game["ranked"]:
        return game
    if day := re.fullmatch(r"(.+)-(\d{4}-\d\d-\d\d)", game["challenge_id"]):
        game |= {"series": day[1], "date": date.fromisoformat(day[2])}
    ruled = attempts.get(game["challenge_id"])
    if ruled and game["id"] not in ruled["counted_game_ids"]:
        return None
    return game | {"won": False, "score": None} if ruled and ruled["disqualified"] else game


def grouped(games, name):
    return {game[name]: [one for one in games if one[name] == game[name]] for game in games if game[name]}


def tally(games):
    return {"played": len(games), "won": sum(game["won"] for game in games)}


def best_time(games):
    return min((game["elapsed_ms"] for game in games if game["won"] and not game["suspect"]), default=None)


def variant_stats(games):
    return {
        **tally(games),
        "best_time_ms": best_time(games),
        "fewest_moves": min((game["moves"] for game in games if game["won"]), default=None),
        "best_score": max((game["score"] for game in games if game["score"] is not None), default=None),
        **streaks(game["won"] for game in games),
    }


def streaks(wins):
    runs = [len(run) for run in "".join("w" if won else " " for won in wins).split(" ")]
    return {"current_streak": runs[-1], "longest_streak": max(runs)}
