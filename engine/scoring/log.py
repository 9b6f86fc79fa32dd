"""Which of a half-inning's events have a line in the play-by-play, and in what words."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from engine.core.events import Aside, Event, HalfOver, Pitch, Play
from engine.core.innings import OUTS_PER_HALF
from engine.scoring.commentary import Comment, describe
from engine.scoring.scorebook import Half, Scorebook

_LONGEST_HALF: Final = 200  # events; after so many the phrases start over, or counting them is slow


def has_line(event: Event) -> bool:
    """Pitches and asides go with the play that they lead to."""
    return not isinstance(event, Pitch | Aside | HalfOver)


def telling(half: Half, index: int, team_names: Sequence[str]) -> Comment:
    """Plays of one kind take their phrases in turn, so that none follows itself."""
    event, variety = half.events[index][1], OUTS_PER_HALF * (2 * half.inning + half.batting)
    if isinstance(event, Play):
        start = index - index % _LONGEST_HALF
        earlier = (each for _, each in half.events[start:index] if isinstance(each, Play))
        variety += sum(each.kind is event.kind for each in earlier)
    return describe(event, team_names, variety)


def telling_of(book: Scorebook, event: Event) -> Comment:
    """For one of the book's latest events, as its line has it."""
    names = [team.name for team in book.teams]
    for half in reversed(book.halves[-2:]):
        for index in reversed(range(len(half.events))):
            if half.events[index][1] is event:
                return telling(half, index, names)
    return describe(event, names)


def lead_up(half: Half, index: int) -> list[Pitch | Aside]:
    """Those between the play with this index and the play before it."""
    earlier = (half.events[each][1] for each in reversed(range(index)))
    since = takewhile(lambda event: not isinstance(event, Play), earlier)
    return [event for event in since if isinstance(event, Pitch | Aside)][::-1]
