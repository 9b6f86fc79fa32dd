"""The habits of computer managers in a competition of Commons Baseball."""

from typing import ClassVar, Final

from engine.competition.organiser import Organiser
from engine.competition.styles import CAUTIOUS, HOARDER, RECKLESS, Style, is_late
from engine.core.prompts import PASS, Choice
from engine.core.teams import Team
from engine.games.commons.charts import fences_chart
from engine.games.commons.deck import Deck
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State

_CARDS: Final = ("out-card", "hit-card", "advance")


def _cautious(rules: CommonsRules, state: State, prompt: Choice) -> str | None:
    now = state.situation
    if prompt.topic == "approach":
        bunts = "bunt" in prompt.answers and not now.outs and 0 <= now.lead(now.batting) <= 1
        return "bunt" if bunts else PASS
    return PASS if prompt.topic == "steal" else None


def _reckless(rules: CommonsRules, state: State, prompt: Choice) -> str | None:
    if prompt.topic == "steal":
        return "steal" if rules.stealer_card(state).steal else None
    if prompt.topic == "approach" and any(state.situation.bases):
        return "fences" if "home-run" in fences_chart(rules.batter_card(state)).chances() else None
    return None


def _hoarder(rules: CommonsRules, state: State, prompt: Choice) -> str | None:
    return PASS if prompt.topic in _CARDS and not is_late(state.situation) else None


class CommonsOrganiser(Organiser):
    """Its managers have styles."""

    styles: ClassVar = {
        CAUTIOUS: Style("Never steals or swings for the fences, and likes a bunt", _cautious),
        RECKLESS: Style("Steals at every chance, and swings for the fences with men on", _reckless),
        HOARDER: Style("Keeps the Hit, Out and Advance cards for the last innings", _hoarder),
    }

    def player_ids(self, team: Team) -> dict[str, str]:
        """Players are known here by name, so namesakes in one deck have no id."""
        assert isinstance(team, Deck)
        ids: dict[str, str] = {}
        for card in (*team.batters, *team.pitchers):
            same = ids.get(card.name, card.player_id) == card.player_id
            ids[card.name] = card.player_id if same else ""
        return ids
