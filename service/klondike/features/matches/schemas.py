"""The shapes of requests and replies about matches."""

from typing import Any, get_args

from marshmallow import ValidationError

from klondike.engine import Rules
from klondike.engine.actions import FIRST_SHARED, PILE_NAMES
from klondike.engine.double import MatchEnd, MatchStatus, Mode
from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page, PageQuery

from ..games import schemas as solo
from ..games.deal_input import RuleOverrides, overridden, seed_field
from ..games.move_input import DESTINATIONS, MAX_BATCH, MovesRequest, StreamQuery, action_list, action_reader
from ..games.requests import metadata_field
from .service import MatchRequest

RULES = Rules(take_back=False, undo=False)
_PLAIN_TYPES = ("draw", "recycle", "pass", "resign")
_DESTINATIONS = (*DESTINATIONS, *PILE_NAMES[FIRST_SHARED:])
# The solo game's other actions are read too, so that the rules can say why they are refused.
_read_action = action_reader((*_PLAIN_TYPES, "undo", "finish"), _DESTINATIONS)


class NewMatch(inputs.Input):
    mode = inputs.choice(get_args(Mode), "Default: `turns`.")
    rules = inputs.nested(RuleOverrides, "Changes to `classic`. There is no `undo`, `take_back` or `scoring`.")
    seed = seed_field("The seats' decks are those of `{seed}/0` and `{seed}/1`.")
    idle_seconds = inputs.whole(
        1, 7 * 86_400, "A seat that may move and does nothing for this long loses. Default: 300."
    )
    metadata = metadata_field()

    def build(self, given: dict[str, Any]) -> MatchRequest:
        rules = overridden(RULES, given.get("rules", {}))
        for name in ("undo", "take_back", "scoring"):
            if getattr(rules, name) != getattr(RULES, name):
                raise ValidationError({"rules": {name: [f"Double Solitaire has no {name}."]}})
        seed = given["seed"].seed if "seed" in given else None
        return MatchRequest(
            given.get("mode", "turns"), rules, seed, given.get("idle_seconds", 300), given.get("metadata")
        )


class JoinRequest(inputs.Input):
    invite = inputs.text("The `invite` that the creator was given.", required=True)


class MatchMovesRequest(MovesRequest):
    moves = action_list(_read_action, "MatchAction", 1, MAX_BATCH, "Applied in order.")
    version = inputs.whole(0, 2**53 - 1, "Your seat's own `version`, which the other seat's moves never change.")


class MatchStreamQuery(StreamQuery):
    seat = inputs.whole_in_query(0, 1, "With the watch token: fill in `seat` and `legal_moves` as for this seat.")


class MatchesQuery(PageQuery):
    status = inputs.choice(("open", "ended"), "`open` is `waiting` or `playing`. Default: all.")


class PlayedCard(out.Output):
    card = out.named("Card")
    seat = out.integer()


class Seat(solo.Layout):
    player = out.nested(solo.PlayerName, "Whose seat it is, if it was taken with a player's token.", null=True)
    cards = out.integer("How many of its cards are on the foundations.")
    version = out.integer("Its accepted actions.")
    passed = out.flag("It is stuck, until either seat makes progress.")
    deadline = out.instant("When its time runs out, if it is running.", null=True)


class Match(out.Output):
    id = out.text()
    version = out.integer("Rises by one with each action of either seat, the join, and each time-out.")
    mode = out.one_of(get_args(Mode))
    rules = out.nested(solo.Rules)
    seed = out.text("`null` until the end, except to the two seats if one of them gave it.", null=True)
    status = out.one_of(get_args(MatchStatus), "No card shows while it is `waiting`.")
    end_reason = out.one_of(get_args(MatchEnd), null=True)
    turn = out.integer("`null` in a race, and unless `playing`.", null=True)
    winner = out.integer("`null` until the end, and for a draw.", null=True)
    foundations = out.raw(
        {"type": "array", "items": {"type": "array", "items": inputs.component("PlayedCard")}}, "`f1` to `f8`."
    )
    seats = out.nested(Seat, many=True)
    seat = out.integer("The caller's. `null` for a spectator.", null=True)
    legal_moves = out.list_of("MatchAction", "The caller's legal `move`s, `draw` and `recycle`.")
    idle_seconds = out.integer()
    created_by = out.one_of(solo.CREATORS)
    metadata = out.raw(solo.METADATA, "As given. Everyone who can read the match sees it.")
    rematch_id = out.text("Set once a seat has offered a rematch, until the offer is withdrawn or runs out.", null=True)
    created_at = out.instant()
    join_by = out.instant("When the invite runs out.")
    expires_at = out.instant()


class SeatedMatch(Match):
    token = out.text("Plays this seat. Keep it secret.")
    watch_token = out.text("Only reads the match.")
    invite = out.text("For seat 0.", optional=True)


class CreatedMatch(SeatedMatch):
    invite = out.text("Whoever brings it first gets seat 1.")


class Invitation(out.Output):
    mode = out.one_of(get_args(Mode))
    host = out.nested(solo.PlayerName, "Who has seat 0, if it was taken with a player's token.", null=True)
    join_by = out.instant("When the invite runs out.")


class PlayerMatches(Page):
    matches = out.nested(SeatedMatch, "The newest first.", many=True)


class MatchUpdate(solo.Events):
    match = out.nested(Match)


class MatchMovesResult(MatchUpdate):
    applied = out.integer()


class SeatAction(out.Output):
    seat = out.integer()
    type = out.one_of(("move", *_PLAIN_TYPES))
    card = out.named("Card", optional=True)
    to = out.named("PileName", optional=True)


class MatchRecord(out.Output):
    mode = out.one_of(get_args(Mode))
    rules = out.nested(solo.Rules)
    seed = out.text("Left out while it is secret.", optional=True)
    moves = out.nested(SeatAction, "In the order in which they were stored.", many=True)
    winner = out.integer(null=True)
    end_reason = out.one_of(get_args(MatchEnd), null=True)


COMPONENTS = {
    **solo.action_schemas("Match", _PLAIN_TYPES, _DESTINATIONS),
    "PlayedCard": PlayedCard,
    "MatchUpdate": MatchUpdate,
}
