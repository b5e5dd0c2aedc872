"""Marshmallow fields for requests: forgiving of case and spaces, strict about types."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any, ClassVar

from marshmallow import RAISE, Schema, ValidationError, fields

from klondike.engine import InvalidInput
from klondike.engine.errors import quoted

from ..core.errors import invalid
from ..core.slices import in_slices

_MOST_ERRORS = 20


class Input(Schema):
    """A request object. An unknown field is refused, and null means "not given" unless the field says otherwise."""

    null_is_a_value: ClassVar[tuple[str, ...]] = ()
    error_messages: ClassVar[dict[str, str]] = {"type": "Must be a JSON object.", "unknown": "Unknown field."}  # type: ignore[misc]

    class Meta:
        unknown = RAISE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required

    def load(self, data: Any, **options: Any) -> Any:
        if isinstance(data, dict) and len(data) > len(self.fields) + _MOST_ERRORS:
            data = self._with_few_unknown(data)
        loaded = super().load(data, **options)
        return self.build(
            {name: value for name, value in loaded.items() if value is not None or name in self.null_is_a_value}
        )

    def _with_few_unknown(self, data: dict[str, Any]) -> dict[str, Any]:
        """Marshmallow would word an error for each of thousands of unknown fields, of which only a few are shown."""
        known = {field.data_key or name for name, field in self.fields.items()}
        unknown = islice((name for name in data if name not in known), _MOST_ERRORS)
        return {name: data[name] for name in (*unknown, *(name for name in known if name in data))}

    def build(self, given: dict[str, Any]) -> Any:
        """Check the fields against each other, and make what the route wants of them."""
        return given


def load(schema: Input, data: Any) -> Any:
    try:
        return schema.load(data)
    except ValidationError as fault:
        raise invalid(dict(islice(_by_path(messages_of(fault), ""), _MOST_ERRORS))) from None


def messages_of(fault: ValidationError) -> Any:
    return fault.normalized_messages()  # type: ignore[no-untyped-call]


def _by_path(messages: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(messages, Mapping):
        yield path or "body", list(messages)
        return
    for name, inner in messages.items():
        printable = str(name)[:64].encode(errors="replace").decode()
        yield from _by_path(inner, path if name == "_schema" else f"{path}.{printable}" if path else printable)


class Value(fields.Field[Any]):
    """A field made of a function that reads it and the JSON Schema that describes its canonical form."""

    def __init__(
        self, read: Callable[[Any], Any], json_schema: dict[str, Any], description: str = "", **options: Any
    ) -> None:
        super().__init__(metadata={"description": description} if description else {}, **options)
        self.read = read
        self.json_schema = json_schema

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> Any:
        try:
            return self.read(value)
        except InvalidInput as fault:
            raise ValidationError(str(fault)) from None


def component(name: str) -> dict[str, Any]:
    return {"$ref": f"#/components/schemas/{name}"}


def read_text(value: Any, longest: int = 200) -> str:
    if not isinstance(value, str):
        raise InvalidInput("Must be a string.")
    if len(value) > longest:
        raise InvalidInput(f"Must be at most {longest} characters long.")
    if not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise InvalidInput("Holds half of a surrogate pair, which is not text.")
    return value


def read_whole(value: Any, least: int, most: int) -> int:
    if type(value) not in (int, float) or not least <= value <= most or value % 1:
        raise InvalidInput(f"Must be a whole number from {least} to {most}.")
    return int(value)


def text(description: str, **options: Any) -> Value:
    return Value(lambda value: read_text(value).strip(), {"type": "string", "maxLength": 200}, description, **options)


def whole(least: int, most: int, description: str, **options: Any) -> Value:
    json_schema = {"type": "integer", "minimum": least, "maximum": most}
    return Value(lambda value: read_whole(value, least, most), json_schema, description, **options)


def whole_in_query(least: int, most: int, description: str) -> Value:
    field = whole(least, most, description)
    field.read = lambda value: read_whole(int(value) if re.fullmatch(r" *[0-9]{1,15} *", value) else None, least, most)
    return field


def flag(description: str, **options: Any) -> Value:
    def read(value: Any) -> bool:
        if not isinstance(value, bool):
            raise InvalidInput("Must be true or false.")
        return value

    return Value(read, {"type": "boolean"}, description, **options)


def _hyphenated(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def choice(names: Collection[str], description: str, named: str | None = None, **options: Any) -> Value:
    def read(value: Any) -> str:
        given = _hyphenated(read_text(value, 40))
        for name in names:
            if _hyphenated(name) == given:
                return name
        raise InvalidInput(f"{quoted(value)} is not one of {', '.join(names)}.")

    return Value(read, component(named) if named else {"type": "string", "enum": list(names)}, description, **options)


def moment(description: str) -> Value:
    """An instant, read as milliseconds since 1970."""

    def read(value: Any) -> int:
        try:
            parsed = datetime.fromisoformat(read_text(value).strip().upper())
        except ValueError:
            raise InvalidInput("Must be a date and time such as 2030-01-31T18:00:00Z.") from None
        if parsed.tzinfo is None:
            raise InvalidInput("Needs a time with Z or an offset, such as 2030-01-31T18:00:00+01:00.")
        if not 1971 <= parsed.year <= 2199:
            raise InvalidInput("Must lie between the years 1971 and 2199.")
        return (parsed - datetime(1970, 1, 1, tzinfo=UTC)) // timedelta(milliseconds=1)

    return Value(read, {"type": "string", "format": "date-time"}, description)


def nested(schema: type[Input], description: str) -> fields.Nested:
    return fields.Nested(schema, metadata={"description": description})


def text_map(most: int, longest_key: int, longest_value: int, description: str) -> Value:
    """A small map of strings."""

    def read(value: Any) -> dict[str, str]:
        if not isinstance(value, dict) or len(value) > most:
            raise InvalidInput(f"Must be an object of up to {most} strings.")
        try:
            return {read_text(name, longest_key): read_text(text, longest_value) for name, text in value.items()}
        except InvalidInput:
            limits = f"Names have up to {longest_key} characters, and values are strings of up to {longest_value}."
            raise InvalidInput(limits) from None

    each = {"type": "string", "maxLength": longest_value}
    return Value(read, {"type": "object", "additionalProperties": each, "maxProperties": most}, description)


def list_of(read_item: Callable[[Any], Any], item_schema: dict[str, Any], most: int, description: str) -> Value:
    def read(value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list) or len(value) > most:
            raise InvalidInput(f"Must be an array of up to {most} items.")
        items = []
        try:
            for item in in_slices(value):
                items.append(read_item(item))
        except ValidationError as fault:
            raise ValidationError({len(items): messages_of(fault)}) from None
        except InvalidInput as fault:
            raise ValidationError({len(items): [str(fault)]}) from None
        return tuple(items)

    return Value(read, {"type": "array", "items": item_schema, "maxItems": most}, description)
