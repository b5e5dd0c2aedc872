"""Generate Kotlin, Dart and Swift clients as the manual says, compile what can be, and pass replies through them."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from datetime import datetime
from pathlib import Path

import click

from tests.support.api import SPEC
from tests.support.vectors import ROOT

from .later import from_a_later_release

HERE = Path(__file__).parent
_KEPT_OF_EACH = 6
# What each language's harness must encode, after the replies.
_REQUESTS = [{}, {"draw": 3}, {"type": "draw"}, {"title": "The Paper"}]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if done.returncode:
        raise click.ClickException(f"{command[0]} failed:\n{(done.stdout + done.stderr)[-6000:]}")
    return done.stdout


def record_replies(path):
    run(sys.executable, "-m", "pytest", "-n", 2, "--quick", cwd=ROOT, env={**os.environ, "RECORD_REPLIES": str(path)})


def choose_replies(path):
    """The largest few of each route and status, and every route that answers in JSON."""
    by_route = defaultdict(list)
    for line in sorted(set(path.read_text("utf-8").splitlines()), key=len, reverse=True):
        reply = json.loads(line)
        by_route[reply["route"], reply["status"]].append((reply["schema"], reply["body"]))
    expected = {
        operation["operationId"]
        for item in SPEC["paths"].values()
        for operation in item.values()
        for status, answer in operation["responses"].items()
        if status < "300" and "application/json" in answer.get("content", {})
    }
    if unseen := expected - {route for route, status in by_route if status < 300}:
        raise click.ClickException(f"No test got an answer from {', '.join(sorted(unseen))}.")
    # Spread over the sizes, so that both full and empty forms are there.
    return [one for found in by_route.values() for one in found[:: max(1, len(found) // _KEPT_OF_EACH)]], len(expected)


def generate(language, folder):
    manual = (ROOT / "docs" / "generated-clients.md").read_text()
    program, *options = shlex.split(re.search(f"^openapi-generator-cli generate .* -o {language} .*", manual, re.M)[0])
    run(
        shutil.which(program, path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"),
        *options,
        cwd=folder,
    )
    return folder / language


def dart(client, schemas):
    cases = "".join(f"  '{name}': {name}.fromJson,\n" for name in schemas)
    harness = (HERE / "dart" / "harness.dart").read_text().replace("  // DECODERS\n", cases)
    (client / "harness.dart").write_text(harness)
    roots = {path.name: path for path in (HERE / "dart").iterdir() if path.is_dir()} | {"klondike": client / "lib"}
    packages = [
        {"name": name, "rootUri": f"{path.as_uri()}/", "languageVersion": "3.0"} for name, path in roots.items()
    ]
    (client / "packages.json").write_text(json.dumps({"configVersion": 2, "packages": packages}))
    return ["dart", "--enable-asserts", f"--packages={client / 'packages.json'}", client / "harness.dart"]


def kotlin(client, schemas):
    gson, classes = os.environ.get("GSON_JAR", "/usr/share/java/gson.jar"), client / "classes"
    models = client / "src" / "main" / "kotlin" / "klondike" / "models"
    run("kotlinc", "-nowarn", "-cp", gson, "-d", classes, models, HERE / "Harness.kt")
    return ["kotlin", "-cp", f"{gson}{os.pathsep}{classes}", "HarnessKt"]


def comparable(value):
    """A client may mix up null, [] and absence, spell an instant its own way, and drop an unknown field."""
    if isinstance(value, dict):
        return {name: comparable(one) for name, one in value.items() if one not in (None, []) and name != "added_later"}
    if isinstance(value, list):
        return [comparable(item) for item in value]
    is_instant = isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]+Z", value)
    return datetime.fromisoformat(value) if is_instant else value


def differences(ours, theirs, path=""):
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return [
            one for name in ours | theirs for one in differences(ours.get(name), theirs.get(name), f"{path}.{name}")
        ]
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return [one for pair in zip(ours, theirs, strict=True) for one in differences(*pair, f"{path}[]")]
    return [] if ours == theirs else [f"{path}: {str(ours)[:60]} came back as {str(theirs)[:100]}"]


def round_trip(language, command, replies):
    given = "".join(f"{schema} {json.dumps(body)}\n" for schema, body in replies)
    returned = [json.loads(line) for line in run(*command, input=given, encoding="utf-8").split("\n") if line]
    faults = {
        f"{schema}{fault}"
        for (schema, body), back in zip(replies, returned[: -len(_REQUESTS)], strict=True)
        for fault in differences(comparable(body), comparable(back))
    }
    if (requests := returned[-len(_REQUESTS) :]) != _REQUESTS:
        faults.add(f"Unset fields were sent: {requests}")
    if faults:
        raise click.ClickException("\n".join([f"{language}:", *sorted(faults)[:40]]))


@click.command()
@click.argument("languages", nargs=-1, type=click.Choice(["dart", "kotlin", "swift"]))
@click.option("--replies", "recording", type=click.Path(path_type=Path), help="Keep them here, or use those kept.")
def main(languages, recording):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(ROOT / "openapi.yaml", folder)
        if not (recording := (recording or folder / "replies").absolute()).exists():
            record_replies(recording)
        replies, routes = choose_replies(recording)
        replies += [(schema, from_a_later_release(body, {"$ref": schema})) for schema, body in replies]
        for language in languages or ("dart", "kotlin", "swift"):
            client = generate(language, folder)
            if language == "swift":
                models = list(client.rglob("Models/*.swift"))
                if empty := [one.name for one in models if not re.search(r"public var|case \w", one.read_text())]:
                    raise click.ClickException(f"swift: these models are empty: {', '.join(empty)}")
                print(f"swift: {len(models)} models generated, and none is empty. Nothing was compiled.")
                continue
            compiled = {"dart": dart, "kotlin": kotlin}[language](client, sorted({schema for schema, _ in replies}))
            round_trip(language, compiled, replies)
            print(
                f"{language}: {len(replies)} replies of {routes} routes came back whole, and no unset field was sent."
            )


main()
