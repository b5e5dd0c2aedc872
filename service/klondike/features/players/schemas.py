"""The shapes of requests and replies about players."""

from typing import Any

from marshmallow import ValidationError

from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page, PageQuery

from ..accounts.names import name_field, read_line
from ..challenges.schemas import Exclusion
from ..games.schemas import METADATA, GameRecord, GameWithTokens, PlayerName
from ..progress.schemas import Stats
from .erasures import MOST_AT_ONCE, WORD, Erasure

_ERASURE = {"type": "string", "pattern": f"^{WORD.pattern}$"}


class Naming(inputs.Input):
    name = name_field("In any script. It need not be unique.", required=True)


class MergeRequest(inputs.Input):
    guest_token = inputs.text("The guest's `token`. It stops working.", required=True)


class Moderation(inputs.Input):
    name = name_field("A new name. It sets `name_locked` unless that is given.")
    name_locked = inputs.flag("Neither the player nor their signed token can change the name.")
    banned = inputs.flag("A banned player is on no leaderboard, and cannot create or enter a challenge.")
    reason = inputs.Value(
        lambda value: read_line(value, 500),
        {"type": "string", "minLength": 1, "maxLength": 500},
        "With `banned: true`: why. Only the organiser sees it. It goes when the ban is lifted, or the player erased.",
    )

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        if "reason" in given and not given.get("banned"):
            raise ValidationError({"reason": ["Give it with banned: true."]})
        return given


class PlayerSearch(PageQuery):
    subject = inputs.Value(lambda text: inputs.read_text(text, 1000), {"type": "string"}, "The `sub` of their token.")
    name = inputs.text("How any word of their name begins, whatever its case and accents.")


class GamesQuery(PageQuery):
    status = inputs.choice(("open", "ended"), "`open` is `playing` or `stuck`. Default: all.")


class ErasuresToRepeat(inputs.Input):
    erasures = inputs.list_of(Erasure.read, _ERASURE, MOST_AT_ONCE, "From the service's log, or `GET /v1/erasures`.")


class Erasures(Page):
    erasures = out.raw({"type": "array", "items": _ERASURE}, "The newest first. Each is a hash and a time.")


class ErasedAgain(out.Output):
    erased = out.integer("How many players that erased.")


class NewGuest(PlayerName):
    token = out.text("The guest's only credential. It is not shown again.")


class Player(PlayerName):
    guest = out.flag("Also true of a provider's anonymous user.")
    banned = out.flag()
    reason = out.text("Only for the organiser: why they are banned, if that was given.", optional=True)
    name_locked = out.flag("They cannot rename themselves: the organiser locked it, or the site's `names` is `signed`.")
    created_at = out.instant()
    expires_at = out.instant("Each use of the player's token puts it off.")
    subject = out.text("The `sub` that they signed in with. `null` for a guest.", null=True)
    issuer = out.text("Who signed them in. `null` for a guest, and for the site's own player secret.", null=True)
    merged_into = out.text("For a guest: the account that has taken over their results.", null=True)
    stats = out.nested(Stats, "Without games on a deal that the player chose. A game counts up to its first peek.")


class Players(Page):
    players = out.nested(Player, many=True)


class PlayerGames(Page):
    games = out.nested(GameWithTokens, "The newest first.", many=True)


class ExportedGame(GameRecord):
    id = out.text()
    status = out.text()
    metadata = out.raw(METADATA)
    created_at = out.instant()


class ExportedEntry(out.Output):
    challenge_id = out.text()
    won = out.flag()
    cards = out.integer()
    score = out.integer(null=True)
    moves = out.integer()
    elapsed_ms = out.integer()
    suspect = out.flag()
    undos = out.integer()
    scouted = out.integer()
    hints = out.integer()
    hints_granted = out.integer()
    undos_granted = out.integer()
    finished_at = out.instant()
    disqualified = out.flag()
    reason = out.text(null=True)
    record = out.nested(GameRecord)


class ExportedResult(out.Output):
    contest = out.text("`series-` and its name, or `tournament-` and its id.")
    round = out.text("A day's date, or a round's id. `earlier` is the sum of days whose months have expired.")
    played = out.integer("1, except for `earlier`.")
    wins = out.integer()
    won = out.flag()
    cards = out.integer()
    elapsed_ms = out.integer()


class ExportedGroup(out.Output):
    id = out.text()
    name = out.text()
    size = out.integer()


class PlayerExport(out.Output):
    player = out.nested(Player)
    games = out.nested(ExportedGame, many=True)
    entries = out.nested(ExportedEntry, "The player's best attempt at each challenge.", many=True)
    standings = out.nested(ExportedResult, "What standings add up. These outlive the entries.", many=True)
    exclusions = out.nested(Exclusion, "What they have been put out of, if anything.", many=True, optional=True)
    groups = out.nested(ExportedGroup, many=True)
    matches = out.list_of("MatchRecord")
