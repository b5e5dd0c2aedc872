"""Who a token belongs to, and the profile that is kept for them."""

import contextlib
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.signin.checker import Identity, TokenChecker
from klondike.infra.signin.claims import has_contact_details
from klondike.infra.signin.issuers import Issuer, spellings_of
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keyspace import Keyspace
from klondike.results.journals import Journals

from .ids import RECENT_MS, PlayerIds
from .lists import PlayerLists
from .name_index import NameIndex
from .names import tidy_name
from .naming import Naming, named
from .profiles import Profiles
from .stored import FORMER, ORGANISER, TOKEN, UNNAMED, Player

_GUEST_TOKEN = re.compile(rf"guest_({tokens.ID_PATTERN.pattern})_[\w-]+", re.ASCII)


class Realm(NamedTuple):
    """What a site's settings say of its signed-in players."""

    salt: str  # It is empty for the root.
    issuers: Sequence[Issuer]
    has_signed_names: bool


class Accounts:
    def __init__(
        self, space: Keyspace, lists: PlayerLists, journals: Journals, checker: TokenChecker, realm: Realm
    ) -> None:
        self.issuers = spellings_of(realm.issuers)
        hidden = {name for one in realm.issuers if not one.show_names for name in self.issuers[one.issuer]}
        self.naming = Naming(frozenset(self.issuers.keys() - hidden), realm.has_signed_names)
        self.records = Profiles(space, self.naming)
        self.names = NameIndex(space, self.records)
        self.ids = PlayerIds(space, self.records, journals, realm.salt, self.issuers)
        self._clock = space.clock
        self._lists = lists
        self._life_ms = lists.life_ms
        self._checker = checker
        self.was_banned = lists.is_banned  # for a player without a profile
        # Entered with a player's id before their new name is stored, and left after.
        self.renaming: Callable[[str], contextlib.AbstractContextManager[object]] = contextlib.nullcontext

    def create_guest(self, name: str) -> tuple[Player, str]:
        player_id, now = tokens.new_id(), self._clock()
        token = tokens.new_token(f"guest_{player_id}")
        return self._create(Player(player_id, name, now, now + self._life_ms, tokens.digest(token))), token

    def identify(self, token: str, hurried: bool = False) -> Player:
        """The player, whose expiry this puts off. Raises `unauthorized`."""
        is_guest = token.startswith("guest_")
        player = self.guest(token) if is_guest else self.signed_in(self._checker.check(token), hurried=hurried)
        if player.merged_into:
            raise Problem("unauthorized", "This guest's results were moved to an account. Use that account's token.")
        return self.keep_alive(player)

    def keep_alive(self, player: Player) -> Player:
        expires_at = self._clock() + self._life_ms
        if expires_at - player.expires_at < min(DAY_MS, self._life_ms // 10):
            return player
        if player.is_signed_in:
            self.ids.renew_key()
        for player_id in reversed(player.ids):
            self._lists.renew(player_id)
            try:
                player = self.change(player_id, lambda current: replace(current, expires_at=expires_at))
            except (Missing, Unreadable):
                continue
        return player

    def guest(self, token: str) -> Player:
        found = _GUEST_TOKEN.fullmatch(token)
        player = found and self.records.find(found[1])
        if not player or not tokens.matches(tokens.digest(token), player.token_hash):
            raise Problem("unauthorized", "That guest token is wrong, or its guest has expired or been erased.")
        return player

    def signed_in(self, identity: Identity, *, hurried: bool = False) -> Player:
        player = self.ids.profile(identity.issuer, identity.subject, hurried=hurried)
        if player and _is_up_to_date(player, identity):
            return player
        identity = identity._replace(name=tidy_name(identity.name))
        player = player or self._create(self._newcomer(identity))
        if self._after_token(identity, player) == player:
            return player
        return self.change(player.id, partial(self._after_token, identity))

    def introduced(self, issuer: str | None, subject: str, name: str | None) -> Player:
        """The player whom the organiser means. The name is for one who has not been seen before."""
        name = tidy_name(name)
        identity = Identity(issuer and self.issuers[issuer][0], subject, None, None)
        if self.ids.profile(identity.issuer, subject) is None and name and not has_contact_details(name):
            self._create(named(self._newcomer(identity), name, ORGANISER))
        return self.signed_in(identity)

    def with_subject(self, subject: str) -> list[Player]:
        ids = dict.fromkeys(one for issuer in (None, *sorted(self.issuers)) for one in self.ids.all_of(issuer, subject))
        return [player for player in self.records.find_many(list(ids)) if player]

    def find(self, player_id: str, *, hurried: bool = False) -> Player | None:
        return (self.records.cached(player_id, RECENT_MS) if hurried else None) or self.records.find(player_id)

    def heir_of(self, player_id: str, *, hurried: bool = False) -> Player | None:
        """Whoever has that id's results now: the account that took a guest over, or else the player."""
        player = self.find(player_id, hurried=hurried)
        return (self.find(player.merged_into, hurried=hurried) or player) if player and player.merged_into else player

    def heirs_of(self, player_ids: list[str]) -> list[Player | None]:
        """`heir_of`, for lists."""
        players = self.records.find_many(player_ids)
        heirs = iter(self.records.find_many([one.merged_into for one in players if one and one.merged_into]))
        return [(next(heirs) or player) if player and player.merged_into else player for player in players]

    def labels(self, player_ids: list[str]) -> list[dict[str, str]]:
        """Each id, with the name to show for it."""
        players = zip(player_ids, self.records.find_many(player_ids), strict=True)
        return [{"id": player_id, "name": player.name if player else FORMER} for player_id, player in players]

    def change(self, player_id: str, change: Callable[[Player], Player]) -> Player:
        before, renamed = [], False

        def noting(current: Player) -> Player:
            nonlocal renamed
            before.append(current)
            changed = change(current)
            if not renamed and self.naming.apply(changed).name != current.name:
                renamed = True
                told.enter_context(self.renaming(player_id))
            return changed

        with contextlib.ExitStack() as told:
            player = self.records.update(player_id, noting)
            self.names.follow(before[-1], player)
        return player

    def _newcomer(self, identity: Identity) -> Player:
        player_id, now = self.ids.id_of(identity.issuer, identity.subject), self._clock()
        draft = Player(player_id, UNNAMED, now, now + self._life_ms, named_by=TOKEN, anonymous=identity.is_anonymous)
        return self._after_token(identity, replace(draft, banned=self.was_banned(player_id)))

    def _after_token(self, identity: Identity, player: Player) -> Player:
        player = replace(player, subject=identity.subject, issuer=identity.issuer)
        if _changes_membership(player, identity):
            player = replace(player, anonymous=identity.is_anonymous)
        return self.naming.after_token(player, identity.name)

    def _create(self, draft: Player) -> Player:
        player = self.records.create(draft.id, draft)
        self.names.add(player)
        return player


def _is_up_to_date(player: Player, identity: Identity) -> bool:
    is_same = (player.issuer, player.subject) == identity[:2] and identity.name in (None, player.signed_name)
    return is_same and not _changes_membership(player, identity)


def _changes_membership(player: Player, identity: Identity) -> bool:
    """A member stays one, though a token from when they were anonymous has not expired yet."""
    return player.anonymous is not False and identity.is_anonymous not in (None, bool(player.anonymous))
