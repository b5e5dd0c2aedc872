"""The tables of strings, and the board in other languages."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.vectors import ROOT

from .board import serious_findings

STATIC = ROOT / "service" / "klondike" / "web"
FOLDERS = sorted(file.parent for file in STATIC.rglob("en.json"))
TRANSLATED = ["de", "fr", "es", "pt", "ja", "ar"]


def table(folder, language):
    return json.loads((folder / f"{language}.json").read_text("utf-8"))


def placeholders(message):
    return set(re.findall(r"\{(\w+)\}", message if isinstance(message, str) else message["other"]))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.relative_to(STATIC).as_posix())
def test_every_language_has_every_string_with_its_placeholders(folder):
    english = table(folder, "en")
    for language in TRANSLATED:
        strings = table(folder, language)
        assert strings.keys() == english.keys(), language
        # In English the line to share is the service's own.
        differing = [key for key in english if placeholders(strings[key]) != placeholders(english[key])]
        assert set(differing) <= {"share"}, language


def test_every_string_that_the_board_names_exists():
    source = "".join(file.read_text("utf-8") for file in (STATIC / "board").glob("*.js"))
    named = set(re.findall(r'\bt\(\s*"([\w.]+)"', source))
    assert len(named) > 100
    known = {key for folder in ("board", "extras", "race") for key in table(STATIC / "languages" / folder, "en")}
    assert named - known == set()


def test_the_board_follows_lang_and_a_site_changes_or_adds_strings(embed, service):
    board, fetched = embed('seed="hello"'), []
    board.heard("start")
    board.page.on("request", lambda request: fetched.append(request.url.removeprefix(service.target)))

    board.page.evaluate("document.documentElement.lang = 'de-AT'")
    board.press("Herz Dame")
    expect(board.voice).to_contain_text("Herz Dame auf Spalte 6. Karo 6 aufgedeckt.")
    board.drag("5H", "f1")
    expect(board.element.locator("[data-pile=waste]")).to_have_attribute("aria-label", "Ablage, 0 Karten")
    expect(board.voice).to_contain_text("Herz 5 passt dort nicht.")

    board.change(lang="ar-EG")
    frame = board.element.locator(".board")
    expect(frame).to_have_attribute("dir", "rtl")
    expect(board.button("كومة السحب، ٢٤ ورقة")).to_be_visible()
    expect(board.element.get_by_role("group", name=re.compile("^العمود ١.*ورقة واحدة"))).to_be_attached()
    first, last = board.grips("[data-card=JS]", "[data-card=KD]")
    assert first[0] < last[0]
    board.press("المزيد")
    assert serious_findings(board.page) == []
    tables = [url.removeprefix("/languages/") for url in fetched if url.endswith(".json")]
    assert tables == ["board/de.json", "board/ar.json", "extras/ar.json"]

    board.change(lang="nl")
    expect(board.notice).to_contain_text("How to play")
    expect(frame).to_have_attribute("lang", "en")
    add = "async ([url, tag, strings]) => (await import(url)).addStrings(tag, strings)"
    dutch = {"help.title": "Spelregels", "stock.cards": {"one": "Stok, 1 kaart", "other": "Stok, {count} kaarten"}}
    board.page.evaluate(add, [f"{service.target}/embed.js", "nl", dutch])
    expect(board.notice).to_contain_text("Spelregels")
    board.page.evaluate(add, [f"{service.target}/embed.js", "en", {"close": "<b>Done</b>"}])
    board.press("<b>Done</b>")
    expect(board.button("Stok, 24 kaarten")).to_be_visible()
    assert len(board.heard("start")) == 1
