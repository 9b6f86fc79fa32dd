"""The habits of computer managers in a competition of What About Baseball."""

from math import ceil
from typing import ClassVar

from msgspec.structs import replace

from engine.competition.organiser import Organiser
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.competition.styles import CAUTIOUS, HOARDER, RECKLESS, Style, is_late
from engine.core.game import Level
from engine.core.prompts import PASS, Choice
from engine.core.teams import Setup, Team
from engine.games.what_about.rules import DO_OVER, WhatAboutRules
from engine.games.what_about.setup import WhatAboutTeam
from engine.games.what_about.state import State


def _cautious(rules: WhatAboutRules, state: State, prompt: Choice) -> str | None:
    now = state.situation
    if prompt.topic != DO_OVER:
        return "hold"
    return None if any(now.bases) or now.last_inning else PASS


def _reckless(rules: WhatAboutRules, state: State, prompt: Choice) -> str | None:
    if prompt.topic != DO_OVER:
        return "send" if rules.setup.options.black_die.safe else None
    return DO_OVER if any(state.situation.bases) else None


def _hoarder(rules: WhatAboutRules, state: State, prompt: Choice) -> str | None:
    return PASS if prompt.topic == DO_OVER and not is_late(state.situation) else None


class WhatAboutOrganiser(Organiser):
    """Its managers have styles, and its pennant race gives them something to decide."""

    race_options: ClassVar = {"send_runner": True}
    race_handicap: ClassVar = {"do_overs": 3}
    styles: ClassVar = {
        CAUTIOUS: Style("Never sends a runner, and wastes no do-over on empty bases", _cautious),
        RECKLESS: Style("Sends every runner, and calls a do-over whenever a man is on", _reckless),
        HOARDER: Style("Keeps every do-over for the last innings", _hoarder),
    }

    def setup(self, state: CompetitionState, fixture: Fixture) -> Setup:
        """In a pennant race a Rookie has a third of the do-overs, and a Regular two thirds.

        The dice leave so little to skill that better choices alone would hardly be felt.
        """

        def team(place: int) -> Team:
            entrant = state.competition.entrants[place]
            if not (state.competition.tier and entrant.computer):
                return entrant.team
            assert isinstance(entrant.team, WhatAboutTeam)
            share = (list(Level).index(entrant.computer) + 1) / len(Level)
            return replace(entrant.team, do_overs=ceil(entrant.team.do_overs * share))

        away, home = map(team, fixture.teams)
        return replace(super().setup(state, fixture), away=away, home=home)
