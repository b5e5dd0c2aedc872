"""The organiser's credential."""

from ..core import tokens
from ..core.errors import Problem
from ..core.settings import Settings
from ..storage.limits import Limits
from .call import Call

ORGANISER = ("adminKey",)


class Organiser:
    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._keys = (settings.admin_key, settings.previous_admin_key) if settings.admin_key else ()
        self._limits = limits

    def is_calling(self, call: Call) -> bool:
        given = call.bearer()
        # People choose this key, so an address that keeps failing may not go on guessing.
        self._limits.spend("credentials", call.address(), 0)
        return any(tokens.matches(given, key) for key in self._keys)

    def require(self, call: Call) -> None:
        if not self.is_calling(call):
            raise Problem("unauthorized", "This route needs the organiser's key, KLONDIKE_ADMIN_KEY.")
