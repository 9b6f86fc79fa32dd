"""Outs, runs, innings and the end of the game: the rules that all the games share."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.core.bases import EMPTY, Bases, after
from engine.core.events import (
    BATTERS_BOX,
    HIT_BASES,
    HITS,
    HOME_PLATE,
    Events,
    GameOver,
    HalfOver,
    Play,
    PlayKind,
)
from engine.core.teams import AWAY, HOME, OTHER, Options, Side

OUTS_PER_HALF: Final = 3


class Situation(Struct, frozen=True, gc=False):
    """What the scoreboard shows. Every game's state has one."""

    innings: int
    inning: int = 1
    batting: Side = AWAY
    outs: int = 0
    bases: Bases = EMPTY
    runs: tuple[int, int] = (0, 0)
    over: bool = False
    mercy: int = 0  # a lead of this many ends the game after a full inning
    ties: bool = False  # there are no extra innings

    @classmethod
    def opening(cls, options: Options) -> "Situation":
        return cls(options.innings, mercy=options.mercy, ties=options.ties)

    @property
    def fielding(self) -> Side:
        return OTHER[self.batting]

    @property
    def leader(self) -> Side | None:
        away, home = self.runs
        return None if away == home else HOME if home > away else AWAY

    @property
    def last_inning(self) -> bool:
        return self.inning >= self.innings

    def lead(self, side: Side) -> int:
        return self.runs[side] - self.runs[OTHER[side]]


def settle(now: Situation, play: Play) -> tuple[Situation, Events]:
    """Enter a play. The first event is the play as it counts, cut short if it ends something.

    There are further events exactly when the half-inning, or the game, is over.
    """
    outs, scored = now.outs, 0
    for move in play.moves:
        if move.out:
            outs += 1
        elif move.end == HOME_PLATE:
            scored += 1
    away, home = now.runs
    if scored:
        if outs >= OUTS_PER_HALF and _voids_runs(play):
            play = replace(play, moves=tuple(m for m in play.moves if m.out or not m.start))
        elif now.batting is AWAY:
            away += scored
        elif now.last_inning and home + scored > away:
            return _walk_off(now, play, outs)
        else:
            home += scored
    if outs < OUTS_PER_HALF:
        bases = after(now.bases, play.moves)
        return replace(now, outs=outs, bases=bases, runs=(away, home)), (play,)

    half_over = HalfOver(now.inning, now.batting)
    then = replace(now, outs=outs, bases=EMPTY, runs=(away, home))
    if ends_game(now, home - away):
        return replace(then, over=True), (play, half_over, GameOver(then.leader))
    then = replace(then, inning=now.inning + now.batting, batting=now.fielding, outs=0)
    return then, (play, half_over)


def ends_game(now: Situation, home_lead: int) -> bool:
    """Whether the game is over if this half ends with the home side so far ahead."""
    if now.batting is AWAY:
        return now.last_inning and home_lead > 0
    return (now.last_inning and (now.ties or home_lead != 0)) or 0 < now.mercy <= abs(home_lead)


def _voids_runs(play: Play) -> bool:
    """No run counts if the third out is the batter or a forced runner."""
    batter_is_out = any(move.out and move.start == BATTERS_BOX for move in play.moves)
    return batter_is_out or play.kind is PlayKind.FIELDERS_CHOICE


def _walk_off(now: Situation, play: Play, outs: int) -> tuple[Situation, Events]:
    """Short of a home run, play stops as the winning run touches the plate."""
    away, home = now.runs
    scorers = [move for move in play.moves if move.scores]
    if play.kind is not PlayKind.HOME_RUN:
        scorers = scorers[: away - home + 1]
        gained = HOME_PLATE - scorers[-1].start
        moves = tuple(
            replace(move, end=move.start + gained, on_error=False)
            if move.end > move.start + gained
            else move
            for move in play.moves
        )
        kind = HITS[gained - 1] if HIT_BASES.get(play.kind, 0) > gained else play.kind
        reason = play.reason
        if kind is not play.kind:
            reason += f"; scored a {kind}, since the winning run needed no more"
        play = replace(play, kind=kind, moves=moves, reason=reason)
    bases = after(now.bases, play.moves)
    final = replace(now, outs=outs, bases=bases, runs=(away, home + len(scorers)), over=True)
    return final, (play, GameOver(HOME))
