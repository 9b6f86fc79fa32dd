"""Party Ball's place at the table."""

from engine.core.game import Game, Level, Rivals
from engine.games.party.evaluator import evaluator
from engine.games.party.managers import PartyExpert, Regular, Rookie
from engine.games.party.mixer import leaderboard
from engine.games.party.notation import PartyNotation
from engine.games.party.rules import PartyRules
from engine.games.party.setup import PartySetup, exhibition
from engine.games.party.state import State

PARTY = Game(
    key="party",
    title="Party Ball",
    setup_type=PartySetup,
    state_type=State,
    rules=PartyRules,
    managers={
        Level.ROOKIE: lambda rules, rng: Rookie(rng),
        Level.REGULAR: lambda rules, rng: Regular(),
        Level.EXPERT: lambda rules, rng: PartyExpert(),
    },
    exhibition=exhibition,
    notation=PartyNotation,
    evaluator=evaluator,
    seats=PartyRules.seats,
    made_for_people=lambda setup, prompt: not setup.options.asks and prompt.topic != "roster",
    sides=lambda state: state.sides,
    rivals=lambda setup: Rivals.PEOPLE if setup.options.mixer else Rivals.SIDES,
    leaderboard=leaderboard,
)
