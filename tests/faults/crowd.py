"""Many players at once, each of whom remembers all that the service told it."""

import itertools
import random
import threading
import time
from typing import Any

from tests.support.vectors import winning_moves

from .client import PATIENCE_SECONDS, Broken, Client, Journal
from .receiver import Receiver
from .sites import Site, open_sites
from .sockets import SocketMover, SocketWatcher
from .told import Told
from .watcher import Watcher

_VARIANTS = ("classic", "turn-one", "vegas")
_RESIGN = {"type": "resign"}
_LONGEST_BATCH = 20


class Bot(threading.Thread):
    """Plays on one site, to the end of each game. By its number it prefers challenges, plain games or matches.

    Every other bot moves over a socket.
    """

    def __init__(self, crowd: "Crowd", number: int, site: Site) -> None:
        super().__init__(daemon=True)
        self._crowd = crowd
        self._number = number
        self._site = site
        self._api = f"{site.path}/v1"
        self._client = Client(crowd.port, crowd.journal)
        self._random = random.Random(number)
        self._pastime = (self._enter, self._deal, self._enter, self._race, self._deal)[number % 5]
        self._is_watched = number % 8 in (0, 1, 3)
        self.socket = SocketMover(crowd.port, site.path, crowd.journal) if number % 2 else None
        self.games: list[Told] = []
        self.moves = 0
        self.requests = 0

    def run(self) -> None:
        try:
            while not self._crowd.leaving.is_set():
                self._pastime()
        except Exception as fault:
            self._crowd.journal.broken.append(f"A player failed: {fault!r}")
        finally:
            self._client.close()
            if self.socket:
                self.socket.close()

    def _new_player(self) -> str:
        if self._random.random() < 0.5:
            return str(self._client.post(f"{self._api}/players", {"name": "Bot"})["token"])
        # Bots on other sites sign in under the same subjects.
        return self._site.sign_in(f"bot-{self._number // len(self._crowd.sites)}-{len(self.games)}")

    def _deal(self) -> None:
        deal = {"variant": self._random.choice(_VARIANTS)}
        if self._random.random() < 0.5:
            player, game = None, self._client.post(f"{self._api}/games", {**deal, "seed": self._random.getrandbits(30)})
        else:
            player = self._new_player()
            game = self._client.post(f"{self._api}/games", deal, player, key="only-game")
        self._play(Told(self._site, "game", game["token"], game, player), self._random.randint(1, 300))

    def _enter(self) -> None:
        """One player enters one or more challenges. Most attempts are short, so that faults meet many endings."""
        player, challenges = self._new_player(), self._site.challenges
        for challenge_id in self._random.sample(list(challenges), self._random.randint(1, len(challenges))):
            game = self._client.post(f"{self._api}/challenges/{challenge_id}/games", {}, player)
            told, seed = Told(self._site, "game", game["token"], game, player), challenges[challenge_id]
            if seed and self._random.random() < 0.3:
                self._win(told, winning_moves("classic", seed))
            else:
                self._play(told, self._random.randint(1, 12))

    def _play(self, told: Told, length: int) -> None:
        self._begin(told)
        # Without `version`, only the key stands between a retry and a second move.
        sends_version = self._random.random() < 0.3
        while not told.is_over:
            game = told.state
            choices = game["legal_moves"] + [{"type": "undo"}] * game["can_undo"]
            is_done = len(told.actions) >= length or self._crowd.leaving.is_set() or not choices
            actions = [_RESIGN if is_done else self._random.choice(choices)]
            self._move(told, told.token, actions, game["version"] if sends_version else None)

    def _win(self, told: Told, line: list[Any]) -> None:
        """In batches, of which none may be half applied."""
        self._begin(told)
        while not told.is_over:
            done = len(told.actions)
            self._move(told, told.token, line[done : done + self._random.randint(1, _LONGEST_BATCH)])

    def _race(self) -> None:
        """It plays both seats of a match."""
        player, body = self._new_player(), {"mode": "race", "idle_seconds": 3600}
        match = self._client.post(f"{self._api}/matches", body, player, key="only-match")
        told = Told(self._site, "match", match["token"], match, player)
        joined = self._client.post(f"{told.path}/join", {"invite": match["invite"]}, key="join")
        told.state = match | self._client.get(told.path, told.token)
        self._begin(told)
        length = self._random.randint(1, 60)
        for seat in itertools.cycle([0, 1]):
            token = (match, joined)[seat]["token"]
            choices = self._client.get(told.path, token)["legal_moves"]
            is_done = seat == 0 and (len(told.actions) >= length or self._crowd.leaving.is_set())
            self._move(told, token, [_RESIGN if is_done or not choices else self._random.choice(choices)], seat=seat)
            if told.is_over:
                told.state = self._client.get(told.path, told.token) if seat else told.state
                return

    def _begin(self, told: Told) -> None:
        if self._is_watched:
            told.watcher = (SocketWatcher if self._number % 8 == 1 else Watcher)(
                self._crowd.port, self._crowd.journal, told.path, told.state
            )
            told.watcher.start()
        self.games.append(told)

    def _move(self, told: Told, token: str, actions: list[Any], version: int | None = None, seat: int = 0) -> None:
        before = told.state["version"]
        body, key = {"moves": actions, "version": version}, f"at-{before}"
        answer = self.socket and self.socket.move(told.kind, told.state["id"], body, token, key)
        answer = answer or self._client.post(f"{told.path}/moves", body, token, key)
        told.state = answer[told.kind]
        if told.state["version"] != before + len(actions):
            raise Broken(f"{len(actions)} moves took {told.path} from version {before} to {told.state['version']}.")
        told.actions += [{"seat": seat, **action} for action in actions] if seat else actions
        told.events += answer["events"] if told.watcher else []
        self.moves += len(actions)
        self.requests += 1
        time.sleep(self._random.uniform(0, 2 * self._crowd.think_seconds))


class Crowd:
    def __init__(self, port: int, size: int, think_seconds: float, journal: Journal, receiver: Receiver) -> None:
        self.port = port
        self.think_seconds = think_seconds
        self.journal = journal
        self.receiver = receiver
        self.leaving = threading.Event()
        self.sites = open_sites(port, journal, receiver)
        self.abandoned: list[Told] = []  # games that a fault dealt, and left for the settler to end
        self.bots = [Bot(self, number, self.sites[number % len(self.sites)]) for number in range(size)]
        for bot in self.bots:
            bot.start()

    def games(self) -> list[Told]:
        return [told for bot in self.bots for told in bot.games] + self.abandoned

    def under_way(self) -> list[Told]:
        return [told for bot in self.bots for told in bot.games[-1:]]

    def moves(self) -> int:
        return sum(bot.moves for bot in self.bots)

    def leave(self) -> None:
        """Resign every game, and wait until each bot has been told so."""
        self.leaving.set()
        for bot in self.bots:
            bot.join(PATIENCE_SECONDS * 2)
