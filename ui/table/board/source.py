"""What a board asks of a game."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from engine.core.game import S
from engine.core.teams import Player, Side
from engine.match import Transition
from ui.art.looks import Look
from ui.art.people.figure import Uniform
from ui.table.board.dice import Die
from ui.table.board.dice.prospects import Prospect
from ui.table.plan.snapshot import Ballplayers, Contact, Fielder, Pending


class BoardSource(Protocol[S]):
    """The two sides, and who and what is on the field in any state. A `Presenter` is one."""

    @property
    def team_names(self) -> Sequence[str]: ...

    @property
    def colours(self) -> Sequence[str]: ...

    @property
    def uniforms(self) -> Sequence[Uniform]: ...

    def squad(self, state: S, side: Side) -> Ballplayers: ...

    def look_of(self, name: str) -> Look: ...

    def contact(self, transition: Transition[S]) -> Contact: ...

    def batter(self, state: S) -> Player | None: ...

    def fielders(self, state: S) -> Mapping[int, Fielder]: ...

    def pending(self, state: S) -> Pending: ...

    def dice(self, transition: Transition[S]) -> Sequence[Die]: ...

    def prospects(self, state: S, dice: Sequence[Die]) -> Sequence[Prospect]: ...
