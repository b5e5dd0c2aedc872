"""Mounting operations on Flask, so that what each declares is enforced, and every outcome is a reply or a problem."""

import contextlib
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..core.errors import Problem
from ..core.settings import Settings
from ..storage.store import StoreDown
from . import streams
from .call import Call
from .problems import PHRASES
from .replies import Reply, as_problem, problem_reply
from .routes import Operation, Routes
from .site import SITE, ServedSite

_STATUS_LINES = {status: f"{status} {phrase}" for status, phrase in PHRASES.items()}


class Dispatcher:
    def __init__(self, app: Flask, settings: Settings) -> None:
        self._app = app
        self._proxies = settings.trusted_proxies
        app.url_map.merge_slashes = False
        app.url_map.redirect_defaults = False
        app.url_map.strict_slashes = False
        app.register_error_handler(Exception, _answer_unrouted)

    def mount(self, routes: Routes) -> None:
        for operation in routes.operations:
            rule = operation.path.replace("{", "<").replace("}", ">")
            self._app.add_url_rule(rule, operation.name, self._view(operation, routes), methods=[operation.method])

    def _view(self, operation: Operation, routes: Routes) -> Callable[..., Response]:
        app = self._app

        def view(**parameters: str) -> Response:
            environ = request.environ
            environ["klondike.operation"] = operation.name
            site: ServedSite = environ[SITE]
            call = Call(environ, operation, self._proxies, site.tickets)
            try:
                call.caller = site.gate.admit(operation, call, parameters)
                call.read_input(site.limits)
                reply = operation.handler(site.contexts[routes], call, **parameters)
            except Exception as fault:
                reply = _refusal(fault, operation, call, site)
            has_hooks = app.after_request_funcs or app.before_request_funcs
            return (
                _Finished(reply, reply.body) if isinstance(reply.body, bytes) and not has_hooks else as_response(reply)
            )

        return view


def _refusal(fault: Exception, operation: Operation, call: Call, site: ServedSite) -> Reply:
    if isinstance(fault, StoreDown) and operation.is_stream and (reply := streams.while_store_is_down(call)):
        return reply
    problem = as_problem(fault, call.environ.get("klondike.request_id"))
    if problem.code == "unauthorized":
        try:
            with contextlib.suppress(StoreDown):
                site.limits.spend("credentials", call.address())
        except Problem as limited:
            return problem_reply(limited)
    return problem_reply(problem)


class _Finished(Response):
    """A reply that no hook will look at. Werkzeug would spend longer on its headers than the engine does on a move."""

    def __init__(self, reply: Reply, body: bytes) -> None:
        self._line = _STATUS_LINES[reply.status]
        self._body = body
        self._fields = list(reply.headers)
        if reply.media_type:
            self._fields += [("Content-Type", reply.media_type), ("Content-Length", str(len(body)))]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self._line, self._fields)
        return () if environ["REQUEST_METHOD"] == "HEAD" else (self._body,)


def as_response(reply: Reply) -> Response:
    response = Response(reply.body, _STATUS_LINES[reply.status], list(reply.headers), content_type=reply.media_type)
    if reply.media_type is None:
        del response.headers["Content-Type"]
    return response


def _answer_unrouted(fault: Exception) -> Response:
    if isinstance(fault, MethodNotAllowed):
        allowed = ", ".join(sorted(fault.valid_methods or ()))
        problem = Problem("method_not_allowed", f"This route takes {allowed}.")
        return as_response(problem_reply(problem, ("Allow", allowed)))
    if isinstance(fault, HTTPException) and fault.code == 404:
        problem = Problem("not_found", "There is no such route. /docs lists them all.")
    elif isinstance(fault, HTTPException):
        problem = Problem("malformed_request")
    else:
        problem = as_problem(fault, request.environ.get("klondike.request_id"))
    return as_response(problem_reply(problem))
