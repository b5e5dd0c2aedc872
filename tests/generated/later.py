"""A reply as a later release might give it."""

from tests.support.api import SPEC

_SCHEMAS = SPEC["components"]["schemas"]


def from_a_later_release(value, schema):
    """With a new field in each object, and a new value wherever the document says that one may come."""
    if value is None:
        return None
    if "$ref" in schema:
        return from_a_later_release(value, _SCHEMAS[schema["$ref"].rpartition("/")[2]])
    if "anyOf" in schema:
        return from_a_later_release(value, schema["anyOf"][0])
    for part in schema.get("allOf", ()):
        value = from_a_later_release(value, part)
    if "x-extensible-enum" in schema:
        return "something_new"
    if "items" in schema:
        return [from_a_later_release(item, schema["items"]) for item in value]
    if "properties" in schema:
        fields = {name: from_a_later_release(one, schema["properties"].get(name, {})) for name, one in value.items()}
        return {**fields, "added_later": 1}
    return value
