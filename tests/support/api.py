"""A client that checks every reply against the OpenAPI document, where no field may be left undescribed."""

import json
import os
import re
from functools import cache
from typing import Any, NamedTuple

import jsonschema_rs
import requests

from klondike.app import DOCUMENTS

from .vectors import moves


def _precise(node):
    if "x-precisely" in node:
        return node["x-precisely"]
    if "x-extensible-enum" in node:
        return {**node, "enum": node["x-extensible-enum"] + [None] * ("null" in node["type"])}
    return node


SPEC = json.loads(DOCUMENTS.json)
# With the unions and closed enums that the document loosens for the sake of generators.
PRECISE_SPEC = json.loads(DOCUMENTS.json, object_hook=_precise)


def _closed(schemas):
    closed = {}
    for name, schema in schemas.items():
        if "allOf" in schema:
            base = schemas["Problem"]
            schema = {**base, "properties": base["properties"] | schema["allOf"][1]["properties"]}
        closed[name] = {"additionalProperties": False, **schema} if "properties" in schema else schema
    return closed


@cache
def validator(reference):
    components = {"schemas": _closed(PRECISE_SPEC["components"]["schemas"])}
    return jsonschema_rs.Draft202012Validator({"$ref": reference, "components": components}, validate_formats=True)


@cache
def _templates():
    return [
        (re.compile(re.sub(r"\{\w+\}", "[^/]+", path.replace(".", r"\."))), item)
        for path, item in SPEC["paths"].items()
    ]


def _record(name, reference, reply):
    """`make clients` passes these through each generated client's models."""
    if path := os.environ.get("RECORD_REPLIES"):
        line = {"route": name, "status": reply.status, "schema": reference.rpartition("/")[2], "body": reply.json}
        with open(path, "a", encoding="utf-8") as file:
            file.write(json.dumps(line) + "\n")


def _check(method, path, reply):
    items = [item for pattern, item in _templates() if pattern.fullmatch(path.partition("?")[0])]
    if operation := next((item[method.lower()] for item in items if method.lower() in item), None):
        assert str(reply.status) in operation["responses"], reply
        described = operation["responses"][str(reply.status)]
        if reply.json is not None:
            reference = described["content"][reply.headers["Content-Type"]]["schema"]["$ref"]
            validator(reference).validate(reply.json)
            _record(operation["operationId"], reference, reply)
        if reply.status >= 400:
            assert f"`{reply['code']}`" in described["description"]


class Reply(NamedTuple):
    status: int
    headers: Any
    text: str
    json: Any
    content: bytes = b""

    def __getitem__(self, name):
        assert name in self.json, self.text
        return self.json[name]

    @property
    def problem(self):
        return self.status, self["code"]


class Api:
    """`target` is a Flask application, or the URL of a running instance."""

    def __init__(self, target, prefix=""):
        self.target = target
        self.prefix = prefix

    def at_site(self, name):
        return Api(self.target, f"/sites/{name}")

    def call(self, method, path, body=None, *, token=None, key=None, headers=None, address="127.0.0.1"):
        headers = dict(headers or {})
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {"Idempotency-Key": key} if key is not None else {}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        if isinstance(self.target, str):
            raw = requests.request(method, self.target + self.prefix + path, data=data, headers=headers, timeout=180)
            content = raw.content
        else:
            client = self.target.test_client()
            raw = client.open(
                self.prefix + path, method=method, data=data, headers=headers, environ_base={"REMOTE_ADDR": address}
            )
            content = raw.data
        is_binary = any(kind in raw.headers.get("Content-Type", "") for kind in ("spreadsheetml", "image/gif"))
        text = "" if is_binary else content.decode()
        parsed = json.loads(text) if "json" in raw.headers.get("Content-Type", "") and text else None
        reply = Reply(raw.status_code, raw.headers, text, parsed, content)
        if "There is no such site" not in text:  # The document describes a site that exists.
            self.check(method, path, reply)
        return reply

    def check(self, method, path, reply):
        _check(method, path, reply)

    @property
    def wiring(self):
        return self.target.extensions["klondike"]

    @property
    def root_site(self):
        """The root's features, and what they have signed up."""
        return self.wiring.directory.find(None).wiring

    def settle(self):
        """Do all that the settler would by now. In these tests it does not run by itself."""
        while self.wiring.settler.work():
            pass

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def deal(self, token=None, **deal):
        reply = self.post("/v1/games", deal, token=token)
        assert reply.status == 201, reply.text
        return Seat(self, f"/v1/games/{reply['id']}", reply.json)


class Seat(NamedTuple):
    """A game, or one side of a match, with its token."""

    api: Api
    path: str
    created: dict

    def get(self, tail="", **options):
        return self.api.get(self.path + tail, **{"token": self.created["token"], **options})

    def post(self, tail, body=None, **options):
        return self.api.post(self.path + tail, body, **{"token": self.created["token"], **options})

    def delete(self, **options):
        return self.api.call("DELETE", self.path, **{"token": self.created["token"], **options})

    def play(self, line, version=None, **options):
        body = {"moves": moves(line) if isinstance(line, str) else line, "version": version}
        return self.post("/moves", body, **options)

    def through(self, api):
        return self._replace(api=api)
