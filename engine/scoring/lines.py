"""Batting and pitching lines, and how their figures are written."""

from dataclasses import dataclass, fields
from typing import Final, Self

DASH: Final = "–"


@dataclass(slots=True)
class _Counts:
    """A row of counts, which adds to another column by column."""

    def __add__(self, other: Self) -> Self:
        return type(self)(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))


@dataclass(slots=True)
class BattingLine(_Counts):
    """What a batter or a team did at bat, in a game or in many."""

    plate_appearances: int = 0
    at_bats: int = 0
    runs: int = 0
    hits: int = 0
    doubles: int = 0
    triples: int = 0
    home_runs: int = 0
    rbi: int = 0
    walks: int = 0
    hit_by_pitch: int = 0
    strikeouts: int = 0
    sacrifice_flies: int = 0
    steals: int = 0
    caught_stealing: int = 0

    @property
    def total_bases(self) -> int:
        return self.hits + self.doubles + 2 * self.triples + 3 * self.home_runs

    @property
    def average(self) -> float | None:
        return _ratio(self.hits, self.at_bats)

    @property
    def on_base(self) -> float | None:
        free_passes = self.walks + self.hit_by_pitch
        return _ratio(self.hits + free_passes, self.at_bats + free_passes + self.sacrifice_flies)

    @property
    def slugging(self) -> float | None:
        return _ratio(self.total_bases, self.at_bats)


@dataclass(slots=True)
class PitchingLine(_Counts):
    """What a pitcher or a staff did on the mound, in a game or in many."""

    outs: int = 0
    batters_faced: int = 0
    hits: int = 0
    runs: int = 0
    earned_runs: int = 0
    walks: int = 0
    strikeouts: int = 0
    home_runs: int = 0

    @property
    def innings(self) -> str:
        """In thirds: 0.2 is two outs."""
        return f"{self.outs // 3}.{self.outs % 3}"

    @property
    def era(self) -> float | None:
        return _ratio(27 * self.earned_runs, self.outs)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _rounded(figure: float, places: int) -> str:
    """Scorers round a half up, where Python rounds it to even: 5 for 16 is .313."""
    return f"{figure + 1e-9:.{places}f}"


def average_text(average: float | None) -> str:
    return DASH if average is None else _rounded(average, 3).removeprefix("0")


def percent(chance: float, decimals: int = 0) -> str:
    """Never rounded to impossible or to certain."""
    least = 10**-decimals
    if 0 < chance * 100 < least / 2:
        return f"<{least:g}%"
    if 0 < round((1 - chance) * 100, 6) <= least / 2:  # shares may sum to a hair under 1
        return f">{100 - least:g}%"
    return f"{chance:.{decimals}%}"


def era_text(era: float | None) -> str:
    return DASH if era is None else _rounded(era, 2)
