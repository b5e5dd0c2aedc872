"""The client that openapi-python-client generates, against a running service."""

import importlib
import subprocess
import sys
from types import SimpleNamespace

import pytest

from klondike.app import DOCUMENTS
from tests.support.servers import Instance
from tests.support.vectors import winning_moves

from .later import from_a_later_release


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    (folder / "openapi.json").write_bytes(DOCUMENTS.json)
    (folder / "config.yaml").write_text("post_hooks: []")  # Formatting it would take longer than generating it.
    options = "generate --path openapi.json --config config.yaml --meta none --output-path klondike_client"
    command = [sys.executable, "-m", "openapi_python_client", *options.split(), "--fail-on-warning"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    with pytest.MonkeyPatch.context() as patch, Instance(folder) as instance:
        patch.syspath_prepend(folder)
        package = importlib.import_module("klondike_client")

        def call(route, *arguments, token=None, **options):
            client = package.AuthenticatedClient(instance.url, token) if token else package.Client(instance.url)
            with client:
                return importlib.import_module(f"klondike_client.api.{route}").sync(
                    *arguments, client=client, **options
                )

        yield SimpleNamespace(call=call, models=importlib.import_module("klondike_client.models"))


def test_it_wins_a_game_and_reads_a_refusal(generated):
    call, models = generated.call, generated.models
    game = call("games.create_game", body=models.NewGame(seed="bench-2"))

    def play(*moves):
        return call("games.play_moves", game.id, token=game.token, body=models.MovesRequest(list(moves)))

    refusal = play(models.Action("recycle"))
    assert (refusal.code, refusal.reason, refusal.game.stock) == ("illegal_move", "stock_not_empty", [None] * 24)
    won = play(*map(models.Action.from_dict, winning_moves("classic", "bench-2")))
    assert (won.game.status, won.game.foundations["D"][-1], won.events[-1].type_) == ("won", models.Card.KD, "ended")

    later = models.MovesResult.from_dict(from_a_later_release(won.to_dict(), {"$ref": "MovesResult"}))
    assert (later.events[0].type_, later.game.status) == ("something_new", "something_new")
    assert models.Problem.from_dict({**refusal.to_dict(), "code": "something_new"}).code == "something_new"


def test_an_unset_rule_is_left_out(generated):
    request = generated.models.NewGame(variant="vegas", rules=generated.models.RuleOverrides(draw=3))
    assert generated.call("games.create_game", body=request).rules.passes == 1


def test_maps_have_plain_names(generated):
    models = generated.models
    request = models.NewGame(metadata=models.NewGameMetadata.from_dict({"level": "3"}))
    assert request.to_dict()["metadata"] == {"level": "3"}
    assert [name for name in dir(models) if name.endswith(("MetadataType0", "HeadersType0"))] == []


def test_it_wins_a_match(generated):
    call, models = generated.call, generated.models
    match = call("matches.create_match", body=models.NewMatch(mode="race", seed="hello"))
    friend = call("matches.join_match", match.id, body=models.JoinRequest(match.invite))
    # Seat 0's deck is that of the seed "hello/0", so a solo line wins it while the other seat does nothing.
    solo = models.SolutionRequest(seed="hello/0", rules=models.RuleOverrides(take_back=False))
    line = [models.MatchAction.from_dict(move.to_dict()) for move in call("solver.solve_record", body=solo).moves]
    call("matches.play_match_moves", match.id, token=match.token, body=models.MatchMovesRequest(line))
    seen = call("matches.get_match", match.id, token=friend.token)
    assert (seen.winner, seen.end_reason, seen.seats[0].cards) == (0, "complete", 52)


def test_it_reads_a_board_as_json_csv_and_a_workbook(generated):
    call, models = generated.call, generated.models
    token = call("players.create_guest", body=models.Naming("Reader")).token
    challenge = call("challenges.create_challenge", token=token, body=models.NewChallenge())
    game = call("challenges.enter_challenge", challenge.id, token=token, body=models.EntryRequest())
    call("games.play_moves", game.id, token=token, body=models.MovesRequest([models.Action("resign")]))
    assert call("challenges.get_leaderboard", challenge.id, token=token).me.rank == 1
    assert ",Reader," in call("challenges.get_leaderboard_csv", challenge.id)
    assert call("challenges.get_leaderboard_xlsx", challenge.id).payload.read(2) == b"PK"
