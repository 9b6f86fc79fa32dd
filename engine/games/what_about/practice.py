"""What About Baseball's lessons, last chances and puzzles."""

from functools import partial
from typing import Final

from engine.core.game import Game
from engine.core.teams import AWAY, Side
from engine.core.words import counted
from engine.games.what_about.game import ADVANCED, BASIC
from engine.games.what_about.rules import DO_OVER, WhatAboutRules
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from engine.games.what_about.state import State
from engine.practice.course import Beat, Course, LastChance, Lesson, read_last_chances


def _setup(do_overs: int, send_runner: bool) -> WhatAboutSetup:
    return WhatAboutSetup(
        options=WhatAboutOptions(innings=3, send_runner=send_runner),
        away=WhatAboutTeam(name="Foxes", emblem="fox", do_overs=do_overs),
        home=WhatAboutTeam(name="Owls", emblem="owl", do_overs=do_overs),
    )


_EVERY_CALL: Final = _setup(do_overs=2, send_runner=True)


def _held(state: State, side: Side) -> str:
    left = state.do_overs[side]
    return counted(left, "do-over") if left else "no do-overs"


def _play_words(rules: WhatAboutRules, state: State) -> str:
    if not state.roll:
        faces = rules.setup.options.black_die.safe
        return f"Your batter has had a hit. A runner who is sent is safe on {faces} faces of 6."
    result = (rules.result_of(state, state.roll) or "the brown die").replace("-", " ")
    return f"The white dice show {state.roll.replace('-', ' and ')}: {result}."


def _last_chances(game: Game[State]) -> list[LastChance]:
    return read_last_chances(game, lambda away, home: _EVERY_CALL)


_DO_OVERS: Final = Lesson(
    key="do-overs",
    title="Do-overs",
    picture="table/again",
    setup=_setup(do_overs=2, send_runner=False),
    side=AWAY,
    opening="contact",
    beats=(
        Beat(
            "With this house rule, each side has a few do-overs. Roll to hit!",
            "4-6",
            look_at="away do-overs",
        ),
        Beat(
            "A double! But they can spend a do-over, and make you roll again.",
            "do-over",
            look_at="home do-overs",
        ),
        Beat("The second roll always stands. Roll!", "4-5 contact"),
        Beat("That was a single. You are up again. Roll!", "2-3"),
        Beat(
            "That would be an out. Spend a do-over of your own!",
            "do-over 5-6",
            if_wrong="Then the out would stand. This time, press Do-over.",
        ),
        Beat("Nobody can do over a home run. Save yours for when runners are on base."),
    ),
)

_DARK_DICE: Final = Lesson(
    key="brown-and-black",
    title="The brown and black dice",
    picture="pictograms/brown-die",
    setup=_setup(do_overs=0, send_runner=False),
    side=AWAY,
    opening="contact 4-5 contact",
    beats=(
        Beat(
            "In the advanced game, a pair of 1s, 2s, 3s or 4s is not an out. "
            "It brings out the brown die, which is full of surprises.",
            "2-2 balk",
            shown=True,
            look_at="chart",
        ),
        Beat("A balk: every runner moves up. Here comes the next pitch.", "contact"),
        Beat("Your turn. Roll the white dice!", "3-3"),
        Beat("Another pair! Roll the brown die.", "steal", look_at="chart"),
        Beat(
            "When a runner takes a risk, the other side rolls the black die: safe or out.", "safe"
        ),
        Beat("A low pair brings the brown die. A close play brings the black one."),
    ),
)

_course = partial(
    Course[State],
    puzzle_setup=lambda rng: _EVERY_CALL,
    puzzle_topics={"send", DO_OVER},
    held=_held,
    play_words=_play_words,
)
BASIC_COURSE: Final = _course(
    game=BASIC,
    title="What About Baseball",
    picture="practice/die",
    lessons=[_DO_OVERS],
    last_chances=_last_chances(BASIC),
)
ADVANCED_COURSE: Final = _course(
    game=ADVANCED,
    title="What About, advanced",
    picture="pictograms/brown-die",
    lessons=[_DARK_DICE],
    last_chances=_last_chances(ADVANCED),
)
