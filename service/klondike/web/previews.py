"""The title, text and picture that a chat or a social network shows for a link to a page.

Their crawlers run no script and see no fragment, so these are in the page, and a shared link names its challenge in
the query. None of them depends on a deal.
"""

from functools import cache
from typing import Protocol

import orjson
from flask import request

from klondike.features.challenges.wiring import ChallengesFeature
from klondike.features.series.wiring import SeriesFeature
from klondike.features.wiring import SiteWiring
from klondike.infra.http.replies import as_problem

from . import assets, oembed

_LANGUAGES = assets.STATIC / "languages"


class Site(Protocol):
    title: str | None
    wiring: SiteWiring

    def prepare_store(self) -> None: ...


@cache
def _strings() -> dict[str, dict[str, str]]:
    """By language."""
    tables: dict[str, dict[str, str]] = {}
    for folder in ("board", "page"):
        for file in (_LANGUAGES / folder).glob("*.json"):
            tables.setdefault(file.stem, {}).update(orjson.loads(file.read_bytes()))
    return tables


def _contest(site: Site, strings: dict[str, str]) -> tuple[str, str] | None:
    """The title and the text of what the query names. Asking opens no day."""
    name, challenge_id = (request.args.get(one, "").strip().lower() for one in ("series", "challenge"))
    if not (name or challenge_id):
        return None
    site.prepare_store()
    if name:
        series = site.wiring.get(SeriesFeature).calendar.named(name)
        return series.title or strings["challenge.today"], strings["preview.daily"]
    challenge = site.wiring.get(ChallengesFeature).challenges.find(challenge_id)
    if challenge is None or challenge.voided:
        return None
    kind = strings["title.race" if challenge.race else "challenge"]
    if challenge.day:
        kind = strings["challenge.day"].replace("{date}", str(challenge.day.date))
    return challenge.title or challenge.tournament_title or kind, strings["preview.challenge"]


def describe(site: Site) -> dict[str, str]:
    """For the page that is being asked for, as plain text."""
    language = request.args.get("preview") or request.args.get("lang", "")
    strings = _strings().get(language.replace("_", "-").partition("-")[0].lower(), _strings()["en"])
    try:
        contest = _contest(site, strings)
    except Exception as fault:
        # Logged like any other. The page is still served, and its board tells the player what is wrong.
        as_problem(fault, request.environ.get("klondike.request_id"))
        contest = None
    site_name = site.title or strings["board.title"]
    return {
        "site_name": site_name,
        "title": f"{contest[0]} · {site_name}" if contest else site_name,
        "description": contest[1] if contest else strings["preview.site"],
        "image": f"{oembed.service_url()}/page/preview.png",
    }
