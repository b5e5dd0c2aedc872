"""The shapes of the replies about games."""

from collections.abc import Sequence
from typing import Any, get_args

from klondike.engine import VARIANTS
from klondike.engine.actions import PILE_NAMES
from klondike.engine.cards import NAMES
from klondike.engine.conditions import GOAL_FIELDS, SCOUTINGS
from klondike.engine.game import EndReason, Status
from klondike.engine.rules import SCORINGS
from klondike.infra.solver_pool.winnable import DIFFICULTIES
from klondike.infra.wire import outputs as out
from klondike.infra.wire.inputs import component

from .move_input import DESTINATIONS, PLAIN_TYPES, SOURCES

_EVENT_TYPES = """In order of happening. Ignore a type that you do not know.

- `moved`: `cards` went `from` one pile `to` another.
- `flipped`: the card in `cards` turned face up on the pile `to`.
- `drew`: `cards` were turned onto the waste, the last on top.
- `recycled`: the waste became the stock.
- `undone`: `cards` went back `from` one pile `to` another, and are listed as they now lie there.
- `stuck`: no progress is possible, but a move can be undone.
- `ended`: play is over.
- `joined`, `passed`, `turn`: in a match, seat 1 was taken, `seat` said it is stuck, or it is now `seat`'s turn."""


def _enum(names: Sequence[str], description: str) -> dict[str, Any]:
    return {"type": "string", "enum": list(names), "description": description}


def action_schemas(prefix: str, plain_types: Sequence[str], destinations: Sequence[str]) -> dict[str, Any]:
    def closed(required: list[str], **properties: Any) -> dict[str, Any]:
        return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}

    move = closed(
        ["type", "card", "to"],
        type={"type": "string", "enum": ["move"]},
        card={**component("Card"), "description": "It moves with every card on top of it."},
        to={"type": "string", "enum": list(destinations)},
        **{"from": _enum(SOURCES, "Optional in a request, and checked when given. Always in `legal_moves`.")},
    )
    return {
        f"{prefix}CardMove": move,
        f"{prefix}PlainAction": closed(["type"], type={"type": "string", "enum": list(plain_types)}),
        f"{prefix}Action": {"oneOf": [component(f"{prefix}CardMove"), component(f"{prefix}PlainAction")]},
    }


class Event(out.Output):
    type = out.one_of(
        ["moved", "flipped", "drew", "recycled", "undone", "stuck", "ended", "joined", "passed", "turn"], _EVENT_TYPES
    )
    version = out.integer("The version that it belongs to.")
    cards = out.list_of("CardOrHidden", optional=True)
    source = out.named("PileName", optional=True, data_key="from")
    to = out.named("PileName", optional=True)
    points = out.integer("Its effect on the score, if the game has one.", optional=True)
    covered = out.flag("With `undone`: the card that the move had turned up is face down again.", optional=True)
    status = out.text("With `ended`.", optional=True)
    end_reason = out.text("With `ended`.", optional=True)
    seat = out.integer("In a match, whose it is.", optional=True)
    winner = out.integer("With `ended`, in a match.", optional=True, null=True)


_GOAL = {
    "type": "object",
    "description": "What wins a game: `win`, all 52 cards; `cards`, that `count` on the foundations; `rank`, `count` "
    "cards of that `rank` there; `card`, that `card` there; or `score`, that many `points`.",
    "properties": {
        "type": {"type": "string", "enum": list(GOAL_FIELDS)},
        "count": {"type": "integer", "minimum": 1, "maximum": 52},
        "rank": {"type": "string", "description": "One of A23456789TJQK."},
        "card": component("Card"),
        "points": {"type": "integer"},
    },
    "required": ["type"],
}
_SCOUTING = """Undoing a move that showed a card is free (`allowed`), ranks an attempt below those that got as far
without it (`ranked_lower`), or is refused (`blocked`)."""

COMPONENTS = {
    "Foundations": {
        "type": "object",
        "description": "Each suit's pile, under `C`, `D`, `H` and `S`. All four are always there.",
        "additionalProperties": {"type": "array", "items": component("Card")},
    },
    "Goal": _GOAL,
    "Scouting": _enum(SCOUTINGS, _SCOUTING),
    "Card": _enum(NAMES, "Rank, then suit."),
    "CardOrHidden": {"anyOf": [component("Card"), {"type": "null"}], "description": "`null` is a face-down card."},
    "PileName": _enum(PILE_NAMES, "`t1` to `t7` are the tableau. `f1` to `f8` are a match's foundations."),
    "VariantName": _enum(list(VARIANTS), "A named set of rules."),
    "Scoring": _enum(SCORINGS, "A scoring system."),
    "Difficulty": _enum(DIFFICULTIES, "How often a player who cannot see the hidden cards wins the deal."),
    **action_schemas("", PLAIN_TYPES, DESTINATIONS),
    "Event": Event,
}


class Rules(out.Output):
    draw = out.integer()
    passes = out.integer("`null` is no limit.", null=True)
    reshuffle = out.flag()
    blind_draw = out.flag()
    partial_runs = out.flag()
    take_back = out.flag()
    thoughtful = out.flag()
    undo = out.flag()
    scoring = out.named("Scoring")


class Variant(out.Output):
    name = out.named("VariantName")
    description = out.text()
    rules = out.nested(Rules)


class Variants(out.Output):
    variants = out.nested(Variant, many=True)


class TableauPile(out.Output):
    down = out.list_of("CardOrHidden", "Shown only in a thoughtful game.")
    up = out.list_of("Card")


class Layout(out.Output):
    tableau = out.nested(TableauPile, "`t1` to `t7`.", many=True)
    stock = out.list_of("CardOrHidden", "The last is turned next.")
    waste = out.list_of("CardOrHidden", "Only the last plays.")
    waste_fan = out.integer("How many cards of the latest draw still lie on the waste; at least 1 unless it is empty.")
    pass_number = out.integer("The trip through the stock, from 1.", data_key="pass")
    recycles_left = out.integer("`null` is no limit.", null=True)


class ReplayedGame(Layout):
    version = out.integer("Rises by one with each accepted action, and when time runs out.")
    status = out.one_of(get_args(Status), "When `stuck`, only `undo` and `resign` are accepted.")
    end_reason = out.one_of(get_args(EndReason), null=True)
    variant = out.named("VariantName")
    rules = out.nested(Rules)
    seed = out.text("`null` while it is secret, and for a game dealt from a `deck`.", null=True)
    foundations = out.named("Foundations")
    score = out.integer("`null` under the scoring `none`.", null=True)
    moves = out.integer("The draws, recycles and card moves that stand.")
    undos = out.integer()
    hints = out.integer()
    elapsed_ms = out.integer("By the server's clock, from the deal to now or the end, less any pauses.")
    legal_moves = out.list_of("Action", "Every legal `move`, `draw` and `recycle`. Empty unless `playing`.")
    goal = out.named("Goal")
    move_limit = out.integer(null=True)
    moves_left = out.integer("What remains of `move_limit`. A move that was undone stays spent.", null=True)
    undo_limit = out.integer("Grants included.", null=True)
    undos_left = out.integer("What remains of `undo_limit`. At 0, `can_undo` is false.", null=True)
    scouting = out.named("Scouting")
    scouted = out.integer("Undos of a move that showed a card.")
    undo_scouts = out.flag("Whether the next undo would add to `scouted`.")
    can_undo = out.flag()
    can_finish = out.flag("Whether `finish` is accepted. It then always wins.")


class PlayerName(out.Output):
    id = out.text()
    name = out.text("The player's own text: escape it.")


CREATORS = ("organiser", "player", "anonymous")
METADATA = {"type": "object", "additionalProperties": {"type": "string"}}


class Game(ReplayedGame):
    id = out.text()
    player = out.nested(PlayerName, "Whose game it is.", null=True)
    created_by = out.one_of(CREATORS)
    dealt_by = out.one_of(["server", "creator"], "`creator` if a request gave the seed or the deck.")
    metadata = out.raw(METADATA, "As given. Everyone who can read the game sees it.")
    hints_allowed = out.flag()
    hint_limit = out.integer("Grants included.", null=True)
    hints_left = out.integer("What remains of `hint_limit`.", null=True)
    hints_granted = out.integer()
    undos_granted = out.integer()
    winnable = out.flag("The deal was proved winnable before it was dealt. False says nothing of it.")
    difficulty = out.named("Difficulty", "If the service chose the deal for it.", null=True)
    peek = out.flag("Whether a hint may use hidden cards.")
    peeked = out.flag("Whether a hint has used hidden cards.")
    paused = out.flag("Its clock stands still, until it is resumed or an action is accepted.")
    challenge_id = out.text("The challenge that this is an attempt at, or practice for.", null=True)
    deadline = out.instant("When it runs out of time.", null=True)
    created_at = out.instant()
    expires_at = out.instant("Each accepted action puts it off.")


class GameWithTokens(Game):
    token = out.text("Plays the game. Keep it secret.")
    watch_token = out.text("Only reads the game.")


class Events(out.Output):
    events = out.list_of("Event")


class GameUpdate(Events):
    game = out.nested(Game)


class MovesResult(GameUpdate):
    applied = out.integer("Fewer than were sent if one of them ended the game.")


class ReplayResult(Events):
    game = out.nested(ReplayedGame)
    applied = out.integer()


class ScoreItem(out.Output):
    name = out.text()
    count = out.integer()
    points = out.integer("For all `count` of them.")


class Score(out.Output):
    points = out.integer()
    items = out.nested(ScoreItem, many=True)


class Scores(out.Output):
    vegas = out.nested(Score)
    windows = out.nested(Score)
    timed = out.nested(Score, data_key="windows-timed")


class GameRecord(out.Output):
    variant = out.named("VariantName")
    rules = out.nested(Rules)
    goal = out.named("Goal", "Left out if it is `win`.", optional=True)
    move_limit = out.integer(optional=True)
    undo_limit = out.integer("Grants included.", optional=True)
    scouting = out.named("Scouting", "Left out if it is `allowed`.", optional=True)
    seed = out.text("Left out while the deal is secret.", optional=True)
    deck = out.list_of("Card", "In place of `seed`, for a game dealt from a deck.", optional=True)
    moves = out.list_of("Action", "Every accepted action, undos included.")
    elapsed_ms = out.integer()
    time_up = out.flag("Present if the game then ran out of time.", optional=True)


class PackedDeal(out.Output):
    seed = out.text()
    deck = out.list_of("Card", "Top card first.")


class DealPack(out.Output):
    deals = out.nested(PackedDeal, many=True)
