"""House rules: departures from a published game, each of which is off until it is chosen."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from engine.core.words import counted

MOST_MERCY: Final = 20


class HouseRule(NamedTuple):
    """One field of a game's options or teams, and the words for it.

    The struct that has the field lists the rule in its `house_rules`. Set-up, the table and the
    score sheet then show it with no more said.
    """

    key: str  # the field, which is also its key in a record
    title: str
    choices: Sequence[int]  # those that set-up offers; the first is the published game
    name: Callable[[Any], str]  # from its value, as "Mercy at 10 runs"
    meaning: Callable[[Any], str]  # from its value, in a sentence

    @property
    def off(self) -> int:
        return self.choices[0]


def switch(key: str, name: str, meaning: str, off: bool = False) -> HouseRule:
    """A rule that is either in force or not."""
    return HouseRule(key, name, (off, not off), lambda _: name, lambda _: meaning)


MERCY: Final = HouseRule(
    "mercy",
    "Mercy",
    range(MOST_MERCY + 1),
    lambda runs: f"Mercy at {counted(runs, 'run')}",
    lambda runs: f"The game ends after any full inning with a side {runs} or more ahead.",
)
TIES: Final = switch("ties", "Ties stand", "There are no extra innings.")
