"""HTTP for one player's entries in many challenges."""

from typing import Any

from marshmallow import ValidationError

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page, PageQuery

from . import examples, requests, schemas
from .player_entries import PlayerEntries

routes = Routes("Entries", "One player's entries in many challenges.")


class WideRuling(requests.Ruling):
    disqualified = inputs.flag("False reinstates those that are disqualified.", required=True)
    tournament = inputs.text("Only the rounds of the tournament with this id.")
    series = inputs.text("Only the days of this series.")

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        if "tournament" in given and "series" in given:
            raise ValidationError("Give either a tournament or a series.", "series")
        return given


class PlayerEntry(schemas.ReviewedEntry):
    challenge = out.nested(schemas.Challenge)


class PlayerEntryPage(Page):
    entries = out.nested(PlayerEntry, "The latest challenge to open is first.", many=True)
    exclusions = out.nested(schemas.Exclusion, "All that they have been put out of.", many=True)


def _example_page() -> dict[str, Any]:
    entry = examples.reviewed_entry() | {"challenge": examples.challenge()}
    return {"entries": [entry], "exclusions": [], "has_more": False}


@routes.add(
    "GET /v1/players/{player_id}/entries",
    "listPlayerEntries",
    {200: Answer("A page of them.", PlayerEntryPage, _example_page)},
    credentials=ORGANISER,
    needs="read_results",
    query=PageQuery(),
)
def list_player_entries(entries: PlayerEntries, call: Call, player_id: str) -> Reply:
    """List a player's entries

    There is one for each challenge that has not expired, and in which an attempt of theirs has ended.
    """
    return json_reply(entries.page(player_id, call.query, call.caller))


@routes.add(
    "PATCH /v1/players/{player_id}/entries",
    "ruleOnPlayerEntries",
    {204: Answer("Done.")},
    credentials=ORGANISER,
    needs="rule",
    body=WideRuling(),
    body_example={"disqualified": True, "reason": "Played by a program."},
)
def rule_on_player_entries(entries: PlayerEntries, call: Call, player_id: str) -> Reply:
    """Disqualify or reinstate many of a player's entries

    It covers every challenge that they have entered, or those of one tournament or series. Naming one also keeps them
    out of its later rounds or days, until they are reinstated in it or in everything. An entry that is already as asked
    keeps its reason, so the request can be repeated.
    """
    entries.rule(player_id, call.body)
    return NO_CONTENT
