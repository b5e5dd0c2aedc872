"""Errors as RFC 9457 problems, each with a stable code."""

from http import HTTPStatus
from typing import Any, NamedTuple

from ..core.errors import Problem

MEDIA_TYPE = "application/problem+json"
# Python has RFC 9110's names for these two only from 3.13.
PHRASES = {status.value: status.phrase for status in HTTPStatus} | {
    413: "Content Too Large",
    422: "Unprocessable Content",
}


class Kind(NamedTuple):
    status: int
    meaning: str


KINDS = {
    "malformed_json": Kind(400, "The body is not JSON."),
    "malformed_request": Kind(400, "The request is not valid HTTP, or its address or headers are too long."),
    "unauthorized": Kind(401, "The credential is missing, wrong or expired."),
    "forbidden": Kind(403, "The credential does not allow this."),
    "not_found": Kind(404, "It does not exist, or has expired."),
    "method_not_allowed": Kind(405, "The route does not take this method."),
    "request_timeout": Kind(408, "The body took more than 10 seconds to arrive."),
    "version_conflict": Kind(409, "`version` is stale, so nothing was applied. The current state is attached."),
    "game_over": Kind(409, "Play has ended."),
    "no_attempts_left": Kind(409, "The player has used every attempt."),
    "no_hints_left": Kind(409, "The game's `hint_limit` is used up."),
    "challenge_not_open": Kind(409, "The challenge has not opened, has closed, or its deal is not yet public."),
    "challenge_full": Kind(409, "Every seat in the race is taken."),
    "race_not_over": Kind(409, "A rematch can be offered once your own attempts have ended."),
    "last_owner": Kind(409, "The site's own key is always an owner's. Rotate it instead."),
    "match_full": Kind(409, "Both seats are taken."),
    "not_your_turn": Kind(409, "It is the other seat's turn, or nobody has joined yet."),
    "cannot_pause": Kind(409, "The game has a deadline, so its clock cannot stop."),
    "deal_still_secret": Kind(409, "The deal can be played again only once it is no secret."),
    "match_not_over": Kind(409, "A rematch follows a match that was played to its end."),
    "too_many_games": Kind(409, "The player has 5,000 unfinished games. Resign or delete some."),
    "round_already_open": Kind(409, "The round has opened, so it can no longer be changed or deleted."),
    "day_already_open": Kind(409, "The day has opened or passed, so it can no longer be planned."),
    "limit_reached": Kind(409, "There is no room for another. `detail` gives the limit."),
    "record_damaged": Kind(410, "What is stored is damaged. It is left as it is, for the operator."),
    "too_large": Kind(413, "The body is over 512 KiB."),
    "invalid_request": Kind(422, "A field is wrong. `errors` says which, and why."),
    "illegal_move": Kind(422, "The rules refuse an action. Those before it stay applied."),
    "idempotency_key_reused": Kind(422, "The `Idempotency-Key` was used for another request."),
    "game_too_long": Kind(422, "The limit of 5,000 actions is reached. `resign` still works."),
    "rate_limited": Kind(429, "Too many requests. Wait for `Retry-After` seconds."),
    "internal_error": Kind(500, "A fault in the service."),
    "unavailable": Kind(503, "The service cannot answer now. Try again after `Retry-After` seconds."),
    "record_too_new": Kind(503, "A later release stored this, and only such a release can serve it."),
}


def problem_json(problem: Problem) -> dict[str, Any]:
    status, meaning = KINDS[problem.code]
    head = {"type": "about:blank", "title": PHRASES[status], "status": status, "code": problem.code}
    return {**head, "detail": problem.detail or meaning, **problem.members}


def problem_headers(problem: Problem) -> list[tuple[str, str]]:
    status = KINDS[problem.code].status
    if status in (429, 503):
        return [("Retry-After", str(problem.retry_after))]
    return [("WWW-Authenticate", "Bearer")] if status == 401 else []
