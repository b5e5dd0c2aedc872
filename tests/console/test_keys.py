"""Who gets into the console, and where its key is kept."""

from playwright.sync_api import expect

from .site import Console


def test_the_key_is_asked_for_and_kept_only_in_the_tab(site, root, new_page):
    console = Console(page := new_page())
    assert "frame-ancestors 'none'" in page.goto(f"{site.url}/admin#/usage").headers["content-security-policy"]
    for wrong in (root.key, "clé 🔑"):
        console.field("Your key").fill(wrong)
        page.keyboard.press("Enter")
        console.refuses(console.field("Your key"), "not the key of this site", wrong)

    console.field("Your key").fill(f" {site.key} ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Usage")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Usage")
    assert site.key not in str(page.context.storage_state())

    page.get_by_role("button", name="Sign out").click()
    expect(console.field("Your key")).to_be_visible()
    assert page.evaluate("sessionStorage.length") == 0


def test_a_key_can_be_replaced_here_or_elsewhere_and_nothing_typed_is_lost(site, console):
    assert console.page.url == f"{site.url}/admin"
    console.open("site")
    console.field("Title").fill("The Paper")
    site = site._replace(
        key=site.call("POST", "/v1/site/keys", {"key": "admin_key", "overlap_seconds": 0})["admin_key"]
    )
    console.press("Save")
    console.field("Your key").fill(site.key)
    console.answer("Sign in")
    console.shows("Saved.")
    assert site.get("/v1/site")["title"] == "The Paper"

    console.follow("Keys")
    console.press("Make a new key")
    console.field("The old one goes on working for").select_option("0")
    console.answer("Replace")
    shown = console.dialog.locator("pre").inner_text()
    console.answer("I have kept it")
    assert [site.api.get("/v1/site", token=key).status for key in (site.key, shown)] == [401, 200]
    console.follow("Log")
    expect(console.rows("Changes").first).to_contain_text("Make a new organiser's key")


def test_the_root_creates_and_deletes_sites(root, site, console_of):
    console = console_of(root)
    console.open("sites")
    console.press("New site")
    taken = site.url.rpartition("/")[2]
    console.field("Name").fill(taken)
    console.answer("Create")
    console.refuses(console.field("Name"), "already a site", taken)
    console.field("Name").fill("weekly")
    console.answer("Create")
    key = console.dialog.get_by_role("group", name="Organiser's key").locator("pre").inner_text()
    console.answer("I have kept it")
    weekly = root.api.at_site("weekly")
    assert weekly.get("/v1/site", token=key).status == 200

    console.rows("Sites").filter(has_text="weekly").get_by_role("button", name="Limit memory").click()
    console.field("Memory, in MiB").fill("64")
    console.answer("Save")
    console.shows("0.0 of 64 MiB")

    console.rows("Sites").filter(has_text="weekly").get_by_role("button", name="Delete").click()
    console.answer("Delete the site")
    console.refuses(console.field("Type weekly to confirm"), "not the site's name", "")
    console.field("Type weekly to confirm").fill("weekly")
    console.answer("Delete the site")
    console.shows("Deleted weekly.")
    assert weekly.get("/v1/site", token=key).status == 404
