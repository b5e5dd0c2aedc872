"""Holding what the service has stored, and the notices that it sent, against what its clients were told."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from .client import Client
from .sites import NOTICE_TYPES, Site
from .told import Told

_PAGE = 1000
_SUMMED = ("played", "won", "cards", "elapsed_ms")
_IN_A_NOTICE = {"game": ("status", "end_reason", "score", "moves", "elapsed_ms"), "match": ("winner", "end_reason")}


def audit(
    client: Client, site: Site, games: list[Told], notices: Mapping[str, Any], *, streams_may_rewind: bool = False
) -> list[str]:
    """Every discrepancy on one site, in words. `games` are all that were played there."""
    found = [line for told in games for line in (*_stored(client, told), *_stream(told, streams_may_rewind))]
    by_player = defaultdict(list)
    for told in games:
        if told.player_token and told.kind == "game":
            by_player[told.player_token].append(told)
    found += [line for token, own in by_player.items() for line in _player(client, site, token, own)]
    for challenge_id in site.challenges:
        found += _board(client, site, challenge_id, [told for told in games if told.challenge_id == challenge_id])
    for path, challenge_ids in site.standings.items():
        found += _standings(client, path, [told for told in games if told.challenge_id in challenge_ids])
    return [*found, *_notices(client, site, games, notices)]


def _stored(client: Client, told: Told) -> Iterator[str]:
    def essence(actions: list[Any]) -> list[Any]:
        return [(action.get("seat", 0), action["type"], action.get("card"), action.get("to")) for action in actions]

    stored = client.get(f"{told.path}/record", told.token)["moves"]
    if essence(stored) != essence(told.actions):
        yield f"{told.path}: its record of {len(stored)} actions is not the {len(told.actions)} acknowledged."
    state = client.get(told.path, told.token)
    if differing := [name for name in state if state[name] != told.state[name]]:
        yield f"{told.path}: {', '.join(differing)} differ from the last answer."


def _stream(told: Told, may_rewind: bool) -> Iterator[str]:
    if told.watcher and (told.watcher.events != told.events or (told.watcher.rewinds and not may_rewind)):
        yield f"{told.path}: its stream's {len(told.watcher.events)} events are not the player's {len(told.events)}."


def _player(client: Client, site: Site, token: str, games: list[Told]) -> Iterator[str]:
    stats = client.get(f"{site.path}/v1/players/me", token)["stats"]
    played = sum(bool(told.actions) for told in games)  # A game that runs out untouched is not counted.
    if (stats["played"], stats["won"]) != (played, sum(told.state["status"] == "won" for told in games)):
        yield f"{games[0].path}: its player's stats count {stats['played']} played and {stats['won']} won."
    listed = [game["id"] for game in client.get(f"{site.path}/v1/players/me/games", token)["games"]]
    if sorted(listed) != sorted(told.id for told in games):
        yield f"{games[0].path}: its player's games are {listed}."


def _entries(client: Client, path: str) -> list[Any]:
    """All of a leaderboard or of standings. `path` ends where another parameter may follow."""
    found: list[Any] = []
    while page := client.get(f"{path}limit={_PAGE}&offset={len(found)}")["entries"]:
        found += page
    return found


def _cards(told: Told) -> int:
    return sum(map(len, told.state["foundations"].values()))


def _board(client: Client, site: Site, challenge_id: str, attempts: list[Told]) -> Iterator[str]:
    path = f"{site.path}/v1/challenges/{challenge_id}"
    ranked = [
        (entry["player"]["id"], entry["cards"], entry["moves"], entry["elapsed_ms"])
        for entry in _entries(client, f"{path}/leaderboard?")
    ]
    ended = [
        (told.state["player"]["id"], _cards(told), told.state["moves"] + told.state["undos"], told.state["elapsed_ms"])
        for told in attempts
    ]
    if sorted(ranked) != sorted(ended):
        yield f"{path}: its board of {len(ranked)} entries is not the {len(attempts)} attempts that ended."


def _standings(client: Client, path: str, attempts: list[Told]) -> Iterator[str]:
    sums: dict[str, list[int]] = defaultdict(lambda: [0] * len(_SUMMED))
    for told in attempts:
        own = sums[told.state["player"]["id"]]
        for place, value in enumerate([1, told.state["status"] == "won", _cards(told), told.state["elapsed_ms"]]):
            own[place] += value
    listed = [(entry["player"]["id"], [entry[name] for name in _SUMMED]) for entry in _entries(client, path)]
    if sorted(listed) != sorted(sums.items()):
        yield f"{path}: its standings of {len(listed)} players are not the sums of the {len(sums)} who played."


def _notices(client: Client, site: Site, games: list[Told], notices: Mapping[str, Any]) -> Iterator[str]:
    awaited = {told.id: told for told in games if told.player_token}
    if strays := notices.keys() - awaited.keys():
        yield f"{site.name} got notices of what was not its players' play: {sorted(strays)}"
    for told in awaited.values():
        names = _IN_A_NOTICE[told.kind]
        said = [[ended[name] for name in names] for ended in notices.get(told.id, {}).values()]
        if said != [[told.state[name] for name in names]]:
            yield f"{told.path}: its notices are {said}."

    polled: list[str] = []
    page: dict[str, Any] = {"next": "", "has_more": True}
    while page["has_more"]:
        after = f"&after={page['next']}" if page["next"] else ""
        page = client.get(f"{site.path}/v1/results?limit={_PAGE}{after}", site.admin_key)
        polled += [notice["id"] for notice in page["results"] if notice["type"] in NOTICE_TYPES]
    if sorted(polled) != sorted(notice_id for by_id in notices.values() for notice_id in by_id):
        yield f"{site.name}: the {len(polled)} results that it can poll are not the notices that it got."
