"""The sites that the crowd plays on, each with a tournament, a series and a webhook."""

import contextlib
import itertools
import time
from dataclasses import dataclass, field

from tests.support.people import signed
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET

from .client import Client, Journal
from .receiver import Receiver

NOTICE_TYPES = ["game.ended", "match.ended"]
_SEEDS = ("bench-1", "bench-2", "bench-3")
_TERMS = {"rank_suspect": True, "time_limit_seconds": 86_400}


@dataclass
class Site:
    name: str
    path: str
    admin_key: str
    player_secret: str
    challenges: dict[str, str | None] = field(default_factory=dict)  # by id, each one's seed unless it is secret
    standings: dict[str, set[str]] = field(default_factory=dict)  # by address, the challenges that each adds up

    def sign_in(self, subject: str) -> str:
        return str(signed(subject, self.player_secret))


def open_sites(port: int, journal: Journal, receiver: Receiver) -> list[Site]:
    with contextlib.closing(Client(port, journal)) as client:
        sites = [Site("root", "", ADMIN_KEY, PLAYER_SECRET)]
        for name in ("paper", "club"):
            # The keys are shown once, so if that answer was a 503, take another name.
            answers = (client.put(f"/v1/sites/{name}-{number}", {}, ADMIN_KEY) for number in itertools.count())
            made = next(answer for answer in answers if "admin_key" in answer)
            sites.append(Site(name, made["path"], made["admin_key"], made["player_secret"]))
        for site in sites:
            api, key = f"{site.path}/v1", site.admin_key
            hook = {"url": receiver.url(site.name), "events": NOTICE_TYPES}
            receiver.secrets[site.name] = client.post(f"{api}/webhooks", hook, key, "hook")["secret"]
            rounds = [{"seed": seed, **_TERMS} for seed in _SEEDS]
            cup = client.post(f"{api}/tournaments", {"title": "Cup", "rounds": rounds}, key, "cup")
            site.challenges |= {one["id"]: seed for one, seed in zip(cup["rounds"], _SEEDS, strict=True)}
            site.standings[f"{api}/tournaments/{cup['id']}/standings?"] = set(site.challenges)

            client.put(f"{api}/series/league", {"winnable": False, "timezone": _zone_at_noon(), **_TERMS}, key)
            today = client.get(f"{api}/series/league/today")["id"]
            site.challenges[today] = None
            for period in ("week", "month", "all"):
                site.standings[f"{api}/series/league/standings?period={period}&"] = {today}
    return sites


def _zone_at_noon() -> str:
    """So that no run meets the end of a day."""
    return f"Etc/GMT{time.gmtime().tm_hour - 12:+d}"
