"""Reading the die: thresholds as bands of the 1,296 rolls, settled one face at a time."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Final, Literal, NamedTuple

from engine.games.commons.cards import BatterCard, PitcherCard, Threshold

ROLLS: Final = 1296
FACES: Final = ("1", "2", "3", "4", "5", "6")
ALL_ROLLS: Final = tuple("".join(faces) for faces in product(FACES, repeat=4))
ROLL_NUMBER: Final = {faces: number for number, faces in enumerate(ALL_ROLLS)}
# The lowest and highest roll that each run of opening faces can still become.
_SPANS: Final = {
    faces: (ROLL_NUMBER[faces.ljust(4, "1")], ROLL_NUMBER[faces.ljust(4, "6")])
    for length in range(5)
    for faces in map("".join, product(FACES, repeat=length))
}

Outcome = Literal["out", "walk", "pitch", "single", "double", "triple", "home-run", "safe"]
_IN_WORDS: Final[dict[Outcome, str]] = {
    "out": "an out",
    "walk": "a walk",
    "pitch": "a pitch to hit",
    "single": "a single",
    "double": "a double",
    "triple": "a triple",
    "home-run": "a home run",
    "safe": "safe",
}


class Band(NamedTuple):
    """A run of rolls that all mean the same."""

    outcome: Outcome
    first: int
    last: int

    @property
    def rolls(self) -> int:
        return self.last - self.first + 1


class Chart:
    """What each roll means on one card."""

    def __init__(
        self,
        otherwise: Outcome,
        claims: Sequence[tuple[Outcome, range]],
        name: str = "batter's card",
    ) -> None:
        """Where claims overlap, the earliest wins."""
        self._name = name
        self._readings: dict[str, tuple[Band | None, str]] = {}
        edges = {0, *(edge for _, rolls in claims for edge in (rolls.start, rolls.stop))}
        self._starts: list[int] = []
        outcomes: list[Outcome] = []
        for edge in sorted(edges - {ROLLS}):
            outcome = next((name for name, rolls in claims if edge in rolls), otherwise)
            if outcomes[-1:] != [outcome]:
                self._starts.append(edge)
                outcomes.append(outcome)
        stops = [*self._starts[1:], ROLLS]
        self.bands = tuple(
            Band(outcome, start, stop - 1)
            for outcome, start, stop in zip(outcomes, self._starts, stops, strict=True)
        )

    def settled(self, faces: str) -> Band | None:
        """The band that these faces land in however the roll would finish, if there is one."""
        lowest, highest = _SPANS[faces]
        band = self.bands[bisect_right(self._starts, lowest) - 1]
        return band if highest <= band.last else None

    def read(self, faces: str) -> tuple[Band | None, str]:
        """As `settled`, with the reason in words."""
        if reading := self._readings.get(faces):
            return reading
        band, reason = self.settled(faces), ""
        if band:
            rolled = faces if len(faces) == 4 else "A " + "-".join(faces)
            span = f"{ALL_ROLLS[band.first]} to {ALL_ROLLS[band.last]}"
            reason = f"{rolled} on the {self._name}: {span} is {_IN_WORDS[band.outcome]}"
        return self._readings.setdefault(faces, (band, reason))

    def chances(self, faces: str = "") -> dict[Outcome, float]:
        """The results still possible after these faces, each with its chance."""
        lowest, highest = _SPANS[faces]
        chances: dict[Outcome, float] = {}
        for outcome, first, last in self.bands:
            if (rolls := min(last, highest) - max(first, lowest) + 1) > 0:
                chances[outcome] = chances.get(outcome, 0) + rolls / (highest - lowest + 1)
        return chances


def _at_or_above(threshold: Threshold) -> range:
    return range(ROLL_NUMBER[threshold] if threshold else ROLLS, ROLLS)


def _above(threshold: Threshold) -> range:
    return range(ROLL_NUMBER[threshold] + 1 if threshold else ROLLS, ROLLS)


@lru_cache(maxsize=1024)
def pitch_chart(pitcher: PitcherCard, left_handed_batter: bool) -> Chart:
    column = pitcher.vs_left if left_handed_batter else pitcher.vs_right
    walks = range(ROLL_NUMBER[pitcher.walk] if pitcher.walk else 0)
    return Chart(
        "pitch",
        [("out", _above(column.out)), ("single", _above(column.hit)), ("walk", walks)],
        "pitcher's card",
    )


@lru_cache(maxsize=1024)
def swing_chart(batter: BatterCard) -> Chart:
    return Chart(
        "out",
        [
            ("home-run", _at_or_above(batter.homer)),
            ("triple", _at_or_above(batter.triple)),
            ("double", _at_or_above(batter.double)),
            ("single", _at_or_above(batter.single)),
        ],
    )


@lru_cache(maxsize=1024)
def fences_chart(batter: BatterCard) -> Chart:
    extra_bases = (batter.homer, batter.triple, batter.double)
    return Chart("out", [("home-run", _at_or_above(threshold)) for threshold in extra_bases])


@lru_cache(maxsize=1024)
def steal_chart(runner: BatterCard) -> Chart:
    return Chart("out", [("safe", _at_or_above(runner.steal))], "steal line")
