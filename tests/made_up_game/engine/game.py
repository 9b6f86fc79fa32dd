"""All of Porch Ball: a 5 is a single, a 6 is a home run, and anything else is an out."""

from msgspec import Struct

from engine.core.bases import batter_out, everyone_moves
from engine.core.events import Events, Play, PlayKind
from engine.core.game import Game, Level
from engine.core.innings import Situation, settle
from engine.core.prompts import Choice, End, Flick, Prompt, Roll
from engine.core.teams import Player, Setup, Side, for_side

HITS = {"5": (PlayKind.SINGLE, 1), "6": (PlayKind.HOME_RUN, 4)}
NAMES = "Ace", "Bean", "Chip", "Dot", "Elf", "Fizz"  # enough that nobody is due up while on base
LINEUP = tuple(Player(number, name) for number, name in enumerate(NAMES, 1))


class State(Struct, frozen=True):
    """The scoreboard, and how many turns each side has had."""

    situation: Situation
    turns: tuple[int, int] = (0, 0)

    @property
    def batter(self) -> Player:
        return LINEUP[self.turns[self.situation.batting] % len(LINEUP)]


class PorchRules:
    """One roll is one turn at bat."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def start(self) -> State:
        return State(Situation.opening(self.setup.options))

    def prompt(self, state: State) -> Prompt:
        now = state.situation
        if now.over:
            return End(now.leader)
        return Roll(now.batting, "swing", tuple("123456"), "d6", (1,) * 6)

    def apply(self, state: State, answer: str) -> tuple[State, Events]:
        now, batter = state.situation, state.batter
        kind, bases = HITS.get(answer, (PlayKind.OUT, 0))
        moves = everyone_moves(now.bases, bases, batter) if bases else (batter_out(batter),)
        then, events = settle(now, Play(kind, batter, Player(1, "Lefty"), moves, f"A {answer}"))
        return State(then, for_side(state.turns, now.batting, state.turns[now.batting] + 1)), events

    def lineup(self, side: Side) -> tuple[Player, ...]:
        return LINEUP


class FirstAnswer:
    """A computer player, for a game that has nothing to decide."""

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        return prompt.answers[0]


PORCH = Game(
    key="porch",
    title="Porch Ball",
    setup_type=Setup,
    state_type=State,
    rules=PorchRules,
    managers=dict.fromkeys(Level, lambda rules, rng: FirstAnswer()),
    exhibition=Setup,
)
