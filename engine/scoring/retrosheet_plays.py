"""One play in Retrosheet's notation: what happened, `/` how, `.` and who moved where."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from engine.core.events import BATTERS_BOX, HIT_BASES, Move, Play, PlayKind
from engine.core.teams import Player

UNKNOWN: Final = "99"  # stands for the fielders, and credits none of them

# An error needs a fielder's number. Chadwick takes 0 as nobody's, and after a runner's advance
# only behind the unknown play.
_UNKNOWN_ERROR: Final = f"({UNKNOWN}E0)"
_BASES: Final = "B123H"
_FLIGHTS: Final = {"": "", "grounder": "/G", "fly": "/F", "liner": "/L", "bunt": "/BG"}
_DOUBLE_PLAYS: Final = {"grounder": "/GDP", "fly": "/FDP", "liner": "/LDP", "bunt": "/BGDP"}
_PLAIN: Final = {
    PlayKind.WALK: "W",
    PlayKind.INTENTIONAL_WALK: "IW",
    PlayKind.HIT_BY_PITCH: "HP",
    PlayKind.STRIKEOUT: "K",
    PlayKind.BALK: "BK",
    PlayKind.WILD_PITCH: "WP",
    PlayKind.OUT_ADVANCING: "OA",
}
_FIELDED: Final = {
    PlayKind.SINGLE: "S",
    PlayKind.DOUBLE: "D",
    PlayKind.TRIPLE: "T",
    PlayKind.FIELDERS_CHOICE: "FC",
}
_SACRIFICES: Final = {PlayKind.SACRIFICE_FLY: "/SF", PlayKind.SACRIFICE_BUNT: "/SH"}


def with_extra_base(hit: Play, extra: Play) -> Play:
    """The hit, with a runner's try for one more base as the end of his run on it."""
    moves = {move.runner: move for move in hit.moves}
    for move in extra.moves:
        moves[move.runner] = replace(move, start=moves.get(move.runner, move).start)
    return replace(hit, moves=tuple(sorted(moves.values(), key=lambda move: -move.start)))


def event_text(
    play: Play,
    unearned: Sequence[Player] = (),
    credit: bool = True,
    team_unearned: Sequence[Player] = (),
) -> str:
    """`unearned` names the runners whose runs are not earned, and `team_unearned` those whose
    runs are earned against a reliever but not against his team.

    Without `credit`, the fielder's position is given only as the place where the ball went.
    """
    flight = _FLIGHTS[play.flight]
    # A catch is the fielder's putout, but no game says who took the throw on a grounder.
    caught = play.flight in ("fly", "liner")
    thrown_out = not caught and any(move.out and not move.start for move in play.moves)
    if play.fielder and (thrown_out or not credit):
        flight, play = f"{flight or '/'}{play.fielder}", replace(play, fielder=0)
    basic, covered = _basic_play(play, flight)
    blamed = [move for move in play.moves if move.on_error and play.kind is not PlayKind.ERROR]
    advances = []
    for move in play.moves:
        notes = f"({UNKNOWN})" if move.out else ""
        if move in blamed[-1:]:  # one error, however many runners gain by it
            notes += f"(E{play.fielder})" if play.fielder else _UNKNOWN_ERROR
        if move.scores:
            if move.runner in unearned:
                notes += "(UR)"
            elif move.runner in team_unearned:
                notes += "(TUR)"
            # Otherwise the format's own rules decide who gets a run batted in.
            if move.on_error or play.kind in (PlayKind.ERROR, PlayKind.DOUBLE_PLAY):
                notes += "(NR)"
        understood = move in covered or move.start == move.end or _is_usual(play, move)
        if not understood or (notes and not move.out):
            advances.append(f"{_BASES[move.start]}{'-X'[move.out]}{_BASES[move.end]}{notes}")
    return basic + ("." + ";".join(advances) if advances else "")


def _is_usual(play: Play, move: Move) -> bool:
    """Whether this is the batter, doing just what the kind of play implies."""
    if move.start != BATTERS_BOX:
        return False
    if play.kind in HIT_BASES:
        return not move.out and move.end == HIT_BASES[play.kind]
    return move.end == 1


def _basic_play(play: Play, flight: str) -> tuple[str, Sequence[Move]]:
    """The text up to the advances, and the runners' moves that it has already told."""
    kind = play.kind
    if kind in _PLAIN:
        return _PLAIN[kind], ()
    if kind in _FIELDED:
        return f"{_FIELDED[kind]}{play.fielder or ''}{flight}", ()
    if kind is PlayKind.HOME_RUN:
        return f"HR{flight}", ()  # naming a fielder would make it inside the park
    if kind is PlayKind.ERROR:
        return f"E{play.fielder}{flight}", ()
    if kind is PlayKind.STOLEN_BASE:
        return ";".join(f"SB{_BASES[move.end]}" for move in play.moves), play.moves
    if kind is PlayKind.CAUGHT_STEALING:
        return f"CS{_BASES[play.moves[0].end]}({UNKNOWN})", play.moves[:1]
    fielders = str(play.fielder or UNKNOWN)
    if kind is not PlayKind.DOUBLE_PLAY:
        return f"{fielders}{flight}{_SACRIFICES.get(kind, '')}", ()
    forced = [move for move in play.moves if move.out and move.start == 1]
    if forced and play.flight == "grounder":
        return f"{UNKNOWN}(1){UNKNOWN}/GDP", forced
    return fielders + _DOUBLE_PLAYS.get(play.flight, "/DP"), ()
