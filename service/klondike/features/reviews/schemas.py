"""What a review holds."""

from klondike.infra.wire import outputs as out


class ReviewStep(out.Output):
    version = out.integer("The version of the game at this position.")
    chance = out.number("Of winning from here with good play, from 0 to 1, by what the player had seen.")


class Mistake(out.Output):
    version = out.integer("The version that the action made. It was chosen at the one before.")
    move = out.named("Action", "What was played.")
    better = out.named("Action", "What should have been.")
    reason = out.text("Why `better` is, as the code of a hint's `reason`. docs/hints.md lists them, and more may come.")
    loss = out.number("The chance that it gave away.")
    grade = out.one_of(("inaccuracy", "mistake", "blunder"), "From a `loss` of 0.05, 0.1 and 0.2.")


class Review(out.Output):
    measure = out.one_of(
        ("win", "cards"),
        "`cards` is for Vegas scoring with no lesser goal. `chance`, `loss` and `luck` are then shares of the 52 "
        "cards, and a grade takes a quarter of the `loss`.",
    )
    steps = out.nested(ReviewStep, "Each position from the deal on, without those that were undone.", many=True)
    mistakes = out.nested(Mistake, "In order. Only what the player had seen is held against them.", many=True)
    accuracy = out.number("From 0 to 100.")
    luck = out.number("The chance that the hidden cards gave or took, from -1 to 1.")
    winnable = out.flag(
        "Whether the deal could be won with every card known. `null` if that was not proved.", null=True
    )
    lost_at = out.integer(
        "The version of the action that made the game unwinnable. `null` if none did, or that was not proved.",
        null=True,
    )
    unlucky = out.flag("The action at `lost_at` was no mistake: it lost only because of where the hidden cards lay.")
