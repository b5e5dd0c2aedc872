"""Notices, and the replies about webhooks."""

from klondike.infra.wire import outputs as out

from ..games import schemas as games
from .outbox import ATTEMPTS_SHOWN
from .service import EVENT_TYPES


class NoticePlayer(out.Output):
    id = out.text()
    name = out.text()
    subject = out.text("The `sub` that they signed in with. Null for a guest.", null=True)
    issuer = out.text("Its `iss`. Null for a guest, and for a token signed with the site's player secret.", null=True)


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
    created_at = out.instant()
    ended_at = out.instant()


class JustAnId(out.Output):
    id = out.text()


class NoticeData(out.Output):
    game = out.nested(EndedGame, "With `game.ended`.", optional=True)
    match = out.nested(EndedMatch, "With `match.ended`.", optional=True)
    challenge = out.raw({"type": "object"}, "With `challenge.finalised`.", optional=True)
    player = out.nested(JustAnId, "With `player.erased`.", optional=True)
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
    gap = out.flag("`after` is over seven days old, so notices that followed it may be gone.")


class Webhook(out.Output):
    id = out.text()
    url = out.text()
    events = out.raw({"type": "array", "items": {"type": "string"}})
    enabled = out.flag()
    status = out.one_of(["ok", "failing", "off"], "`failing` if the last attempt failed.")
    turned_off_by = out.one_of(["organiser", "endpoint"], "An endpoint turns itself off by answering 410.", null=True)
    failing_since = out.instant("The first failure since the last success.", null=True)
    last_error = out.text("Why the last attempt failed.", null=True)
    last_delivered_at = out.instant(null=True)
    pending = out.integer("Deliveries that wait for an attempt.")
    failed = out.integer("Deliveries that were given up.")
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
