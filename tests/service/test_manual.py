"""The programs in the README and the manual, run as printed, and the links between the pages."""

import doctest
import json
import re
import subprocess
import sys
import tomllib

import pytest

from tests.support.api import Api
from tests.support.people import me
from tests.support.servers import PLAYER_SECRET, Instance, need
from tests.support.vectors import ROOT

README, CHANGELOG, BENCHMARKS = ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "benchmarks" / "README.md"
PAGES = [README, CHANGELOG, *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("benchmarks/*.md"))]


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    with Instance(tmp_path_factory.mktemp("manual")) as running:
        yield running


def block(page, language, containing):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    return next(text for text in blocks if containing in text)


def run_curl_lines(page, instance):
    need("curl")
    script = block(page, "sh", "curl").replace("http://127.0.0.1:8000", instance.url)
    output = subprocess.run(["sh", "-e", "-c", script], capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def test_the_readme_plays_a_game(instance):
    played, scores = run_curl_lines("README.md", instance)
    assert [event["type"] for event in played["events"]] == ["moved", "flipped", "drew"]
    assert played["game"]["score"] == scores["windows"]["points"] == 5


def test_a_daily_challenge_from_nothing(instance):
    (board,) = run_curl_lines("docs/challenges.md", instance)
    assert (board["me"]["rank"], board["me"]["player"]["name"]) == (1, "Reader")


@pytest.mark.parametrize(
    ("language", "call"),
    [("python", "print(player_token('7', 'Zoë'))"), ("js", "console.log(playerToken('7', 'Zoë'))")],
)
def test_signing_a_player_token(instance, language, call):
    command = [sys.executable, "-"] if language == "python" else [need("node"), "--input-type=module"]
    program = block("docs/sign-in.md", language, "PLAYER_SECRET") + call
    token = subprocess.check_output(command, input=program, text=True, env={"KLONDIKE_PLAYER_SECRET": PLAYER_SECRET})
    assert me(Api(instance.url), token.strip())["name"] == "Zoë"


def test_the_library_page():
    result = doctest.testfile(str(ROOT / "docs" / "library.md"), module_relative=False)
    assert result.attempted > 5
    assert result.failed == 0


def links(page):
    """The file and the anchor of each link within the repository."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_in_the_manual_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings], target


def test_the_readmes_lead_to_every_page():
    linked = {target for index in (README, BENCHMARKS) for target, _ in links(index)}
    assert set(PAGES) - linked - {README} == set()


def test_the_readmes_figures_are_those_of_the_benchmarks():
    rows = README.read_text().partition("## Figures")[2].partition("\n## ")[0]
    figures = re.findall(r"^\| \[.*?\]\(([^)#]*).*?\) \|(.*)", rows, re.MULTILINE)
    assert figures
    for source, claim in figures:
        assert numbers(claim) <= numbers((ROOT / source).read_text()), claim


def numbers(text):
    return set(re.findall(r"\d+(?:[.,]\d+)*", text))


def test_the_changelog_covers_this_release():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert f"\n## {version}\n" in CHANGELOG.read_text()
