"""Which of a signed-in player's names is shown. It is decided on reading, so a site's settings hold at once for all."""

from typing import NamedTuple

from msgspec.structs import replace

from klondike.infra.signin.claims import has_contact_details

from .names import LONGEST
from .stored import ORGANISER, PLAYER, TOKEN, UNNAMED, Player

# What the board and the client library call a guest who gives no name, in each language.
STOCK_NAMES = frozenset([UNNAMED, "Guest", "Gast", "Invitado", "Invité", "Visitante", "ゲスト", "ضيف"])


class Naming(NamedTuple):
    """One site's."""

    issuers_shown: frozenset[str]  # those with `show_names`
    is_signed: bool  # its `names` is `signed`

    def shows_names_of(self, issuer: str | None) -> bool:
        """The site writes its own tokens, so a name in one is its word."""
        return issuer is None or issuer in self.issuers_shown

    def is_locked(self, player: Player) -> bool:
        return player.name_locked or (self.is_signed and not player.is_guest)

    def apply(self, player: Player) -> Player:
        """The player, with the `name` that is to be shown."""
        if not player.is_signed_in:
            return player
        player = _with_source(player)
        name = _shown(player, self.shows_names_of(player.issuer), self.is_signed)
        return player if name == player.name else replace(player, name=name)

    def after_token(self, player: Player, name: str | None) -> Player:
        """A token's new name replaces any but one that is locked, or that the player chose."""
        if name in (None, player.signed_name):
            return player
        is_kept = player.named_by == PLAYER or (player.named_by == ORGANISER and not self.shows_names_of(player.issuer))
        if player.name_locked or is_kept:
            return replace(player, signed_name=name)
        return replace(player, signed_name=name, given_name=None, named_by=TOKEN)

    def after_merge(self, player: Player, guest: Player) -> Player:
        """The name that they chose as a guest comes along, unless the account has one of their choosing."""
        if self.is_locked(player) or player.named_by == PLAYER or guest.name in STOCK_NAMES:
            return player
        return named(player, guest.name, PLAYER)


def named(player: Player, name: str, by: str) -> Player:
    if not player.is_signed_in:
        return replace(player, name=name)
    return replace(player, name=name, given_name=name, named_by=by)


def locked(player: Player) -> Player:
    """Under the name that they have now."""
    if player.named_by == TOKEN:
        player = replace(player, given_name=player.given_name or player.signed_name or UNNAMED)
    elif player.named_by == PLAYER and player.name != player.given_name:
        player = named(player, player.name, ORGANISER)
    return replace(player, name_locked=True)


def possible_names(player: Player) -> set[str]:
    """Each that some settings of the site would show."""
    if not player.is_signed_in:
        return {player.name}
    player, either = _with_source(player), (False, True)
    return {_shown(player, shows or player.issuer is None, is_signed) for shows in either for is_signed in either}


def _shown(player: Player, shows_tokens_name: bool, is_signed: bool) -> str:
    may_choose = player.is_guest or player.name_locked or not is_signed
    if player.named_by == ORGANISER or (player.named_by == PLAYER and may_choose):
        return player.given_name or UNNAMED
    name = (player.given_name if player.named_by == TOKEN else None) or player.signed_name
    # Earlier releases stored such names, and may have cut one off within its address.
    is_fit = name and not has_contact_details(name) and not (len(name) == LONGEST and "@" in name)
    return name if name and is_fit and shows_tokens_name else UNNAMED


def _with_source(player: Player) -> Player:
    """Earlier releases did not note who gave a name."""
    if player.named_by:
        return player
    if player.name == (player.signed_name or UNNAMED):
        return replace(player, given_name=player.name if player.name_locked else None, named_by=TOKEN)
    return replace(player, given_name=player.name, named_by=ORGANISER if player.name_locked else PLAYER)
