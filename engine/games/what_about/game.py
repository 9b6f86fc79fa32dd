"""What About Baseball's two places at the table."""

from functools import partial

from engine.ai.expert import Expert
from engine.competition.organiser import OrganisedGame
from engine.core.game import Evaluator, Game, Level, Progress
from engine.games.what_about.managers import Regular, Rookie
from engine.games.what_about.notation import WhatAboutNotation
from engine.games.what_about.organiser import WhatAboutOrganiser
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.setup import WhatAboutSetup
from engine.games.what_about.state import State


def _solve(rules: WhatAboutRules, progress: Progress) -> Evaluator[State]:
    from engine.games.what_about.solver import solved  # numpy would slow every start-up

    return solved(rules, progress)


def _game(key: str, title: str, advanced: bool) -> Game[State]:
    return OrganisedGame(
        organiser=WhatAboutOrganiser,
        key=key,
        title=title,
        setup_type=WhatAboutSetup,
        state_type=State,
        rules=partial(WhatAboutRules, advanced=advanced),
        managers={
            Level.ROOKIE: Rookie,
            Level.REGULAR: lambda rules, rng: Regular(),
            Level.EXPERT: lambda rules, rng: Expert(rules, _solve),
        },
        evaluator=_solve,
        solved=True,
        exhibition=WhatAboutSetup,
        notation=WhatAboutNotation,
    )


BASIC = _game("wab-basic", "What About Baseball", advanced=False)
ADVANCED = _game("wab-advanced", "What About Baseball, advanced", advanced=True)
