"""HTTP for Double Solitaire."""

from dataclasses import dataclass

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ITS_FOLLOWERS, ITS_PLAYERS, ITS_READERS, PLAYER
from klondike.infra.http.replies import Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.storage.limits import Limits
from klondike.infra.wire.paging import page_of
from klondike.play import streams
from klondike.play.feed import Subject
from klondike.play.history import OF_MATCHES

from ..accounts.stored import the_player
from ..games.move_input import EventsQuery
from ..games.schemas import Events
from . import examples, schemas, views
from .service import Matches
from .stored import StoredMatch

routes = Routes("Matches", "Double Solitaire, in turns or as a race.", schemas.COMPONENTS)


@dataclass(frozen=True)
class Context:
    matches: Matches
    limits: Limits
    streams: streams.Streams

    def read(self, call: Call, match_id: str) -> tuple[StoredMatch, int | None]:
        stored = self.matches.loop.current(match_id)
        return stored, stored.seat_of(call.caller)


@routes.add(
    "POST /v1/matches",
    "createMatch",
    {201: Answer("The match, with seat 0.", schemas.CreatedMatch, lambda: examples.seated(0, joined=False))},
    credentials=ANYONE,
    needs="deal_games",
    is_routine=True,
    creates=True,
    body=schemas.NewMatch(),
    body_example={"mode": "race", "seed": "hello"},
)
def create_match(context: Context, call: Call) -> Reply:
    """Create a match

    Give the `id` and the `invite` to the other player. Resigning before they join withdraws the invite.
    With a player's token, seat 0 is that player's, on any device.
    With the organiser's key, even a chosen seed stays secret until the end.
    """
    matches, caller = context.matches, call.caller

    def create(new_id: str) -> StoredMatch:
        context.limits.spend_on_creating("match", call.address(), caller, call.body.metadata)
        return matches.create(new_id, call.body, caller.role, caller.id)

    stored = call.once(matches.loop.find, create).thing
    return json_reply(matches.view(stored, 0, with_tokens=True), 201, call.link(f"/v1/matches/{stored.id}"))


@routes.add(
    "POST /v1/matches/{match_id}/invitation",
    "checkInvite",
    {
        200: Answer(
            "The invite is good.",
            schemas.Invitation,
            lambda: {"mode": "race", "host": None, "join_by": examples.seated(0, joined=False)["join_by"]},
        )
    },
    credentials=(None, *PLAYER),
    body=schemas.JoinRequest(),
    body_example={"invite": examples.INVITE},
    errors=["forbidden", "match_full", "game_over"],
)
def check_invite(context: Context, call: Call, match_id: str) -> Reply:
    """Check an invite, without joining

    It changes nothing, and is refused just as joining would be.
    """
    return json_reply(context.matches.invitation(match_id, call.body["invite"], call.caller))


@routes.add(
    "POST /v1/matches/{match_id}/join",
    "joinMatch",
    {200: Answer("The match, with the caller's seat.", schemas.SeatedMatch, lambda: examples.seated(1))},
    credentials=(None, *PLAYER),
    creates=True,
    body=schemas.JoinRequest(),
    body_example={"invite": examples.INVITE},
    errors=["forbidden", "match_full", "game_over"],
)
def join_match(context: Context, call: Call, match_id: str) -> Reply:
    """Take the second seat

    With a player's token the seat is that player's, and joining again gives it back. Without, a repeat under the
    same `Idempotency-Key` gets the seat's token again, so make that key hard to guess.

    A creator who brings their own invite gets the second seat too, which only its token then plays.
    """
    matches, invite = context.matches, call.body["invite"]
    stored = matches.invited_to(match_id, invite)
    if (seat := stored.seat_of(call.caller)) != 1:
        owner = call.caller.id if seat is None else None
        stored = call.once(matches.loop.find, lambda new_id: matches.join(stored, new_id, owner), invite).thing
    return json_reply(matches.view(stored, 1, with_tokens=True))


@routes.add(
    "POST /v1/matches/{match_id}/rematch",
    "rematch",
    {200: Answer("The new match, with the caller's seat.", schemas.SeatedMatch, lambda: examples.seated(1))},
    credentials=ITS_PLAYERS,
    errors=["match_not_over", "game_over", "match_full"],
)
def rematch(context: Context, call: Call, match_id: str) -> Reply:
    """Offer or accept a rematch

    The first seat to call gets seat 0 of a new match, on a new deal, which the old one then names in `rematch_id`.
    When the other calls, they take seat 1 and play begins. It is safe to repeat.
    After an offer has been withdrawn or has run out, the next call makes a new one.
    """
    context.limits.spend_on_creating("match", call.address(), call.caller)
    return json_reply(context.matches.view(*context.matches.rematch(match_id, call.caller), with_tokens=True))


@routes.add(
    "GET /v1/players/me/matches",
    "listMyMatches",
    {
        200: Answer(
            "A page of the matches.",
            schemas.PlayerMatches,
            lambda: {"matches": [examples.seated(0)], "has_more": False},
        )
    },
    credentials=PLAYER,
    query=schemas.MatchesQuery(),
)
def list_my_matches(context: Context, call: Call) -> Reply:
    """List your matches, to resume one"""
    seated, status = context.matches.of_player(the_player(call.caller)), call.query.get("status")
    wanted = ((stored, seat) for stored, seat in seated if status in (None, "ended" if stored.is_over else "open"))
    page, has_more = page_of(wanted, call.query)
    return json_reply({"matches": [context.matches.view(*one, with_tokens=True) for one in page], "has_more": has_more})


@routes.add(
    "GET /v1/matches/{match_id}",
    "getMatch",
    {200: Answer("The match.", schemas.Match, lambda: views.match_view(examples.stored(), 0))},
    credentials=ITS_READERS,
    needs="read_games",
)
def get_match(context: Context, call: Call, match_id: str) -> Reply:
    """Read a match"""
    return json_reply(context.matches.view(*context.read(call, match_id)))


@routes.add(
    "POST /v1/matches/{match_id}/moves",
    "playMatchMoves",
    {200: Answer("The match after the actions.", schemas.MatchMovesResult, examples.answer)},
    credentials=ITS_PLAYERS,
    is_busy=True,
    body=schemas.MatchMovesRequest(),
    body_example={"moves": [{"type": "draw"}], "version": 0},
    headers=["Idempotency-Key"],
    errors=[
        "forbidden", "version_conflict", "game_over", "not_your_turn", "illegal_move", "idempotency_key_reused",
        "game_too_long",
    ],
    refusal_state=("match", schemas.Match),
)  # fmt: skip
def play_match_moves(context: Context, call: Call, match_id: str) -> Reply:
    """Play one or more actions in a match

    As for a game. `to` may also be `f1` to `f8`, and `foundation` means the first that fits. Of two cards sent
    to one foundation at once, the later is refused as `does_not_fit`.
    """
    stored, seat, _, batch = context.matches.loop.play(
        match_id, call.caller, call.body, call.idempotency_key(), call.address
    )
    return json_reply(batch.answer("match", context.matches.view(stored, seat)))


@routes.add(
    "GET /v1/matches/{match_id}/record",
    "getMatchRecord",
    {200: Answer("The record.", schemas.MatchRecord, lambda: views.record_view(examples.after_a_draw()[0], 0))},
    credentials=ITS_READERS,
    needs="read_games",
)
def get_match_record(context: Context, call: Call, match_id: str) -> Reply:
    """Read a match's record"""
    return json_reply(views.record_view(*context.read(call, match_id)))


@routes.add(
    "GET /v1/matches/{match_id}/events",
    "listMatchEvents",
    {200: Answer("The events, oldest first.", Events, lambda: {"events": examples.after_a_draw()[1]["events"]})},
    credentials=ITS_READERS,
    needs="read_games",
    query=EventsQuery(),
)
def list_match_events(context: Context, call: Call, match_id: str) -> Reply:
    """List a match's events after a version"""
    match = context.read(call, match_id)[0].match
    context.limits.spend_on_history(call.address(), match.version)
    return json_reply({"events": OF_MATCHES.events_after(match, call.query.get("since", 0))})


@routes.add(
    "GET /v1/matches/{match_id}/stream",
    "streamMatch",
    streams.answers("MatchUpdate", lambda: examples.after_a_draw()[1]),
    credentials=ITS_FOLLOWERS,
    needs="read_games",
    query=schemas.MatchStreamQuery(),
    headers=["Last-Event-ID"],
)
def stream_match(context: Context, call: Call, match_id: str) -> Reply:
    """Follow a match

    As for a game. Time-outs arrive as they happen.
    """
    seen_from = call.query.get("seat")
    subject = Subject(
        name="match",
        loop=context.matches.loop,
        record_id=match_id,
        history=OF_MATCHES,
        state_of=lambda stored: stored.match,
        view=lambda stored: context.matches.view(stored, stored.seat_of(call.caller), seen_from=seen_from),
        viewpoint=lambda stored: (stored.seat_of(call.caller), seen_from),
    )
    return context.streams.open(call, subject, context.limits)
