"""Which of two twin parents a card lies on.

That matters only when a parent is to go home, so a card that has a choice of parents puts the choice off until then.
Each pair of twins has two bits, at the twins' own numbers. The lower says that they lie straight, each on the parent
with the same bit 0, and the higher that they lie crossed. Neither is set while the choice is open, so fewer ties are
never worse.
"""

from ..cardsets import FIRST_TWINS, either, twins
from ..compiled import inner


@inner
def pinned(loose: int, ties: int) -> int:
    """The cards that are known to lie under a loose one."""
    straight, crossed = either(ties & FIRST_TWINS), either(ties & ~FIRST_TWINS)
    return ((loose & straight) | twins(loose & crossed)) << 4


@inner
def ties_after(up: int, loose: int, ties: int, card: int, home: bool) -> int:
    pair, alone = card & ~1, not (loose >> (card ^ 1)) & 1
    if not home:
        parents = (up >> (pair + 4)) & 3
        if alone and 0 < parents < 3:
            ties |= 1 << (pair + ((card ^ (parents >> 1)) & 1))
        return ties
    children = ((loose << 4) >> pair) & 3
    if children and (up >> card) & 1:
        # The child must be lying on the twin that stays.
        ties = (ties & ~(3 << (pair - 4))) | (1 << (pair - 4 + ((card ^ 1 ^ (children >> 1)) & 1)))
    return ties & ~(3 << pair) if alone else ties
