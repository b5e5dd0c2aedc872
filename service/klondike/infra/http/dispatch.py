"""Mounting operations on Flask, so that what each declares is enforced, and every outcome is a reply or a problem."""

import contextlib
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from ipaddress import IPv4Network, IPv6Network
from typing import TypeAlias
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..core.errors import Missing, Problem
from ..core.settings import Settings
from ..storage.envelope import Unreadable
from ..storage.store import FREEING, StoreDown
from .call import Call
from .event_streams import come_again, ended_unless
from .list_reads import answer_in_turn
from .problems import PHRASES
from .replies import Reply, as_problem, problem_reply
from .routes import Operation, Routes
from .site import FIND_SITE, SITE, ServedSite

_STATUS_LINES = {status: f"{status} {phrase}" for status, phrase in PHRASES.items()}
_Answerer: TypeAlias = Callable[[WSGIEnvironment, Mapping[str, str]], Reply]


class Dispatcher:
    """Also the WSGI application in front of Flask's own."""

    def __init__(self, app: Flask, settings: Settings) -> None:
        self._app = app
        self._through_flask = app.wsgi_app
        self._proxies = settings.trusted_proxies
        self._busy_routes: list[tuple[str, re.Pattern[str], _Answerer]] = []
        app.url_map.merge_slashes = False
        app.url_map.redirect_defaults = False
        app.url_map.strict_slashes = False
        app.register_error_handler(Exception, _answer_unrouted)

    def mount(self, routes: Routes) -> None:
        for operation in routes.operations:
            answerer = partial(answer, operation, routes, self._proxies)
            rule = operation.path.replace("{", "<").replace("}", ">")
            view = partial(_view, answerer)
            self._app.add_url_rule(rule, operation.name, view, methods=[operation.method])
            if 101 in operation.answers:  # Werkzeug routes a request to upgrade apart from others.
                self._app.add_url_rule(rule, operation.name, view, websocket=True)
            if operation.is_busy:
                pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[a-z0-9]+)", operation.path))
                self._busy_routes.append((operation.method, pattern, answerer))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Flask's context, routing and response cost more than a move's rules, so moves skip them unless hooked."""
        app = self._app
        if not (app.before_request_funcs or app.after_request_funcs or app.teardown_request_funcs):
            for method, pattern, answerer in self._busy_routes:
                if environ["REQUEST_METHOD"] == method and (found := pattern.fullmatch(environ["PATH_INFO"])):
                    return _send(answerer(environ, found.groupdict()), start_response)
        return self._through_flask(environ, start_response)


def answer(
    operation: Operation,
    routes: Routes,
    proxies: Sequence[IPv4Network | IPv6Network],
    environ: WSGIEnvironment,
    path: Mapping[str, str],
) -> Reply:
    environ["klondike.operation"] = operation.name
    site: ServedSite = environ[SITE]
    call = Call(environ, operation, proxies, site.tickets)
    freeing = FREEING.set(operation.method == "DELETE")
    try:
        if operation.uses_store and operation.path.startswith("/v1/"):
            site.prepare_store()
        call.caller = site.gate.admit(operation, call, path)
        call.read_input(site.limits)
        if operation.query and "limit" in operation.query.fields:
            return answer_in_turn(call, site.limits, partial(operation.handler, site.contexts[routes], call, **path))
        if operation.is_stream and (call.caller.player or call.caller.is_organiser):
            stream = operation.handler(site.contexts[routes], call, **path)
            return ended_unless(partial(_is_still_admitted, operation, call, path), stream) if stream.body else stream
        if not (call.caller.member and operation.is_logged):
            return operation.handler(site.contexts[routes], call, **path)
        with site.log_change(call.caller.member, operation.name, operation.summary, path, call.given_body):
            return operation.handler(site.contexts[routes], call, **path)
    except Exception as fault:
        return _refusal(fault, operation, call, site)
    finally:
        FREEING.reset(freeing)


def _is_still_admitted(operation: Operation, call: Call, path: Mapping[str, str]) -> bool:
    """A game's own tokens last as long as it does, but a player's token or a key may lapse while a stream is open."""
    try:
        call.environ[FIND_SITE]().gate.admit(operation, call, path)
    except (Problem, Missing, Unreadable, StoreDown):
        return False
    return True


def as_response(reply: Reply) -> Response:
    response = Response(reply.body, _STATUS_LINES[reply.status], list(reply.headers), content_type=reply.media_type)
    if reply.media_type is None:
        del response.headers["Content-Type"]
    return response


def _view(answerer: _Answerer, **path: str) -> Response:
    return as_response(answerer(request.environ, path))


def _send(reply: Reply, start_response: StartResponse) -> Iterable[bytes]:
    status, body, media_type, headers = reply
    assert isinstance(body, bytes)
    start_response(
        _STATUS_LINES[status], [*headers, ("Content-Type", str(media_type)), ("Content-Length", str(len(body)))]
    )
    return (body,)


def _refusal(fault: Exception, operation: Operation, call: Call, site: ServedSite) -> Reply:
    if isinstance(fault, StoreDown) and operation.is_stream and (reply := come_again(call, 1)):
        return reply
    problem = as_problem(fault, call.environ.get("klondike.request_id"))
    if problem.code == "unauthorized":
        try:
            with contextlib.suppress(StoreDown):
                site.gate.count_failure(call)
        except Problem as limited:
            return problem_reply(limited)
    return problem_reply(problem)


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
