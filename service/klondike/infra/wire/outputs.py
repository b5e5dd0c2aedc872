"""Marshmallow fields that describe replies. Views build plain dicts, and tests hold them to these schemas."""

from collections.abc import Iterable
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from .inputs import Value, component

EXAMPLE_ID = "mzxw6ytboi2dgnbv"


class Output(Schema):
    class Meta:
        unknown = EXCLUDE  # Later releases may add fields.


def _field(
    json_schema: dict[str, Any], description: str, *, null: bool = False, optional: bool = False, **options: Any
) -> Value:
    return Value(lambda value: value, json_schema, description, required=not optional, allow_none=null, **options)


def text(description: str = "", **options: Any) -> Value:
    return _field({"type": "string"}, description, **options)


def integer(description: str = "", **options: Any) -> Value:
    return _field({"type": "integer"}, description, **options)


def number(description: str = "", **options: Any) -> Value:
    return _field({"type": "number"}, description, **options)


def flag(description: str = "", **options: Any) -> Value:
    return _field({"type": "boolean"}, description, **options)


def instant(description: str = "", **options: Any) -> Value:
    return _field({"type": "string", "format": "date-time"}, description, **options)


def one_of(names: Iterable[str], description: str = "", **options: Any) -> Value:
    return _field({"type": "string", "enum": list(names)}, description, **options)


def named(name: str, description: str = "", **options: Any) -> Value:
    return _field(component(name), description, **options)


def list_of(name: str, description: str = "", **options: Any) -> Value:
    return _field({"type": "array", "items": component(name)}, description, **options)


def raw(json_schema: dict[str, Any], description: str = "", **options: Any) -> Value:
    return _field(json_schema, description, **options)


def nested(
    schema: type[Schema],
    description: str = "",
    *,
    many: bool = False,
    null: bool = False,
    optional: bool = False,
    **options: Any,
) -> fields.Nested:
    metadata = {"description": description} if description else {}
    return fields.Nested(schema, many=many, required=not optional, allow_none=null, metadata=metadata, **options)
