"""Draft League's place at the table."""

from engine.ai.expert import Expert
from engine.competition.organiser import OrganisedGame
from engine.core.game import Evaluator, Level, Progress
from engine.games.draft.calls import is_routine
from engine.games.draft.club import DraftSetup
from engine.games.draft.managers import PageManager, Rookie
from engine.games.draft.notation import DraftNotation
from engine.games.draft.organiser import DraftOrganiser
from engine.games.draft.ready_clubs import ready_clubs
from engine.games.draft.rules import DraftRules
from engine.games.draft.state import State


def _exhibition() -> DraftSetup:
    club = ready_clubs()[2]  # Ruth's
    return DraftSetup(away=club, home=club)


def _evaluator(rules: DraftRules, progress: Progress) -> Evaluator[State]:
    # Imported here, since it brings in numpy and a game should start at once.
    from engine.games.draft.expert.evaluator import DraftEvaluator

    evaluator = DraftEvaluator(rules)
    progress(1.0)
    return evaluator


DRAFT = OrganisedGame(
    key="draft",
    title="Draft League",
    setup_type=DraftSetup,
    state_type=State,
    rules=DraftRules,
    managers={
        Level.ROOKIE: Rookie,
        Level.REGULAR: PageManager,
        Level.EXPERT: lambda rules, rng: Expert(rules, _evaluator),
    },
    exhibition=_exhibition,
    cards_bat=True,
    notation=DraftNotation,
    organiser=DraftOrganiser,
    evaluator=_evaluator,
    routine=is_routine,
)
