"""The moves of a board. Drawing to a card and playing it is one move, as is freeing a card to send it home."""

from .. import cardsets as sets
from ..cardsets import KINGS
from ..compiled import bit_count, entry, inner, lowest
from .board import FLOOR, UNLIMITED, Array, Board
from .chance import shuffle

# A move is an integer: the card, its destination (a card, FLOOR or HOME), its kind and, for the stock, the card's
# place in the talon and whether a recycle comes first.
HOME = 62
TABLEAU, STOCK, TAKE_BACK, LOOK = range(4)  # LOOK turns the stock to an unseen card, or reshuffles it
RECYCLES = 1 << 19
MOVE_BITS = 20
MOVE_MASK = (1 << MOVE_BITS) - 1
MAX_MOVES = 96


@inner
def card_of(move: int) -> int:
    return move & 63


@inner
def base_of(move: int) -> int:
    return (move >> 6) & 63


@inner
def kind_of(move: int) -> int:
    return (move >> 12) & 3


@inner
def place_of(move: int) -> int:
    return (move >> 14) & 31


def parts(move: int) -> tuple[int, int, int, int]:
    """The card, destination, kind and place, for callers that are not compiled."""
    return move & 63, (move >> 6) & 63, (move >> 12) & 3, (move >> 14) & 31


@inner
def fitting(tops: int, spaces: int) -> int:
    """The cards that have a place in the tableau."""
    return sets.children(tops) | (KINGS if spaces else 0)


@inner
def passes_to_spare(board: Board) -> bool:
    """Whether a trip round the stock costs nothing that matters."""
    spare: bool = board.recycles == UNLIMITED or (board.recycles >= 6 and not board.reshuffle)
    return spare and not board.thrifty


@inner
def a_draw_apart(board: Board, start: int, stop: int) -> int:
    """The talon's cards from one place to before another, a draw apart."""
    cards = 0
    while start < stop:
        cards |= 1 << board.talon[start]
        start += board.draw
    return cards


@inner
def within_reach(board: Board) -> int:
    size, step = board.talon_size, board.draw
    if not size:
        return 0
    cards = a_draw_apart(board, (board.turned if board.turned else step) - 1, size) | (1 << board.talon[size - 1])
    if board.recycles and not board.reshuffle:
        cards |= a_draw_apart(board, step - 1, size)
    return int(cards & ~board.unseen)


@inner
def _free_to_go_home(board: Board) -> int:
    # A covered card is freed by sliding its load onto its twin.
    free: int = board.up & sets.either(board.tops) if board.partial_runs else board.tops
    return free & sets.wanted(board.home)


@inner
def _add_builds(board: Board, move: int, out: Array, count: int) -> int:
    bases = sets.parents(1 << card_of(move)) & board.tops
    out[count] = move | ((lowest(bases) if bases else FLOOR) << 6)
    if bit_count(bases) == 2 and not board.partial_runs:
        out[count + 1] = move | ((lowest(bases) + 1) << 6)
        return count + 2
    return count + 1


@inner
def _add_stock_moves(board: Board, fits: int, wanted: int, out: Array, count: int) -> int:
    """Plays of the known cards within reach, then a look at the first unseen one."""
    last, step = board.talon_size - 1, board.draw
    passed, recycle = 0, 0
    place = (board.turned if board.turned else step) - 1
    while last >= 0:
        place = min(place, last)
        card = board.talon[place]
        bit = 1 << card
        if bit & board.unseen:
            out[count] = (LOOK << 12) | (place << 14) | recycle
            return count + 1
        if bit & (fits | wanted) & ~passed:
            move = card | (STOCK << 12) | (place << 14) | recycle
            if bit & wanted:
                out[count] = move | (HOME << 6)
                count += 1
            if bit & fits:
                count = _add_builds(board, move, out, count)
        passed |= bit
        if place < last:
            place += step
        elif recycle or not board.turned or not board.recycles or board.reshuffle:
            break
        else:
            place, recycle = step - 1, RECYCLES
    if board.reshuffle and board.recycles:
        possible = board.stock | (board.unseen if board.stock & board.unseen else 0)
        if possible & (fits | wanted):
            out[count] = (LOOK << 12) | RECYCLES
            count += 1
    return count


@entry
def safe_tableau_move(board: Board) -> int:
    """A move that sends home a card for which the tableau has no more use, or 0."""
    cards = _free_to_go_home(board) & sets.safe(board.home)
    on_top = cards & board.tops
    return lowest(on_top if on_top else cards) | (HOME << 6) if cards else 0


@inner
def forced_move(board: Board) -> int:
    """A move that cannot hurt the chance of winning, or 0."""
    safe = sets.safe(board.home)
    cards = _free_to_go_home(board) & safe
    if cards:
        return lowest(cards) | (HOME << 6)
    if board.draw == 1 and board.recycles == UNLIMITED:
        cards = board.stock & ~board.unseen & safe & sets.wanted(board.home)
        if cards:
            for place in range(board.talon_size):
                card: int = board.talon[place]
                if (cards >> card) & 1:
                    return (
                        card
                        | (HOME << 6)
                        | (STOCK << 12)
                        | (place << 14)
                        | (RECYCLES if place < board.turned - 1 else 0)
                    )
    return 0


@inner
def list_moves(board: Board, every: bool, out: Array) -> int:
    """Write the moves to `out` and return their number.

    Unless `every` is set, no sequence of them repeats a position: a card is taken back only to give a cover a place,
    and no move that can be reversed takes a cover's last place away.
    """
    tops, home = board.tops, board.home
    fits, wanted = fitting(tops, board.spaces), sets.wanted(home)
    count = _add_stock_moves(board, fits, wanted, out, 0)
    free_look = passes_to_spare(board) and board.turned % board.draw == 0
    if count and free_look and kind_of(out[count - 1]) == LOOK:
        out[0] = out[count - 1]
        return 1

    heads = board.covers | board.footers
    cards = heads & fits
    while cards:
        count = _add_builds(board, lowest(cards), out, count)
        cards &= cards - 1

    homeward, backward = _free_to_go_home(board), 0
    if board.take_back:
        backward = home & ~sets.below(home) & ~sets.safe(home) & fits
        if not every:
            needed = sets.parents(board.covers)
            last_places = needed & sets.either(tops & ~sets.twins(tops))
            homeward &= heads | ~last_places
            backward &= needed & ~sets.either(tops) & ~sets.children(last_places)
    while homeward:
        out[count] = lowest(homeward) | (HOME << 6)
        count += 1
        homeward &= homeward - 1
    while backward:
        count = _add_builds(board, lowest(backward) | (TAKE_BACK << 12), out, count)
        backward &= backward - 1
    return count


@inner
def _turn_to(board: Board, move: int) -> None:
    if move & RECYCLES and board.recycles != UNLIMITED:
        board.recycles -= 1
    board.turned = place_of(move) + 1


@inner
def _look(board: Board, move: int, dice: Array) -> None:
    _turn_to(board, move)
    if move & RECYCLES and board.reshuffle:
        board.turned = 0
        shuffle(board.talon, board.talon_size, dice)
        if not board.thoughtful:
            board.unseen |= board.stock
    else:
        for place in range(board.turned - 1 if board.blind_draw else 0, board.turned):
            board.unseen &= ~(1 << board.talon[place])


@inner
def _take_from_stock(board: Board, move: int) -> None:
    _turn_to(board, move)
    board.turned -= 1
    board.talon_size -= 1
    board.stock ^= 1 << card_of(move)
    for place in range(board.turned, board.talon_size):
        board.talon[place] = board.talon[place + 1]
    board.talon[board.talon_size] = 0
    if board.turned:
        board.unseen &= ~(1 << board.talon[board.turned - 1])


@inner
def _lift(board: Board, card: int) -> None:
    bit, beneath = 1 << card, board.under[card]
    if beneath == FLOOR:
        board.spaces += 1
        board.footers &= ~bit
        return
    board.tops |= 1 << beneath
    if board.covers & bit:
        board.covers ^= bit
        board.depth[card] = 0
        board.face_down -= 1
        board.up |= 1 << beneath
        board.unseen &= ~(1 << beneath)
        if board.depth[beneath]:
            board.covers |= 1 << beneath
        else:
            board.footers |= (1 << beneath) & ~KINGS


@inner
def _slide_load_to_twin(board: Board, card: int) -> None:
    load = card - 4
    if not ((board.up >> load) & 1 and board.under[load] == card):
        load ^= 1
    board.under[load] = card ^ 1
    board.tops ^= 3 << (card & ~1)


@entry
def make_move(board: Board, move: int, dice: Array) -> None:
    card, base, kind = card_of(move), base_of(move), kind_of(move)
    bit = 1 << card
    if kind == LOOK:
        _look(board, move, dice)
        return
    if kind == TABLEAU:
        if base == HOME and not board.tops & bit:
            _slide_load_to_twin(board, card)
        _lift(board, card)
    else:
        if kind == STOCK:
            _take_from_stock(board, move)
        board.home &= ~bit
        board.up |= bit
        board.tops |= bit

    if base == HOME:
        board.home |= bit
        board.up ^= bit
        board.tops ^= bit
        board.under[card] = FLOOR
    else:
        board.under[card] = base
        if base == FLOOR:
            board.spaces -= 1
        else:
            board.tops ^= 1 << base
