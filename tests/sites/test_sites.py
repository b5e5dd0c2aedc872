from urllib.parse import urljoin

import jwt
import pytest

from klondike.features.sites.root_key import make_local_key
from klondike.features.sites.service import HIDDEN
from klondike.infra.core.settings import Rate
from tests.support.people import guest, me, signed
from tests.support.routes import OPERATIONS, Furnished
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET
from tests.support.stored import everything_stored, keys_naming

DAY = 86_400
ISSUER = {"issuer": "https://login.example", "audience": "cards", "secret": "an-issuers-own-secret-0123456789-abcdef"}


@pytest.fixture
def backend():
    return "fakeredis"


def add_site(api, name="paper", key=None, **settings):
    return api.call("PUT", f"/v1/sites/{name}", settings, token=ADMIN_KEY, key=key)


def furnished(api, name):
    keys = add_site(api, name)
    return Furnished(api.at_site(name), keys["admin_key"], keys["player_secret"])


def change(site, key, **settings):
    return site.call("PATCH", "/v1/site", settings, token=key)


def test_a_new_site_works_at_once_on_every_instance_and_shows_its_keys_once(api, make_api, redis):
    other = make_api()
    assert other.at_site("paper").get("/v1/variants").status == 404
    created = add_site(api, "Paper", key="k", title="The Paper")
    assert (created.status, created["path"], created["title"]) == (201, "/sites/paper", "The Paper")
    assert other.at_site("paper").deal(signed("a", secret=created["player_secret"])).play("d").status == 200
    assert keys_naming(redis, created["admin_key"]) == []

    assert add_site(api, "Paper", key="k", title="The Paper").json == created.json
    again = add_site(api, origins=["https://a.example"])
    assert (again.status, again["title"], "admin_key" in again.json) == (200, "The Paper", False)
    assert api.at_site("paper").get("/v1/site", token=created["admin_key"]).json == again.json
    add_site(api, "news")
    pages = [api.get(f"/v1/sites?limit=1&offset={offset}", token=ADMIN_KEY) for offset in (0, 1)]
    assert [(page["sites"][0]["name"], page["has_more"]) for page in pages] == [("news", True), ("paper", False)]
    assert [list(add_site(api, name)["errors"]) for name in ("_root", "a.b", "a" * 41)] == [["name"]] * 3


@pytest.mark.slow
@pytest.mark.parametrize("target", ["root", "other"])
def test_no_token_key_or_id_of_one_site_works_on_another(make_api, target):
    api = make_api(rate_limits={})
    home = furnished(api, "home")
    away = Furnished(api, ADMIN_KEY, PLAYER_SECRET) if target == "root" else furnished(api, "away")
    assert home.ids["player_id"] != away.ids["player_id"]
    for ours, theirs in ((home, away), (away, home)):
        for operation in OPERATIONS:
            own_tokens, their_tokens = ours.credentials(operation), theirs.credentials(operation)
            if operation.credentials:
                for kind, token in (*own_tokens.items(), ("guest", ours.guest)):
                    assert theirs.call(operation, token).status == 401, (operation.name, kind)
            if "streamToken" in operation.credentials:
                assert theirs.call(operation, None, query=f"?token={own_tokens['watchToken']}").status == 401
            if any(f"{{{name}}}" in operation.path for name in ours.ids if name.endswith("_id")):
                for tokens in (own_tokens, their_tokens):
                    for kind in set(operation.credentials or [None]) - {"streamToken"}:
                        status = ours.call(operation, tokens.get(kind), through=theirs.api).status
                        assert status in ((404,) if tokens is their_tokens else (401, 404)), (operation.name, kind)


def test_only_the_roots_organiser_manages_sites(api):
    key = add_site(api)["admin_key"]
    paper = Furnished(api, ADMIN_KEY, PLAYER_SECRET)
    for operation in (one for one in OPERATIONS if one.root_only):
        assert paper.call(operation, key, through=api.at_site("paper")).status == 401, operation.name


def test_each_site_has_its_own_limits(make_api):
    api = make_api(rate_limits={"games": Rate(1, 60)})
    add_site(api)
    sites = [api, api.at_site("paper")]
    assert [site.post("/v1/games").status for site in sites * 2] == [201, 201, 429, 429]


@pytest.mark.parametrize("proxy", ["", "/games/klondike"])
def test_links_stay_under_the_sites_and_the_proxys_prefix(api, proxy):
    add_site(api)
    paper, base = api.at_site("paper"), f"https://cards.example{proxy}/sites/paper/"
    dealt = paper.post("/v1/games", headers={"X-Forwarded-Prefix": proxy})
    assert dealt.headers["Location"] == f"{proxy}/sites/paper/v1/games/{dealt['id']}"
    assert urljoin(f"{base}openapi.json", paper.get("/openapi.json")["servers"][0]["url"]) == base
    assert urljoin(base[:-1], paper.get("").headers["Location"]) == base
    assert urljoin(f"{base}docs/", paper.get("/docs/").headers["Location"]) == f"{base}docs"
    assert [paper.get(path).status for path in ("/", "/embed.js", "/docs", "/openapi.yaml")] == [200] * 4
    assert api.post("/v1/games", headers={"X-Forwarded-Prefix": "//evil.example"}).headers["Location"][:4] == "/v1/"


def test_origins_govern_cors_on_every_instance_within_seconds(api, make_api, clock):
    key, other = add_site(api)["admin_key"], make_api().at_site("paper")

    def allowed(origin):
        return other.get("/v1/variants", headers={"Origin": origin}).headers.get("Access-Control-Allow-Origin")

    assert allowed("https://any.example") == "*"
    changed = change(api.at_site("paper"), key, origins=["HTTPS://Paper.example:443/", "https://*.example.org"])
    assert changed["origins"] == ["https://paper.example", "https://*.example.org"]
    clock.advance(1)
    good = ["https://paper.example", "https://a.b.example.org"]
    bad = ["https://example.org", "http://a.example.org", "https://a.example.org.evil.example", "https://xexample.org"]
    assert [allowed(origin) for origin in (*good, *bad, "null")] == [*good, *[None] * 5]
    assert api.get("/v1/variants").headers["Access-Control-Allow-Origin"] == "*"
    assert list(change(other, key, origins=["https://a.example/page"])["errors"]) == ["origins.0"]


@pytest.mark.parametrize("kind", ["admin_key", "player_secret"])
def test_keys_rotate_with_an_overlap(api, clock, kind):
    created, paper = add_site(api), api.at_site("paper")

    def works(key):
        reply = paper.get("/v1/site", token=key) if kind == "admin_key" else me(paper, signed("a", secret=key))
        return reply.status == 200

    def rotate():
        body = {"key": kind, "overlap_seconds": 30}
        return paper.post("/v1/site/keys", body, token=created["admin_key"], key="k")

    rotated = rotate()
    assert (rotate().json, rotated["old_keys"]) == (
        rotated.json,
        [{"key": kind, "works_until": "2031-05-14T12:00:30Z"}],
    )
    assert works(created[kind])
    assert works(rotated[kind])
    clock.advance(30)
    assert (works(created[kind]), works(rotated[kind])) == (False, True)
    recovered = api.post("/v1/sites/paper/keys", {"key": kind, "overlap_seconds": 0}, token=ADMIN_KEY)
    assert (works(rotated[kind]), works(recovered[kind])) == (False, True)
    assert api.post("/v1/site/keys", {"key": kind}, token=ADMIN_KEY).problem == (403, "forbidden")


def test_a_player_is_one_subject_of_one_issuer_and_an_issuers_secret_is_never_shown(api):
    token = jwt.encode({"iss": ISSUER["issuer"], "aud": "cards", "sub": "1", "exp": 2**33}, ISSUER["secret"])

    def check():
        return api.post("/v1/site/token-checks", {"token": token}, token=ADMIN_KEY)

    assert (check()["valid"], check()["cause"]) == (False, me(api, token)["cause"])
    shown = change(api, ADMIN_KEY, issuers=[ISSUER])["issuers"]
    assert shown == [{**ISSUER, "secret": HIDDEN, "show_names": False, "aliases": [], "audience_claim": "aud"}]
    change(api, ADMIN_KEY, issuers=shown)
    ids = [me(api, one)["id"] for one in (signed("1"), token)]
    assert (check()["player_id"], len(set(ids))) == (ids[1], 2)
    players = api.get("/v1/players?subject=1", token=ADMIN_KEY)["players"]
    assert [(one["id"], one["issuer"]) for one in players] == [(ids[0], None), (ids[1], ISSUER["issuer"])]
    assert api.deal(ADMIN_KEY, player={"subject": "1", "issuer": ISSUER["issuer"]}).created["player"]["id"] == ids[1]
    unknown = {**shown[0], "issuer": "https://other.example"}
    assert list(change(api, ADMIN_KEY, issuers=[unknown])["errors"]) == ["issuers.0.secret"]


def test_the_theme_is_public_and_holds_only_colours_and_addresses(api):
    theme = {"felt": "#123", "logo_url": "https://paper.example/logo.svg?v=2"}
    change(api, ADMIN_KEY, title="<b>", theme=theme)
    assert api.get("/v1/theme").json == {"title": "<b>", "theme": theme}
    for field, value in [("felt", "red;x"), ("logo_url", "javascript:x"), ("card_back_url", 'https://a.example/")')]:
        assert list(change(api, ADMIN_KEY, theme={field: value})["errors"]) == [f"theme.{field}"]


@pytest.mark.parametrize("backend", ["fakeredis", "cluster"])
def test_deleting_a_site_removes_all_that_it_stored_and_nothing_else(make_api, redis, clock):
    api, late = make_api(rate_limits={}), make_api(rate_limits={}).at_site("paper")
    furnished(api, "paper2")
    before = everything_stored(redis)
    paper = furnished(api, "paper")
    late.deal()
    assert api.call("DELETE", "/v1/sites/paper", token=ADMIN_KEY).status == 204
    assert paper.game.get().status == 404
    assert everything_stored(redis).keys() > before.keys()  # The request has not waited for the sweep.
    api.settle()
    assert [key for key in everything_stored(redis).keys() - before.keys() if key.startswith("k:s:")] == []
    late.deal(guest(late))  # This instance has not heard yet.
    clock.advance(120)
    api.settle()
    assert late.post("/v1/games").status == 404
    changed = {key for key, _ in before.items() ^ everything_stored(redis).items()}
    assert changed == {"k:index:{sites}:edition", "k:log:{organiser}"}

    add_site(api)
    assert (paper.game.get().status, paper.api.get("/v1/site", token=paper.admin_key).status) == (404, 401)


def test_the_settler_counts_each_sites_results_there(api, clock):
    key, paper = add_site(api)["admin_key"], api.at_site("paper")
    challenge_id = paper.post("/v1/challenges", {"time_limit_seconds": 5}, token=key)["id"]
    paper.post(f"/v1/challenges/{challenge_id}/games", token=guest(paper))
    clock.advance(5)
    api.settle()
    assert paper.get(f"/v1/challenges/{challenge_id}/leaderboard")["total"] == 1


def test_using_a_site_keeps_its_settings_alive(api, redis, clock):
    add_site(api)
    keys = ["k:site:{paper}", "k:index:{sites}"]
    for key in keys:
        redis.expire(key, 1000)
    clock.advance(31 * DAY)
    api.at_site("paper").get("/v1/variants")
    assert [redis.ttl(key) > 3600 * DAY for key in keys] == [True, True]


def test_a_newcomers_key_works_only_on_the_embedded_store_with_no_key_set(make_api, tmp_path):
    api = make_api(admin_key=None, data_dir=tmp_path)
    assert api.get("/v1/site", token="admin_guess").status == 401
    first, second = (make_local_key(api.wiring.settings) for _ in range(2))
    assert [api.get("/v1/site", token=key).status for key in (first, second)] == [401, 200]
    assert [(file.stat().st_mode & 0o777, second in file.read_text()) for file in tmp_path.iterdir()] == [
        (0o600, False)
    ]
    for other in (make_api(data_dir=tmp_path), make_api(admin_key=None, data_dir=tmp_path, redis_url="redis://x")):
        assert other.get("/v1/site", token=second).status == 401
