"""Which of Party Ball's charts is in use."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from engine.core.names import isolated
from engine.games.party.charts import CONTEST_ROWS, PITCH_ROWS, contest_result, pitch_call, signed
from engine.games.party.positions import INFIELD, OUTFIELD
from engine.games.party.setup import COSTS, Character
from engine.games.party.state import State
from engine.games.party.turns import pickers
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.games.party.words import PLACES
from ui.table.board.dice import PIP_FACES, Die
from ui.table.overlays.chart import RollChart

_SKILLS: Final = {
    "contact": Pictogram.CONTACT,
    "power": Pictogram.FLY,
    "pitching": Pictogram.STRIKE,
    "infield": Pictogram.GROUNDER,
    "outfield": Pictogram.GLOVE,
}


def show_chart(chart: RollChart, state: State, rolled: int | None = None) -> None:
    """The one for the state's roll or choice, lit at the margin or face that was `rolled`."""
    if state.phase in ("position", "approach"):
        seat = pickers(state)[0] if state.phase == "position" else state.batter
        _show_modifiers(chart, state.person(seat))
    elif state.phase == "direction":
        targets = OUTFIELD if state.members[state.batter].approach == "power" else INFIELD
        rows = [
            (f"{face}  {PLACES[at].split()[0]}", state.fielder_at(at).name)
            for face, at in enumerate(targets, 1)
        ]
        lit = None if rolled is None else rolled - 1
        chart.show_chart("Who fields it", rows, [*map(Die, PIP_FACES[: len(rows)])], lit)
    elif state.phase == "contest":
        result = None if rolled is None else contest_result(rolled)
        _show_margins(chart, "In play", CONTEST_ROWS, result, folded=result is not None)
    else:
        call = None if rolled is None else pitch_call(rolled)
        _show_margins(chart, "The pitch", PITCH_ROWS, call)


def _show_margins(
    chart: RollChart,
    title: str,
    rows: Mapping[Any, tuple[str, str]],
    result: str | None,
    folded: bool = False,
) -> None:
    """What comes of each margin between the two dice, with the `result` lit."""
    lit = None if result is None else list(rows).index(result)
    pictures = [PICTOGRAMS[each] for each in rows]
    chart.show_chart(f"{title}: the batter is…", [*rows.values()], pictures, lit, folded)


def _show_modifiers(chart: RollChart, person: Character) -> None:
    if not any(person.modifiers):
        chart.hide()
        return
    rows: Sequence[tuple[str, str]] = [
        (name.title(), signed(value)) for name, value in zip(COSTS, person.modifiers, strict=True)
    ]
    chart.show_chart(
        f"{isolated(person.name)}'s modifiers", rows, [_SKILLS[name] for name in COSTS]
    )
