"""HTTP for a site's uploaded logo."""

import base64
from typing import Any

from klondike.engine import InvalidInput
from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER, PUBLIC
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes, file_media
from klondike.infra.wire.inputs import Input, Value

from . import schemas, views
from .logo import MEDIA_TYPES, MOST_KIB, Logo, media_type_of, version_of

routes = Routes("Logo", "A picture that the service keeps for a site's board and pages.")
_INERT = [("X-Content-Type-Options", "nosniff"), ("Content-Security-Policy", "default-src 'none'; sandbox")]
_EXAMPLE_GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"


def _read_picture(value: Any) -> bytes:
    try:
        picture = base64.b64decode("".join(str.split(value)), validate=True)
    except (TypeError, ValueError):
        raise InvalidInput("Must be a file's bytes, in base64.") from None
    if media_type_of(picture) is None:
        raise InvalidInput("Must be a PNG, JPEG, WebP or GIF picture. Export any other kind, such as SVG, as PNG.")
    if len(picture) > MOST_KIB * 1024:
        raise InvalidInput(f"Must be at most {MOST_KIB} KiB.")
    return picture


class NewLogo(Input):
    picture = Value(
        _read_picture,
        {"type": "string"},
        f"A PNG, JPEG, WebP or GIF of up to {MOST_KIB} KiB, in base64.",
        required=True,
    )


@routes.add(
    "PUT /v1/site/logo",
    "putLogo",
    {
        200: Answer(
            "The site's look.",
            schemas.SiteLook,
            lambda: {"title": None, "theme": {}, "logo_path": "/v1/theme/logo?v=0123456789abcdef"},
        )
    },
    credentials=ORGANISER,
    body=NewLogo(),
    body_example={"picture": _EXAMPLE_GIF},
    errors=["limit_reached"],
)
def put_logo(logo: Logo, call: Call) -> Reply:
    """Upload a logo

    It replaces the last one, and the theme's `logo_url`. It counts against the site's share of memory.
    """
    return json_reply(views.look_view(logo.put(call.body["picture"])))


@routes.add("DELETE /v1/site/logo", "deleteLogo", {204: Answer("There is none now.")}, credentials=ORGANISER)
def delete_logo(logo: Logo, call: Call) -> Reply:
    """Remove the uploaded logo"""
    logo.delete()
    return NO_CONTENT


@routes.add(
    "GET /v1/theme/logo",
    "getLogo",
    {
        200: Answer(
            "The picture.",
            other_media=lambda: {name: file_media() for name in MEDIA_TYPES},
        )
    },
    credentials=PUBLIC,
    errors=["not_found"],
)
def get_logo(logo: Logo, call: Call) -> Reply:
    """Fetch the uploaded logo

    Use the `logo_path` of `GET /v1/theme`, which changes with the picture, and so can be cached.
    """
    picture = logo.read()
    is_named = call.parameters_in_query().get("v") == version_of(picture)
    caching = ("Cache-Control", "max-age=31536000, immutable" if is_named else "no-store")
    return Reply(
        200, picture, media_type_of(picture), [*_INERT, caching, ("Cross-Origin-Resource-Policy", "cross-origin")]
    )
