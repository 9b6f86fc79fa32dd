"""Who is on base, and the ways in which runners move."""

from typing import Final

from engine.core.events import BATTERS_BOX, HOME_PLATE, Move
from engine.core.teams import Player

Bases = tuple[Player | None, Player | None, Player | None]
Moves = tuple[Move, ...]

EMPTY: Final[Bases] = (None, None, None)
BASE_NAMES: Final = ("the plate", "first", "second", "third", "home")


def runners(bases: Bases) -> list[tuple[int, Player]]:
    """Each runner with his base, lead runner first."""
    return [(base, runner) for base in (3, 2, 1) if (runner := bases[base - 1])]


def occupied(bases: Bases) -> int:
    """The bases as bits: 1 for first, 2 for second, 4 for third."""
    first, second, third = bases
    return (first is not None) | (second is not None) << 1 | (third is not None) << 2


def batter_out(batter: Player) -> Move:
    return Move(batter, BATTERS_BOX, 1, True)


def everyone_moves(bases: Bases, by: int, batter: Player | None = None) -> Moves:
    moves = [Move(runner, base, min(base + by, HOME_PLATE)) for base, runner in runners(bases)]
    if batter:
        moves.append(Move(batter, BATTERS_BOX, by))
    return tuple(moves)


def pushed(bases: Bases, batter: Player, to: int = 1, why_held: str = "") -> Moves:
    """The batter takes a base, and runners go only as far as they are forced.

    Runners who stay are listed only if there is a `why_held` to tell.
    """
    moves = [Move(batter, BATTERS_BOX, to)]
    for base, runner in enumerate(bases, 1):
        if runner is None:
            continue
        if base <= to:
            to = min(to + 1, HOME_PLATE)
            moves.append(Move(runner, base, to))
        elif why_held:
            moves.append(Move(runner, base, base, False, why_held))
    return tuple(reversed(moves))


def after(bases: Bases, moves: Moves) -> Bases:
    """Where the runners stand once these moves, lead runner first, are made."""
    spots = [None, *bases, None]
    for move in moves:
        spots[move.start] = None
        if not move.out:
            spots[move.end] = move.runner
    return spots[1], spots[2], spots[3]
