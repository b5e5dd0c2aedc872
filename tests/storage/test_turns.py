from klondike.infra.storage.turns import Turns


class Wait:
    """Stands in for a waiter's lock. Each wait runs out, after the next number of turns has been handed to others."""

    def __init__(self, turns, handed_on):
        self.turns, self.handed_on = turns, handed_on

    def acquire(self, timeout=None):
        if timeout is not None:
            for _ in range(self.handed_on.pop(0)):
                self.turns._waiting.appendleft(Wait(self.turns, []))
                self.turns.give_back()
        return False

    def release(self):
        pass


def test_a_preferred_turn_is_awaited_only_while_the_line_moves(monkeypatch):
    turns, handed_on = Turns(0), [9, 3, 2, 9]
    with monkeypatch.context() as patch:
        patch.setattr(
            "klondike.infra.storage.turns.threading", type("Fake", (), {"Lock": lambda: Wait(turns, handed_on)})
        )
        with turns.preferably(1):
            assert handed_on == [9]
    assert not turns.take(0)
