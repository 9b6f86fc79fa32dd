"""Baseball Shuffle's place at the table."""

from functools import partial

from engine.core.game import Game
from engine.games.shuffle.evaluator import evaluator
from engine.games.shuffle.flicks import answer_to
from engine.games.shuffle.managers import SKILLS, FlickingManager
from engine.games.shuffle.notation import ShuffleNotation
from engine.games.shuffle.rules import ShuffleRules
from engine.games.shuffle.setup import ShuffleSetup
from engine.games.shuffle.state import State

SHUFFLE = Game(
    key="shuffle",
    title="Baseball Shuffle",
    setup_type=ShuffleSetup,
    state_type=State,
    rules=ShuffleRules,
    managers={level: partial(FlickingManager, skill) for level, skill in SKILLS.items()},
    exhibition=ShuffleSetup,
    notation=ShuffleNotation,
    evaluator=evaluator,
    physics=answer_to,
)
