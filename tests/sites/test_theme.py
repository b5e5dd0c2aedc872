"""A site's colours and its uploaded logo."""

import base64
import re

import pytest

from tests.challenges.contests import organiser

GIF = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def paper(api):
    return api.at_site("paper"), organiser(api, "PUT", "sites/paper", {"memory_mib": 1})["admin_key"]


def upload(paper, content):
    return paper[0].call("PUT", "/v1/site/logo", {"picture": base64.b64encode(content).decode()}, token=paper[1])


@pytest.mark.parametrize(("field", "colour"), [("felt", "#ffe"), ("felt", "#777777"), ("accent", "#123456")])
def test_an_unreadable_colour_is_refused_with_a_shade_that_is_taken(paper, field, colour):
    site, key = paper
    (message,) = site.call("PATCH", "/v1/site", {"theme": {field: colour}}, token=key)["errors"][f"theme.{field}"]
    assert site.get("/v1/theme")["theme"] == {}
    theme = {field: re.search(r"#\w+", message)[0]}
    assert site.call("PATCH", "/v1/site", {"theme": theme}, token=key)["theme"] == theme


def test_a_logo_is_served_as_a_picture_and_counted_until_it_is_removed(api, paper):
    site, key = paper
    site.call("PATCH", "/v1/site", {"theme": {"felt": "#767676", "logo_url": "https://a.example/a.png"}}, token=key)
    largest = GIF.ljust(256 * 1024, b"\0")
    look = upload(paper, largest).json
    assert (look, look["theme"]) == (site.get("/v1/theme").json, {"felt": "#767676"})
    for wrong in (largest + b"\0", b"<svg xmlns='http://www.w3.org/2000/svg'/>", b""):
        assert list(upload(paper, wrong)["errors"]) == ["picture"]
    served = site.get(look["logo_path"])
    headers = [served.headers[name] for name in ("Content-Type", "X-Content-Type-Options", "Cache-Control")]
    assert (served.content, headers) == (largest, ["image/gif", "nosniff", "max-age=31536000, immutable"])
    assert (site.get("/v1/site", token=key)["memory_used_bytes"], api.get("/v1/theme/logo").status) == (
        len(largest),
        404,
    )

    assert upload(paper, GIF)["logo_path"] != look["logo_path"]
    site.call("DELETE", "/v1/site/logo", token=key)
    assert (site.get("/v1/site", token=key)["memory_used_bytes"], site.get("/v1/theme/logo").status) == (0, 404)
    assert "logo_path" not in site.get("/v1/theme").json
