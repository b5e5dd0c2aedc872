"""The sites that the crowd plays on, each with its challenges and a webhook."""

import contextlib
from dataclasses import dataclass, field

from tests.support.people import signed
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET

from .client import Client, Journal
from .receiver import Receiver

_SEEDS = ("bench-1", "bench-2", "bench-3")
_TERMS = {"time_limit_seconds": 86_400}


@dataclass
class Site:
    name: str
    path: str
    admin_key: str
    player_secret: str
    challenges: dict[str, str] = field(default_factory=dict)  # each one's seed, by its id

    def sign_in(self, subject: str) -> str:
        return str(signed(subject, self.player_secret))


def open_sites(port: int, journal: Journal, receiver: Receiver) -> list[Site]:
    with contextlib.closing(Client(port, journal)) as client:
        sites = [Site("root", "", ADMIN_KEY, PLAYER_SECRET)]
        for name in ("paper", "club"):
            made = client.put(f"/v1/sites/{name}", {}, ADMIN_KEY)
            sites.append(Site(name, made["path"], made["admin_key"], made["player_secret"]))
        for site in sites:
            api, key = f"{site.path}/v1", site.admin_key
            hook = {"url": receiver.url(site.name), "events": ["game.ended", "match.ended"]}
            receiver.secrets[site.name] = client.post(f"{api}/webhooks", hook, key, "hook")["secret"]
            for seed in _SEEDS:
                site.challenges[client.post(f"{api}/challenges", {"seed": seed, **_TERMS}, key, seed)["id"]] = seed
    return sites
