"""What the solver is asked about a deal that a request brings, and how that is answered."""

from typing import Any, NamedTuple

from marshmallow import ValidationError

from klondike.engine import Game, InvalidInput
from klondike.engine.rules import DEFAULT_VARIANT
from klondike.imports import Table, read_position, read_table
from klondike.infra.solver_pool.client import Solver
from klondike.infra.storage.limits import Limits
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Value, component
from klondike.play import batches

from ..games.deal_input import (
    DEAL_FIELDS,
    ChosenDealInput,
    ConditionsInput,
    DealRequest,
    RuleOverrides,
    RulesInput,
    deal_request,
    import_field,
)
from ..games.move_input import GameRecord, RecordRequest
from ..games.replays import replay_record
from ..games.views import replayed_view
from .service import LONGEST_BUDGET_MS

_NEEDS_A_PAST = ("moves", "time_up", "goal", "move_limit")


class Question(NamedTuple):
    start: GameRecord | Game
    budget_ms: int
    shortest: bool
    verdict_only: bool
    replay_as: str | None  # the variant, if the line is to be played through


def _read_position(value: Any) -> tuple[Table, dict[str, Any]]:
    """The cards, and the rules that came with them."""
    table = read_position(value)
    try:
        return table, RuleOverrides().load(value.get("rules") or {})
    except ValidationError as fault:
        raise ValidationError({"rules": inputs.messages_of(fault)}) from None


class SolutionRequest(RecordRequest):
    imported = import_field(read_table, "A deal or a position as text, in a format of another program.")
    position = Value(
        _read_position,
        component("Position"),
        "In place of a deal and `moves`. Its own `rules` apply, unless `variant` is given.",
    )
    budget_ms = inputs.whole(1, LONGEST_BUDGET_MS, "How long to search. Default: 1000.")
    shortest = inputs.flag("Spend the budget on a shorter line: fewer actions, not counting recycles.")
    verdict_only = inputs.flag("Leave `moves` empty, which is quicker.")
    replay = inputs.flag("Add `start` and `events`, from which the line can be shown.")

    def build(self, given: dict[str, Any]) -> Question:
        shortest, verdict_only = given.get("shortest", False), given.get("verdict_only", False)
        if shortest and verdict_only:
            raise ValidationError("shortest asks for a line and verdict_only for none. Choose one.", "verdict_only")
        start: GameRecord | Game
        if "position" in given:
            table, its_rules = given["position"]
            rules = ({} if "variant" in given else its_rules) | given.get("rules", {})
            start = _game_at(table, "position", given | {"rules": rules})
        elif "import" not in given:
            start = super().build(given)
        elif deal := given["import"].deal:
            start = super().build(given | {"import": deal})
        else:
            start = _game_at(given["import"], "import", given)
        replay_as = given.get("variant", DEFAULT_VARIANT) if given.get("replay") else None
        return Question(start, given.get("budget_ms", 1000), shortest, verdict_only, replay_as)


def _game_at(table: Table, field: str, given: dict[str, Any]) -> Game:
    for name in (*DEAL_FIELDS, *_NEEDS_A_PAST):
        if name != field and given.get(name):
            raise ValidationError(f"A position is solved as it stands, so leave out {name}.", name)
    try:
        return table.game(deal_request(given).rules)
    except InvalidInput as fault:
        raise ValidationError(str(fault), field) from None


class GradeRequest(RulesInput, ChosenDealInput, ConditionsInput):
    budget_ms = inputs.whole(1, LONGEST_BUDGET_MS, "How long to search for the verdict. Default: 1000.")

    def build(self, given: dict[str, Any]) -> tuple[DealRequest, int]:
        if (request := deal_request(given)).deal is None:
            raise ValidationError("Give seed, deck, import or number.", "seed")
        return request, given.get("budget_ms", 1000)


class Solutions:
    def __init__(self, solver: Solver, limits: Limits) -> None:
        self._solver = solver
        self._limits = limits

    def answer(self, question: Question, caller: str) -> dict[str, Any]:
        game, budget_ms = self._game(question.start, caller), question.budget_ms
        verdict, moves, proved = "unwinnable", [], False
        if game.status != "lost":
            if question.shortest:
                verdict, moves, proved = self._solver.ask(caller, "shortest", budget_ms, game)
            elif question.verdict_only:
                verdict = self._solver.ask(caller, "judge", budget_ms, game)
            else:
                verdict, moves = self._solver.ask(caller, "solve", budget_ms, game)
        answer: dict[str, Any] = {"verdict": verdict, "moves": [move.as_json() for move in moves]}
        if question.replay_as:
            answer["start"] = replayed_view(game, question.replay_as, 0)
            answer["events"] = batches.run(game.copy(), moves, stale=False).events
        return {**answer, "proved_shortest": proved} if question.shortest else answer

    def grade(self, request: DealRequest, budget_ms: int, caller: str) -> dict[str, Any]:
        verdict, level = self._solver.ask(caller, "grade", budget_ms, request.deal, request.rules, request.conditions)
        return {"verdict": verdict, "difficulty": level}

    def _game(self, start: GameRecord | Game, caller: str) -> Game:
        if isinstance(start, Game):
            return start
        self._limits.spend_on_history(caller, len(start.actions), 1)
        return replay_record(start)[0]
