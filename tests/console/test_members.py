"""What each member of a team sees, and how an owner manages them."""

import re
from pathlib import Path

from playwright.sync_api import expect

import klondike.web
from klondike.infra.core.roles import ROLES

from .site import MARKUP, Console

READING = "today results board entry standings series tournaments tournament ladders ladder"
OPEN_TO = {
    "viewer": f"{READING} usage",
    "moderator": f"{READING} players player",
    "backend": f"{READING} players player",
    "editor": f"{READING} calendar day upload edit-series new-tournament round edit-ladder",
}
FOR_ALL = {"Refresh", "Copy", "Find", "Download for Excel", "Download CSV"}
# On the screens that more roles than one can open.
BUTTONS = {
    "viewer": set(),
    "moderator": {"Disqualify", "Let it stand", "Rename", "Ban"},
    "backend": {"Export", "Erase", "Grant an attempt", "Excuse a day", "Add hints or undos"},
    "editor": {"Disqualify", "Let it stand", "Void", "Edit"},
}
SHOWN = """(selector) => [...document.querySelectorAll(selector)]
  .filter((one) => !one.closest("[hidden]")).map((one) => one.hash ?? one.textContent)"""

# The client does not try again after a 400, so the test need not wait for it to give up.
LOSE_A_REPLY = """() => {
  const real = fetch;
  window.fetch = async (url, init) => {
    if (!url.endsWith("/site/keys")) return real(url, init);
    window.fetch = real;
    window.lost = await (await real(url, init)).json();
    return Response.json({ code: "malformed_request", detail: "The reply was lost." }, { status: 400 });
  };
}"""


def every_screen():
    source = (Path(klondike.web.__file__).parent / "console/sections.js").read_text()
    listed = ",".join(re.findall(r"screens: \{(.*?)\}", source, re.DOTALL))
    return [one.partition(":")[0].strip(' \n"') for one in listed.split(",") if one.strip()]


def test_each_role_is_shown_only_what_it_may_do(site, console_of, clock):
    cup = site.call("POST", "/v1/tournaments", {"title": "Cup", "rounds": [{"seed": "bench-2"}]})
    first = cup["rounds"][0]["id"]
    player = site.attempt(first, "script", clock)
    queries = {"board": first, "tournament": cup["id"], "round": cup["id"], "player": player}
    queries = {screen: f"id={one}" for screen, one in queries.items()} | {"entry": f"challenge={first}&player={player}"}
    member = site.call("POST", "/v1/site/members", {"name": "Desk", "role": "viewer"})
    console, refused = console_of(site._replace(key=member["key"])), []
    console.page.on("response", lambda reply: reply.status >= 400 and refused.append(reply.url))
    assert {*OPEN_TO, "owner"} == set(ROLES)
    for role, screens in OPEN_TO.items():
        site.call("PATCH", f"/v1/site/members/{member['id']}", {"role": role})
        opened, linked, buttons = set(), set(), set()
        for screen in every_screen():
            console.open(f"{screen}?{queries.get(screen, '')}")
            if console.page.title().startswith("This screen is not part of your role"):
                continue
            assert not console.page.title().startswith("This cannot be shown"), (role, screen)
            opened.add(screen)
            linked |= {re.split("[/?]", one)[1] for one in console.page.evaluate(SHOWN, "a[href^='#/']")}
            if screen in f"{READING} players player".split():
                buttons |= set(console.page.evaluate(SHOWN, "main button"))
        assert (opened, linked - opened, refused) == (set(screens.split()), set(), []), role
        assert buttons - FOR_ALL == BUTTONS[role], role
    assert site.get("/v1/challenges?series=daily")["challenges"] == []


def test_a_member_is_invited_rules_on_a_cheat_and_is_removed(site, console, new_page, clock):
    cup = site.call("POST", "/v1/tournaments", {"title": "Cup", "rounds": [{"seed": "bench-2"}] * 2})
    other = site.call("POST", "/v1/challenges", {"seed": "bench-2", "title": "Prize", "rank_suspect": True})["id"]
    for challenge_id in (*cup["round_ids"], other):
        player = site.attempt(challenge_id, "script", clock, name="Cheat")
    console.open("members")
    console.press("Invite a member")
    console.field("Name").fill(MARKUP)
    console.field("Role").select_option("moderator")
    console.answer("Invite")
    invitation = console.dialog.locator("pre").inner_text()
    for _ in range(3):
        console.page.keyboard.press("Escape")
    console.answer("I have kept it")

    desk = Console(new_page())
    desk.page.goto(invitation)
    desk.shows("Put the game on your site")
    desk.open(f"player?id={player}")
    desk.press("Disqualify")
    desk.field("Which entries").select_option(label="Every round of Cup")
    desk.field("Reason").fill("A program")
    desk.answer("Disqualify")
    expect(desk.rows("Entries").filter(has_text="Disqualified")).to_contain_text(["Cup, round"] * 2)
    desk.shows("Kept out of Cup. Reason: A program")
    desk.follow("Prize")
    desk.shows("only editors and owners see them")
    desk.press("Let it stand")
    desk.field("Reason").fill("Only quick")
    desk.answer("Let it stand")
    desk.shows("This entry stands.")

    console.press("Change")
    console.field("Role").select_option("viewer")
    console.answer("Save")
    expect(console.rows("Members").last).to_contain_text("Viewer")
    console.press("Remove")
    console.answer("Remove")
    expect(console.rows("Members")).to_have_count(1)
    desk.follow("Results")
    desk.shows("Your key no longer works")

    console.open("log")
    assert [row.locator("td").all_text_contents()[1:] for row in console.rows("Changes").all()[:4]] == [
        ["The site's key", f"Remove the member {MARKUP}", "", "–"],
        ["The site's key", f"Change the member {MARKUP}", "", f"Name: {MARKUP}Role: Viewer"],
        [MARKUP, "Let an entry stand", "PrizeCheat", "Reason: Only quick"],
        [MARKUP, "Disqualify a player's entries", "CupCheat", "Reason: A program"],
    ]


def test_a_lost_reply_to_a_new_key_locks_nobody_out(site, console):
    console.open("keys")
    for carry_on in (lambda: console.answer("Replace"), console.page.reload):
        console.page.evaluate(LOSE_A_REPLY)
        console.press("Make a new key")
        console.field("The old one goes on working for").select_option("0")
        console.answer("Replace")
        console.shows("The reply was lost.")
        lost = console.page.evaluate("lost.admin_key")
        carry_on()
        expect(console.dialog.locator("pre")).to_have_text(lost)
        console.answer("I have kept it")
        console.shows("Make a new secret")
        assert site.api.get("/v1/site", token=lost).status == 200
