"""The shapes of requests and replies about sites."""

import re
from typing import Any

from klondike.engine import InvalidInput
from klondike.infra.core.origins import read_origin
from klondike.infra.signin.issuers import IssuerInput
from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.inputs import Input, Value, component, read_text
from klondike.infra.wire.paging import Page

KEY_KINDS = ("admin_key", "player_secret")
_NAMES = ("free", "signed")
_COLOUR = r"#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})"
# Nothing here could end a CSS url(), a quoted attribute or a header.
_PICTURE = r"https?://[A-Za-z0-9._~:/?#\[\]@!$&*+,;=%-]+"


def _matching(pattern: str, example: str, description: str) -> Value:
    def read(value: Any) -> str:
        if not re.fullmatch(pattern, text := read_text(value, 2000).strip()):
            raise InvalidInput(f"Must be like {example}.")
        return text

    return Value(read, {"type": "string", "pattern": f"^{pattern}$", "maxLength": 2000}, description)


def _read_origin(value: Any) -> str:
    try:
        return read_origin(read_text(value))
    except ValueError as fault:
        raise InvalidInput(f"{str(fault).capitalize().rstrip('.')}.") from None


def _read_key_kind(value: Any) -> str:
    if value not in KEY_KINDS:
        raise InvalidInput(f"Must be {' or '.join(KEY_KINDS)}.")
    return str(value)


class ThemeInput(Input):
    logo_url = _matching(_PICTURE, "https://example.com/logo.svg", "A picture shown on the board.")
    card_back_url = _matching(_PICTURE, "https://example.com/back.png", "A picture for the backs of the cards.")
    felt = _matching(_COLOUR, "#1b5e3a", "The table's colour. It must be dark enough for white text.")
    accent = _matching(_COLOUR, "#ffd54f", "The colour of buttons and highlights. It must be light.")
    card_back = _matching(_COLOUR, "#283593", "The colour of the backs of the cards.")


class SiteSettings(Input):
    title = inputs.text("The site's name, as its pages show it. An empty one removes it.")
    origins = inputs.list_of(
        _read_origin,
        {"type": "string"},
        100,
        "The origins whose pages may call the API and frame the site's pages: `https://example.com`, "
        "`https://*.example.com` or `*`. Add `null` for a sandboxed frame.",
    )
    issuers = inputs.list_of(IssuerInput().load, component("IssuerInput"), 20, "Whose tokens sign players in.")
    names = inputs.choice(_NAMES, "`signed` lets only the site's tokens and the organiser name a signed-in player.")
    theme = inputs.nested(ThemeInput, "It replaces the whole theme.")
    memory_mib = inputs.whole(0, 10**7, "Its share of Redis, which only `PUT /v1/sites/{name}` sets. 0 removes it.")


class KeyRequest(Input):
    key = Value(_read_key_kind, {"type": "string", "enum": list(KEY_KINDS)}, "Which to make anew.", required=True)
    overlap_seconds = inputs.whole(0, 30 * 86_400, "How long the old one goes on working. Default: a day.")


class TokenCheckRequest(Input):
    token = Value(lambda value: read_text(value, 32_000).strip(), {"type": "string"}, "A JWT.", required=True)


class Theme(out.Output):
    logo_url = out.text(optional=True)
    card_back_url = out.text(optional=True)
    felt = out.text(optional=True)
    accent = out.text(optional=True)
    card_back = out.text(optional=True)


class SiteLook(out.Output):
    title = out.text("The organiser's own text: escape it.", null=True)
    theme = out.nested(Theme)
    logo_path = out.text("An uploaded logo, to add to the site's address. A `logo_url` comes first.", optional=True)


class Issuer(out.Output):
    issuer = out.text()
    audience = out.text()
    audience_claim = out.text()
    aliases = out.raw({"type": "array", "items": {"type": "string"}})
    show_names = out.flag()
    jwks_url = out.text(optional=True)
    secret = out.text("Asterisks. Send them back to keep the secret.", optional=True)


class OldKey(out.Output):
    key = out.one_of(KEY_KINDS)
    works_until = out.instant()


class Site(SiteLook):
    name = out.text("`null` for the root.", null=True)
    path = out.text("Where its routes and pages begin, such as `/sites/paper`.")
    origins = out.raw({"type": "array", "items": {"type": "string"}})
    issuers = out.nested(Issuer, many=True)
    names = out.one_of(_NAMES)
    memory_mib = out.integer("Its share of Redis, if it has one.", optional=True)
    memory_used_bytes = out.integer("What it has been charged against that share.", optional=True)
    has_player_secret = out.flag()
    old_keys = out.nested(OldKey, "Keys that were rotated, and still work.", many=True)


class SiteWithKeys(Site):
    admin_key = out.text("The organiser's key. It is shown once.", optional=True)
    player_secret = out.text("Signs players' tokens, with HS256. It is shown once.", optional=True)


class Sites(Page):
    sites = out.nested(Site, "By name.", many=True)


class TokenCheck(out.Output):
    valid = out.flag()
    cause = out.text("As on a 401, such as `audience`, `issuer`, `expiry` or `signature`.", optional=True)
    detail = out.text("What is wrong, for a person.", optional=True)
    issuer = out.text(null=True, optional=True)
    subject = out.text(optional=True)
    name = out.text("The token's, if the site would show it.", null=True, optional=True)
    guest = out.flag("They are anonymous at their provider.", optional=True)
    player_id = out.text(optional=True)
