"""Mounting operations on Flask, so that every outcome is a reply or a problem."""

import contextlib
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..core.errors import Problem
from ..core.settings import Settings
from ..storage.limits import Limits
from ..storage.store import StoreDown
from .call import Call
from .problems import PHRASES
from .replies import Reply, as_problem, problem_reply
from .routes import Operation, Routes

_STATUS_LINES = {status: f"{status} {phrase}" for status, phrase in PHRASES.items()}


class Dispatcher:
    def __init__(self, app: Flask, settings: Settings, limits: Limits) -> None:
        self._app = app
        self._proxies = settings.trusted_proxies
        self._limits = limits
        app.url_map.merge_slashes = False
        app.url_map.redirect_defaults = False
        app.url_map.strict_slashes = False
        app.register_error_handler(Exception, _answer_unrouted)

    def mount(self, routes: Routes, service: Any) -> None:
        for operation in routes.operations:
            rule = operation.path.replace("{", "<").replace("}", ">")
            self._app.add_url_rule(rule, operation.name, self._view(operation, service), methods=[operation.method])

    def _view(self, operation: Operation, service: Any) -> Callable[..., Response]:
        def view(**parameters: str) -> Response:
            call = Call(request.environ, self._proxies)
            call.environ["klondike.operation"] = operation.name
            try:
                reply = operation.handler(service, call, **parameters)
            except Exception as fault:
                reply = problem_reply(self._problem(fault, call))
            return _response(reply)

        return view

    def _problem(self, fault: Exception, call: Call) -> Problem:
        problem = as_problem(fault, call.environ.get("klondike.request_id"))
        if problem.code == "unauthorized":
            try:
                with contextlib.suppress(StoreDown):
                    self._limits.spend("credentials", call.address())
            except Problem as limited:
                return limited
        return problem


class _Finished(Response):
    """A reply that Flask only hands on. Werkzeug would spend longer on its headers than the engine does on a move."""

    def __init__(self, reply: Reply, body: bytes) -> None:
        self._line = _STATUS_LINES[reply.status]
        self._body = body
        self._fields = list(reply.headers)
        if reply.media_type:
            self._fields += [("Content-Type", reply.media_type), ("Content-Length", str(len(body)))]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self._line, self._fields)
        return () if environ["REQUEST_METHOD"] == "HEAD" else (self._body,)


def _response(reply: Reply) -> Response:
    if isinstance(reply.body, bytes):
        return _Finished(reply, reply.body)
    return Response(reply.body, reply.status, list(reply.headers), content_type=reply.media_type)


def _answer_unrouted(fault: Exception) -> Response:
    if isinstance(fault, MethodNotAllowed):
        allowed = ", ".join(sorted(fault.valid_methods or ()))
        problem = Problem("method_not_allowed", f"This route takes {allowed}.")
        return _response(problem_reply(problem, ("Allow", allowed)))
    if isinstance(fault, HTTPException) and fault.code == 404:
        problem = Problem("not_found", "There is no such route. /docs lists them all.")
    elif isinstance(fault, HTTPException):
        problem = Problem("malformed_request")
    else:
        problem = as_problem(fault, request.environ.get("klondike.request_id"))
    return _response(problem_reply(problem))
