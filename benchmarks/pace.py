"""How long plays and whole games take to act at normal speed, and whether dice hide anybody.

Seeded games are shown on a real stage. Each step's length is added up rather than waited for.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from engine.ai.stakes import Stakes
from engine.core.events import GameOver, HalfOver, Pitch, Play, PlayKind, Step
from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.prompts import PASS
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Transition
from ui.startup.application import start_qt
from ui.table.board.diamond import Diamond
from ui.table.board.dice.piece import DiePiece
from ui.table.plan.ground import BALLPLAYER, size_at
from ui.table.stage import Stage
from ui.window import Window


class Acted(NamedTuple):
    """One step."""

    kind: str
    stakes: Stakes
    seconds: float
    hidden: (
        bool | None
    )  # a die was over somebody's chest as the play was decided, if any was thrown


def kind_of(step: Step) -> str:
    plays = [event for event in step.events if isinstance(event, Play)]
    if any(isinstance(event, GameOver) for event in step.events):
        return "the end"
    if any(isinstance(event, HalfOver) for event in step.events):
        return "a play and a change of sides"
    if any(play.kind is PlayKind.HOME_RUN for play in plays):
        return "a home run"
    if plays:
        return "a play"
    return "a pitch" if any(isinstance(event, Pitch) for event in step.events) else "anything else"


def act(window: Window, key: str, seed: int) -> Iterator[Acted]:
    """A game between two Regulars, at 1366 by 768."""
    game = game_named(key)
    timeline = Timeline(game, game.exhibition(), seed)
    stage: Stage[Any] = Stage(timeline, window.listings, window.settings, {})
    stage.resize(1366, 768)
    stage.setUpdatesEnabled(False)
    stage.show()
    stage.show_position(0, timeline.state)
    managers = [game.managers[Level.REGULAR](timeline.rules, Random(seed))] * 2
    for answer, _, events in play_out(game, timeline.rules, managers, seed):
        before, stakes = timeline.state, stage.at_stake.stakes
        step = timeline.play(answer)
        seconds = stage.perform(Transition.of(timeline.rules, before, step, timeline.state))
        board, hidden = stage.board, None
        if step.die and isinstance(board, Diamond) and board.plan:
            stage.animator.seek(board.plan.moment)
            hidden = any(_hides_somebody(board, die) for die in board.tray.pieces)
        stage.skip()
        if events or answer != PASS:
            yield Acted(kind_of(step), stakes, seconds, hidden)
    stage.deleteLater()


def _hides_somebody(board: Diamond[Any], die: DiePiece) -> bool:
    spots = (pawn.stance.spot for pawn in board.troupe.pawns if pawn.stance)
    chests = (board.viewfinder.shot.shows(at - 0.5j * BALLPLAYER * size_at(at)) for at in spots)
    return any(abs(chest - complex(die.x(), die.y())) < 52 * die.attitude.size for chest in chests)


def main(games: int = 10, keys: tuple[str, ...] = ("wab-basic", "wab-advanced", "commons")) -> None:
    start_qt()
    window = Window(warm_up=False)
    window.settings.change(speed="normal", muted=True)
    for key in keys:
        played = [list(act(window, key, seed)) for seed in range(games)]
        minutes = [sum(step.seconds for step in steps) / 60 for steps in played]
        throws = [step.hidden for steps in played for step in steps if step.hidden is not None]
        print(
            f"{key}, {games} games: {statistics.fmean(minutes):.1f} minutes ({min(minutes):.1f} to "
            f"{max(minutes):.1f}); a die hid somebody in {sum(throws)} of {len(throws):,} throws"
        )
        times = defaultdict(list)
        for step in (step for steps in played for step in steps):
            times[step.kind, step.stakes].append(step.seconds)
        for (kind, stakes), seconds in sorted(times.items()):
            print(
                f"  {kind}, {stakes.name.lower()}: {len(seconds) / games:.1f} a game, "
                f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"
            )
