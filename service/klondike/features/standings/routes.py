"""HTTP for standings and tournaments."""

from dataclasses import dataclass

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ORGANISER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire.paging import PageQuery, page_of

from ..accounts.stored import player_of
from ..challenges.reading import Reader
from ..challenges.schemas import Challenge
from ..challenges.service import Challenges
from ..rankings import sheets
from ..rankings.requests import RankingQuery
from . import examples, schemas
from .reading import Standings, StandingsReader, tournament_summary
from .rounds import Rounds
from .tournaments import Tournament, Tournaments

routes = Routes("Standings", "Results added up over the days of a series, or the rounds of a tournament.")
_THE_TOURNAMENT = Answer("The tournament.", schemas.Tournament, examples.tournament)
_THE_PLAN = Answer("The round, with its deal and solution.", schemas.RoundPlan, examples.round_plan)


@dataclass(frozen=True)
class Context:
    standings: StandingsReader
    tournaments: Tournaments
    rounds: Rounds
    challenges: Challenges
    reader: Reader


def _standings_reply(context: Context, call: Call, standings: Standings) -> Reply:
    if sheets.is_asked_for(call.query):
        sheet = context.standings.sheet(standings, call.query, call.caller)
        return Reply(200, sheet.body, sheet.media_type, sheet.headers(call.parameters_in_query()))
    return json_reply(context.standings.page(standings, call.query, player_of(call.caller)))


@routes.add(
    "GET /v1/series/{name}/standings",
    "getStandings",
    {200: Answer("A page of the standings.", schemas.Standings, examples.standings, examples.csv_media)},
    credentials=ANYONE,
    needs="read_results",
    query=schemas.StandingsQuery(),
)
def get_standings(context: Context, call: Call, name: str) -> Reply:
    """Read a series' standings for a week, a month or all time

    They add up each player's ranked entries, and are kept for two years by default. A file is as for a leaderboard.
    """
    return _standings_reply(context, call, context.standings.of_series(name, call.query))


@routes.add(
    "POST /v1/tournaments",
    "createTournament",
    {201: _THE_TOURNAMENT},
    credentials=ORGANISER,
    needs="plan",
    creates=True,
    body=schemas.NewTournament(),
    body_example={"title": "Winter Cup", "rounds": [{"variant": "turn-one"}, {"variant": "vegas", "rank_by": "score"}]},
    errors=["limit_reached"],
)
def create_tournament(context: Context, call: Call) -> Reply:
    """Create a tournament

    Players enter each round as they would any challenge. Give each its `opens_at`, or it opens now.
    """
    tournaments, body = context.tournaments, call.body

    def create(new_id: str) -> Tournament:
        return tournaments.create(new_id, body["title"], body.get("listed", True), body["rounds"], call.address())

    made = call.once(tournaments.records.find, create).thing
    return json_reply(context.standings.tournament(made, call.caller), 201, call.link(f"/v1/tournaments/{made.id}"))


@routes.add(
    "GET /v1/tournaments",
    "listTournaments",
    {200: Answer("A page of them.", schemas.Tournaments, examples.tournaments)},
    credentials=ANYONE,
    needs="read_results",
    query=PageQuery(),
)
def list_tournaments(context: Context, call: Call) -> Reply:
    """List the tournaments

    The organiser also gets those that are not `listed`.
    """
    page, has_more = page_of(context.tournaments.newest_first(unlisted_too=call.caller.is_organiser), call.query)
    now = context.tournaments.clock()
    return json_reply({"tournaments": [tournament_summary(one, now) for one in page], "has_more": has_more})


@routes.add(
    "GET /v1/tournaments/{tournament_id}",
    "getTournament",
    {200: _THE_TOURNAMENT},
    credentials=ANYONE,
    needs="read_results",
)
def get_tournament(context: Context, call: Call, tournament_id: str) -> Reply:
    """Read a tournament and its rounds"""
    return json_reply(context.standings.tournament(context.tournaments.records.load(tournament_id), call.caller))


@routes.add(
    "PATCH /v1/tournaments/{tournament_id}",
    "changeTournament",
    {200: _THE_TOURNAMENT},
    credentials=ORGANISER,
    needs="plan",
    body=schemas.TournamentChanges(),
    body_example={"title": "Winter Cup"},
)
def change_tournament(context: Context, call: Call, tournament_id: str) -> Reply:
    """Rename a tournament, or take it off the list"""
    return json_reply(context.standings.tournament(context.tournaments.change(tournament_id, call.body), call.caller))


@routes.add(
    "POST /v1/tournaments/{tournament_id}/rounds",
    "addRound",
    {201: Answer("The round.", Challenge, examples.tournament_round)},
    credentials=ORGANISER,
    needs="plan",
    creates=True,
    body=schemas.NewRound(),
    body_example={"title": "Tie-break", "variant": "turn-one"},
    errors=["limit_reached"],
)
def add_round(context: Context, call: Call, tournament_id: str) -> Reply:
    """Add a round to a tournament

    Rounds are numbered in order of opening.
    """
    added = call.once(
        context.challenges.find,
        lambda new_id: context.tournaments.add_round(new_id, tournament_id, call.body, call.address()),
    ).thing
    return json_reply(context.reader.for_organiser(added), 201, call.link(f"/v1/challenges/{added.id}"))


@routes.add(
    "POST /v1/round-previews",
    "previewRound",
    {200: _THE_PLAN},
    credentials=ORGANISER,
    needs="plan",
    is_routine=True,
    body=schemas.NewRound(),
    body_example={"variant": "turn-one", "winnable": True},
)
def preview_round(context: Context, call: Call) -> Reply:
    """Try a round without creating it

    If the server chose the deal, keep it by giving the round its `seed`.
    """
    return json_reply(context.rounds.preview(call.body, call.address()))


@routes.add(
    "GET /v1/tournaments/{tournament_id}/rounds/{round_id}",
    "getPlannedRound",
    {200: _THE_PLAN},
    credentials=ORGANISER,
    needs="plan",
    errors=["round_already_open"],
)
def get_planned_round(context: Context, call: Call, tournament_id: str, round_id: str) -> Reply:
    """Read the deal of a round that has not opened"""
    return json_reply(context.tournaments.planned_round(tournament_id, round_id, call.address()))


@routes.add(
    "PUT /v1/tournaments/{tournament_id}/rounds/{round_id}",
    "changeRound",
    {200: Answer("The round.", Challenge, examples.tournament_round)},
    credentials=ORGANISER,
    needs="plan",
    body=schemas.NewRound(),
    body_example={"title": "Final", "seed": "hello", "opens_at": "2031-06-01T09:00:00Z"},
    errors=["round_already_open"],
)
def change_round(context: Context, call: Call, tournament_id: str, round_id: str) -> Reply:
    """Change a round that has not opened

    It keeps its id. What is left out takes its default, so give its `opens_at`, and its `seed` to keep the deal.
    """
    changed = context.tournaments.change_round(tournament_id, round_id, call.body, call.address())
    return json_reply(context.reader.for_organiser(changed))


@routes.add(
    "DELETE /v1/tournaments/{tournament_id}",
    "deleteTournament",
    {204: Answer("It is gone, with its rounds.")},
    credentials=ORGANISER,
    needs="plan",
    errors=["round_already_open"],
)
def delete_tournament(context: Context, call: Call, tournament_id: str) -> Reply:
    """Delete a tournament of which no round has opened"""
    context.tournaments.delete(tournament_id)
    return NO_CONTENT


@routes.add(
    "GET /v1/tournaments/{tournament_id}/standings",
    "getTournamentStandings",
    {200: Answer("A page of the standings.", schemas.Standings, examples.tournament_standings, examples.csv_media)},
    credentials=ANYONE,
    needs="read_results",
    query=RankingQuery(),
)
def get_tournament_standings(context: Context, call: Call, tournament_id: str) -> Reply:
    """Read a tournament's standings"""
    return _standings_reply(context, call, context.standings.of_tournament(tournament_id))
