"""Stopping a request part of the way through."""


class Killed(BaseException):
    """As for a worker that dies here: nothing after this point runs."""


def die(*_):
    raise Killed
