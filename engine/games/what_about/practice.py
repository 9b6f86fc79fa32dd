"""What About Baseball's lessons, last chances and puzzles."""

from functools import partial
from typing import Final

from engine.core.teams import Side
from engine.core.words import counted
from engine.games.what_about.game import ADVANCED, BASIC
from engine.games.what_about.rules import DO_OVER
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from engine.games.what_about.state import State
from engine.practice.course import Course


def _setup(do_overs: int, send_runner: bool) -> WhatAboutSetup:
    return WhatAboutSetup(
        options=WhatAboutOptions(innings=3, send_runner=send_runner),
        away=WhatAboutTeam(name="Foxes", emblem="fox", do_overs=do_overs),
        home=WhatAboutTeam(name="Owls", emblem="owl", do_overs=do_overs),
    )


_EVERY_CALL: Final = _setup(do_overs=2, send_runner=True)


def _held(state: State, side: Side) -> str:
    return counted(state.do_overs[side], "do-over")


_course = partial(
    Course[State], puzzle_setup=lambda rng: _EVERY_CALL, puzzle_topics={"send", DO_OVER}, held=_held
)
BASIC_COURSE: Final = _course(game=BASIC)
ADVANCED_COURSE: Final = _course(game=ADVANCED)
