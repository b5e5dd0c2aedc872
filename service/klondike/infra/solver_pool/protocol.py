"""What passes between a worker and the solver's dispatcher: one pickled `Order`, then one pickled `Outcome`.

Their socket lies in a folder that only the service's user can enter, so the pickles can be trusted.
"""

from typing import Literal, NamedTuple


class Order(NamedTuple):
    site: str
    caller: str | None  # an address, or None for the service's own work
    can_wait: bool  # nobody is waiting for it
    job: str
    budget_ms: int
    arguments: bytes  # pickled apart, since only the process that does the job needs them


class Outcome(NamedTuple):
    status: Literal["done", "failed", "refused"]
    used_ms: int
    result: bytes = b""  # pickled
