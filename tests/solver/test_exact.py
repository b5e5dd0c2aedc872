import csv
import random
from dataclasses import replace
from itertools import count
from statistics import median

import pytest
from pyksolve.solver import Solitaire

from klondike.engine import VARIANTS, Deal, Game, Rules, rules_for
from klondike.engine.actions import RESIGN, UNDO
from klondike.solver.compiled import _fingerprint, entry
from klondike.solver.exact import (
    judge,
    outlook,
    puzzle,
    search,
    shortening,
    shortest,
    solve,
    solving,
    sweep,
    trimming,
    undos_to_win,
    warm_up,
)
from klondike.solver.exact.table import copy_entries
from tests.support.positions import position
from tests.support.vectors import DATA, WINS, actions

AMPLE_MS = 600_000
# Decided too, but each takes a large part of a second or more.
SLOW = {46, 53, 163, 245, 266, 378, 442, 931}
# Deals whose shortest line both solvers prove quickly.
SHORT_DEALS = [("bench-58", 3), ("bench-62", 1)]


def start(seed, rules=None):
    return Game.start(Deal.from_seed(seed), rules or Rules())


def played(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(("draw", "passes"), [(3, None), (1, None), (3, 1), (1, 1)])
def test_no_verdict_contradicts_other_solvers(draw, passes):
    with (DATA / "verdicts.csv").open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["verdict"] != "unknown"]
    rows = [row for row in rows if (row["draw"], row["passes"]) == (str(draw), str(passes or "unlimited"))]
    assert len(rows) >= 100
    for row in rows[:20] if (draw, passes) == (1, 1) else rows:
        if (draw, passes) != (3, None) or int(row["seed"].removeprefix("bench-")) not in SLOW:
            game = start(row["seed"], Rules(draw=draw, passes=passes))
            assert judge(game, AMPLE_MS) == row["verdict"], row


@pytest.mark.parametrize(
    "rules",
    [
        *(variant.rules for variant in VARIANTS.values()),
        Rules(draw=2, passes=3, reshuffle=True),
        Rules(passes=99, reshuffle=True, blind_draw=True),
        Rules(partial_runs=False, passes=4),
    ],
)
def test_a_line_wins_and_the_game_is_untouched(rules):
    game = start("bench-50", rules)
    before = game.copy()
    verdict, moves = solve(game, AMPLE_MS)
    assert game == before
    assert verdict == "winnable"
    assert {move.type for move in moves} <= {"move", "draw", "recycle"}
    assert played(game, moves).status == "won"


@pytest.mark.parametrize("win", WINS, ids=lambda win: f"{win['variant']}-{win['seed']}")
def test_every_position_on_another_solvers_line_is_winnable(win):
    game = start(win["seed"], rules_for(win["variant"]))
    for move in actions(win["line"]):
        game.play(move)
        if move.type == "move":
            assert solve(game, AMPLE_MS, shorten=False).verdict == "winnable"
    assert solve(game) == ("winnable", [])


def test_a_deal_that_needs_a_take_back():
    assert solve(start("bench-963"), AMPLE_MS).verdict == "winnable"
    assert solve(start("bench-963", Rules(take_back=False)), AMPLE_MS) == ("unwinnable", [])


@pytest.mark.parametrize(("waste", "stock", "verdict"), [("8S", "QS TS", "winnable"), ("", "8S QS TS", "unwinnable")])
def test_the_first_card_of_the_stock_is_in_reach_only_on_top_of_the_waste(waste, stock, verdict):
    game = position("JS KS / 9S", home="KC KD KH 7S", waste=waste, stock=stock, take_back=False)
    assert solve(game, AMPLE_MS).verdict == verdict


def test_lines_are_short():
    games = [start(f"bench-{number}") for number in range(1, 41)]
    pairs = [(solve(game, AMPLE_MS).moves, solve(game, AMPLE_MS, shorten=False).moves) for game in games]
    assert median(len(short) for short, _ in pairs if short) <= 130
    assert sum(len(short) for short, _ in pairs) < 0.9 * sum(len(long) for _, long in pairs)


def test_a_spent_budget_gives_unknown():
    assert solve(start("bench-53"), 0) == ("unknown", [])
    assert judge(start("bench-53"), 0) == "unknown"
    assert shortest(start("bench-53"), 0) == ("unknown", [], False)


def length(moves):
    return sum(move.type != "recycle" for move in moves)


def ticking():
    """A clock that moves a millisecond each time it is read, so that a budget counts slices of work."""
    return count(step=0.001).__next__


@pytest.mark.parametrize(("seed", "draw"), SHORT_DEALS)
def test_a_proved_line_is_as_long_as_that_of_pyksolve(seed, draw):
    game, peer = start(seed, Rules(draw=draw)), Solitaire()
    peer.load_solitaire("".join(f"{card // 4 + 1:02}{card % 4 + 1}" for card in game.deal.deck))
    peer.reset_game(draw)
    assert peer.solve_minimal(1_000_000).name == "SolvedMinimal"
    verdict, moves, proved = shortest(game, AMPLE_MS)
    assert (verdict, proved, played(game, moves).status) == ("winnable", True, "won")
    assert length(moves) == peer.moves_made_normalized_count - 21  # it counts turning a card up as a move


def test_a_line_is_not_called_shortest_when_time_or_memory_ends(monkeypatch):
    game = start("bench-1")
    quick = shortest(game, 30, clock=ticking())
    assert (quick.proved, played(game, quick.moves).status) == (False, "won")
    assert length(quick.moves) <= length(solve(game, AMPLE_MS).moves)
    with monkeypatch.context() as patch:
        patch.setattr(sweep, "_MAX_HISTORY", 500)
        patch.setattr(shortening, "MAX_WIDTH", 400)
        assert not shortest(game, AMPLE_MS).proved
    monkeypatch.setattr(sweep, "MAX_WIDTH", 100)
    monkeypatch.setattr(shortening, "MAX_WIDTH", 100)
    assert not shortest(game, AMPLE_MS).proved


def test_a_full_table_stays_in_bounds_and_keeps_the_verdict(monkeypatch):
    sizes = []
    new_table = search._new_table
    monkeypatch.setattr(search, "MAX_TABLE_WORDS", 1 << 14)
    monkeypatch.setattr(search, "_new_table", lambda words: sizes.append(words) or new_table(words))
    assert solve(start("bench-17"), AMPLE_MS).verdict == "unwinnable"
    assert max(sizes) == 1 << 14


def test_a_line_that_the_engine_does_not_confirm_is_never_returned(monkeypatch):
    monkeypatch.setattr(solving, "shortened", lambda _puzzle, line, _memo: (line[:-1], False))
    with pytest.raises(RuntimeError, match="does not win"):
        solve(start("bench-1"), AMPLE_MS)


def test_it_judges_the_position_of_a_resigned_game():
    assert solve(played(start("bench-1"), [RESIGN]), AMPLE_MS) == solve(start("bench-1"), AMPLE_MS)


def test_a_position_that_no_deal_leads_to_is_refused():
    game = start("bench-1")
    game.layout = game.layout._replace(piles=(b"",) * 7, down=(0,) * 7, talon=game.deal.deck)
    with pytest.raises(ValueError, match="No deal"):
        solve(game)


def spoiled(seed, rules):
    """A winnable deal after careless play, with some undos on the way."""
    dice, game = random.Random(seed), start(seed, rules)
    while game.status == "playing" and game.version < 400:
        game.play(UNDO if game.can_undo and dice.random() < 0.1 else dice.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("rules", [Rules(passes=3), Rules(passes=2, reshuffle=True), Rules(draw=1, passes=2)])
def test_undos_to_win_is_the_fewest(rules):
    game = spoiled("bench-50", rules)
    before = game.copy()
    assert game.status == "stuck"
    assert solve(game) == ("unwinnable", [])
    undos = undos_to_win(game, AMPLE_MS)
    assert game == before
    assert solve(played(game, [UNDO] * undos), AMPLE_MS).verdict == "winnable"
    assert solve(played(game, [UNDO] * (undos - 1)), AMPLE_MS).verdict == "unwinnable"


def test_undos_to_win_is_none_without_a_way_back():
    rules = Rules(passes=1)
    assert solve(start("bench-2", rules), AMPLE_MS).verdict == "unwinnable"
    assert undos_to_win(spoiled("bench-2", rules), AMPLE_MS) is None
    assert undos_to_win(spoiled("bench-50", replace(rules, undo=False)), AMPLE_MS) is None
    assert undos_to_win(spoiled("bench-50", rules), 0) is None


def test_warm_up_leaves_nothing_to_compile():
    warm_up()
    solve(start("bench-17", Rules(passes=2, reshuffle=True, partial_runs=False)), 50)
    shortest(start("bench-50", Rules(draw=1, take_back=False)), 20, count_recycles=True)
    entries = (puzzle._fill, search._advance, copy_entries, outlook.fill_detours, trimming._trim, sweep._sweep_on)
    assert {len(function.signatures) for function in entries} == {1}


def test_it_compiles_where_no_cache_can_be_kept():
    # Numba finds no cache folder for a function that has no file, just as when none is writable.
    homeless = eval("lambda number: number + 1")
    assert entry(homeless)(1) == 2


@pytest.mark.parametrize(("changed", "renamed"), [("near.py", True), ("../far.py", True), ("apart.py", False)])
def test_a_change_renames_the_cache_of_all_that_import_the_file(tmp_path, changed, renamed):
    package = tmp_path / "package"
    package.mkdir()
    (package / "caller.py").write_text("from .near import callee")
    (package / "near.py").write_text("from .. import far as callee")
    (tmp_path / "far.py").touch()
    before = _fingerprint(package / "caller.py")
    (package / changed).write_text("changed = True")
    assert (_fingerprint(package / "caller.py") != before) == renamed
