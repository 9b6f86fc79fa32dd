"""Dice rolled against dice expected, for the player who thinks that the computer cheats."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from engine.core.prompts import Roll
from engine.core.teams import Side

TOO_FEW: Final = 10
_TRIALS: Final = 4000
_SEVERAL_DICE: Final = re.compile(r"\d+(-\d+)+")


class FaceTally(NamedTuple):
    """How often one face came up, and how often it should have."""

    name: str
    rolled: int
    expected: float


class DieTally(NamedTuple):
    """All of one side's rolls of one die."""

    die: str
    side: Side
    faces: tuple[FaceTally, ...]
    fair_share: float  # how often fair dice stray this far from what is expected, or further

    @property
    def rolls(self) -> int:
        return sum(face.rolled for face in self.faces)

    @property
    def verdict(self) -> str:
        if self.rolls < TOO_FEW:
            return "Too few rolls to tell anything."
        if self.fair_share >= 0.95:
            return "Almost exactly what fair dice should give."
        if self.fair_share >= 0.1:
            often = round(10 * self.fair_share)
            return f"Nothing odd: fair dice are at least this uneven in {often} of 10 games."
        if self.fair_share >= 0.001:
            one_in = round(1 / self.fair_share)
            word = "A bit streaky" if self.fair_share >= 0.01 else "Unusual"
            return f"{word}: fair dice are this uneven in about 1 game in {one_in}."
        return "Very unusual: fair dice are this uneven in fewer than 1 game in 1,000."


def tally_dice(rolls: Iterable[tuple[Roll, str]]) -> tuple[DieTally, ...]:
    """From each roll and its answer, a tally for each die and side. `4-5` counts as two dice."""
    rolled: defaultdict[tuple[str, Side], Counter[str]] = defaultdict(Counter)
    prompts: Counter[Roll] = Counter()
    for prompt, answer in rolls:
        rolled[prompt.die, prompt.side].update(_faces(answer))
        prompts[prompt] += 1
    expected = {key: defaultdict[str, float](float) for key in rolled}
    for prompt, times in prompts.items():
        each = times / sum(prompt.weights)
        for answer, weight in zip(prompt.answers, prompt.weights, strict=True):
            for face in _faces(answer):
                expected[prompt.die, prompt.side][face] += each * weight
    dice = [die for die, _ in rolled]
    tallies = []
    for key in sorted(rolled, key=lambda key: (dice.index(key[0]), key[1])):
        faces = tuple(
            FaceTally(name, rolled[key][name], due) for name, due in expected[key].items()
        )
        tallies.append(DieTally(*key, faces, _fair_share(faces)))
    return tuple(tallies)


def _faces(answer: str) -> list[str]:
    return answer.split("-") if _SEVERAL_DICE.fullmatch(answer) else [answer]


def _fair_share(faces: tuple[FaceTally, ...]) -> float:
    """Pearson's test, by trial: one game has too few rolls for the chi-squared curve."""
    rolled = np.array([face.rolled for face in faces])
    due = np.array([face.expected for face in faces])
    trials = np.random.default_rng(0).multinomial(rolled.sum(), due / due.sum(), _TRIALS)
    # The statistic plus a constant, which needs no copy of the trials.
    strays = np.einsum("tf,tf,f->t", trials, trials, 1 / due)
    return (1 + int(np.sum(strays >= np.sum(rolled**2 / due) - 1e-9))) / (1 + _TRIALS)
