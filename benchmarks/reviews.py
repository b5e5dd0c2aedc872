"""How true reviews are, how they rank simulated players, and what they cost.

python -m benchmarks.reviews chances --games 2000
python -m benchmarks.reviews players --deals 200
"""

from random import Random
from statistics import fmean, median
from time import process_time

import click
import numpy as np

from klondike.engine import VARIANTS, Action, Deal, Game, replay
from klondike.engine.history import rewound
from klondike.solver import exact, fair, review
from klondike.solver.fair import decision, worth
from klondike.solver.fair.board import unpack
from klondike.solver.fair.playout import WON, new_scratch, play_guesses
from klondike.solver.fair.seen import UNSEEN, what_is_seen
from klondike.solver.fair.weights import WEIGHTS
from klondike.solver.review.chances import swings_of
from klondike.solver.review.fitting import played_by_hints
from klondike.solver.review.hindsight import hindsight_of
from klondike.solver.review.line import counts_cards, standing_line
from klondike.solver.review.prospects import prospect_of_move

from . import signals_players

_GUESSES, _PATIENCE = 2000, 40
_GUESSES_BY_HINTS = 30
_HINDSIGHT_MS = 50
# The share of a player's moves that are hints. The rest follow rules of thumb loosely.
_SKILLS = (1.0, 0.85, 0.5, 0.0)

_variant = click.option("--variant", default="classic", type=click.Choice(list(VARIANTS)), show_default=True)


def _start(variant: str, number: int) -> Game:
    return Game.start(Deal.from_seed(f"bench-{number}"), VARIANTS[variant].rules)


@click.group(help=__doc__)
def main() -> None:
    exact.warm_up()
    fair.warm_up()
    review.warm_up()


@main.command()
@click.option("--games", default=2000, type=click.IntRange(2), show_default=True)
@_variant
def chances(games: int, variant: str) -> None:
    """In each tenth of the chances, how often a player who follows hints won."""
    # For each game and tenth: its positions, their chances and their results, each summed.
    sums = np.zeros((3, games, 10))
    for number in range(games):
        game = played_by_hints(_start(variant, number + 1))
        line = standing_line(game)
        result = game.cards_played / 52 if counts_cards(game) else game.status == "won"
        for swing in swings_of(line, hindsight_of(line, _HINDSIGHT_MS)):
            sums[:, number, min(9, int(10 * swing.offered))] += 1, swing.offered, result
    print("| chance, % | games | positions | mean chance, % | won, % |\n| --- | --- | --- | --- | --- |")
    for tenth in range(10):
        counts, foreseen, won = sums[:, :, tenth]
        if total := counts.sum():
            # A game's positions share its result, so the error is worked out by game.
            error = np.linalg.norm(won - counts * won.sum() / total) / total
            figures = f"{100 * foreseen.sum() / total:.1f} | {100 * won.sum() / total:.1f} ± {100 * error:.1f}"
            print(f"| {10 * tenth} to {10 * tenth + 10} | {np.count_nonzero(counts)} | {total:.0f} | {figures} |")


@main.command()
@click.option("--deals", default=200, type=click.IntRange(1), show_default=True)
@_variant
def players(deals: int, variant: str) -> None:
    """Accuracy by skill, the mistakes that hold when both moves are played out, and the time that a review takes."""
    gains: dict[str, list[float]] = {}
    seconds, actions = [], []
    print("| moves that are hints, % | games | won, % | accuracy: mean | least | mean luck |\n" + "| --- " * 6 + "|")
    for skill in _SKILLS:
        reviews, wins = [], 0
        for number in range(1, deals + 1):
            game = _played(_start(variant, number), skill, Random(number))
            _forget_hints()
            started = process_time()
            reviews.append(review.review(game))
            seconds.append(process_time() - started)
            actions.append(game.action_count)
            wins += game.status == "won"
            for mistake in reviews[-1].mistakes:
                # Hints are too slow for as many guesses as a smaller loss would need.
                if counts_cards(game) and mistake.grade != "blunder":
                    continue
                before, result = rewound(game, mistake.version - 1), _share_home if counts_cards(game) else _share_won
                gain = result(before, mistake.better) - result(before, mistake.move)
                gains.setdefault(mistake.grade, []).append(gain)
        accuracies, luck = [one.accuracy for one in reviews], fmean(one.luck for one in reviews)
        figures = f"{fmean(accuracies):.1f} | {min(accuracies):.1f} | {luck:+.2f}"
        print(f"| {100 * skill:.0f} | {deals} | {100 * wins / deals:.0f} | {figures} |", flush=True)
    print("\n| grade | found | the better move does better, % | by, points |\n| --- | --- | --- | --- |")
    for grade, found in sorted(gains.items()):
        print(f"| {grade} | {len(found)} | {100 * fmean(gain > 0 for gain in found):.0f} | {100 * fmean(found):.1f} |")
    print(f"\nCPU s a review: median {median(seconds):.2f}, most {max(seconds):.2f}; median actions {median(actions)}")


def _played(start: Game, skill: float, chance: Random) -> Game:
    def choose(game: Game, chance: Random) -> Action | None:
        return fair.fair_hint(game) if chance.random() < skill else signals_players.casual(game, chance)

    return played_by_hints(start) if skill == 1 else signals_players.play_honestly(start, choose, chance, undoes=False)


def _forget_hints() -> None:
    """Or the review would be timed with the answers that playing the game has left behind."""
    for kept in (decision.decide, worth.first_look, worth.closer_look):
        kept.cache_clear()


def _share_won(game: Game, action: Action) -> float:
    """By the quick player, which shares no weights with the judges, on guesses at the unseen cards."""
    after = game.copy()
    after.apply(action)
    board = unpack(prospect_of_move(what_is_seen(game), what_is_seen(after)).board)[0]
    results = np.empty(_GUESSES, np.int64)
    play_guesses(board, WEIGHTS, _PATIENCE, 0, results, new_scratch())
    return float(np.mean(results == WON))


def _share_home(game: Game, action: Action) -> float:
    """By hints, on guesses at the unseen cards. The quick player plays only to win."""
    seen = what_is_seen(game)
    places = zip(b"".join((*game.layout.piles, game.layout.talon)), b"".join((*seen.piles, seen.talon)), strict=True)
    unseen = [card for card, shown in places if shown == UNSEEN]
    shares = []
    for number in range(_GUESSES_BY_HINTS):
        guess = dict(zip(unseen, Random(number).sample(unseen, len(unseen)), strict=True))
        deal = Deal.from_deck([guess.get(card, card) for card in game.deal.deck])
        after = replay(deal, game.rules, [*game.actions(), action], game.conditions)[0]
        shares.append(played_by_hints(after).cards_played / 52)
    return fmean(shares)


if __name__ == "__main__":
    main()
