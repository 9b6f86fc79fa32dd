"""What everybody in one game looks like, and what each side wears."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Final

from engine.core.nicknames import nicknames
from engine.core.teams import Setup, Side, Team
from ui.art.colours import COLOURS, team_colours
from ui.art.emblems import EMBLEMS, main_colour, paint_emblem, trim_colour
from ui.art.looks import PLAIN, Look, resembling, seeded_look, unchosen_look
from ui.art.people.figure import Uniform

SQUAD: Final = 11  # nine for the field, and two for the bench
_REDRAWS: Final = 12


def uniform_of(team: Team, side: Side, colour: str = "") -> Uniform:
    emblem = partial(paint_emblem, team=team) if team.emblem in EMBLEMS else None
    return Uniform(side, colour or main_colour(team), trim_colour(team), emblem)


class Wardrobe:
    """People have their own looks, and a made-up ballplayer's comes from his name."""

    def __init__(self, setup: Setup, looks: Mapping[str, Look], cards_bat: bool = False) -> None:
        """`looks` are those of the people who have a profile."""
        self._looks, self._cards_bat, self._teams = looks, cards_bat, (setup.away, setup.home)
        self._people = (*setup.away.players, *setup.home.players)
        self.uniforms = list(map(uniform_of, self._teams, Side, team_colours(setup)))
        self.coaches = [
            self._unlike_people(team, _invented(team, (), True), True) for team in setup.team_names
        ]
        # By side: the names of enough ballplayers to make up its numbers.
        self.made_up = [
            (*nicknames(setup, side), *(f"{team} {number}" for number in range(1, SQUAD + 1)))
            for side, team in zip(Side, setup.team_names, strict=True)
        ]
        self._drawn: dict[str, Look] = {}

    def look_of(self, name: str) -> Look:
        if name in self._looks:
            return self._looks[name]
        if name not in self._drawn:
            self._drawn[name] = self._draw(name)
        return self._drawn[name]

    def captain(self, side: Side) -> Look:
        """Whoever stands for a side: the first of its people, if it has any."""
        return self.look_of((*self._teams[side].players, *self.made_up[side])[0])

    def _draw(self, name: str) -> Look:
        """Nothing is assumed about a guest, or about the real player on a card."""
        if name in self._people:
            return unchosen_look(self._people.index(name) + 1, list(COLOURS))
        if self._cards_bat and not any(name in names for names in self.made_up):
            return PLAIN
        squad = next((names for names in self.made_up if name in names), (name,))
        styles: list[str] = []  # of the team-mates before him, whom he must not resemble
        for mate in squad[: squad.index(name)]:
            styles.append(_invented(mate, styles[-SQUAD:]).style)
        return self._unlike_people(name, _invented(name, styles[-SQUAD:]))

    def _unlike_people(self, name: str, usual: Look, grown_up: bool = False) -> Look:
        """He is the same in every game, unless he would be taken for one of the people."""
        taken = {style for look in self._looks.values() for style in resembling(look.style)}
        return _invented(name, taken, grown_up) if usual.style in taken else usual


def _invented(name: str, taken: Collection[str], grown_up: bool = False) -> Look:
    """The first look for this name that has none of the styles that are taken."""
    looks = (seeded_look(f"{name} {again}", grown_up) for again in range(_REDRAWS))
    return next((look for look in looks if look.style not in taken), seeded_look(name, grown_up))
