"""Notices, and the replies about webhooks."""

from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out

from ..games import schemas as games
from .notice import EVENT_TYPES
from .outbox import ATTEMPTS_SHOWN


class NoticePlayer(out.Output):
    id = out.text()
    name = out.text("Empty for an erased guest whose results stay an account's.")
    subject = out.text("The `sub` that they signed in with. Null for a guest.", null=True)
    issuer = out.text("Its `iss`. Null for a guest, and for a token signed with the site's player secret.", null=True)


class CountedGame(out.Output):
    variant = out.text("Null unless it was under a variant's own rules, with the goal `win`.", null=True)
    won = out.flag("False for a win after a peek.")
    score = out.integer("As it stood at the first peek, if there was one.", null=True)


class EndedGame(out.Output):
    id = out.text()
    player = out.nested(NoticePlayer, null=True)
    created_by = out.one_of(games.CREATORS)
    dealt_by = out.one_of(["server", "creator"], "`creator` if a request gave the seed or the deck.")
    known_deal = out.flag("The player chose the deal, or had seen it before.")
    metadata = out.raw(games.METADATA, "As given by whoever created the game.")
    challenge_id = out.text(null=True)
    ranked = out.flag("An attempt at that challenge, and not practice.")
    variant = out.text()
    rules = out.nested(games.Rules)
    goal = out.named("Goal")
    move_limit = out.integer(null=True)
    scouting = out.named("Scouting")
    status = out.one_of(["won", "lost"], "`won` if `goal` was reached.")
    end_reason = out.text("As on a game, or `expired` for one that was left unfinished.")
    cards = out.integer("How many were on the foundations.")
    score = out.integer(null=True)
    moves = out.integer()
    undos = out.integer()
    scouted = out.integer("Undos of a move that had shown a card.")
    hints = out.integer("How many were given.")
    hints_allowed = out.flag()
    peeked = out.flag("Whether a hint used hidden cards.")
    suspect = out.flag("A win at a pace that no person has.")
    elapsed_ms = out.integer()
    winnable = out.flag("The service chose a deal that it had proved winnable.", optional=True)
    difficulty = out.named("Difficulty", "If the service chose the deal for it.", null=True, optional=True)
    hint_limit = out.integer("Grants included.", null=True, optional=True)
    undo_limit = out.integer("Grants included.", null=True, optional=True)
    hints_granted = out.integer(optional=True)
    undos_granted = out.integer(optional=True)
    counts_as = out.nested(CountedGame, "In its player's stats. Null if it does not count.", null=True, optional=True)
    created_at = out.instant()
    ended_at = out.instant()


class EndedSeat(out.Output):
    player = out.nested(NoticePlayer, null=True)
    cards = out.integer("How many the seat put on the foundations.")


class EndedMatch(out.Output):
    id = out.text()
    created_by = out.one_of(games.CREATORS)
    metadata = out.raw(games.METADATA)
    mode = out.text()
    rules = out.nested(games.Rules)
    seats = out.nested(EndedSeat, many=True)
    winner = out.integer("A place in `seats`.", null=True)
    end_reason = out.text()
    counts = out.flag("Whether it counts in its players' stats.", optional=True)
    created_at = out.instant()
    ended_at = out.instant()


class JustAnId(out.Output):
    id = out.text()


class NoticeSubject(JustAnId):
    name = out.text("This and the rest are left out of `player.erased`.", optional=True)
    subject = out.text(null=True, optional=True)
    issuer = out.text(null=True, optional=True)


class HandedInGame(out.Output):
    won = out.flag()
    cards = out.integer()
    moves = out.integer()


class RuledEntry(out.Output):
    challenge_id = out.text()
    disqualified = out.flag()
    reason = out.text(null=True)


class ExcusedDay(out.Output):
    series = out.text()
    date = out.text("As YYYY-MM-DD.")


class CountedAttempts(out.Output):
    challenge_id = out.text()
    counted_game_ids = out.raw({"type": "array", "items": {"type": "string"}}, "Those that count, of all so far.")
    disqualified = out.flag("They count as losses, with no score.")


class NoticeData(out.Output):
    game = out.nested(EndedGame, "With `game.ended`.", optional=True)
    match = out.nested(EndedMatch, "With `match.ended`.", optional=True)
    challenge = out.raw({"type": "object"}, "With `challenge.finalised` and `challenge.voided`.", optional=True)
    tournament = out.raw({"type": "object"}, "With `tournament.finalised`.", optional=True)
    player = out.nested(
        NoticeSubject, "With `player.*`, `game.handed_in`, `entry.ruled`, `day.excused`.", optional=True
    )
    guest = out.nested(NoticePlayer, "With `player.merged`.", optional=True)
    merged_into = out.text("With `player.erased`: the account that keeps this guest's results.", optional=True)
    offline_game = out.nested(HandedInGame, "With `game.handed_in`.", optional=True)
    entry = out.nested(RuledEntry, "With `entry.ruled`.", optional=True)
    day = out.nested(ExcusedDay, "With `day.excused`.", optional=True)
    attempts = out.nested(CountedAttempts, "Which attempts count in the player's stats now.", many=True, optional=True)
    ladders = out.raw(
        {"type": "object", "additionalProperties": inputs.component("LadderStats")},
        "With `player.rated`: their `stats.ladders` now.",
        optional=True,
    )
    webhook = out.nested(JustAnId, "With `webhook.test`.", optional=True)


class Notice(out.Output):
    id = out.text("The same at every endpoint and in every attempt. It is also the `webhook-id` header.")
    type = out.text(f"One of {', '.join(f'`{name}`' for name in EVENT_TYPES)}. Ignore a type that you do not know.")
    timestamp = out.instant("When the thing happened.")
    data = out.nested(NoticeData)


class Results(out.Output):
    results = out.nested(Notice, "The oldest first.", many=True)
    next = out.text("Keep it, and send it as `after`. It is given even if the list is empty.")
    has_more = out.flag("Ask again at once.")
    gap = out.flag("`after` is older than notices are kept, so notices that followed it may be gone.")


class Webhook(out.Output):
    id = out.text()
    url = out.text("Without any user name and password.")
    events = out.raw({"type": "array", "items": {"type": "string"}})
    all_events = out.flag("It lists no types, so it gets those of later releases too.")
    header_names = out.raw({"type": "array", "items": {"type": "string"}}, "Of the headers that you have set.")
    enabled = out.flag()
    status = out.one_of(["ok", "failing", "off"], "`failing` if the last attempt failed.")
    turned_off_by = out.one_of(["organiser", "endpoint"], "An endpoint turns itself off by answering 410.", null=True)
    failing_since = out.instant("The first failure since the last success.", null=True)
    last_error = out.text("Why the last attempt failed.", null=True)
    last_delivered_at = out.instant(null=True)
    pending = out.integer("Deliveries that wait for an attempt.")
    retrying = out.integer("Those of them that have failed before.")
    failed = out.integer("Deliveries that were given up.")
    lost = out.integer("How many notices have ever expired without being delivered to it.")
    last_lost_at = out.instant(null=True)
    old_secret_expires_at = out.instant("Until then, an earlier secret signs too.", null=True)
    created_at = out.instant()


class WebhookWithSecret(Webhook):
    secret = out.text("Verifies its notices. It is shown only here.")


class Webhooks(out.Output):
    webhooks = out.nested(Webhook, "All of them, the oldest first.", many=True)


class DeliveryAttempt(out.Output):
    at = out.instant()
    duration_ms = out.integer()
    status_code = out.integer("Null if no answer came.", null=True)
    error = out.text("Null if the notice was taken.", null=True)


class Delivery(out.Output):
    id = out.text("The notice's.")
    status = out.one_of(["pending", "delivered", "failed"], "`failed` once it has been given up.")
    next_attempt_at = out.instant("At the earliest.", null=True)
    attempt_count = out.integer()
    attempts = out.nested(DeliveryAttempt, f"The last {ATTEMPTS_SHOWN}, the oldest first.", many=True)
    notice = out.nested(Notice)


class Deliveries(out.Output):
    deliveries = out.nested(Delivery, "The newest first.", many=True)
    next = out.text("Send it as `before` for the next page.", null=True)
    has_more = out.flag()
