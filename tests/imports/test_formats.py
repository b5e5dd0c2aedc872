import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike.engine import Deal, Game, InvalidInput, Rules
from klondike.engine.cards import NAMES
from klondike.imports import looks_like_deal, read_deal, read_position, read_tables
from tests.support.positions import wander

DEAL = Deal.from_seed("formats")
OPEN = Rules(thoughtful=True)


def names(cards):
    return [NAMES[card] for card in cards]


def board(game):
    view = game.view()
    lines = ["Talon: " + " ".join(view["stock"][::-1])]
    if view["waste"]:
        lines.append("Waste: " + " ".join(view["waste"]))
    if game.cards_played:
        tops = [f"{suit}-{pile[-1][0] if pile else 0}" for suit, pile in view["foundations"].items()]
        lines.append("Foundations: " + " ".join(tops))
    lines += [" ".join([f"<{card}>" for card in pile["down"]] + pile["up"]) or "-" for pile in view["tableau"]]
    return "\n".join(lines)


def solvitaire(game):
    view = game.view()
    piles = [[card.lower() for card in pile["down"]] + pile["up"] for pile in view["tableau"]]
    fields = {"tableau piles": piles, "stock": view["stock"], "waste": view["waste"]}
    text = json.dumps(fields | {"foundations": list(view["foundations"].values())}, indent=1)
    return text.replace('"T', '"10').replace('"t', '"10').replace("10ableau", "tableau")


START = Game.start(DEAL, OPEN)
SHOOTME = "".join(f"{card // 4 + 1:02}{card % 4 + 1}" for card in DEAL.deck)
FORMATS = {
    "board": board(START),
    "board without brackets": board(START).replace("<", "").replace(">", ""),
    "board with colons": board(START).replace("\n", "\n: "),
    "solvitaire": solvitaire(START),
    "solvitaire on one line": solvitaire(START).replace("\n", ""),
    "shootme": SHOOTME,
    "shootme wrapped": f"{SHOOTME[:70]}\n{SHOOTME[70:140]}\n{SHOOTME[140:]}",
    "cards": " ".join(names(DEAL.deck)),
    "cards in a column": "\n".join(names(DEAL.deck)),
    "cards with symbols": ", ".join(names(DEAL.deck)).replace("T", "10").replace("H", "♥️").replace("S", "♠"),
    "array": json.dumps(names(DEAL.deck)),
    "record": json.dumps({"variant": "classic", "note": "# [", "deck": names(DEAL.deck)}),
    "game": json.dumps(START.view()),
}
HABITS = {
    "clean": str,
    "lower": str.lower,
    "upper": lambda text: text.upper().replace("NULL", "null").replace("TRUE", "true").replace("FALSE", "false"),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    "spaced": lambda text: "\n\n  " + text.replace("\n", " \t\n\n\t"),
    "commented": lambda text: "# mine\n" + text.replace("\n", "\n// more\n") + "  # the end",
    "fenced": lambda text: f"```json\n{text}\n```",
    "pasted": lambda text: text.replace(" ", "\xa0").replace('["', "[“"),
}


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_the_deal_however_it_was_saved(name):
    for habit, change in HABITS.items():
        assert read_deal(change(FORMATS[name])).deck == DEAL.deck, habit


def test_a_text_may_hold_many_deals_in_any_formats():
    found = list(
        read_tables("\n".join([*FORMATS.values(), *FORMATS.values(), f"[{FORMATS['array']}, {FORMATS['game']}]"]))
    )
    assert [table.deal.deck for _, table in found] == [DEAL.deck] * (2 * len(FORMATS) + 2)
    assert [line for line, _ in found[:3]] == [1, 9, 17]


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "shootme wrapped"])
def test_a_deal_is_told_from_seeds(name):
    assert looks_like_deal(FORMATS[name])


@pytest.mark.parametrize("text", ["", "hello\nbench-1", "AS\n2C", "stock: monday", "\n".join(map(str, range(999)))])
def test_seeds_are_not_taken_for_a_deal(text):
    assert not looks_like_deal(text)


@pytest.mark.parametrize("name", ["board", "solvitaire", "cards", "cards in a column", "array", "game"])
def test_a_doubled_and_a_missing_card_are_named(name):
    with pytest.raises(InvalidInput, match="3C is repeated, 2C is missing"):
        read_deal(FORMATS[name].replace("2C", "3C").replace("2c", "3c"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n", "no deal here"),
        ("My deal\n" + SHOOTME, "line 1: 'My deal' does not begin"),
        ("12345", "with its program"),
        (SHOOTME[:-1], "This has 155"),
        (SHOOTME[:-3] + "\n" + SHOOTME, f"line 1: .*{NAMES[DEAL.deck[-1]]} is missing"),
        ("145" + SHOOTME[3:], "Card 1 of the ShootMe string is 145"),
        (FORMATS["cards"][3:] + "\n" + FORMATS["cards"], f"line 1: .*{NAMES[DEAL.deck[0]]} is missing"),
        (FORMATS["cards"] + " 2C", "2C is repeated"),
        (FORMATS["cards"].replace("2C", "2X"), "'2X' is not a card"),
        (FORMATS["board"].rpartition("\n")[0], "7 piles, and this has 6"),
        (f"{SHOOTME}\n\n{SHOOTME}", "second deal begins at line 3"),
        ('# x\n{"stock":\n\n[,]}', "JSON breaks at line 4"),
        ("[" * 100_000, "nested too deeply"),
        ('{"piles": []}', '"tableau piles", "tableau" or "deck"'),
        (json.dumps(Game.start(DEAL, Rules()).view()), "hidden card"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_text_is_refused_with_the_cause(text, message):
    with pytest.raises(InvalidInput, match=message):
        read_deal(text)


@given(
    st.sampled_from(list(FORMATS.values())),
    st.integers(0, 400),
    st.integers(0, 9),
    st.text('<>[]{}",:-\n 0AS#', max_size=4),
)
def test_damage_raises_nothing_but_invalid_input(text, place, cut, patch):
    with suppress(InvalidInput):
        assert sorted(read_deal(text[:place] + patch + text[place + cut :]).deck) == list(range(52))


@pytest.mark.parametrize("seed", range(3))
def test_every_position_of_a_game_is_read_back_in_each_format(seed):
    rules = Rules(draw=1, thoughtful=True)
    for game, action in wander(seed, rules):
        game.play(action)
        assert read_position(game.view()).game(rules).layout.pass_number == game.layout.pass_number
        for text in (board(game), solvitaire(game), json.dumps(game.view())):
            [(_, table)] = read_tables(text)
            read = table.game(rules)
            assert (read.layout[:4], read.wanted) == (game.layout[:4], game.wanted)


ENDGAME = "Talon: QS\nWaste: KS\nFoundations: KC QD JH JS\n<QH> KD\nKH\n-\n-\n-\n-\n-"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"<QH>": "QH"}, "In pile 1, KD lies on a face-up QH"),
        ({"KD": "<KD>"}, "Pile 1 has no face-up card"),
        ({"<QH> KD": "QH <KD>"}, "'KD' is face down, but lies on a face-up card"),
        ({"JS": "TS"}, "JS is missing"),
        ({"KC": "6C", "<QH>": "<7C 8C 9C TC JC QC KC QH>"}, "8, 0, 0, 0, 0, 0, 0 cards face down"),
        ({"KC QD": "AD", "QS": " ".join(names([*range(0, 52, 4), *range(5, 49, 4), 47]))}, "hold 26 cards"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(changes, message):
    text = ENDGAME
    for old, new in changes.items():
        text = text.replace(old, new)
    with pytest.raises(InvalidInput, match=message):
        list(read_tables(text))


def test_a_position_must_suit_its_foundations_and_the_rules():
    [(_, table)] = read_tables(ENDGAME)
    view = table.game(OPEN).view()
    with pytest.raises(InvalidInput, match="part of the way through"):
        read_deal(ENDGAME)
    with pytest.raises(InvalidInput, match="in pass 4, but the rules allow 3"):
        read_position(view | {"pass": 4}).game(Rules(passes=3))
    with pytest.raises(InvalidInput, match="reshuffle"):
        table.game(Rules(passes=3, reshuffle=True))
    view["waste"].append(view["foundations"]["C"].pop(4))
    with pytest.raises(InvalidInput, match="6C is on its foundation, but 5C is not"):
        read_position(view)


def test_labelled_piles_and_shootmes_arrows_are_read():
    table = next(read_tables(" ".join(NAMES[card] for card in DEAL.deck)))[1]

    def run(cards, between=""):
        return between.join(NAMES[card] for card in cards)

    labelled = [f"Tableau{number}: {run(pile[:-1])}|{run(pile[-1:])}" for number, pile in enumerate(table.piles, 1)]
    labelled = "\n".join([f"Stock: {run(table.stock[::-1])}", *labelled, "DrawCount: 3"])
    piles = [f": {run(pile, ' ')}" for pile in table.piles]
    arrows = "\n".join(["Foundations: H-0 C-0 D-0 S-0", f"Talon: ==> {run(table.stock, ' ')} <==", *piles])
    for text in labelled, arrows, run(DEAL.deck):
        assert (looks_like_deal(text), read_deal(text).deck) == (True, DEAL.deck)


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ('<?xml version="1.0"?>\n<game>\n<card id="7"/>\n</game>', "XML or HTML"),
        ("\n".join(name[::-1] for name in NAMES), "written suit first"),
        (
            "\n".join(f"{rank} of {suit}" for rank in range(13) for suit in ("clubs", "diamonds", "hearts", "spades")),
            "spelled out",
        ),
        ('{\n"columns": [1, 2]\n}', "A deal in JSON has"),
    ],
    ids=["markup", "suit first", "words", "json"],
)
def test_a_form_that_is_not_read_is_still_a_deal_and_is_refused_by_name(text, form):
    assert looks_like_deal(text)
    with pytest.raises(InvalidInput, match=form):
        read_deal(text)
