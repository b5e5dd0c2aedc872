"""The route table, and a site with one of everything to aim it at."""

import re

from klondike.app import ROUTES

from .people import challenge, enter, guest, me, signed

OPERATIONS = [operation for routes in ROUTES for operation in routes.operations]


class Furnished:
    """`ids` fill a path's parameters, and `credentials` holds a true one of each kind."""

    def __init__(self, api, admin_key, player_secret):
        self.api = api
        self.player = signed("owner", secret=player_secret)
        self.game = api.deal(self.player)
        self.match = api.post("/v1/matches", token=self.player)
        challenge_id = challenge(api, token=self.player)
        enter(api, challenge_id, self.player).play("resign")
        self.ids = {
            "game_id": self.game.created["id"],
            "match_id": self.match["id"],
            "challenge_id": challenge_id,
            "player_id": me(api, self.player)["id"],
            "name": "daily",
            "date": "2031-06-01",
            "group_id": api.post("/v1/groups", {"name": "Family"}, token=self.player)["id"],
            "tournament_id": api.post("/v1/tournaments", {"title": "Cup", "rounds": [{}]}, token=admin_key)["id"],
        }
        self.guest = guest(api)
        self.admin_key = admin_key

    def credentials(self, operation):
        tokens = self.match if "{match_id}" in operation.path else self.game.created
        return {
            "gameToken": tokens["token"],
            "watchToken": tokens["watch_token"],
            "playerToken": self.player,
            "adminKey": self.admin_key,
        }

    def path_of(self, operation):
        return re.sub(r"\{(\w+)\}", lambda found: self.ids.get(found[1], "a" * 16), operation.path)

    def call(self, operation, token, through=None, query=""):
        path = self.path_of(operation)
        return (through or self.api).call(operation.method, path + query, operation.body_example, token=token)
