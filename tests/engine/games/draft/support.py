"""Shorthand for putting a game of Draft League in a given spot."""

from msgspec.structs import replace

from engine.core.events import Play
from engine.core.innings import Situation
from engine.core.prompts import Roll
from engine.core.teams import AWAY, Player
from engine.core.timeline import Timeline
from engine.games.draft.club import DraftOptions, DraftSetup, average_club
from engine.games.draft.game import DRAFT
from engine.games.draft.state import Dugout, State
from tests.support import play

# On these cards 1 is a home run, 2 a triple, 3 a double, 4 a single, 5 a walk and 6 a strikeout.
SHARES = (1, 1, 1, 1, 1, 1, 94)
HOMER, TRIPLE, DOUBLE, SINGLE, WALK, STRIKEOUT = (f"{face} 1 " for face in range(1, 7))
GROUNDER, FLY, LINER = (f"7 1 {face} " for face in (46, 88, 89))


def club(runs_plus=(0,) * 9, **hitter):
    """Its closer is pitcher 8, and 7 is the next best."""
    plain = average_club()
    return replace(
        plain,
        lineup=tuple(
            replace(card, shares=SHARES, runs_plus=runs, **hitter)
            for card, runs in zip(plain.lineup, runs_plus, strict=True)
        ),
        starters=tuple(replace(card, shares=SHARES) for card in plain.starters),
        relievers=tuple(
            replace(card, shares=SHARES, runs_plus=runs)
            for card, runs in zip(plain.relievers, (1, 5, 9, 0), strict=True)
        ),
    )


def new_game(both=None, **options):
    both = both or club()
    return Timeline(DRAFT, DraftSetup(options=DraftOptions(**options), away=both, home=both), 1)


def spot(on="", outs=0, inning=1, batting=AWAY, runs=(0, 0), both=None, up=1, free=True, **defence):
    """`on` names the bases that have runners, as "13"."""
    game = new_game(both, free_changes=free)
    bases = tuple(Player(10 - base, "R") if str(base) in on else None for base in (1, 2, 3))
    dugouts = [Dugout(1, up=up)] * 2
    dugouts[batting.other] = Dugout(**{"pitcher": 1} | defence)
    state = State(Situation(9, inning, batting, outs, bases, runs), tuple(dugouts))
    return Timeline.resume(DRAFT, game.setup, 1, [], state)


def result(timeline, steps):
    """The play's kind, who is on base, the outs and the runs."""
    play(timeline, steps)
    assert not isinstance(timeline.prompt, Roll), f"{timeline.prompt.topic} is still to roll"
    now = timeline.state.situation
    (made,) = [event for event in timeline.steps[-1].events if isinstance(event, Play)]
    on = "".join(str(base) for base in (1, 2, 3) if now.bases[base - 1])
    return made.kind, on, now.outs, sum(now.runs)


def percent(timeline, steps):
    """The topic and the chance of the roll that is open after these steps."""
    chance = timeline.rules.chance(play(timeline, steps).state)
    return chance.topic, chance.bands[0].last
