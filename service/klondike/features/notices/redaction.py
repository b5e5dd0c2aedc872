"""Taking an erased player out of a notice."""

from collections.abc import Collection, Mapping
from typing import Any

from .notice import NAMELESS, Notice

# These tell of other people too.
_SHARED = ("match", "challenge", "tournament")


def without(notice: Notice, player_ids: Collection[str], *, has_heir: bool = False) -> Notice | None:
    """None if it was about them alone.

    `has_heir` is for a guest whose results stay an account's. Their notices stay too, under the bare id.
    """
    data, is_shared = dict(notice.data), notice.type.partition(".")[0] in _SHARED
    is_named = not notice._replace(author=None).player_ids().isdisjoint(player_ids)
    if is_named and not is_shared and (not has_heir or notice.type == "player.renamed"):
        return None
    for kind in data.keys() & {"game", *_SHARED}:
        if notice.author in player_ids or _creator_of(data[kind]) in player_ids:
            data[kind] = _without_text(data[kind])
    if is_named and "reason" in data.get("entry", ()):  # It may say who they were.
        data["entry"] = data["entry"] | {"reason": None}
    author = None if notice.author in player_ids else notice.author
    return notice._replace(data=_unnamed(data, player_ids, has_heir), author=author)


def _creator_of(thing: Mapping[str, Any]) -> str | None:
    player = thing["seats"][0]["player"] if isinstance(thing.get("seats"), list) else thing.get("player")
    return player["id"] if player and thing.get("created_by") == "player" else None


def _without_text(thing: Mapping[str, Any]) -> dict[str, Any]:
    blanks: dict[str, Any] = {"metadata": {}, "title": None}
    return {field: blanks.get(field, value) for field, value in thing.items()}


def _unnamed(value: Any, player_ids: Collection[str], has_heir: bool) -> Any:
    def is_theirs(label: Any) -> bool:
        return isinstance(label, dict) and "name" in label and label.get("id") in player_ids

    def cleared(inner: Any) -> Any:
        if isinstance(inner, list):
            return [cleared(item) for item in inner]
        if is_theirs(inner):
            return dict.fromkeys(inner) | {"id": inner["id"], "name": NAMELESS} if has_heir else None
        if not isinstance(inner, dict):
            return inner
        if isinstance(top := inner.get("top"), list):
            inner = inner | {"top": [place for place in top if not is_theirs(place["player"])]}
        return {field: item if field == "metadata" else cleared(item) for field, item in inner.items()}

    return cleared(value)
