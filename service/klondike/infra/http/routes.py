"""Routes declared once, both for Flask and for the OpenAPI document."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias, TypeVar

from marshmallow import Schema

from ..core.roles import Permission
from ..wire.inputs import Input
from .replies import Reply

# A handler takes its feature's context, the call, and the path's parameters by name.
Handler: TypeAlias = Callable[..., Reply]
Example: TypeAlias = Callable[[], Any]
H = TypeVar("H", bound=Handler)
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def file_media() -> dict[str, Any]:
    """How the document describes a reply of any binary type."""
    return {"schema": {"type": "string", "format": "binary"}}


class Answer(NamedTuple):
    description: str
    schema: type[Schema] | None = None
    example: Example | None = None
    other_media: Callable[[], dict[str, Any]] = dict


@dataclass(frozen=True, kw_only=True)
class Operation:
    """The dispatcher enforces `credentials`, `query` and `body`. The handler's docstring describes the route."""

    method: str
    path: str
    name: str
    handler: Handler
    answers: Mapping[int, Answer]
    credentials: Sequence[str | None]  # see credentials.py
    needs: Permission = "manage"  # of a member who brings their key. Only an owner has the default
    repeats_rotation: bool = False  # the key that it has just replaced may repeat the request
    root_only: bool = False
    creates: bool = False  # it takes an Idempotency-Key, and its handler uses `Call.once`
    body: Input | None = None
    body_example: Any = None
    query: Input | None = None
    fixed_query: Mapping[str, str] = field(default_factory=dict)  # whatever the caller sends
    headers: Sequence[str] = ()
    errors: Sequence[str] = ()  # beyond those that follow from the rest
    error_examples: Mapping[str, Example] = field(default_factory=dict)
    refusal_state: tuple[str, type[Schema]] | None = None  # what a 409 or 422 may carry, by name
    uses_store: bool = True
    is_busy: bool = False  # It skips Flask's routing, and a socket takes it too.
    is_routine: bool = False  # even from the organiser it changes nothing that their log should show

    @property
    def summary(self) -> str:
        summary = inspect.cleandoc(self.handler.__doc__ or "").partition("\n\n")[0]
        return summary + {"csv": ", as CSV", "xlsx": ", as a workbook"}.get(self.fixed_query.get("format", ""), "")

    @property
    def is_logged(self) -> bool:
        return self.method != "GET" and not self.is_routine

    @property
    def is_stream(self) -> bool:
        return "Last-Event-ID" in self.headers


class Routes:
    def __init__(self, tag: str, description: str, components: Mapping[str, Any] | None = None) -> None:
        self.tag = tag
        self.description = description
        self.components = components or {}
        self.operations: list[Operation] = []

    def add(self, route: str, name: str, answers: Mapping[int, Answer], **options: Any) -> Callable[[H], H]:
        """`route` is a method and a path, such as `GET /v1/games/{game_id}`."""
        method, path = route.split()

        def register(handler: H) -> H:
            operation = Operation(method=method, path=path, name=name, handler=handler, answers=answers, **options)
            self.operations.append(operation)
            if operation.query and "format" in operation.query.fields:
                self.operations += _as_files(operation)
            return handler

        return register


def _as_files(operation: Operation) -> list[Operation]:
    """Each `format` as a route of its own, since a generated client's method can return only one type."""
    workbook = {_WORKBOOK: file_media()}
    answers = {
        "csv": Answer("The CSV.", other_media=operation.answers[200].other_media),
        "xlsx": Answer("The workbook.", other_media=lambda: workbook),
    }
    return [
        replace(
            operation,
            path=f"{operation.path}.{ending}",
            name=operation.name + ending.capitalize(),
            answers={200: answer},
            fixed_query={"format": ending},
        )
        for ending, answer in answers.items()
    ]
