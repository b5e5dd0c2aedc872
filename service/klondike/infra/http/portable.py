"""Describing the same wire format in terms that code generators handle.

Generators for Dart, Kotlin and Swift make empty classes of unions, and every generator's enum refuses a value that a
later release adds. So each is given a looser schema. What it loses stays beside it, for tools that can use it:
`x-extensible-enum` has today's values, and `x-precisely` the whole schema.
"""

from collections.abc import Iterator
from typing import Any

from .routes import file_media

_PREFIX = "#/components/schemas/"
_NEVER_GROW = ("Card", "PileName", "CardMove", "PlainAction", "MatchCardMove", "MatchPlainAction")


def make_portable(document: dict[str, Any]) -> None:
    schemas = document["components"]["schemas"]
    for name, schema in schemas.items():
        if name not in _NEVER_GROW:
            for node in list(_nodes(schema)):
                _open_enum(node)
                _seed_as_string(node)
    for name in list(schemas):
        _name_optional_collections(name, schemas)
    for name in ("Action", "MatchAction"):
        schemas[name] = _one_object(
            [schemas[form["$ref"].removeprefix(_PREFIX)] for form in schemas[name]["oneOf"]]
        ) | {"x-precisely": schemas[name]}
    hidden = schemas["CardOrHidden"]
    schemas["CardOrHidden"] = {
        "type": ["string", "null"],
        "format": "card",
        "description": hidden["description"],
        "x-precisely": hidden,
    }
    piles = schemas["Foundations"]["additionalProperties"]
    piles["items"] = {"type": "string", "x-precisely": piles["items"]}  # Dart cannot read a map of lists of enums.
    for item in document["paths"].values():
        for operation in item.values():
            _only_json(operation)
            _files_as_bytes(operation)


def _nodes(schema: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *schema.get("allOf", ())]
    for node in [*inner, schema.get("items"), schema.get("additionalProperties")]:
        if isinstance(node, dict):
            yield from _nodes(node)


def _open_enum(node: dict[str, Any]) -> None:
    if "enum" in node:
        node["x-extensible-enum"] = values = [value for value in node.pop("enum") if value is not None]
        description = node.get("description", "")
        if not all(f"`{value}`" in description for value in values):
            node["description"] = f"{description}\n\nToday: {', '.join(f'`{value}`' for value in values)}.".lstrip()


def _seed_as_string(node: dict[str, Any]) -> None:
    forms = {form.get("type"): form for form in node.get("anyOf", ())}
    if {"string", "integer"} <= forms.keys():
        precisely = {"anyOf": node.pop("anyOf")}
        node |= {**forms["string"], "type": ["string", "null"] if "null" in forms else "string"}
        node["description"] += " A whole number is taken too, and means its decimal string."
        node["x-precisely"] = precisely


def _name_optional_collections(owner: str, schemas: dict[str, Any]) -> None:
    """Dart's generator sends an unset list or map as an empty one, unless it is reached through `allOf`."""
    properties = schemas[owner].get("properties", {})
    for name, field in properties.items():
        is_collection = field.get("type") in (["array", "null"], ["object", "null"]) and "properties" not in field
        if is_collection and name not in schemas[owner].get("required", ()):
            schemas[own_name := owner + name.title().replace("_", "")] = field
            if "object" in field["type"]:
                # Python's generator would add `Type0` to the name of a map that may be null.
                schemas[own_name] = {**field, "type": "object", "x-precisely": field}
            described = {"description": field["description"]} if "description" in field else {}
            properties[name] = {"allOf": [{"$ref": _PREFIX + own_name}], **described}


def _one_object(forms: list[dict[str, Any]]) -> dict[str, Any]:
    properties = {name: field for form in forms for name, field in form["properties"].items()}
    properties["type"] = {
        "type": "string",
        "enum": [kind for form in forms for kind in form["properties"]["type"]["enum"]],
    }
    properties = {name: dict(field) for name, field in properties.items()}
    for field in properties.values():
        _open_enum(field)
    description = "A `move` needs `card` and `to`. Every other action has only its `type`."
    return {"type": "object", "description": description, "properties": properties, "required": ["type"]}


def _only_json(operation: dict[str, Any]) -> None:
    """A generated method parses one media type, so it must not be able to ask for another."""
    for parameter in operation.get("parameters", ()):
        if parameter["name"] == "format":
            parameter["schema"] = {"type": "string", "enum": ["json"], "x-precisely": parameter["schema"]}
            name = operation["operationId"]
            parameter["description"] = f"`csv` and `xlsx` work too. A generated client calls `{name}Csv` or `…Xlsx`."


def _files_as_bytes(operation: dict[str, Any]) -> None:
    """Python's generator drops a reply that has no media type that it knows, and of binary ones it knows only this."""
    for response in operation["responses"].values():
        content = response.get("content", {})
        if file_media() in content.values():
            content["application/octet-stream"] = file_media()
