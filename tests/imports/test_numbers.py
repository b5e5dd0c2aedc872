"""Each shuffle against an outside implementation or a published vector."""

from math import factorial

import pytest
from pyksolve.solver import Solitaire
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PySolGame
from pysol_cards.random_base import RandomBase

from klondike.engine import InvalidInput
from klondike.engine.cards import NAMES, SUITS
from klondike.engine.layout import deal_layout
from klondike.imports import deal_for_number, read_deal


def pysol_board(game, number, deals):
    return PySolGame(game, number, deals).calc_layout_string(CardRenderer(True))


def test_pysolfc_matches_pysol_cards():
    for number in [*range(1, 40), 31999, *range(32001, 32040), 2**31, 2**32 + 5, 12345678901234567890, 10**20]:
        board = pysol_board("klondike", number, RandomBase.DEALS_PYSOLFC)
        assert deal_for_number("pysolfc", str(number)) == read_deal(board), number


def test_pysolfc_ms_numbers_match_pysol_cards_in_all_three_ranges():
    for number in [1, 32000, 10**6, 2**31 - 1, 2**31, 3 * 10**9, 2**32 - 1, 2**32, 6 * 10**9, 2**33 - 1]:
        board = pysol_board("klondike", number, RandomBase.DEALS_MS)
        assert deal_for_number("pysolfc", f"ms{number}") == read_deal(board), number


def test_pysolfc_changes_its_shuffle_at_32000_where_pysol_cards_does_so_one_later():
    assert deal_for_number("pysolfc", "31999") == deal_for_number("pysolfc", "ms31999")
    assert deal_for_number("pysolfc", "32000") != deal_for_number("pysolfc", "ms32000")


def test_pysolfc_game_1():
    layout = deal_layout(deal_for_number("pysolfc", "1").deck)
    assert " ".join(NAMES[pile[-1]] for pile in layout.piles) == "QH TS 5C 4C 3C AH AS"
    assert NAMES[layout.talon[0]] == "4H"


def test_kpat_deals_the_cards_in_the_order_of_windows_freecell():
    for number in [1, 24, 11982, 32000, 10**6, 2**31 - 1]:
        columns = [line.split() for line in pysol_board("freecell", number, RandomBase.DEALS_MS).splitlines()]
        dealt = [columns[place % 8][place // 8] for place in range(52)]
        assert [NAMES[card] for card in deal_for_number("kpat", str(number)).deck] == dealt


@pytest.mark.parametrize(("program", "shuffle"), [("greenfelt", "shuffle2"), ("shootme", "shuffle1")])
def test_it_matches_pyksolve(program, shuffle):
    for number in [*range(1, 20), 37547, 123456789, 2**31 - 2]:
        game = Solitaire()
        getattr(game, shuffle)(number)
        game.reset_game()
        deal = deal_for_number(program, str(number))
        assert deal == read_deal(game.get_solitaire()) == read_deal(game.get_pysol()), number


def test_microsoft_matches_the_vector_of_lonelybot():
    """lonelybot gives the deal as its rank among all decks, with the piles in turn and the suits as HDCS."""
    number = "37529377358585594134454298882350599254635682470701937210952436445911"
    layout = deal_layout(deal_for_number("microsoft", number).deck)
    cards = [card & ~3 | "HDCS".index(SUITS[card & 3]) for card in b"".join(layout.piles) + layout.talon]
    rank = 0
    for last in range(51, 0, -1):
        place = cards.index(last)
        rank = rank * (last + 1) + place
        cards[place], cards[last] = cards[last], cards[place]
    assert rank == 6555618124709432518914756628087920429793617258659043425228908599455


@pytest.mark.parametrize("value", [" 1234567 ", "#1234567", "1,234,567", "1 234 567", "12-34567", "001234567"])
def test_a_number_is_read_as_programs_show_it(value):
    assert deal_for_number(" PySolFC", value) == deal_for_number("pysolfc", "1234567")


@pytest.mark.parametrize(
    ("program", "value", "message"),
    [
        ("spider", "1", "Choose from pysolfc, kpat"),
        ("kpat", "0", "from 1 to 2147483647"),
        ("kpat", str(2**31), "from 1 to 2147483647"),
        ("kpat", "ms1", "not a game number"),
        ("pysolfc", "ms8589934592", "from ms1 to ms8589934591"),
        ("microsoft", str(factorial(52)), "from 0 to 8065"),
        *(("pysolfc", value, "not a game number") for value in ("", "-5", "1.5", "1e9", "²", "9" * 5000)),
    ],
)
def test_a_bad_number_is_refused(program, value, message):
    with pytest.raises(InvalidInput, match=message):
        deal_for_number(program, value)
