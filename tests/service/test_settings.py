import re

import pytest

from klondike.infra.core.settings import DEFAULT_RATES, VARIABLES, BadSetting, Rate, Settings, misspellings
from klondike.infra.storage.connections import connector
from tests.support.vectors import ROOT


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("REDIS_URL", "localhost:6379"),
        ("GAME_TTL", "0"),
        ("GAME_TTL", "30d"),
        ("ADMIN_KEY", "hunter2"),
        ("ADMIN_KEY", "please-change-me-before-use"),
        ("PLAYER_SECRET", "only-twenty-letters."),
        ("RATE_LIMITS", "jokers=1/1"),
        ("TRUSTED_PROXIES", "my-proxy"),
        ("ALLOWED_ORIGINS", "a.example/games"),
        ("WAIT_REPLICAS", "2"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not_repeated(name, value):
    with pytest.raises(BadSetting, match=f"KLONDIKE_{name}") as fault:
        Settings.from_environment({f"KLONDIKE_{name}": value})
    assert len(value) < 4 or value not in str(fault.value)


@pytest.mark.parametrize(
    "url",
    ["redis://:pw@localhost:port", "redis://localhost?colour=red", "redis+sentinel://localhost:1", "redis+cluster://"],
)
def test_a_bad_redis_url_is_named(url):
    with pytest.raises(BadSetting, match="KLONDIKE_REDIS_URL"):
        connector(url, Settings())


def test_settings_as_people_type_them():
    settings = Settings.from_environment(
        {
            "KLONDIKE_GAME_TTL": " 60\r",
            "KLONDIKE_ADMIN_KEY": "",
            "KLONDIKE_ALLOWED_ORIGINS": "https://A.example:443/, http://localhost:3000",
            "KLONDIKE_RATE_LIMITS": "Games=5/10",
        }
    )
    assert (settings.game_ttl, settings.admin_key) == (60, None)
    assert settings.allowed_origins == {"https://a.example", "http://localhost:3000"}
    assert settings.rate_limits == DEFAULT_RATES | {"games": Rate(5, 10)}
    assert Settings.from_environment({"KLONDIKE_RATE_LIMITS": "OFF"}).rate_limits == {}


def test_a_misspelt_variable_gets_a_warning():
    assert misspellings({"KLONDIKE_REDIS_URI": "x", "KLONDIKE_SERVICE_HOST": "x"}) == [
        "KLONDIKE_REDIS_URI is not a setting. Did you mean KLONDIKE_REDIS_URL?"
    ]


def test_the_manual_lists_every_setting_and_limit():
    page = (ROOT / "docs" / "settings.md").read_text()
    assert set(re.findall(r"^\| `(KLONDIKE_\w+)`", page, re.MULTILINE)) == set(VARIABLES)
    for name, rate in DEFAULT_RATES.items():
        assert f"| `{name}` | {rate.allowance}/{rate.seconds} |" in page
