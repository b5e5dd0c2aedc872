"""What brings a daily player back: the result, sharing it, the next morning, and their stats."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.people import enter, guest, signed
from tests.support.servers import ADMIN_KEY, wait_until
from tests.support.vectors import moves, winning_moves

from .board import serious_findings
from .front_page import FrontPage

# In the deal `bench-2`, under the classic rules.
WIN = winning_moves("classic", "bench-2")
FRIDAY, SATURDAY, SUNDAY, MONDAY = (f"2031-05-{day}" for day in (16, 17, 18, 19))
# In place of the solver's, which takes seconds.
REVIEW = {"steps": [{"version": 0, "chance": 0.5}], "mistakes": [], "accuracy": 97, "luck": 0, "measure": "win"}

SHARE_SHEET = """(failure) => {
  navigator.share = async (data) => { window.shared = data; if (failure) throw new DOMException("", failure); };
  navigator.clipboard.writeText = async (text) => void (window.copied = text);
}"""


@pytest.fixture
def daily(timed_service, clock):
    """Plays a day of the series `daily` through the API, with a win or with no card at all."""
    api = timed_service
    assert api.call("PUT", "/v1/series/daily", {"winnable": False, "variant": "classic"}, token=ADMIN_KEY).status == 200
    for date in (FRIDAY, SATURDAY, SUNDAY, MONDAY):
        assert api.call("PUT", f"/v1/series/daily/days/{date}", {"seed": "bench-2"}, token=ADMIN_KEY).status == 200

    def play(date, name, seconds, line=WIN):
        attempt = enter(api, f"daily-{date}", signed(name))
        clock.advance(seconds)
        assert attempt.post("/moves", {"moves": line}).status == 200
        return attempt.created["id"]

    return play


def test_a_result_keeps_its_rank_current_and_is_shared_without_a_card(daily, timed_service, device, clock):
    clock.set(f"{SATURDAY}T12:00:00Z")
    earlier = daily(SATURDAY, "North", 100)
    clock.set(f"{SUNDAY}T12:00:00Z")
    daily(SUNDAY, "South", 300)
    daily(SUNDAY, "West", 20, moves("resign"))
    game = daily(SUNDAY, "North", 200)
    front = FrontPage(device(phone=True), timed_service, f"#game={game}&player-token={signed('North')}")
    page, result = front.page, front.notice
    expect(result).to_contain_text("Rank 1 of 3Ahead of 100% of the othersWinners: 2 of 3")
    expect(result).to_contain_text(re.compile(r"Streak2Longest streak2Next deal in11:5\d:\d\d"))
    expect(result).to_contain_text("Your review opens on May 19, 2031")
    expect(front.button("Review yesterday's game")).to_be_in_viewport(ratio=1)

    front.button("Share").focus()
    daily(SUNDAY, "East", 90)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(result).to_contain_text("Rank 2 of 4Ahead of 66% of the othersWinners: 3 of 4 · Best: 1:30")

    page.evaluate(SHARE_SHEET, "AbortError")
    page.keyboard.press("Enter")
    shared = wait_until(lambda: page.evaluate("window.shared"))["text"]
    assert re.fullmatch(
        rf"Klondike daily {SUNDAY}: won in 3:20, \d+ moves, #2 of 4\n🃏 (🟩){{10}}\n🏆 (🟨){{8}}⬜⬜\n"
        rf"🔥 2 days in a row\n{front.url}\?series=daily",
        shared,
    )
    assert page.evaluate("window.copied") is None
    page.evaluate(SHARE_SHEET, "NotAllowedError")
    page.keyboard.press("Enter")
    expect(result).to_contain_text("Copied. Paste it anywhere.")
    assert page.evaluate("copied") == shared
    assert serious_findings(page) == []

    front.element.evaluate(
        "(board) => Object.assign(board, { lang: 'de' }).setAttribute('share-url', 'https://p.example')"
    )
    front.press("Teilen")
    expect(front.element.get_by_label("Dein Ergebnis")).to_have_value(
        re.compile(r"18\. Mai 2031: gewonnen .*2 Tage in Folge\nhttps://p\.example$", re.DOTALL)
    )

    page.route("**/review", lambda route: route.fulfill(json=REVIEW))
    with page.expect_request(f"**/games/{earlier}/review"):
        front.press("Gestriges Spiel analysieren")
    front.press("Schließen")
    expect(result).to_contain_text("Platz 2 von 4")

    page.evaluate("sessionStorage.clear(), localStorage.clear()")
    front.load(shared.rpartition("\n")[2])
    expect(front.notice).to_contain_text("Ranked by time: the fastest win comes first.")
    assert page.url == f"{front.url}#series=daily&daily=daily"


def test_on_monday_a_player_opens_on_the_new_deal_and_finds_the_winners(daily, timed_service, device, clock):
    api, token = timed_service, signed("North")
    clock.set(f"{SUNDAY}T12:00:00Z")
    daily(SUNDAY, "South", 100)
    game = daily(SUNDAY, "North", 20, moves("d resign"))
    front = FrontPage(device(), api, f"#game={game}&daily=daily&player-token={token}")
    page = front.page
    expect(front.notice).to_contain_text("Rank 2 of 2")

    # The tab that was left on the result, while the last attempts may still run.
    clock.set(f"{MONDAY}T00:10:00Z")
    page.reload()
    expect(front.notice).to_contain_text("You have 1 attempt left")
    winners = front.section("Last week's winners")
    expect(winners.get_by_role("rowheader")).to_have_text(["South", "North"])
    expect(winners).to_contain_text("These results are not final yet.")

    clock.set(f"{MONDAY}T08:00:00Z")
    front.load()
    expect(front.notice).to_contain_text("You have 1 attempt left")
    assert front.address == {"series": "daily", "daily": "daily"}
    expect(winners).to_contain_text("These results are final.")
    expect(front.section("Standings")).to_contain_text("No results yet.")
    front.use("Last week")
    expect(front.section("Standings").get_by_role("rowheader")).to_have_text(["South", "North"])

    page.route("**/v1/reviews", lambda route: route.fulfill(json=REVIEW))
    front.use("Review yesterday's game")
    expect(front.figure("Accuracy")).to_have_text("97")

    # Whoever has chosen another game today comes back to that.
    front.tab("Play")
    front.use("Deal")
    chosen = front.started(1)["id"]
    front.load()
    assert front.started(1)["id"] == chosen


def test_a_guests_own_game_stays_theirs_on_a_second_device(timed_service, device):
    token = guest(timed_service)
    game = timed_service.deal(token=token).created["id"]
    front = FrontPage(device(), timed_service, f"#game={game}&player-token={token}")
    for _ in range(2):
        front.started(1)
        front.reload()
    expect(front.button("New")).to_be_visible()


def test_my_games_has_stats_by_variant_and_play_has_no_embed_code(daily, timed_service, device, clock):
    clock.set(f"{FRIDAY}T12:00:00Z")
    daily(FRIDAY, "North", 125)
    for variant in ("classic", "vegas"):
        timed_service.deal(token=signed("North"), variant=variant).play("d resign")
    front = FrontPage(device(phone=True), timed_service, f"#view=games&player-token={signed('North')}")
    stats = front.section("Your stats")
    expect(stats.locator("summary")).to_have_text(["Classic 1 of 2 won", "Vegas 0 of 1 won"])
    expect(stats).to_contain_text("Win rate50%Best time2:05")
    expect(stats).to_contain_text("Vegas balance-52")
    assert front.overflow() == 0

    front.tab("Play")
    expect(front.section("New game")).to_be_visible()
    expect(front.page.locator("code")).to_have_count(0)
    front.page.get_by_role("link", name="Put it on your site").click()
    expect(front.page.locator("code").first).to_contain_text(f'src="{front.url}embed.js"')
