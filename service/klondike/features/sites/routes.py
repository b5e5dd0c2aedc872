"""HTTP for sites."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from klondike.infra.core.errors import Problem
from klondike.infra.core.roles import OWNER, Member
from klondike.infra.core.settings import Settings
from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER, PUBLIC
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.signin.checker import TokenChecker
from klondike.infra.signin.issuers import IssuerInput
from klondike.infra.wire.paging import DEFAULT_LIMIT, PageQuery

from ..accounts.names import tidy_name
from ..accounts.service import Accounts
from ..activity.log import OrganiserLog
from . import schemas, views
from .service import Grant, KeyMaker, Sites
from .stored import Site

routes = Routes(
    "Sites",
    "A site is a world of its own. Each serves all these routes, its pages and `embed.js` under `/sites/{name}`.",
    {"IssuerInput": IssuerInput},
)
_SETTINGS_EXAMPLE = {"title": "The Paper", "origins": ["https://*.example.org"], "theme": {"felt": "#1b5e3a"}}
_EXAMPLE = Site("paper", "", 0, 0, "The Paper", ("https://*.example.org",), theme={"felt": "#1b5e3a"})
_ROOTS_ORGANISER = Member("root", "The root's organiser", OWNER)
_EXAMPLE_KEYS = {"admin_key": "admin_EXAMPLE", "player_secret": "player_EXAMPLE"}


def _example() -> dict[str, Any]:
    return views.site_view(_EXAMPLE, Settings(), "")


_THE_SITE = Answer("The site.", schemas.Site, _example)
_WITH_KEYS = Answer("The site, with what is shown once.", schemas.SiteWithKeys, lambda: _example() | _EXAMPLE_KEYS)
_ROTATION: dict[str, Any] = {
    "credentials": ORGANISER,
    "creates": True,
    "body": schemas.KeyRequest(),
    "body_example": {"key": "admin_key", "overlap_seconds": 3600},
    "errors": ["forbidden", "limit_reached"],
}


@dataclass(frozen=True)
class Context:
    sites: Sites
    site: Site  # the one that was called
    settings: Settings
    checker: TokenChecker
    accounts: Accounts
    log_of: Callable[[Site], OrganiserLog]

    def view(self, call: Call, site: Site) -> dict[str, Any]:
        root_path = call.link("") if self.site.is_root else call.link("").removesuffix(f"/sites/{self.site.id}")
        view = views.site_view(site, self.settings, root_path)
        if site.memory_mib:
            view |= {"memory_mib": site.memory_mib, "memory_used_bytes": self.sites.memory_used(site)}
        return view

    def with_keys(self, call: Call, grant: Grant) -> Reply:
        return json_reply({**self.view(call, grant.site), **grant.keys}, 201 if grant.keys else 200)

    def rotate(self, call: Call, name: str) -> Reply:
        maker, overlap_ms = _key_maker(call), call.body.get("overlap_seconds", 86_400) * 1000
        made = call.once(
            lambda request_id: self.sites.granted(request_id, name, maker),
            lambda request_id: self.sites.rotate(request_id, name, call.body["key"], overlap_ms, maker),
        )
        return self.with_keys(call, made.thing)


def _key_maker(call: Call) -> KeyMaker:
    return KeyMaker.of(call.caller.token, call.idempotency_key())


@routes.add(
    "GET /v1/sites",
    "listSites",
    {200: Answer("A page of the sites.", schemas.Sites, lambda: {"sites": [_example()], "has_more": False})},
    credentials=ORGANISER,
    root_only=True,
    query=PageQuery(),
)
def list_sites(context: Context, call: Call) -> Reply:
    """List the sites, at the root"""
    sites, has_more = context.sites.page(call.query.get("offset", 0), call.query.get("limit", DEFAULT_LIMIT))
    return json_reply({"sites": [context.view(call, site) for site in sites], "has_more": has_more})


@routes.add(
    "PUT /v1/sites/{name}",
    "putSite",
    {
        200: _WITH_KEYS._replace(description="The site was there. It has no keys to show.", example=_example),
        201: _WITH_KEYS,
    },
    credentials=ORGANISER,
    root_only=True,
    creates=True,
    body=schemas.SiteSettings(),
    body_example=_SETTINGS_EXAMPLE,
)
def put_site(context: Context, call: Call, name: str) -> Reply:
    """Create a site, at the root

    It works on every instance at once. If it exists, the settings that are given change, and the rest stay.
    """
    name, maker = name.strip().lower(), _key_maker(call)
    made = call.once(
        lambda request_id: context.sites.granted(request_id, name, maker),
        lambda request_id: context.sites.put(request_id, name, call.body, maker),
    )
    return context.with_keys(call, made.thing)


@routes.add("DELETE /v1/sites/{name}", "deleteSite", {204: Answer("Deleted.")}, credentials=ORGANISER, root_only=True)
def delete_site(context: Context, call: Call, name: str) -> Reply:
    """Delete a site and all that it stored, at the root

    The site is gone at once, and its data is removed in the background.
    """
    context.sites.delete(name.strip().lower())
    return NO_CONTENT


@routes.add("POST /v1/sites/{name}/keys", "rotateKeyOfSite", {201: _WITH_KEYS}, root_only=True, **_ROTATION)
def rotate_key_of_site(context: Context, call: Call, name: str) -> Reply:
    """Make a new key for a site that has lost its own, at the root"""
    site = context.sites.named(name.strip().lower())
    with context.log_of(site).recording(
        _ROOTS_ORGANISER, "rotateKey", "Make a new key, from the root", {}, call.given_body
    ):
        return context.rotate(call, site.id)


@routes.add("GET /v1/site", "getSite", {200: _THE_SITE}, credentials=ORGANISER)
def get_site(context: Context, call: Call) -> Reply:
    """Read this site's settings"""
    return json_reply(context.view(call, context.sites.current(context.site)))


@routes.add(
    "PATCH /v1/site",
    "changeSite",
    {200: _THE_SITE},
    credentials=ORGANISER,
    body=schemas.SiteSettings(),
    body_example=_SETTINGS_EXAMPLE,
    errors=["forbidden"],
)
def change_site(context: Context, call: Call) -> Reply:
    """Change this site's settings

    What is left out stays. Every instance follows within two seconds.
    """
    if "memory_mib" in call.body:
        raise Problem("forbidden", "Only the root's organiser sets memory_mib, with PUT /v1/sites/{name}.")
    return json_reply(context.view(call, context.sites.change(context.site.id, call.body)))


@routes.add("POST /v1/site/keys", "rotateKey", {201: _WITH_KEYS}, repeats_rotation=True, **_ROTATION)
def rotate_key(context: Context, call: Call) -> Reply:
    """Make a new organiser's key or player secret

    A key that an environment variable sets is rotated there instead. If the reply is lost, repeat the request, even
    with the key that it replaced: for a day under the same `Idempotency-Key`, or without one, for five minutes or until
    the new key is used.
    """
    return context.rotate(call, context.site.id)


@routes.add(
    "POST /v1/site/token-checks",
    "checkToken",
    {
        200: Answer(
            "Whether it would sign a player in.",
            schemas.TokenCheck,
            lambda: {"valid": False, "cause": "expiry", "detail": "The token has expired."},
        )
    },
    credentials=ORGANISER,
    is_routine=True,
    body=schemas.TokenCheckRequest(),
    body_example={"token": "eyJhbGciOiJIUzI1NiJ9.e30.EXAMPLE"},
)
def check_token(context: Context, call: Call) -> Reply:
    """Find out why a token is refused

    It signs nobody in, and stores nothing about them.
    """
    try:
        issuer, subject, name, is_anonymous = context.checker.check(call.body["token"])
    except Problem as refusal:
        return json_reply({"valid": False, "cause": refusal.members.get("cause", "keys"), "detail": refusal.detail})
    shown = tidy_name(name) if context.accounts.naming.shows_names_of(issuer) else None
    player = {"issuer": issuer, "subject": subject, "name": shown, "guest": is_anonymous}
    return json_reply({"valid": True, **player, "player_id": context.accounts.ids.id_of(issuer, subject)})


@routes.add(
    "GET /v1/theme",
    "getTheme",
    {200: Answer("The title and the theme.", schemas.SiteLook, lambda: views.look_view(_EXAMPLE))},
    credentials=PUBLIC,
)
def get_theme(context: Context, call: Call) -> Reply:
    """Read how this site's board should look"""
    return json_reply(views.look_view(context.site))
