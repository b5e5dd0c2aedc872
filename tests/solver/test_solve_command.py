import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from click.testing import CliRunner

from klondike.cli.solve import solve
from klondike.engine import Deal, Rules, replay
from klondike.engine.cards import NAMES
from tests.support.servers import need, wait_until
from tests.support.vectors import actions, moves


def run(*arguments, stdin=None):
    return CliRunner().invoke(solve, arguments, input=stdin)


def table(result):
    assert result.exit_code == 0, result.output
    return [line.split("\t") for line in result.stdout.splitlines()]


def test_one_seed_prints_a_line_that_wins():
    result = run("--seed", "bench-1", "--variant", "turn-one")
    [[seed, verdict, line]] = table(result)
    assert (seed, verdict, result.stderr) == ("bench-1", "winnable", "")
    assert replay(Deal.from_seed(seed), Rules(draw=1), actions(line))[0].status == "won"


def test_json_has_the_rules_and_the_same_line():
    options = "--seed bench-1 --variant vegas --passes unlimited --draw 2 --no-take-back --no-partial-runs"
    record = json.loads(run(*options.split(), "--json").stdout)
    rules = Rules(draw=2, take_back=False, partial_runs=False, scoring="vegas", undo=False)
    assert (record["seed"], record["rules"], record["verdict"]) == ("bench-1", rules.as_json(), "winnable")
    assert [{name: move[name] for name in move if name != "from"} for move in record["moves"]] == moves(
        table(run(*options.split()))[0][2]
    )


def test_many_seeds_keep_their_order_across_processes():
    result = run("--seed", "bench-2", "--seed", "bench-50", "--seed", "bench-2", "--passes", "1", "--jobs", "2")
    assert [row[:2] for row in table(result)] == [
        ["bench-2", "unwinnable"],
        ["bench-50", "winnable"],
        ["bench-2", "unwinnable"],
    ]
    assert result.stderr.endswith("3 of 3: 1 winnable, 2 unwinnable, 0 unknown\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_seeds_come_from_a_file_or_standard_input(tmp_path, encoding):
    data = "bench-1\r\n\r\n  \n cafe\u0301 \rbench-2".encode(encoding)
    (tmp_path / "seeds").write_bytes(data)
    for source in (["--seeds-file", str(tmp_path / "seeds")], ["--seeds-file", "-"], []):
        assert [row[0] for row in table(run(*source, "--jobs", "1", stdin=data))] == ["bench-1", "café", "bench-2"]


def as_cards(seed):
    return " ".join(NAMES[card] for card in Deal.from_seed(seed).deck)


def test_a_file_gives_a_row_for_each_deal_and_position(tmp_path):
    position = "Talon: QS\nWaste: KS\nFoundations: KC KD KH JS\n" + "-\n" * 7
    path = tmp_path / "deals.txt"
    path.write_text(f"# three\n{as_cards('own-7')}\n{as_cards('bench-1')}\n{position}", "utf-16")
    rows = table(run("--deal", str(path), "--jobs", "1"))
    assert rows[0] == [f"{path}#1", "unwinnable", ""]
    assert rows[1] == [f"{path}#2", *table(run("--seed", "bench-1"))[0][1:]]
    assert rows[2] == [f"{path}#3", "winnable", "d QS>f KS>f"]


def test_shortest_says_whether_it_has_a_proof_and_verdict_only_gives_no_line():
    position = "Talon: QS\nWaste: KS\nFoundations: KC KD KH JS\n" + "-\n" * 7
    assert table(run("--deal=-", "--shortest", stdin=position))[0][1:] == ["winnable", "d QS>f KS>f", "proved shortest"]
    assert table(run("--deal=-", "--verdict-only", stdin=position))[0][1:] == ["winnable", ""]
    record = json.loads(run("--seed=own-7", "--shortest", "--json").stdout)
    assert (record["verdict"], record["proved_shortest"]) == ("unwinnable", False)


@pytest.mark.parametrize("sheet", ["Seed\r\nZoë\r\n", 'day;seed\n1;"Zoë"\n;\n'])
def test_a_spreadsheets_header_is_not_a_seed(sheet):
    assert [row[0] for row in table(run("--budget-ms", "1", stdin=sheet.encode("cp1252")))] == ["Zoë"]


def test_a_number_is_solved_and_its_deck_given():
    record = json.loads(run("--number", "kpat:1", "--json").stdout)
    assert (record["source"], record["deck"][:3]) == ("kpat:1", ["JD", "2D", "9H"])


@pytest.mark.parametrize("seed", ["a\tb\nc\x1b[2J", '"quoted"'])
def test_an_awkward_seed_stays_one_field(seed):
    [[shown, _, _]] = table(run("--seed", seed, "--budget-ms", "1"))
    assert json.loads(shown) == seed


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ("", b"\n", "no seed to solve"),
        ("", b"\xff\x00", "not UTF-8"),
        ("", b"fine\n\n" + b"x" * 129, "Line 3: A seed has 1 to 128"),
        ("", as_cards("own-7").replace(" ", "\n"), "Read it with --deal"),
        ("--seeds-file -", "Talon: 5C 3S\n2S\n<5D> AS", "Read it with --deal"),
        ("--deal -", as_cards("own-7") + "\n" + as_cards("own-7").replace("5C", ""), "line 2: Each of the 52"),
        ("--deal -", b"\xff\x00", "not UTF-8"),
        ("", b"seed\n1.23E+11\n42.0", "Line 2: '1.23E+11' looks like a number that a spreadsheet has rounded"),
        ("", b"seed\n1.23E+11\n42.0", "Line 3: '42.0' looks like a number"),
        ("--seed a --shortest --verdict-only", None, "Choose one"),
        ("--number 12", None, "such as pysolfc:12345"),
        ("--number kpat:0", None, "run from 1"),
        ("--seed=", None, "A seed has 1 to 128"),
        ("--seed a --variant spider", None, "not a variant"),
        ("--seed a --passes 0", None, "from 1 to 99, or unlimited"),
        ("--seed a --passes ²", None, "from 1 to 99, or unlimited"),
        ("--seed a --reshuffle", None, "needs a limit on passes"),
        ("--seed a --draw 4", None, "--draw"),
        ("--seed a --budget-ms 0", None, "--budget-ms"),
        ("--seeds-file no-such-file", None, "no-such-file"),
    ],
)
def test_bad_input_is_refused_before_any_work(arguments, stdin, message):
    result = run(*arguments.split(), stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("handler", "ending"), [(signal.SIG_DFL, "Aborted!"), (signal.SIG_IGN, "200 of 200")], ids=["heeded", "ignored"]
)
def test_ctrl_c_while_the_workers_start_prints_no_traceback(handler, ending):
    seeds = ["--budget-ms=50", *(f"--seed=bench-{number}" for number in range(200))]
    command, listing = [sys.executable, "-m", "klondike", "solve", "--jobs=2", *seeds], [need("ps"), "-Aww", "-o"]
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    inherit = partial(signal.signal, signal.SIGINT, handler)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=inherit, **quietly) as process:

        def a_worker_is_importing():
            rows = [row.split() for row in subprocess.check_output([*listing, "ppid=,rss=,args="]).splitlines()]
            return any(int(row[0]) == process.pid and int(row[1]) > 30_000 and b"-c" in row for row in rows)

        wait_until(a_worker_is_importing)
        os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate(timeout=60)[1]
    assert ending in errors
    assert "Traceback" not in errors


def test_the_command_loads_no_compiler_until_it_runs():
    code = "import sys, klondike.solver, klondike.cli.solve; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
