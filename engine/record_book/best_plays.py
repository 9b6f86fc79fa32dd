"""The plays of a game that are most worth watching again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from engine.core.events import HIT_BASES, Play, PlayKind
from engine.core.innings import OUTS_PER_HALF
from engine.core.teams import Side
from engine.record_book.feats import Feat, Milestone
from engine.record_book.story import recap, recap_defence
from engine.scoring.commentary import describe, half_name
from engine.scoring.scorebook import Half, Scorebook

MOST_PLAYS: Final = 4
_IN_THE_FIELD: Final = {
    PlayKind.DOUBLE_PLAY: 4,
    PlayKind.CAUGHT_STEALING: 3,
    PlayKind.OUT_ADVANCING: 3,
    PlayKind.EXTRA_BASE: 3,
    PlayKind.STRIKEOUT: 0.9,
    PlayKind.OUT: 0.3,
}
_AT_BAT: Final[dict[PlayKind, float]] = {**HIT_BASES, PlayKind.STOLEN_BASE: 2, PlayKind.WALK: 0.5}
_PER_RUN, _TAKES_LEAD, _ENDS_GAME, _MILESTONE = 1.5, 3, 5, 20
_WORTH_A_PLACE: Final = 1  # a lesser play is shown only if it was its side's best
_AGAIN: Final = 0.6  # each play of one kind counts for this share of the one before


class BestPlay(NamedTuple):
    """A play that somebody can be proud of."""

    step: int
    side: Side  # whose doing it was
    play: Play
    headline: str
    when: str
    words: str
    merit: float
    feat: Feat | None = None


def best_plays(book: Scorebook, milestones: Sequence[Milestone] = ()) -> list[BestPlay]:
    """In the order of play. Each side has at least one if it did anything well, even in a rout."""
    marked = {each.step: each for each in sorted(milestones, key=lambda each: each.feat.rarity)}
    plays = {}
    for play in _plays(book):
        if milestone := marked.get(play.step):
            play = play._replace(
                side=milestone.side,
                headline=f"{milestone.feat.capitalize()}!",
                merit=play.merit + _MILESTONE + 3 * milestone.feat.rarity,
                feat=milestone.feat,
            )
        plays[play.step] = play
    ranked = _varied([play for play in plays.values() if play.merit])
    best_of_each = list({play.side: play for play in reversed(ranked)}.values())
    others = [play for play in ranked if play.merit >= _WORTH_A_PLACE and play not in best_of_each]
    return sorted((best_of_each + others)[:MOST_PLAYS], key=lambda play: play.step)


def _varied(plays: list[BestPlay]) -> list[BestPlay]:
    """The best first, with each counting for less than the last of its kind."""
    times: Counter[tuple[Side, str]] = Counter()
    merits = {}
    for play in sorted(plays, key=lambda play: (-play.merit, -play.step)):
        merits[play.step] = play.merit * _AGAIN ** times[play.side, play.headline]
        times[play.side, play.headline] += 1
    return sorted(plays, key=lambda play: (-merits[play.step], -play.step))


def _plays(book: Scorebook) -> Iterator[BestPlay]:
    runs = [0, 0]
    for half in book.halves:
        for step, play in half.events:
            if isinstance(play, Play):
                lead = runs[half.batting] - runs[half.batting.other]
                runs[half.batting] += play.runs
                yield _rated(book, half, step, play, lead)


def _rated(book: Scorebook, half: Half, step: int, play: Play, lead: int) -> BestPlay:
    """`lead` is the batting side's, before the play."""
    when, headline = half_name(half.inning, half.batting), describe(play, ()).headline
    if not play.runs and play.outs:
        side = half.batting.other
        words = recap_defence(play, book.teams[side].name)
        return BestPlay(step, side, play, headline, when, words, _IN_THE_FIELD.get(play.kind, 0))
    if play.runs and play.outs:
        headline = "A run comes home!"
    merit = _AT_BAT.get(play.kind, 0) + _PER_RUN * play.runs
    if lead <= 0 < lead + play.runs:
        merit += _TAKES_LEAD + _ENDS_GAME * (half is book.halves[-1] and half.outs < OUTS_PER_HALF)
    return BestPlay(step, half.batting, play, headline, when, recap(play), merit)
