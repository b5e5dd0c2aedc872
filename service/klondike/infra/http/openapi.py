"""The OpenAPI document, made from the routes and their schemas."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import orjson
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from klondike.engine.errors import REASONS

from ..core.callers import ADMIN_KEY, GAME_TOKEN
from ..core.errors import Problem, invalid
from ..core.roles import roles_with
from ..wire.inputs import Value, component
from ..wire.outputs import EXAMPLE_ID
from .portable import make_portable
from .problems import KINDS, MEDIA_TYPE, problem_json
from .routes import Answer, Operation, Routes

_BEARERS = {
    "gameToken": "The `token` of a game, or of a seat in a match. It plays.",
    "watchToken": "The `watch_token` of a game or a match. It only reads.",
    "playerToken": "A guest's `token`, or a JWT from one of the site's `issuers` or signed with its player secret.",
    "adminKey": "The site's `admin_key`. The root site's is KLONDIKE_ADMIN_KEY.",
    "metricsKey": "KLONDIKE_METRICS_KEY.",
}
_HEADERS = {
    "Idempotency-Key": {
        "description": "Any text that is new for each request and the same for each retry of it.",
        "schema": {"type": "string", "minLength": 1, "maxLength": 255},
    },
    "Last-Event-ID": {
        "description": "The last version received. EventSource sends it by itself.",
        "schema": {"type": "string"},
    },
}
_PATH_EXAMPLES = {"name": "daily", "challenge_id": "daily-2030-01-31", "date": "2030-01-31"}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}}


def build(all_routes: Sequence[Routes]) -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        title="Klondike",
        version=version("klondike-service"),
        openapi_version="3.1.0",
        plugins=[plugin],
        info={"description": files(str(__package__)).joinpath("introduction.md").read_text("utf-8")},
        servers=[{"url": ".", "description": "The service, or the site, that this document came from."}],
    )
    converter: Any = plugin.converter
    converter.add_attribute_function(_describe_value)
    for tag, description in {routes.tag: routes.description for routes in all_routes}.items():
        spec.tag({"name": tag, "description": description})
    for routes in all_routes:
        for name, schema in routes.components.items():
            if isinstance(schema, dict):
                spec.components.schema(name, schema)
            else:
                converter.resolve_nested_schema(schema)
        for operation in routes.operations:
            if (
                operation.refusal_state
                and f"{operation.refusal_state[1].__name__}Problem" not in spec.components.schemas
            ):
                member, state = operation.refusal_state
                with_state = {"type": "object", "properties": {member: converter.resolve_nested_schema(state)}}
                spec.components.schema(f"{state.__name__}Problem", {"allOf": [component("Problem"), with_state]})
            described = _describe(operation, routes.tag)
            spec.path(operation.path, operations={operation.method.lower(): described})
    spec.components.schema("Problem", _problem_schema())
    used = {name for routes in all_routes for operation in routes.operations for name in operation.credentials}
    for name, description in _BEARERS.items():
        if name in used:
            spec.components.security_scheme(name, {"type": "http", "scheme": "bearer", "description": description})
    if "streamToken" in used:
        in_query = {"type": "apiKey", "in": "query", "name": "token"}
        description = "The `watch_token` in the address, for EventSource, which cannot set a header."
        spec.components.security_scheme("streamToken", {**in_query, "description": description})
    document = orjson.loads(orjson.dumps(spec.to_dict()))  # a copy in which no two places share an object
    make_portable(document)
    return dict(document)


def _describe_value(converter: Any, field: Any, ret: dict[str, Any], **_: Any) -> dict[str, Any]:
    if isinstance(field, Value):
        schema = dict(field.json_schema)
        if field.allow_none and "type" in schema:
            schema["type"] = [schema["type"], "null"]
            schema |= {"enum": [*schema["enum"], None]} if "enum" in schema else {}
        elif field.allow_none:
            schema = {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}
    else:
        schema = converter.resolve_nested_schema(field.schema)
        schema = {"anyOf": [schema, {"type": "null"}]} if field.allow_none else schema
    ret.clear()
    return {**schema, **field.metadata}


def _describe(operation: Operation, tag: str) -> dict[str, Any]:
    description = inspect.cleandoc(operation.handler.__doc__ or "").partition("\n\n")[2]
    described: dict[str, Any] = {"operationId": operation.name, "tags": [tag], "summary": operation.summary}
    if ADMIN_KEY in operation.credentials:
        roles = ", ".join(f"`{role}`" for role in roles_with(operation.needs))
        description = f"{description}\n\nA member needs one of the roles {roles}.".strip()
    if description:
        described["description"] = description
    described["security"] = [{name: []} if name else {} for name in operation.credentials]
    if parameters := _parameters(operation):
        described["parameters"] = parameters
    if operation.body is not None:
        required = any(field.required for field in operation.body.fields.values())
        content = {"schema": type(operation.body), "example": operation.body_example}
        described["requestBody"] = {"required": required, "content": {"application/json": content}}
    answers = {str(status): _answer(answer) for status, answer in operation.answers.items()}
    described["responses"] = answers | _errors(operation)
    return described


def _parameters(operation: Operation) -> list[dict[str, Any]]:
    parameters: list[dict[str, Any]] = [
        {"name": name, "in": "path", "schema": {"type": "string"}, "example": _PATH_EXAMPLES.get(name, EXAMPLE_ID)}
        for name in re.findall(r"\{(\w+)\}", operation.path)
    ]
    for name, field in operation.query.fields.items() if operation.query else ():
        if isinstance(field, Value) and field.json_schema and name not in operation.fixed_query:
            parameters.append(
                {"name": field.data_key or name, "in": "query", "schema": field.json_schema, **field.metadata}
            )
    headers = [*operation.headers, *["Idempotency-Key"] * operation.creates]
    return parameters + [{"name": name, "in": "header", **_HEADERS[name]} for name in headers]


def _answer(answer: Answer) -> dict[str, Any]:
    content = answer.other_media()
    if answer.schema and answer.example:
        content = {"application/json": {"schema": answer.schema, "example": answer.example()}, **content}
    return {"description": answer.description, **({"content": content} if content else {})}


def _errors(operation: Operation) -> dict[str, Any]:
    codes = {"malformed_request", *operation.errors, *operation.error_examples}
    if operation.body is not None:
        codes |= {"malformed_json", "request_timeout", "too_large", "invalid_request", "rate_limited"}
    if operation.query is not None:
        codes.add("invalid_request")
    if operation.credentials:
        codes |= {"unauthorized", "rate_limited"}
    if GAME_TOKEN in operation.credentials or ADMIN_KEY in operation.credentials:
        codes.add("forbidden")
    if operation.creates:
        codes |= {"idempotency_key_reused", "invalid_request"}
    if "{" in operation.path:
        codes |= {"not_found", "record_damaged", "record_too_new"}
    if operation.uses_store:
        codes.add("unavailable")

    responses = {}
    for status in sorted({KINDS[code].status for code in codes}):
        here = [code for code, kind in KINDS.items() if code in codes and kind.status == status]
        prefix = operation.refusal_state[1].__name__ if operation.refusal_state and status in (409, 422) else ""
        content: dict[str, Any] = {"schema": component(f"{prefix}Problem")}
        if examples := {code: {"value": value} for code in here if (value := _error_example(operation, code))}:
            content["examples"] = examples
        responses[str(status)] = {
            "description": " ".join(f"`{code}`: {KINDS[code].meaning}" for code in here),
            **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
            "content": {MEDIA_TYPE: content},
        }
    return responses


def _error_example(operation: Operation, code: str) -> dict[str, Any] | None:
    if code in operation.error_examples:
        problem: Problem = operation.error_examples[code]()
        return problem_json(problem)
    if code == "invalid_request" and operation.body is not None:
        return problem_json(invalid({"colour": ["Unknown field."]}))
    return None


def _problem_schema() -> dict[str, Any]:
    reasons = "\n".join(f"- `{reason}`: {meaning}" for reason, meaning in REASONS.items())
    properties = {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "code": {"type": "string", "enum": list(KINDS), "description": "Stable: branch on this."},
        "detail": {"type": "string", "description": "What went wrong, for a person."},
        "errors": {
            "type": "object",
            "additionalProperties": {"type": "array", "items": {"type": "string"}},
            "description": "With `invalid_request`: messages by field, such as `rules.draw` or `moves.3.card`.",
        },
        "reason": {"type": "string", "enum": list(REASONS), "description": f"With `illegal_move`.\n\n{reasons}"},
        "cause": {"type": "string", "description": "With `unauthorized`: what is wrong with a signed token."},
        "applied": {"type": "integer", "description": "How many of the request's actions were applied."},
        "events": {"type": "array", "items": component("Event"), "description": "Those of the applied actions."},
    }
    required = ["type", "title", "status", "code", "detail"]
    return {"type": "object", "description": "An error (RFC 9457).", "properties": properties, "required": required}
