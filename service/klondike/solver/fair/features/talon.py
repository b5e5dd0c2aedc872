"""The rows that say what the order of the stock and the waste does to each card in them."""

from ... import cardsets as sets
from ...compiled import bit_count, inner, lowest
from ..board import UNLIMITED, Array, Board
from . import cardwise
from . import rows as at
from .cardwise import each
from .rows import EASES, LOWER_IN_SUIT, PARENTS, WITHOUT_LUCK, Notes


@inner
def describe_talon(board: Board, notes: Notes, rows: Array, count: int) -> int:
    hidden, helpful, parents, wanted = notes.hidden, notes.helpful, notes.parents, sets.wanted(board.home)
    playable = wanted | notes.fits
    near = playable | notes.soon | sets.above(wanted & ~hidden)
    possible = near | sets.children(hidden | board.stock) | sets.KINGS
    cardwise.store(notes.eases, 4 - each(possible, 1) - each(near, 1) - each(playable, 1) - each(wanted, 1))
    size, step, turned = board.talon_size, board.draw, board.turned
    last_pass = board.recycles == 0 or board.reshuffle
    ahead_matters = board.recycles != UNLIMITED or board.thrifty or turned % step != 0

    beneath = shifts = phase = 0
    ease_beneath = EASES
    for place in range(size):
        card = board.talon[place]
        in_last_waste = last_pass and place < turned
        if last_pass and place == turned:
            phase = shifts = 0
        if phase == 0 and not in_last_waste:
            beneath, ease_beneath = 0, EASES
        on_top = phase == step - 1
        if (hidden >> card) & 1:
            ease_beneath = EASES
        else:
            ease, helps = notes.eases[card], (helpful >> card) & 1
            slot = 12 + min(turned - 1 - place, 7) if in_last_waste else phase + 3 * (place // 6)
            rows[count] = at.TALON_PLACE + ((slot * EASES + ease) * (EASES + 1) + ease_beneath) * 2 + helps
            blocks = bit_count((beneath >> ((card & ~1) + 4)) & 3) * 4 + (beneath & LOWER_IN_SUIT[card] != 0) * 2
            blocks += ((beneath << 4) >> (card & ~1)) & 3 != 0
            rows[count + 1] = at.TALON_BLOCK + (in_last_waste * 12 + blocks) * PARENTS + parents[card]
            count += 1 + (beneath != 0)
            if step > 1 and not in_last_waste:
                shift = (phase * 4 + min(shifts, 3)) * 4 + min(size - 1 - place, 3)
                rows[count] = at.TALON_SHIFT + (shift * EASES + ease) * 2 + helps
                count += 1
                shifts += on_top and ease < 2
            if ahead_matters and not last_pass and place >= turned - 1:
                passes = 0 if board.recycles == UNLIMITED else min(board.recycles, 2)
                ahead = (passes * 3 + (place + 1 - turned) % step) * 4 + min((place + 3 - turned) // 3, 3)
                rows[count] = at.TALON_AHEAD + (ahead * EASES + ease) * 2 + helps
                count += 1
            beneath |= 1 << card
            ease_beneath = ease
        phase = 0 if on_top else phase + 1
    return count


@inner
def _hardness(board: Board, card: int, notes: Notes) -> int:
    """How hard a waste card is to get rid of, from 0 to 4."""
    if (notes.moved[WITHOUT_LUCK] >> card) & 1:
        return 0
    parents, rank = sets.parents(1 << card), (card >> 2) + 1
    chances = bit_count(parents & notes.hidden) + 2 * bit_count(parents & board.tops & ~notes.hidden)
    if chances > 1 or rank <= 2:
        return 1
    return 2 if chances or rank <= 4 or rank == 13 else 4


@inner
def describe_last_waste(board: Board, notes: Notes, rows: Array, count: int) -> int:
    """With no pass to come, a waste card is reached only by playing all that lie on it, and holds up its suit."""
    hidden, to_draw = notes.hidden, min((board.talon_size - board.turned + 4) // 5, 4)
    buried = load = 0
    for place in range(board.turned - 1, -1, -1):
        card = board.talon[place]
        if (hidden >> card) & 1:
            load += 2
            continue
        lower, hardness = LOWER_IN_SUIT[card], _hardness(board, card, notes)
        notes.loads[card] = grade = min(load, max(5, 3 + load // 3), 9)
        steps_from_home = min(bit_count(lower & ~board.home), 2)
        rows[count] = at.BURIED_RANK + ((card >> 2) * 10 + grade) * 4 + min(bit_count(lower & hidden), 3)
        rows[count + 1] = at.BURIED_LATE + ((grade * 5 + to_draw) * 5 + hardness) * 3 + steps_from_home
        count += 2
        buried |= (load > 0) << card
        load += hardness

    cards = sets.wanted(board.home)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        run, depth = sets.and_higher(1 << card), 0
        if run & buried:
            stop = lowest(run & buried)
            run, depth = run & LOWER_IN_SUIT[stop], (notes.loads[stop] + 2) // 3
        length = min(bit_count(run), 6)
        rows[count] = at.SUIT_RUN + (((card >> 2) * 7 + length) * 4 + depth) * 4 + min(bit_count(run & hidden), 3)
        count += 1
    return count
