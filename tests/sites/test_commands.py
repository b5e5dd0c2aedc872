"""From a new installation to a second site, by the commands alone."""

import json
import re

from click.testing import CliRunner

from klondike.cli import main
from tests.support.api import Api
from tests.support.servers import Instance


def test_a_newcomer_makes_a_key_and_then_a_site(tmp_path):
    def run(*words, url, key=None, succeeds=True, **more):
        variables = {"KLONDIKE_URL": url, "KLONDIKE_ADMIN_KEY": key, "KLONDIKE_DATA_DIR": str(tmp_path / "data")}
        result = CliRunner().invoke(main, words, env=variables | more)
        assert (result.exit_code == 0) == succeeds, result.output
        return result

    def printed(*words, **options):
        return json.loads(run(*words, **options).stdout)

    with Instance(tmp_path, admin_key="") as instance:
        run("console", url=instance.url, succeeds=False, KLONDIKE_REDIS_URL="redis://127.0.0.1:1")
        address, key = re.search(r"(\S+)#key=(\S+)", run("console", url=instance.url).stdout).groups()
        assert address == f"{instance.url}/admin"
        root = {"url": instance.url, "key": key}

        paper = printed("site", "add", "paper", "--title", "The Paper", "--origin", "https://a.example", **root)
        assert (paper["url"], paper["origins"]) == (f"{instance.url}/sites/paper", ["https://a.example"])
        assert "exists" in run("site", "add", "paper", "--title", "Other", succeeds=False, **root).output
        own = {"url": paper["url"], "key": paper["admin_key"]}
        (tmp_path / "site.json").write_text('\ufeff{"theme": {"felt": "#123"}}\r\n', "utf-8")
        changed = printed("site", "set", "--from-file", str(tmp_path / "site.json"), **own)
        assert (changed["title"], changed["theme"]) == ("The Paper", {"felt": "#123"})
        assert printed("site", "list", **root) == [printed("site", "show", **own)]
        assert [one["name"] for one in printed("series", "list", **own)] == ["daily"]

        assert printed("site", "share", "paper", "500", **root)["memory_mib"] == 500
        assert "no site" in run("site", "share", "papr", "500", succeeds=False, **root).output

        rotated = printed("site", "rotate", "admin-key", "--overlap-seconds", "0", **own)
        run("site", "show", succeeds=False, **own)
        assert Api(paper["url"]).deal(rotated["admin_key"]).play("d").status == 200
        run("site", "delete", "paper", "--yes", **root)
        assert printed("site", "list", **root) == []
