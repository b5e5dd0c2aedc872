"""Names, and the organiser's view of players."""

import sys
import unicodedata

import pytest

from klondike.features.accounts.names import tidy_name
from tests.support.people import guest, me, signed
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def backend():
    return "fakeredis"


def found(api, query):
    return [player["name"] for player in api.get(f"/v1/players?{query}", token=ADMIN_KEY)["players"]]


def test_a_token_without_a_name_leaves_the_name_alone(api):
    real, nameless = signed("a", name="Real Name"), signed("a", name=None)
    api.call("PATCH", "/v1/players/me", {"name": "Ace"}, token=real)
    assert [me(api, token)["name"] for token in (nameless, real, signed("a", name="\u2065"), real)] == ["Ace"] * 4
    assert [me(api, signed("b", name=name))["name"] for name in (None, "Later")] == ["Player", "Later"]


@pytest.mark.parametrize(
    "name",
    ["\u2065", "\U000e0080", "\ufff0", "\u0301", "\ufe0f\u200d", "\U0001d159", "\ue000", "\ufdd0", "\u00ad \u2800"],
)
def test_a_name_that_shows_nothing_is_refused(api, name):
    assert list(api.post("/v1/players", {"name": name})["errors"]) == ["name"]


def test_no_mark_space_control_or_unassigned_code_point_outside_the_emoji_is_a_name():
    unseen = (chr(code) for code in range(sys.maxunicode + 1) if code < 0x1F000 or 0xE0000 <= code < 0xE1000)
    assert [one for one in unseen if unicodedata.category(one)[0] in "MZC" and tidy_name(one)] == []
    assert [tidy_name(name) for name in ("\U0001fae9", "é", "ع", "👩\u200d🚀")] == [
        "\U0001fae9",
        "é",
        "ع",
        "👩\u200d🚀",
    ]


def test_the_organiser_finds_players_by_subject_and_by_name(api):
    for name in ("Zoëy", "zoe", "ZORRO", "Max"):
        guest(api, name)
    player = me(api, signed("user 1", name="Old"))
    assert (player["subject"], player["issuer"]) == ("user 1", None)
    assert (found(api, "subject=user+1"), found(api, "subject=nobody")) == (["Old"], [])
    assert found(api, "name=zo") == ["zoe", "Zoëy", "ZORRO"]

    api.call("PATCH", f"/v1/players/{player['id']}", {"name": "Zed"}, token=ADMIN_KEY)
    assert (found(api, "name=old"), found(api, "name=Z&limit=2")) == ([], ["Zed", "zoe"])
    assert api.get("/v1/players?limit=4", token=ADMIN_KEY)["has_more"]


def test_the_organiser_reads_exports_and_erases_a_guest(api):
    token = guest(api, "Reader")
    game, path = api.deal(token, metadata={"table": "3"}), f"/v1/players/{me(api, token)['id']}"
    assert api.get(path, token=ADMIN_KEY).json == me(api, token).json
    export = api.get(f"{path}/export", token=ADMIN_KEY)
    assert (export.json, export["games"][0]["metadata"]) == (
        api.get("/v1/players/me/export", token=token).json,
        {"table": "3"},
    )
    assert [api.call("DELETE", path, token=ADMIN_KEY).status for _ in range(2)] == [204, 404]
    assert (me(api, token).status, game.get().status, found(api, "")) == (401, 404, [])
