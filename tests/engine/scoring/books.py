"""Scorebooks with known contents: from What About Baseball's dice, or written play by play."""

from engine.core.bases import batter_out, everyone_moves, pushed
from engine.core.events import HIT_BASES, Play, PlayKind, Step
from engine.core.innings import Situation, settle
from engine.core.teams import Player
from engine.record import from_record
from engine.scoring.scorebook import Scorebook

OUT = "contact 1-2 "
SINGLE = "contact 4-5 "
DOUBLE = "contact 4-6 "
HOMER = "contact 5-6 "
WALK = "ball " * 4
BROWN = "contact 2-2 "
SIDE_OUT = OUT * 3

LINEUP = [Player(slot, f"Hitter {slot}") for slot in range(1, 10)]
STARTER, RELIEVER = Player(1, "Starter"), Player(2, "Reliever")


def record(steps, innings=9, send_runner=False, **teams):
    options = {"innings": innings, "send_runner": send_runner}
    return {
        "format": 1,
        "game": "wab-advanced",
        "options": options,
        "steps": steps.split(),
        **teams,
    }


def game(steps, **setup):
    return from_record(record(steps, **setup))


def book_of(steps, **setup):
    return Scorebook.of(game(steps, **setup))


class Scorer:
    """Enters the plays of one half-inning, for situations that no dice need lead to."""

    def __init__(self, lineup=LINEUP):
        self.book = Scorebook(("Jays", "Owls"), 9, (lineup, lineup))
        self.now, self.pitcher, self.turns = Situation(9), STARTER, 0

    @property
    def batter(self):
        return LINEUP[self.turns % len(LINEUP)]

    def enter(self, *events):
        self.book.extend([Step("", events)])

    def play(self, kind, moves=None, batter=None, **details):
        batter = batter or self.batter
        if moves is None and kind in HIT_BASES:
            moves = everyone_moves(self.now.bases, HIT_BASES[kind], batter)
        elif moves is None:
            moves = (
                pushed(self.now.bases, batter) if kind is PlayKind.WALK else [batter_out(batter)]
            )
        play = Play(kind, batter, self.pitcher, tuple(moves), "", **details)
        self.now, events = settle(self.now, play)
        self.enter(*events)
        self.turns += not moves[-1].start

    def plays(self, *kinds):
        for kind in kinds:
            self.play(kind)
        return self


def shelled():
    """Five earned runs in two outs, and then a pitcher who gets nobody out."""
    scorer = Scorer().plays(PlayKind.OUT, PlayKind.OUT, *[PlayKind.HOME_RUN] * 5)
    scorer.pitcher = RELIEVER
    return scorer.plays(PlayKind.SINGLE).book
