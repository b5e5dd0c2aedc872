"""Games played by the Python engine, for other engines to be held to.

`python -m tests.client.vectors` writes the published ones. docs/front-ends.md describes their format.
"""

import json
import random

from klondike.engine import VARIANTS, Action, Conditions, Deal, Game, Goal, IllegalMove, Rules
from klondike.engine.actions import DRAW, FINISH, FOUNDATION, PASS, RECYCLE, RESIGN, UNDO, WASTE
from klondike.engine.cards import NAMES, RANKS
from klondike.engine.conditions import SCOUTINGS
from klondike.engine.rules import SCORINGS
from tests.support.vectors import DATA

PUBLISHED = DATA / "games.jsonl"
PUBLISHED_COUNT = 60
MOST_STEPS = 220


def any_rules(dice):
    passes = dice.choice([None, None, 1, 2, 3, 30])
    return Rules(
        draw=dice.choice([1, 1, 2, 3]),
        passes=passes,
        reshuffle=passes is not None and dice.random() < 0.4,
        scoring=dice.choice(SCORINGS),
        **dice.choice([{}, {}, {"blind_draw": True}, {"thoughtful": True}]),
        **{name: dice.random() < 0.7 for name in ("partial_runs", "take_back", "undo")},
    )


def any_conditions(dice, rules):
    goals = [
        Goal("cards", count=dice.randint(1, 52)),
        Goal("rank", rank=dice.choice(RANKS), count=dice.randint(1, 4)),
        Goal("card", card=dice.choice(NAMES)),
    ]
    if rules.scoring in ("vegas", "windows"):
        goals += [Goal("score", points=dice.randint(1, 208 if rules.scoring == "vegas" else 745))] * 3
    goal = dice.choice(goals) if dice.random() < 0.4 else Goal()
    return Conditions(goal, dice.choice([None, None, dice.randint(60, 200)]), dice.choice(SCOUTINGS))


def easy_deck(dice):
    """Low cards lie near the tops of the piles, so that a careless player reaches an endgame."""
    noise = dice.choice([10, 25, 50])
    deck = sorted(range(52), key=lambda card: card + dice.uniform(0, noise))
    stock = dice.sample(deck[dice.choice([0, 10, 20]) :], 24)
    return [card for card in reversed(deck) if card not in stock] + stock


def begin(number, dice):
    """The first games are the named variants."""
    if number < len(VARIANTS):
        variant = list(VARIANTS.values())[number]
        record, rules, conditions = {"variant": variant.name}, variant.rules, Conditions()
    else:
        rules = any_rules(dice)
        conditions = any_conditions(dice, rules)._replace(undo_limit=number % 3 if number % 4 == 0 else None)
        record = {"rules": rules.as_json(), **conditions._asdict(), "goal": conditions.goal.as_json()}
    deal = Deal.from_deck(easy_deck(dice)) if number % 2 else Deal.from_seed(f"vector é {number}")
    record |= {"seed": deal.seed} if deal.seed else {"deck": [NAMES[card] for card in deal.deck]}
    return record, Game.start(deal, rules, conditions)


def wild_action(game, dice):
    in_play = [card for pile in game.layout.piles for card in pile[-3:]] + [max(0, card - 4) for card in game.wanted]
    card = dice.choice([*in_play, *game.layout.talon[: game.layout.turned][-2:]])
    move = Action("move", card, dice.randint(0, FOUNDATION), dice.choice([None] * 8 + [0, WASTE]))
    return dice.choice([move] * 8 + [DRAW, RECYCLE, UNDO, FINISH, PASS])


def next_action(game, dice):
    def appeal(action):
        if action.type != "move" or action.source == FOUNDATION:
            return 0.3 if action.type == "move" else 3
        if action.source == WASTE or action.to == FOUNDATION:
            return 40
        down = game.layout.down[action.source]
        return 40 if down and game.layout.piles[action.source][down] == action.card else 0.5

    legal = game.legal_moves()
    if dice.random() < 0.12:
        return wild_action(game, dice)
    if not legal:
        return dice.choice([UNDO, UNDO, RESIGN])
    if game.can_finish and dice.random() < 0.15:
        return FINISH
    return UNDO if dice.random() < 0.05 else dice.choices(legal, list(map(appeal, legal)))[0]


def view_of(game, elapsed_ms=0):
    return game.view(elapsed_ms) | {
        name: getattr(game, name) for name in ("scouted", "moves_left", "undos_left", "undo_scouts")
    }


def play_game(number):
    """A record to start from, and each action tried with its refusal, or else its events and the view after it."""
    dice = random.Random(number)
    record, game = begin(number, dice)
    steps = []
    while not game.is_over:
        action = next_action(game, dice) if len(steps) < MOST_STEPS else RESIGN
        try:
            steps.append({"action": action.as_json(), "events": game.play(action), "view": view_of(game)})
        except IllegalMove as refusal:
            steps.append({"action": action.as_json(), "refused": refusal.reason})
    elapsed_ms = dice.choice([29_999, 30_000, dice.randint(0, 900_000)])
    return {"record": record, "steps": steps, "end": view_of(game, elapsed_ms)}


def in_words(action):
    if action["type"] != "move":
        return action["type"]
    return f"{action['card']}>{action['to']}"


def shortened(step):
    action = step["action"]
    words = in_words(action) + (f"<{action['from']}" if "from" in action else "")
    if "refused" in step:
        return [words, step["refused"]]
    view = step["view"]
    allowed = [*map(in_words, view["legal_moves"]), *(name for name in ("undo", "finish") if view[f"can_{name}"])]
    return [words, view["status"], view["score"], " ".join(allowed)]


def published(games):
    lines = [game | {"steps": list(map(shortened, game["steps"]))} for game in games]
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


if __name__ == "__main__":
    PUBLISHED.write_text(published(map(play_game, range(PUBLISHED_COUNT))))
