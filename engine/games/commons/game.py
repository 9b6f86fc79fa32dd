"""Commons Baseball's place at the table."""

from engine.core.game import Game, Level
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.managers import Regular, Rookie
from engine.games.commons.ready_decks import ready_decks
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State


def _exhibition() -> CommonsSetup:
    deck = ready_decks()[0]
    return CommonsSetup(away=deck, home=deck)


COMMONS = Game(
    key="commons",
    title="Commons Baseball",
    setup_type=CommonsSetup,
    state_type=State,
    rules=CommonsRules,
    managers={Level.ROOKIE: Rookie, Level.REGULAR: lambda rules, rng: Regular(rules)},
    exhibition=_exhibition,
)
