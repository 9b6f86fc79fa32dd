"""Which of a half-inning's events have a line in the play-by-play."""

from itertools import takewhile

from engine.core.events import Aside, Event, HalfOver, Pitch, Play
from engine.scoring.scorebook import Half


def has_line(event: Event) -> bool:
    """Pitches and asides go with the play that they lead to."""
    return not isinstance(event, Pitch | Aside | HalfOver)


def lead_up(half: Half, index: int) -> list[Pitch | Aside]:
    """Those between the play with this index and the play before it."""
    earlier = (half.events[each][1] for each in reversed(range(index)))
    since = takewhile(lambda event: not isinstance(event, Play), earlier)
    return [event for event in since if isinstance(event, Pitch | Aside)][::-1]
