"""Commons Baseball's place at the table."""

from engine.ai.expert import Expert
from engine.competition.organiser import OrganisedGame
from engine.core.bases import pushed
from engine.core.game import Evaluator, Level, Progress
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.managers import Regular, Rookie
from engine.games.commons.notation import CommonsNotation
from engine.games.commons.organiser import CommonsOrganiser
from engine.games.commons.ready_decks import ready_decks
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State


def _exhibition() -> CommonsSetup:
    deck = ready_decks()[0]
    return CommonsSetup(away=deck, home=deck)


def _evaluator(rules: CommonsRules, progress: Progress) -> Evaluator[State]:
    # Imported here, since numpy would slow every start-up.
    from engine.games.commons.expert.evaluator import CommonsEvaluator

    evaluator = CommonsEvaluator(rules)
    progress(1.0)
    return evaluator


COMMONS = OrganisedGame(
    organiser=CommonsOrganiser,
    key="commons",
    title="Commons Baseball",
    setup_type=CommonsSetup,
    state_type=State,
    rules=CommonsRules,
    managers={
        Level.ROOKIE: Rookie,
        Level.REGULAR: lambda rules, rng: Regular(rules),
        Level.EXPERT: lambda rules, rng: Expert(rules, _evaluator),
    },
    evaluator=_evaluator,
    hit_moves=lambda bases, by, batter: pushed(bases, batter, by),
    exhibition=_exhibition,
    cards_bat=True,
    notation=CommonsNotation,
)
