"""Why Redis refused, in words that are safe to log. Its own text may quote a command's arguments."""

import re

from redis import exceptions

from .replication import WaitRefused

_ACL = re.compile(r"NOPERM|ACL failure|The user executing the script")
MEMORY_FULL = "The store's memory is full."
DISK_FULL = "The store's disk is full, or cannot be written."
_BY_CODE = {
    "READONLY": "The address leads to a replica, not to the primary.",
    "MASTERDOWN": "The address leads to a replica that has lost its primary.",
    "NOREPLICAS": "Redis has fewer good replicas than its min-replicas-to-write.",
    "BUSY": "Redis is held up by a long script.",
    "CLUSTERDOWN": "The Cluster is down: a slot has no primary, or this node cannot reach most of the others.",
}


class Denied(exceptions.RedisError):
    """The ACL would stop a script part of the way through. Its argument lists the commands."""


def eviction_risk(policy: str | None) -> str:
    found = f"is {policy}: when full, it drops" if policy else "cannot be read: when full, it may drop"
    return (
        f"Redis's maxmemory-policy {found} games, since every key here has an expiry. Set it to noeviction, and allow "
        "INFO. If your host does not let you, set KLONDIKE_ACCEPT_EVICTION=yes."
    )


def lack_of_room(fault: Exception) -> str | None:
    if isinstance(fault, exceptions.OutOfMemoryError):
        return MEMORY_FULL
    return DISK_FULL if getattr(fault, "status_code", None) == "MISCONF" or str(fault).startswith("MISCONF") else None


def cause_of(fault: Exception, key_pattern: str) -> str:
    advice = f"Give the service's user ~{key_pattern} &{key_pattern} +@all -@dangerous +info."
    kind, text = type(fault).__name__, str(fault)
    code = getattr(fault, "status_code", None) or ""
    if isinstance(fault, exceptions.ConnectionError):
        return text
    if isinstance(fault, WaitRefused):
        return f"{kind}: Redis refuses WAIT, which KLONDIKE_WAIT_REPLICAS needs. Allow it, or set that to 0."
    if isinstance(fault, Denied):
        return f"{kind}: Redis's ACL denies {text} on the service's keys or channels. {advice}"
    if _ACL.search(f"{code} {text}"):
        command = re.search(r"to run the '([a-z|]+)' command", text)
        return f"{kind}: Redis's ACL denies {command[1].upper() if command else 'a key or a channel'}. {advice}"
    if code in _BY_CODE:
        return f"{kind}: {_BY_CODE[code]}"
    if unknown := re.match(r"unknown command ['`]([A-Za-z]+)", text):
        return f"{kind}: This Redis does not offer {unknown[1].upper()}."
    if isinstance(fault, exceptions.RedisClusterException) and text.startswith("Redis Cluster cannot be connected"):
        return text
    if type(fault) is exceptions.ResponseError:
        # Redis ends an error in a script with the script's hash and the line.
        place = re.search(r"script: [0-9a-f]{40}, on @user_script:\d+", text)
        return " ".join(filter(None, [kind, code, place and place[0]]))
    return kind
