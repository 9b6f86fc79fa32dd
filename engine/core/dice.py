"""Luck, fixed in advance by a seed, so that taking a move back never changes a roll."""

import secrets
from functools import cache
from random import Random

from engine.core.prompts import Roll

SEED_BITS = 53  # the most that every JSON reader keeps exactly


def new_seed() -> int:
    return secrets.randbits(SEED_BITS)


class Dice:
    """The n-th roll of a game depends on the seed, n and the die, and on nothing else."""

    def __init__(self, seed: int) -> None:
        # Python promises that `random()` gives the same stream for a seed in every version.
        self._draw = Random(seed).random
        self._drawn: list[float] = []

    def luck(self, number: int) -> float:
        """A fraction from 0 up to 1 for the roll with this number."""
        while number >= len(self._drawn):
            self._drawn += [self._draw() for _ in range(128)]
        return self._drawn[number]

    def roll(self, prompt: Roll, number: int) -> str:
        luck = self._drawn[number] if number < len(self._drawn) else self.luck(number)
        faces = _faces(prompt.weights)
        return prompt.answers[faces[int(luck * len(faces))]]


@cache
def _faces(weights: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(index for index, weight in enumerate(weights) for _ in range(weight))
