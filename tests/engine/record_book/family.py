"""Short games whose every figure can be counted by eye."""

from engine.core.timeline import Timeline
from engine.games import game_named
from engine.games.party.setup import Character, PartyOptions, PartySetup, PartyTeam
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from engine.match import Match
from tests.support import play, played_game

HOMER, STRIKEOUT = "contact 5-6 ", "strike strike strike "
SIDE_OUT = STRIKEOUT * 3
AWAY_WIN = HOMER + SIDE_OUT + SIDE_OUT
HOME_WIN = SIDE_OUT + HOMER


def short_game(steps, away="Mia", home="Dad", computers=None, marks=(), innings=1):
    """Reds at Blues, at What About Baseball."""
    setup = WhatAboutSetup(
        options=WhatAboutOptions(innings=innings),
        away=WhatAboutTeam(name="Reds", colour="red", players=tuple(away.split())),
        home=WhatAboutTeam(name="Blues", colour="blue", players=tuple(home.split())),
    )
    return Match(play(Timeline(game_named("wab-basic"), setup, 1), steps), computers, marks)


def party_setup(mixer, away="Mia Dad", home="Gran Leo", innings=2):
    away, home = (PartyTeam(people=tuple(map(Character, names.split()))) for names in (away, home))
    return PartySetup(options=PartyOptions(mixer=mixer, innings=innings), away=away, home=home)


def party_game(mixer, seed=3, computers=None, **setup):
    return Match(played_game("party", seed, setup=party_setup(mixer, **setup)), computers)
